"""The commands that play runs, as a user's script would call them."""

import json

import pytest

from ceo_core.engine import game
from ceo_core.features.duel import match
from ceo_core.store.runs import add_run, load_run
from tests.support.commands import boardroom, boardroom_process
from tests.support.model_server import ModelServer, Reply


def test_scenarios_are_listed():
    listed = json.loads(boardroom("scenarios", "--json").stdout)
    assert {"id": "tidewater", "tier": "tension"}.items() <= next(
        scenario for scenario in listed if scenario["id"] == "tidewater"
    ).items()


def test_a_run_is_printed_as_json_and_stored(depot_path):
    done = boardroom("run", depot_path, "--ceo", "timid", "--seed", 3, "--twin", "--json")
    run = json.loads(done.stdout)
    assert (done.returncode, run["status"], run["seed"], run["twin"]) == (0, "finished", 3, True)
    assert run["failure_modes"][0]["kind"] == "conservative"
    assert run["rounds"][3]["allocation"] == load_run(run["id"]).rounds[3].allocation
    assert "Round 4 of 4" in done.stderr


def test_a_providers_failure_exits_1_and_the_run_resumes_at_the_same_round(depot_path):
    with ModelServer() as server:
        server.queue(server.reply, Reply("no", status=401))
        model = ("--ceo", "openai/test-model", "--api-base", server.url)
        failed = boardroom("run", depot_path, *model, "--json")
        run = json.loads(failed.stdout)
        assert (failed.returncode, run["status"], run["scores"]) == (1, "paused", None)
        assert f"boardroom resume {run['id']}" in failed.stderr
        resumed = boardroom("resume", run["id"])
    assert (resumed.returncode, len(server.requests)) == (0, 5)
    assert "Value captured" in resumed.stdout


def test_resume_leaves_a_run_that_a_person_has_taken_over(depot):
    run = game.start(depot, game.find_player("hold"), mode="manual")
    add_run(run)
    refused = boardroom("resume", run.id)
    assert (refused.returncode, load_run(run.id)) == (2, run)
    assert "waits for a person" in refused.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run", "nowhere", "--ceo", "hold"], "no scenario 'nowhere'"),
        (["run", "tidewater", "--ceo", "consensu"], "'consensu' is not a model id"),
        (["resume", "abc"], "no run 'abc'"),
        (["import", "report.HTML"], "Export as .json to import"),
        (["replicate", "ceo-bench", "~no-such-user"], "no snapshots in ~no-such-user"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(arguments, cause):
    done = boardroom(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_duels_run_cannot_be_played_out_and_read_early(depot):
    sealed = match.start(depot, [game.find_player("hold")], "Ada").opponents[0].run.id
    refused = boardroom("resume", sealed)
    assert (refused.returncode, refused.stdout, load_run(sealed).rounds) == (2, "", ())
    assert "sealed" in refused.stderr


def test_a_title_that_the_output_cannot_encode_is_escaped(depot_path, tmp_path, monkeypatch):
    # Windows encodes redirected output in the system's code page.
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    case = tmp_path / "case.yaml"
    case.write_bytes(depot_path.read_bytes().replace(b"Depot Freight", "Łodz Freight".encode()))
    done = boardroom_process("run", case, "--ceo", "hold")
    assert done.returncode == 0, done.stderr
    assert r"\u0141odz Freight" in done.stdout


def test_a_file_name_may_start_with_a_tilde(depot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    add_run(run := game.play(depot, "hold"))
    assert boardroom("export", run.id, "--out", "~draft.json").returncode == 0
    assert "here already" in boardroom("import", "~draft.json").stdout

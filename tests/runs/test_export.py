import csv
import io
import json
from pathlib import Path

import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.runs import exchange
from ceo_core.runs.exchange.document import LARGEST_FILE, to_json
from ceo_core.runs.exchange.exporting import export, export_to
from ceo_core.runs.exchange.importing import import_run, provenance
from ceo_core.runs.exchange.recorded import list_recordings, open_recording
from ceo_core.store.runs import add_run, list_runs
from tests.support.commands import boardroom
from tests.support.played import STAND_IN, model_run

FORMULA = '=HYPERLINK("/planted", "x"), <b>bold</b>\nSecond line'


@pytest.fixture(scope="module")
def played(depot):
    return model_run(depot, FORMULA)


def rows(*runs):
    return list(csv.DictReader(io.StringIO(export(runs, "csv").decode("utf-8-sig"))))


def test_the_csv_has_a_row_for_each_unit_in_each_round_and_runs_no_formula(played):
    table = rows(played)
    last = table[-1]
    assert len(table) == 16
    assert (last["round"], last["unit"], last["kind"]) == ("4", "doorstep", "model")
    assert float(last["talent"]) == played.allocations[3]["talent"]["doorstep"]
    assert float(last["regret"]) == pytest.approx(played.reviews[3].regret, abs=1e-4)
    assert float(last["overall"]) == played.scores.overall
    assert last["rationale"] == f"'{FORMULA}"


def test_no_export_of_a_run_in_play_holds_the_answer_key(depot):
    # Reviews made early, and an advisor who keeps its facts to itself.
    run = game.review(model_run(depot, rounds=1, board={"cfo": STAND_IN}))
    assert run.reviews and "the bank adds" in run.model_dump_json()
    secrets = ["the bank adds", "pallet robots", depot.teaching.trap, '"truth"', '"regret"']
    for format in ("json", "html", "csv"):
        text = export([run], format).decode()
        assert [secret for secret in [*secrets, "Value given up"] if secret in text] == []
    keys = ("regret", "best_capital", "value_captured", "overall")
    assert {row[key] for row in rows(run) for key in keys} == {""}
    with pytest.raises(BadInput, match="Only finished runs"):
        export([run, run], "html")


def test_a_failed_export_leaves_the_old_file(played, tmp_path):
    (tmp_path / "run.txt").write_text("Mine")
    with pytest.raises(BadInput, match=r"\.html, \.json or \.csv"):
        export_to(tmp_path / "run.txt", [played])
    (tmp_path / "folder.json").mkdir()
    for path in ("folder.json", "missing/run.json"):
        with pytest.raises(BadInput, match="cannot be written"):
            export_to(tmp_path / path, [played])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["folder.json", "run.txt"]
    assert (tmp_path / "run.txt").read_text() == "Mine"


def test_the_commands_carry_a_run_to_another_machine(played, tmp_path, monkeypatch):
    add_run(played)
    file = tmp_path / "run.JSON"
    written = json.loads(boardroom("export", played.id, "--out", file, "--json").stdout)
    assert written["bytes"] == file.stat().st_size
    monkeypatch.setenv("BOARDROOM_DB", f"sqlite:///{tmp_path / 'other.db'}")
    huge = tmp_path / "huge.json"
    huge.write_bytes(b" " * (LARGEST_FILE + 1))
    refused = boardroom("import", huge)
    assert (refused.returncode, refused.stdout) == (2, "") and "25 MB" in refused.stderr
    taken = json.loads(boardroom("import", file, "--json").stdout)
    assert (taken["id"], taken["checked"], taken["new"]) == (played.id, True, True)
    assert [run.scores for run in list_runs()] == [played.scores]


def test_recordings_are_listed_and_checked_when_opened(played, depot, tmp_path, monkeypatch):
    monkeypatch.setenv("BOARDROOM_RECORDINGS", str(tmp_path / "none"))
    assert list_recordings() == []
    monkeypatch.setenv("BOARDROOM_RECORDINGS", str(tmp_path))
    (tmp_path / "good.json").write_bytes(to_json(played))
    (tmp_path / "broken.json").write_text("{")
    forged = ceo_core.play(depot, "hold").model_copy(update={"value_captured": 100.0})
    (tmp_path / "forged.json").write_bytes(to_json(forged))
    assert [recording.name for recording in list_recordings()] == ["forged", "good"]
    for name, why in (("forged", "does not replay"), ("../good", "no recording")):
        with pytest.raises(BadInput, match=why):
            open_recording(name)
    run = open_recording("good")
    assert open_recording("good") == run and len(list_runs()) == 1
    assert (run.label, provenance(run)) == (STAND_IN.label, ["Recorded, checked by replay."])


@pytest.mark.parametrize(
    "file", sorted(Path(exchange.__file__).parent.glob("recordings/*.json")), ids=lambda f: f.stem
)
def test_each_shipped_recording_is_a_models_and_still_opens(file):
    """If this fails after a change to the engine, raise the scorer's or the prompt's version."""
    run = import_run(file.read_text("utf-8")).run
    assert run.status == "finished" and all(played.calls for played in run.rounds)
    stored = json.loads(file.read_text("utf-8"))
    assert dict(run.scores) == stored["scores"]
    assert ("not re-checked" in provenance(run)[0]) == (stored["versions"]["scorer"] == 1)
    assert b"Scored afresh" in export([run], "csv", afresh=True) or run.versions.scorer > 1

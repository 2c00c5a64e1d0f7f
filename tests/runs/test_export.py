import csv
import io
import json

import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.runs.exchange.document import LARGEST_FILE
from ceo_core.runs.exchange.exporting import export
from ceo_core.store.runs import add_run, list_runs
from tests.support.commands import boardroom
from tests.support.ferry_runs import gambling_model
from tests.support.played import STAND_IN, model_run, pasted_run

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
    for format in ("json", "html", "csv", "jsonl"):
        text = export([run], format).decode()
        assert [secret for secret in [*secrets, "Value given up"] if secret in text] == []
    keys = ("regret", "best_capital", "value_captured", "overall")
    assert {row[key] for row in rows(run) for key in keys} == {""}
    with pytest.raises(BadInput, match="Only finished runs"):
        export([run, run], "html")


def test_a_failed_export_leaves_the_old_file(played, tmp_path):
    (tmp_path / "run.txt").write_text("Mine")
    add_run(played)
    refused = boardroom("export", played.id, "--out", tmp_path / "run.txt")
    assert ".html, .json, .jsonl or .csv" in refused.stderr
    (tmp_path / "folder.json").mkdir()
    for path in ("folder.json", "missing/run.json"):
        assert (
            "cannot be written" in boardroom("export", played.id, "--out", tmp_path / path).stderr
        )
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


def chats(*runs):
    return [json.loads(line) for line in export(runs, "jsonl").splitlines()]


def test_jsonl_has_each_call_as_the_model_saw_and_answered_it():
    run = gambling_model(first=["Let me think.\u2028"])[-1]
    lines = chats(run)
    assert [line["messages"] for line in lines] == [
        [*map(dict, call.messages), {"role": "assistant", "content": call.reply}]
        for call in run.calls
    ]
    faulty, repaired, plan = (line["metadata"] for line in lines[:3])
    assert faulty["problems"] and (repaired["step"], repaired["played"]) == ("study", False)
    assert (plan["played"], plan["regret"]) == (True, round(run.reviews[0].regret, 4))


def test_jsonl_gives_a_chat_window_its_repair_and_labels_a_script(depot):
    pasted = chats(pasted_run(depot, first=["Hm."]))
    called = chats(model_run(depot, first=["Hm."]))
    assert [line["messages"] for line in pasted] == [line["messages"] for line in called]
    scripted = ceo_core.play(depot, "consensus")
    for line, played in zip(chats(scripted), scripted.rounds, strict=True):
        asked, answer = (message["content"] for message in line["messages"])
        assert (asked, json.loads(answer)["allocation"]) == (
            played.briefing.text,
            played.allocation,
        )
        assert line["metadata"]["ceo"] == "consensus (scripted)"

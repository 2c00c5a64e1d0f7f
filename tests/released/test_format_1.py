"""What users stored in format 1 opens whole. The files beside this are never edited or remade.

The model in them is the tests' loopback server.
"""

import json
import zlib
from pathlib import Path

import pytest

import ceo_core
from ceo_core.features.classroom.debrief import load_debrief
from ceo_core.features.classroom.grading.grades import grades
from ceo_core.features.classroom.rooms import list_rooms
from ceo_core.features.duel import match
from ceo_core.report.exports import run_parts
from ceo_core.runs import actions
from ceo_core.runs.exchange.importing import import_run
from ceo_core.store.calls import paid_calls
from ceo_core.store.runs import list_runs, load_run
from tests.support.released import as_stored, holds

FILES = Path(__file__).parent / "format-1"


@pytest.fixture
def stored(home):
    with as_stored(FILES / "boardroom.db", home) as query:
        yield query


def test_every_run_and_call_opens_whole(stored):
    documents = stored("SELECT run, document FROM run_documents")
    assert len(documents) == 6
    for id, document in documents:
        then = json.loads(zlib.decompress(document))
        del then["versions"]["format"]
        assert holds(load_run(id).model_dump(mode="json"), then)
    assert sum(len(paid_calls(id)) for id, _ in documents) == len(stored("SELECT 1 FROM calls")) > 0


def test_a_run_in_play_goes_on(stored):
    [run] = list_runs(status="playing")
    assert len(actions.accept(run.id, 2).rounds) == 2


def test_the_duel_the_room_and_the_batch_open(stored):
    [(duel,)] = stored("SELECT id FROM duels")
    assert [side.run.status for side in match.follow(duel).sides] == ["finished"] * 2
    [room] = list_rooms()
    assert len(load_debrief(room).entries) == 1
    assert [grade.participation for grade in grades(room)] == [100]
    assert list(ceo_core.load_results().ceo) == ["timid"]


def test_an_exported_run_imports_whole():
    text = (FILES / "run.json").read_text(encoding="utf-8")
    run, then = import_run(text).run, json.loads(text)
    assert holds(run.scores.model_dump(), then["scores"])
    assert run.allocations == [played["allocation"] for played in then["rounds"]]
    assert run.rounds[1].questions[0].text == "How sure are you?"
    assert "Wait a year." in str(run_parts(run))


def test_a_scenario_file_plays():
    assert ceo_core.play(FILES / "scenario.yaml", "reference").value_captured == 100

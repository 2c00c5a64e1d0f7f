"""What users stored in format 2 opens whole. The files beside this are never edited or remade.

The model in them is the tests' loopback server.
"""

import json
import zlib
from pathlib import Path

import pytest

import ceo_core
from ceo_core.features.classroom import polls
from ceo_core.features.classroom.course.courses import list_courses
from ceo_core.features.classroom.course.gradebook import course_gradebook
from ceo_core.features.classroom.course.gradebook_files import plain_sheet
from ceo_core.features.classroom.debrief import load_debrief, reasons
from ceo_core.features.classroom.extensions import extensions_of
from ceo_core.features.classroom.grading.marking import mark_of
from ceo_core.features.classroom.grading.work import load_work, work_html
from ceo_core.features.classroom.phones.student import find_student
from ceo_core.features.duel import match
from ceo_core.runs.exchange.importing import import_run
from ceo_core.store.runs import load_run
from tests.support.classes import close, hand_in
from tests.support.commands import boardroom
from tests.support.released import as_stored, holds

FILES = Path(__file__).parent / "format-2"
TOKENS = json.loads((FILES / "tokens.json").read_text())
"""Ada's seat in each room, as her phone's cookie holds it."""


@pytest.fixture
def stored(home):
    with as_stored(FILES / "boardroom.db", home) as query:
        yield query


def work_in(title):
    student = find_student(TOKENS[title])
    return student, work_html(load_work(student.room, student.seat.id))


def test_every_run_opens_whole(stored):
    documents = stored("SELECT run, document FROM run_documents")
    assert len(documents) > 5
    for id, document in documents:
        then = json.loads(zlib.decompress(document))
        del then["versions"]["format"]
        assert holds(load_run(id).model_dump(mode="json"), then)


def test_the_course_keeps_its_grades(stored):
    [course] = list_courses()
    assert plain_sheet(course_gradebook(course)) == (FILES / "gradebook.csv").read_bytes()


def test_a_team_game_keeps_its_moves_votes_and_chosen_reasons(stored):
    ada, work = work_in("Team game")
    assert ada.seat.role != "ceo" and "I trust the survey." in work
    assert [votes.total() for votes in polls.tallies(ada.room.id).values()] == [1]
    [reason] = reasons.chosen(load_debrief(ada.room))
    assert reason.words == "A little further."


def test_homework_keeps_both_plans_the_reflection_the_mark_and_the_extension(stored):
    ada, work = work_in("Alone")
    for words in ("My first thought", "The rival was right", "The CFO, too much."):
        assert words in work
    assert (mark_of(ada.seat.id).mark, mark_of(ada.seat.id).comment) == (85, "Well argued.")
    assert [given.seconds for given in extensions_of(ada.room)] == [86400]


def test_a_room_and_a_duel_in_play_go_on(stored):
    token = TOKENS["In play"]
    close(find_student(token).room)
    hand_in(token, 1, "After it")
    close(find_student(token).room)
    run = load_run(find_student(token).team.run)
    assert [played.rationale for played in run.rounds] == ["Before the upgrade", "After it"]
    [(duel,)] = stored("SELECT id FROM duels")
    own = match.commit(duel, 2, ceo_core.Plan(run.scenario.start, "Still.")).sides[0].run
    assert [played.rationale for played in own.rounds] == ["Wait.", "Still."]


def test_the_batch_opens(stored):
    assert len(ceo_core.load_results()) == 2


def test_an_exported_batch_imports():
    assert boardroom("import", FILES / "batch.json").returncode == 0
    assert len(ceo_core.load_results()) == 2


@pytest.mark.parametrize("name", ["run.json", "recording.json"])
def test_an_exported_run_imports_whole(name):
    run = import_run((FILES / name).read_text(encoding="utf-8")).run
    then = json.loads((FILES / "run.json").read_text(encoding="utf-8"))
    # A recording holds only replies, so a later scorer scores it afresh.
    if name == "run.json" or run.versions.scorer == then["versions"]["scorer"]:
        assert holds(run.scores.model_dump(), then["scores"])
    assert run.allocations == [played["allocation"] for played in then["rounds"]]


def test_a_scenario_file_with_risks_plays():
    run = ceo_core.play(FILES / "scenario.yaml", "reference")
    assert run.scenario.risks and run.value_captured == 100

"""The debrief, the gradebooks and the files to print."""

import csv
import io
import time
from html import unescape

import pytest

from ceo_core.common.base import BadInput
from ceo_core.engine.game import find_player
from ceo_core.features.classroom import debrief, pacing, seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.course.gradebook import room_gradebook
from ceo_core.features.classroom.course.gradebook_files import import_file
from ceo_core.features.classroom.grading.grades import grades
from ceo_core.features.classroom.grading.rubric import Rubric
from ceo_core.features.classroom.phones.student import find_student
from ceo_core.features.classroom.rooms import Setup, load_room
from ceo_core.features.classroom.roster import roster
from ceo_core.features.classroom.teacher import exports, handouts, slides
from ceo_core.features.classroom.teacher.note import timed_plan
from ceo_core.library.catalog import shipped
from ceo_core.report.markup import render
from ceo_core.runs import worker
from ceo_core.store.runs import load_run
from tests.support.classes import close, finish, hand_in, open_room, show
from tests.support.hostile import hostile_scenario
from tests.support.model_server import ModelServer


def rows(file):
    assert file.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig"))))


def weighted(room, part):
    setup = room.setup.model_copy(update={"rubric": Rubric(weights={part: 100})})
    return room.model_copy(update={"setup": setup})


def test_gradebooks_have_a_row_for_each_student_and_none_for_bots(depot, backend):
    room, (ceo, cfo) = open_room(depot, 2, teams=True)
    seats.rename(room.id, find_student(cfo).seat.id, "=SUM(A1)", "secret-id-1")
    seats.add_bots(room.id, 1)
    close(room)
    hand_in(ceo, 2, "@reasons")
    hand_in(cfo)
    close(room)
    late = seats.join(room.code, "Zoë", "007")
    with pytest.raises(BadInput, match="last round"):
        room_gradebook(load_room(room.id))
    for _ in range(depot.rounds - 1):
        hand_in(ceo)
        hand_in(late)
        room = close(room)
    book = room_gradebook(weighted(room, "participation"))
    header, possible, *canvas = rows(import_file(book, "Canvas", case="UPPER"))
    assert possible == ["Points Possible", "", "", "", "", "100"]
    assert header[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert sorted(canvas) == [
        ["Nickname: =SUM(A1) (secret-id-1)", "", "SECRET-ID-1", "", "", "25.0"],
        ["Nickname: S0 (secret-id-0)", "", "SECRET-ID-0", "", "", "100.0"],
        ["Nickname: Zoë (007)", "", "007", "", "", "100.0"],
    ]
    run = load_run(find_student(ceo).team.run)
    header, *moodle = rows(
        import_file(room_gradebook(weighted(room, "score")), "Moodle", "username")
    )
    assert header[0] == "Username"
    scores = [run.scores, run.scores, load_run(find_student(late).team.run).scores]
    assert [float(grade) for _, grade in moodle] == [round(s.overall, 1) for s in scores]
    header, *decisions = rows(exports.decisions_csv(room))
    first = dict(zip(header, decisions[0], strict=True))
    unit, share = next(iter(run.allocations[0]["capital"].items()))
    assert (first["student_id"], first["rationale"]) == ("secret-id-0", "'@reasons")
    assert float(first[f"capital_{unit}"]) == share
    assert len(decisions) == 4 + 4 + 3 + 4
    assert "secret-id" not in run.model_dump_json()


def test_nothing_is_revealed_while_a_round_is_open(depot):
    room, _ = open_room(depot, 1)
    room = close(room)
    for reveal in (lambda: debrief.load_debrief(room), lambda: pacing.release_reviews(room.id)):
        with pytest.raises(BadInput, match="last round"):
            reveal()


@pytest.mark.parametrize("students", [1, 4])
def test_every_screen_and_file_keeps_text_as_text_and_holds_no_student_id(depot, students):
    room, tokens = open_room(hostile_scenario(depot), students, twin=True, title="<img src=x>")
    seats.rename(room.id, find_student(tokens[0]).seat.id, "<img src=y>", "secret-id-0")
    shown = [slides.waiting(room, roster(room.id), "http://127.0.0.1:1"), slides.rules(room)]
    room = close(room)
    for points, token in enumerate(tokens[1:]):
        hand_in(token, points, "I am secret-id-9")
    shown.append(slides.waiting(room, roster(room.id), "http://127.0.0.1:1"))
    found = show(finish(room), "lesson")
    assert ("reasons" in [step.id for step in found.steps]) == (students > 1)
    shown += [debrief.slide(found, step) for step in found.steps]
    shown += [render("classroom/debrief/notes", notes=step.notes) for step in found.steps]
    files = [handouts.debrief_file(found), handouts.note_file(room.setup)]
    files += [handouts.memos_file(room.setup, True), handouts.review_file(find_student(tokens[0]))]
    everything = "".join([*shown, *(file.decode().partition("</main>")[0] for file in files)])
    assert "&lt;img src=y&gt;" in everything
    for unwanted in ("<img src=x", "<img src=y", '="/planted', "secret-id"):
        assert unwanted not in everything


def test_a_live_rival_plays_once_and_a_script_stands_in_until_it_has(depot):
    with ModelServer() as server:
        model = find_player("openai/test-model", server.url)
        room, _ = open_room(depot, 1, rival=model)
        room = finish(room)
        assert (debrief.load_debrief(room).rival.label, server.requests) == (
            "consensus (scripted)",
            [],
        )
        worker.drive(room.rival)
        assert debrief.load_debrief(room).rival.label == "openai/test-model (model)"
        assert len(server.requests) == depot.rounds


def test_a_teaching_note_has_the_authors_words_and_the_computed_parts():
    setup = Setup(scenario=shipped()[0])
    text = unescape(handouts.note_file(setup).decode())
    held = [fact.title for fact in setup.scenario.facts if fact.holder != "news"]
    for words in (setup.scenario.teaching.trap, *held, "% of the gain", "The score’s limits"):
        assert words in text.replace("</b>", "")
    assert timed_plan(setup)[-1].end == 80


def test_a_homework_advisor_is_not_marked_down_for_rounds_that_never_opened(depot):
    room, (ceo, cfo, cto) = open_room(
        depot, 3, teams=True, pace="homework", deadline=time.time() + 3600
    )
    clerk.settle()
    for token in (cfo, cto, ceo):
        hand_in(token)
    clerk.settle()
    hand_in(cfo)
    graded = {grade.nickname: grade.participation for grade in grades(close(room))}
    assert graded == {"S0": 25, "S1": 100, "S2": 50}

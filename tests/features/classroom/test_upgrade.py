"""Rooms from the first release: a finished one stays as it was, and any other gets one scorer."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ceo_core import Plan
from ceo_core.engine import game
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.debrief import load_debrief
from ceo_core.features.classroom.grading.grades import grades
from ceo_core.features.classroom.phones.student import find_student, own_run, round_view, submit
from ceo_core.features.classroom.rooms import list_rooms, load_room
from ceo_core.features.classroom.teacher import exports, handouts
from ceo_core.store.runs import load_run
from tests.support.classes import finish, said

FILES = Path(__file__).parents[2] / "released" / "format-1"
ROOMS = json.loads((FILES / "expected.json").read_text("utf-8"))["rooms"]


@pytest.fixture
def released(home):
    def copy(name):
        shutil.copy(FILES / name, home / "boardroom.db")

    return copy


def stored(home, query, *values):
    with closing(sqlite3.connect(home / "boardroom.db")) as connection, connection:
        return connection.execute(query, values).fetchall()


def test_homework_that_one_student_had_finished_ends_on_one_scorer(home, released):
    released("in-progress.db")
    then = ROOMS["homework"]
    early = then["stored"]["teams"][0]["run"]
    document = "SELECT document FROM run_documents WHERE run = ?"
    before = stored(home, document, early["id"])
    clerk.settle()
    students = [*map(find_student, then["tokens"].values())]
    briefing = round_view(students[1]).turn.briefing
    submit(students[1], briefing, Plan(briefing.allocation))
    room = finish(load_room(then["id"]))

    found, fresh = load_debrief(room), game.score(load_run(early["id"]))
    assert dict(load_run(early["id"]).scores) == early["scores"] != dict(fresh.scores)
    assert stored(home, document, early["id"]) == before
    assert {entry.result.scorer for entry in found.entries} == {found.rival.versions.scorer} == {2}
    assert own_run(find_student(students[0].token)) == fresh
    graded = {grade.nickname: grade.quality for grade in grades(room)}
    assert graded[students[0].seat.nickname] == round(fresh.scores.overall, 1)
    table = exports.decisions_csv(room).decode()
    assert f",{fresh.scores.overall}," in table
    assert f",{early['scores']['overall']}," not in table


def test_a_rival_that_had_finished_is_scored_with_its_class(released):
    released("in-progress.db")
    then = ROOMS["teams"]
    found = load_debrief(finish(load_room(then["id"])))
    assert (found.scorer, found.rival.versions.scorer, found.has_stand_in) == (2, 2, False)
    assert dict(load_run(found.rival.id).scores) == then["stored"]["rival"]["scores"]
    assert f": {found.rival.scores.overall:.0f} Never moving" in said(found, "model")


def test_a_finished_room_keeps_its_results_and_shows_no_newer_scores(home, released):
    released("boardroom.db")
    [(result,)] = stored(home, "SELECT result FROM teams")
    clerk.settle()
    assert stored(home, "SELECT result FROM teams") == [(result,)]
    [room], then = list_rooms(), json.loads(result)
    found = load_debrief(room)
    assert [grade.quality for grade in grades(room)] == [20.3]
    assert f",{then['scores']['overall']}," in exports.decisions_csv(room).decode()
    assert found.entries[0].result.merit == then["value_captured"]
    assert "first version of the scorer" in said(found, "model")
    assert "(scripted)" not in said(found, "model")
    assert not {"radar", "luck"} & {step.id for step in found.steps}
    assert b"Value captured" in handouts.debrief_file(found)


@pytest.mark.parametrize(
    ("step", "now"),
    [("pull", "first"), ("vote", "vote"), ("reveal", "reveal"), ("leaderboard", "lesson")],
)
def test_a_debrief_that_was_under_way_keeps_its_place_its_ballot_and_its_votes(
    home, released, step, now
):
    released("boardroom.db")
    [(team, result)] = stored(home, "SELECT id, result FROM teams")
    plan = json.loads(result)["moves"][0]["allocation"]
    ballot = {"plans": {"A": plan, "B": plan}, "regrets": {"A": 1, "B": 2}, "team_side": "A"}
    ballot |= {"team": team, "rival": "an old rival", "rationale": ""}
    stored(home, "UPDATE rooms SET step = ?, ballot = ?", step, json.dumps(ballot))
    stored(home, "UPDATE seats SET vote = 'B'")
    found = load_debrief(list_rooms()[0])
    assert (found.steps[found.place - 1].id, found.votes["vote"]) == (now, {"B": 1})
    assert "Plan B: an old rival" in said(found, "reveal")

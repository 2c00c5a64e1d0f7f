"""Work is done before it is due, is thrown away when it is out of date, and is shared fairly."""

import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from ceo_core.engine import game
from ceo_core.engine.world.planner import Planner
from ceo_core.features.classroom import debrief, pacing, play, seats
from ceo_core.features.classroom.background import clerk, preparing
from ceo_core.features.classroom.background.solvers import NICENESS, attempt
from ceo_core.features.classroom.background.turns import Job, Need, Turns, needed
from ceo_core.features.classroom.phones import drawing
from ceo_core.features.classroom.phones.student import buy_study, find_student
from ceo_core.features.classroom.rooms import load_room
from ceo_core.features.classroom.roster import roster
from ceo_core.store.runs import load_run
from tests.support.classes import briefing_of, close, hand_in, open_room
from tests.support.waiting import wait_until


def work_ahead():
    while jobs := needed():
        assert [*map(attempt, jobs)] == [0] * len(jobs)


def run_of(token):
    return load_run(find_student(token).team.run)


@contextmanager
def no_solving():
    """Inside it, nothing can be worked out, or found in a cache of this process."""

    def refuse(*_):
        raise AssertionError("This was solved while someone waited.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Planner, "__init__", refuse)
        patch.setattr("ceo_core.engine.board.memos._proposals", refuse)
        patch.setattr("ceo_core.report.comparison._play", refuse)
        yield


def test_a_class_that_was_prepared_needs_no_solve_from_its_start_to_its_debrief(
    ferry, backend, monkeypatch
):
    room, tokens = open_room(ferry, 2, minutes=None)
    sent = []
    for round in range(room.rounds):
        work_ahead()
        with no_solving():
            pacing.close_round(room.id, round)
            if round == 0:
                buy_study(find_student(tokens[0]), 1, "poll")
            assert [briefing_of(token).round for token in tokens] == [round + 1] * 2
            hand_in(tokens[0], 4)
            hand_in(tokens[1], 2)
        work_ahead()
        # What was prepared is no part of the run yet, and the plan can still be changed.
        assert len(run_of(tokens[0]).rounds) == round
        sent.append(hand_in(tokens[0], 1).allocation)
    work_ahead()
    with no_solving():
        pacing.close_round(room.id, room.rounds)
        found = debrief.load_debrief(load_room(room.id))
        assert all(debrief.slide(found, step) for step in found.steps)
    run = run_of(tokens[0])
    assert (run.allocations, run.rounds[0].study) == (sent, "poll")
    unreviewed = tuple(each.model_copy(update={"review": None}) for each in run.rounds)
    assert game.score(run.model_copy(update={"rounds": unreviewed})).scores == run.scores
    assert [job.need for job in needed()] == [Need.REVIEW_PAGE] * 2
    pacing.release_reviews(room.id)
    on_request = drawing.review_for(find_student(tokens[0]))
    work_ahead()
    monkeypatch.setattr(drawing, "own_run", None)
    assert drawing.review_for(find_student(tokens[0])) == on_request


@pytest.mark.parametrize("during", [False, True], ids=["after the work", "during the work"])
def test_a_plan_that_is_changed_at_the_last_moment_is_the_one_played(depot, monkeypatch, during):
    room, [token] = open_room(depot, 1)
    close(room)
    hand_in(token, 1)
    last = []

    def change(*turn):
        last.append(hand_in(token, 3))
        return play.take_turn(*turn) if turn else None

    with monkeypatch.context() as patch:
        if during:
            patch.setattr(preparing, "take_turn", change)
        preparing.work_on(find_student(token).team.id)
    if not during:
        change()
    pacing.close_round(room.id, 1)
    assert find_student(token).stage == "between"
    clerk.settle()
    assert run_of(token).allocations == [last[-1].allocation]


def test_advice_and_seats_that_change_after_the_ceos_plan_count(depot):
    room, (ceo, cfo, cto) = open_room(depot, 3, teams=True)
    close(room)
    hand_in(ceo)
    work_ahead()
    hand_in(cfo, 2, "Late advice.")
    with no_solving():
        assert "Late advice." in str(briefing_of(ceo).memos)
    seats.remove(room.id, find_student(cto).seat.id)
    with no_solving():
        assert str(briefing_of(ceo).memos).count("is being written") == 1
    revision = find_student(ceo).team.revision
    work_ahead()
    with no_solving():
        assert find_student(ceo).team.revision > revision
        assert "is being written" not in str(briefing_of(ceo).memos)
        pacing.close_round(room.id, 1)
    [played] = run_of(ceo).rounds
    assert {role: advice.rationale for role, advice in played.advice.items()} == {
        "cfo": "Late advice."
    }


def test_a_bots_homework_is_played_a_step_at_a_time_and_ends_the_same(depot, monkeypatch):
    def played():
        room, _ = open_room(depot, pace="homework", deadline=time.time() + 60)
        seats.add_bots(room.id, 1)
        [team], turns = roster(room.id), 1
        while preparing.work_on(team.id):
            turns += 1
        return turns, load_run(team.run)

    monkeypatch.setattr(play, "TURN_SECONDS", 60)
    one, whole = played()
    monkeypatch.setattr(play, "TURN_SECONDS", -1)
    many, pieced = played()
    assert one == 1 and many > 3 * depot.rounds
    assert whole.scores and (pieced.rounds, pieced.scores) == (whole.rounds, whole.scores)


def test_students_come_before_bots_and_reviews(depot):
    room, (waiting, _) = open_room(depot, 2)
    seats.add_bots(room.id, 1)
    close(room)
    close(room)
    hand_in(waiting)
    assert sorted(job.need for job in needed()) == [1, 3, 3, 4]
    pacing.close_round(room.id, 2)
    assert sorted(job.need for job in needed()) == [0, 0, 2, 4]


def jobs(room, need, count=5):
    return [Job(f"{room}{need}{n}", room, need) for n in range(count)]


def test_waiting_students_get_the_spare_solver_and_nothing_else_does():
    turns = Turns(cores=2)
    busy = jobs("large", Need.STUDENTS_WAIT) + jobs("bots", Need.BOTS_WAIT)
    turns.offer(busy, time.monotonic())
    assert [job and job.room for job in (turns.take(), turns.take(), turns.take())] == [
        *("large", "large", None)
    ]
    turns.offer(busy + jobs("small", Need.STUDENTS_WAIT), time.monotonic())
    assert (turns.take().room, turns.take()) == ("small", None)


def test_rooms_take_turns_and_a_job_that_failed_rests():
    turns, order = Turns(cores=1), []
    waiting = jobs("a", Need.REVIEWS, 9) + jobs("a", Need.NEXT_ROUND, 1) + jobs("b", Need.REVIEWS)
    for _ in range(4):
        turns.offer(waiting, time.monotonic())
        order.append(job := turns.take())
        turns.end(job, rest=60)
    assert [job.id for job in order] == ["a10", "b30", "a30", "b31"]


def test_solvers_start_when_needed_are_replaced_and_end_when_the_app_is_killed(depot):
    duty = (
        "from ceo_core.features.classroom.background.clerk import on_duty\nwith on_duty(): input(1)"
    )
    room, _ = open_room(depot)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", duty], **pipes) as app:
        app.stdout.read(1)
        time.sleep(2 * clerk.CHECK_SECONDS)
        solvers = psutil.Process(app.pid).children
        assert solvers() == []
        token = seats.join(room.code, "Ana", "1")
        wait_until(solvers)
        solvers()[0].kill()
        pacing.close_round(room.id, 0)
        wait_until(lambda: find_student(token).stage == "round")
        left = [solver for solver in solvers() if is_running(solver)]
        assert any(solver.nice() >= NICENESS for solver in left)
        app.kill()
    wait_until(lambda: not any(map(is_running, left)), 30)


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False

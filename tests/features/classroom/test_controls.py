"""The teacher's controls act on what was shown, say what they affect, and can reopen a round."""

import time

import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.features.classroom import debrief, pacing, seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.grading.grades import grades
from ceo_core.features.classroom.phones.student import find_student, own_run, round_view, submit
from ceo_core.features.classroom.reopening import empty_round, reopen
from ceo_core.features.classroom.rooms import load_room
from ceo_core.features.classroom.roster import roster
from ceo_core.features.classroom.teacher import effects
from ceo_core.store.runs import load_run
from tests.support.classes import briefing_of, close, finish, hand_in, open_room, shifted


def run_of(token):
    return load_run(find_student(token).team.run)


def reopened(room):
    reopen(load_room(room.id))
    clerk.settle()
    return load_room(room.id)


@pytest.mark.parametrize(
    "click",
    [pacing.close_shown, pacing.pause_timer, lambda shown: pacing.extend_timer(shown, 60)],
)
def test_a_click_for_a_round_that_has_closed_changes_nothing(depot, click):
    room, _ = open_room(depot)
    shown, now = close(room), close(room)
    with pytest.raises(BadInput, match="Round 1 was no longer open"):
        click(shown)
    assert load_room(room.id) == now


def test_time_is_added_once_and_a_step_is_taken_once(depot):
    room, [token] = open_room(depot, 1)
    shown = close(room)
    pacing.extend_timer(shown, 60)
    with pytest.raises(BadInput, match="timer had just been changed"):
        pacing.extend_timer(shown, 60)
    assert load_room(room.id).deadline == shown.deadline + 60
    hand_in(token)
    console = debrief.load_debrief(finish(room))
    for quick_press in (1, 2):
        debrief.show(console, quick_press)
    for late_click in (1, 2):
        with pytest.raises(BadInput, match="already moved"):
            debrief.show(console, late_click)
    assert load_room(room.id).step == console.steps[1].id


@pytest.mark.parametrize("lost", [1, 4])
def test_a_reopened_round_ends_as_if_it_had_never_closed(depot, backend, lost):
    room, [token] = open_room(depot, 1)
    for round in range(1, depot.rounds + 1):
        close(room)
        if round == lost:
            too_soon = close(room)
            assert run_of(token).rounds[-1].outcome == "missed"
            if too_soon.is_over:
                found = debrief.load_debrief(too_soon)
                debrief.show(found, len(found.steps))
            room = reopened(room)
            assert (room.round, room.step, room.released) == (lost, None, False)
            assert room.deadline > time.time() + 400
            assert (len(run_of(token).rounds), run_of(token).scores) == (lost - 1, None)
            with pytest.raises(BadInput, match="already moved"):
                reopen(too_soon)
        hand_in(token, 2)
    room, alone = close(room), ceo_core.play(depot, lambda briefing: shifted(briefing, 2))
    run = run_of(token)
    assert [played.briefing for played in run.rounds] == [r.briefing for r in alone.rounds]
    assert (run.id, run.forked_from) == (find_student(token).team.run, None)
    assert debrief.load_debrief(room).entries[0].result.scores == alone.scores
    assert [grade.participation for grade in grades(room)] == [100]


def test_reopening_keeps_that_rounds_advice_and_takes_latecomers_and_bots_back(depot):
    room, (ceo, cfo) = open_room(depot, 2, teams=True)
    seats.add_bots(room.id, 1)
    close(room)
    advice = hand_in(cfo)
    room = close(room)
    late, student, ahead = (
        seats.join(room.code, "Late", "late", 9),
        find_student(ceo),
        briefing_of(ceo),
    )
    hand_in(ceo)
    assert "deleted: 1 plan so far" in effects.of_reopening(room, roster(room.id), 1)
    room = reopened(room)
    with pytest.raises(BadInput, match="reopened round 1"):
        submit(student, ahead, shifted(ahead, 1))
    assert (round_view(find_student(cfo)).sent, find_student(late).seat.joined) == (advice, 1)
    assert [(t.round, t.decided, load_run(t.run).rounds) for t in roster(room.id)] == [
        (1, set(), ())
    ] * 3


def test_only_a_round_with_no_plans_can_be_reopened_and_then_the_one_before_it(depot):
    room, (first, _) = open_room(depot, 2)
    assert empty_round(close(room), roster(room.id)) is None
    hand_in(first)
    for _ in range(3):
        close(room)
    # The clerk has no time to follow the first of these.
    reopen(load_room(room.id))
    assert (reopened(room).round, briefing_of(first).round) == (2, 2)
    with pytest.raises(BadInput, match="no plans in"):
        reopened(room)


def test_a_round_is_reopened_while_clerks_are_still_closing_it(depot, backend):
    room, tokens = open_room(depot, 6)
    close(room)
    with clerk.on_duty(), clerk.on_duty():
        for pause in (0, 0.1, 0.2, 0.3, 0.4):
            pacing.close_round(room.id, 1)
            time.sleep(pause)
            reopen(load_room(room.id))
    clerk.settle()
    assert {(briefing_of(token).round, run_of(token).rounds) for token in tokens} == {(1, ())}


def test_homework_that_closed_empty_opens_again_and_its_reviews_close(depot):
    room, [token] = open_room(depot, 1, pace="homework", deadline=time.time() + 60)
    seats.add_bots(room.id, 1)
    close(room)
    assert reopened(room).deadline > time.time() + 23 * 3600
    with pytest.raises(BadInput, match="review opens"):
        own_run(find_student(token))
    hand_in(token)
    room = close(room)
    assert (run_of(token).rounds[0].outcome, empty_round(room, roster(room.id))) == ("legal", None)
    assert len(debrief.load_debrief(room).players) == 2


def test_what_cannot_be_undone_says_what_it_affects(depot):
    room, (first, second) = open_room(depot, 2)
    assert effects.of_closing(room, roster(room.id)) is None
    room = close(room)
    hand_in(first)
    assert "1 of 2 players (S1)" in effects.of_closing(room, roster(room.id))
    hand_in(second)
    assert effects.of_closing(room, roster(room.id)) is None
    assert "2 students are deleted, with 2 plans and 2 runs" in effects.of_deleting(
        room, roster(room.id)
    )
    student = find_student(second)
    removing = effects.of_removing(room, student.team, student.seat)
    assert "S1 loses their seat and grade. The run of Player 2 is deleted, with 1 plan" in removing

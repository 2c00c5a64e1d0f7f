"""Extra time holds a round open for one student, and with it every answer, without naming them."""

import time

import pytest

from ceo_core.common.base import BadInput
from ceo_core.features.classroom import pacing, seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.extensions import awaited, extensions_of, give_time, take_time_back
from ceo_core.features.classroom.phones.polling import read_statuses
from ceo_core.features.classroom.phones.screens import screen_of
from ceo_core.features.classroom.phones.student import find_student, own_run
from ceo_core.features.classroom.phones.visitors import arrive
from ceo_core.features.classroom.reopening import reopen
from ceo_core.features.classroom.results import load_results
from ceo_core.features.classroom.rooms import changing, load_room, update_room
from ceo_core.features.classroom.roster import roster
from ceo_core.features.classroom.teacher import effects, slides
from tests.support.classes import close, hand_in, open_room

DAY = 86400


def screen(room, token):
    return screen_of(arrive(room.code, "", token))


def settled(room):
    clerk.settle()
    return load_room(room.id)


def overdue(room, seconds):
    """The room as the clerk leaves it, so long after the class's time ran out."""
    with changing(room.id) as (connection, now):
        update_room(connection, now, deadline=time.time() - seconds, paused=None)
    return settled(room)


def homework(depot, students):
    room, tokens = open_room(depot, students, pace="homework", deadline=time.time() + DAY)
    return settled(room), tokens


def test_a_live_round_waits_for_the_student_and_closes_when_they_hand_in(depot):
    room, [slow, other, idle] = open_room(depot, 3)
    give_time(room.id, "SECRET-ID-0", 240)
    room = close(room)
    clocks = [screen(room, token).clock["due"] for token in (slow, other)]
    assert clocks == [room.deadline + 240, room.deadline]
    for token in (slow, other):
        status = read_statuses([room.code])[find_student(token).team.id]
        assert str(status) == screen(room, token).seen
    hand_in(other)
    room = overdue(room, 60)
    assert room.round == 1
    assert [screen(room, t).stage for t in (slow, other, idle)] == ["round", "stopped", "stopped"]
    with pytest.raises(BadInput, match="not taken"):
        hand_in(idle)
    seen = slides.waiting(room, roster(room.id), "") + str(screen(room, other).parts)
    assert "S0" not in seen
    assert "S0" in effects.of_cutting_short(room, awaited(room, extensions_of(room)))
    hand_in(slow)
    assert settled(room).round == 2
    assert overdue(room, 239).round == 2
    assert overdue(room, 241).round == 3


def test_extra_time_follows_the_teachers_controls(depot):
    room, [slow, other] = open_room(depot, 2, minutes=None)
    give_time(room.id, "secret-id-0", 600)
    give_time(room.id, "secret-id-0", 240)
    pacing.end_class_time(close(room))
    assert screen(room, slow).clock["left"] == pytest.approx(240, abs=20)
    pacing.pause_timer(overdue(room, 100))
    assert screen(room, slow).clock["left"] == pytest.approx(140, abs=20)
    with pytest.raises(BadInput, match="not taken"):
        hand_in(other)
    pacing.extend_timer(load_room(room.id), 60)
    assert [screen(room, token).clock["left"] for token in (slow, other)] == [300, 60]
    reopen(close(room))
    room = overdue(room, 100)
    assert (room.round, screen(room, slow).stage) == (1, "round")
    take_time_back(room.id, "secret-id-0")
    room = settled(room)
    assert (room.round, room.extended) == (2, False)


def test_an_advisors_time_is_the_teams_and_an_absent_student_holds_no_live_round(depot):
    room, [ceo, advisor] = open_room(depot, 2, teams=True)
    give_time(room.id, "secret-id-1", 240)
    give_time(room.id, "absent", 600)
    overdue(close(room), 60)
    hand_in(ceo)
    assert settled(room).round == 1
    hand_in(advisor)
    assert settled(room).round == 2


def test_homework_keeps_its_key_until_a_late_student_has_joined_and_finished(depot):
    room, [done, idle] = homework(depot, 2)
    give_time(room.id, "late-id", 2 * DAY)
    for _ in range(room.rounds):
        hand_in(done)
        clerk.settle()
    room = overdue(room, DAY)
    assert [screen(room, token).stage for token in (done, idle)] == ["over", "stopped"]
    with pytest.raises(BadInput, match="review opens"):
        own_run(find_student(done))
    with pytest.raises(BadInput, match="results are ready"):
        load_results(room)
    with pytest.raises(BadInput, match="deadline has passed"):
        seats.join(room.code, "Other", "other-id")
    late = seats.join(room.code, "Tardy", "Late-Id")
    assert "Tardy" not in slides.waiting(room, roster(room.id), "")
    with pytest.raises(BadInput, match="in the future"):
        give_time(room.id, "secret-id-1", DAY / 2)
    give_time(room.id, "secret-id-1", 2 * DAY)
    assert screen(room, idle).stage == "round"
    take_time_back(room.id, "secret-id-1")
    for _ in range(room.rounds):
        assert not settled(room).released
        hand_in(late)
    assert settled(room).released
    assert screen(room, done).stage == "review"
    assert sorted(len(result.missed) for result in load_results(load_room(room.id)).values()) == [
        *(0, 0, room.rounds)
    ]
    with pytest.raises(BadInput, match="has the answer key"):
        give_time(room.id, "secret-id-1", 3 * DAY)


def test_an_extension_finds_a_corrected_id_and_goes_with_its_seat(depot):
    room, [token] = homework(depot, 1)
    seat = find_student(token).seat
    give_time(room.id, "right-id", DAY)
    seats.rename(room.id, seat.id, seat.nickname, "right-id")
    assert find_student(token).extra == DAY
    seats.remove(room.id, seat.id)
    assert extensions_of(load_room(room.id)) == []


@pytest.mark.parametrize("seconds", [0, -60, 121 * 60, float("nan")])
def test_impossible_extra_time_is_refused(depot, seconds):
    room, _ = open_room(depot)
    with pytest.raises(BadInput, match="at most 120 minutes"):
        give_time(room.id, "someone", seconds)

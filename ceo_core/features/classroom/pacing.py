"""The teacher's controls: rounds, the timer, the lock and releasing the reviews.

The timer is the class's. A round whose time is up stays open while an extension runs.
A control that takes `shown` acts only if the room is still as the teacher's screen showed it.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.background.preparing import publish_room
from ceo_core.features.classroom.extensions import MOST_DAYS, awaited, extensions_in
from ceo_core.features.classroom.revising.rows import play_locked_plans
from ceo_core.features.classroom.rooms import YEAR_END, Room, as_room, changing, update_room
from ceo_core.features.classroom.tables import redraw, rooms, teams
from ceo_core.store.database import database
from ceo_core.store.documents import undamaged


class Clock(NamedTuple):
    """A timer in seconds left, because a phone's own clock may be wrong."""

    left: float | None
    paused: bool
    due: float | None
    """When it runs out, for a browser to show in its own time zone."""


def clock(deadline: float | None, paused: float | None) -> Clock:
    """The timer of a room that has this deadline, or is paused with so many seconds left."""
    if paused is not None:
        return Clock(max(paused, 0), True, None)
    return Clock(None if deadline is None else max(deadline - time.time(), 0), False, deadline)


def close_round(room_id: str, round: int, *, only_if_overdue: bool = False) -> bool:
    """Close this round and open the next. Round 0 is the lobby, and homework closes as a whole.

    Of any number of calls for one round, from any number of processes, one returns True.
    """
    with changing(room_id) as (connection, room):
        now = time.time()
        overdue = _is_overdue(connection, room)
        if room.round != round or room.is_over or (only_if_overdue and not overdue):
            return False
        due = round + 1 if room.is_live else room.rounds + 1
        deadline = None if due > room.rounds else room.setup.deadline_from(now)
        state: dict[str, object] = {"step": None, "deadline": deadline, "paused": None}
        if 1 < due <= room.rounds:
            # The phones go on, and the timer waits while the teacher talks through the year.
            state = {"step": YEAR_END, "deadline": None, "paused": room.setup.deadline_from(0)}
        update_room(connection, room, round=due, **state)
        connection.execute(teams.update().where(teams.c.room == room_id).values(due=due))
        play_locked_plans(connection, room)
        publish_room(connection, room_id)
        if not room.is_live:
            # Homework has no debrief to wait for.
            update_room(connection, room, released=True)
            redraw(connection, teams.c.room == room_id)
    return True


def close_overdue() -> None:
    """Close every round whose time is up."""
    with database().connect() as connection:
        rows = connection.execute(rooms.select().where(rooms.c.deadline <= time.time())).all()
        # Extra time can last for days, so it is looked at without the room's lock first.
        overdue = [room for room in undamaged(as_room, rows) if _is_overdue(connection, room)]
    for room in overdue:
        # It may have been deleted meanwhile.
        with suppress(BadInput):
            close_round(room.id, room.round, only_if_overdue=True)


def close_shown(shown: Room) -> None:
    """The teacher closes the round that their screen shows."""
    if not close_round(shown.id, shown.round):
        raise _too_late(shown)


def pause_timer(shown: Room, paused: bool = True) -> None:
    """Stop the timer, or start it again. Plans are still taken while it is stopped."""
    with _timer_as(shown) as (connection, room):
        if room.step == YEAR_END and not paused:
            update_room(connection, room, step=None)
        if (left := room.left) is not None:
            deadline = None if paused else time.time() + left
            update_room(connection, room, deadline=deadline, paused=left if paused else None)


def extend_timer(shown: Room, seconds: float) -> None:
    """Give the open round more time. A round with no timer gets one."""
    if not 0 < seconds <= MOST_DAYS * 86400:
        raise BadInput("The extra time must be above 0 and at most a year.")
    with _timer_as(shown) as (connection, room):
        if room.round == 0 or room.is_over:
            raise BadInput("No round is open.")
        if room.paused is None:
            update_room(connection, room, deadline=max(room.deadline or 0, time.time()) + seconds)
        else:
            update_room(connection, room, paused=max(room.paused, 0) + seconds)


def end_class_time(shown: Room) -> None:
    """Let the class's timer run out now. Those with extra time have it from this moment."""
    with _timer_as(shown) as (connection, room):
        if room.round == 0 or room.is_over:
            raise BadInput("No round is open.")
        deadline = time.time() + min(room.left or 0, 0)
        update_room(connection, room, deadline=deadline, paused=None, step=None)


def set_deadline(shown: Room, deadline: float) -> None:
    """Move the homework's deadline, to a later time or an earlier one."""
    if not 0 < deadline - time.time() <= MOST_DAYS * 86400:
        raise BadInput("The deadline must be in the future, and at most a year away.")
    with _timer_as(shown) as (connection, room):
        if room.is_live or room.is_over:
            raise BadInput("Only open homework has a deadline.")
        update_room(connection, room, deadline=deadline, paused=None)


def lock_room(room_id: str, locked: bool = True) -> None:
    """Stop new students from joining, or let them in again. Those with a seat keep it."""
    with changing(room_id) as (connection, room):
        update_room(connection, room, locked=locked)


def release_reviews(room_id: str) -> None:
    """Let each student see their own review, and with it the answer key."""
    with changing(room_id) as (connection, room):
        if not room.is_over:
            raise BadInput("The debrief and the reviews open when the last round has closed.")
        update_room(connection, room, released=True)
        redraw(connection, teams.c.room == room_id)


@contextmanager
def _timer_as(shown: Room) -> Iterator[tuple[sa.Connection, Room]]:
    """`changing`, if the round and its timer are still the ones that the teacher saw."""
    with changing(shown.id) as (connection, room):
        if room.round != shown.round:
            raise _too_late(shown)
        if (room.deadline, room.paused) != (shown.deadline, shown.paused):
            raise BadInput("The timer had just been changed, so nothing more was done.")
        yield connection, room


def _is_overdue(connection: sa.Connection, room: Room) -> bool:
    return room.paused is None and room.is_up and not awaited(room, extensions_in(connection, room))


def _too_late(shown: Room) -> BadInput:
    what = f"Round {shown.round}" if shown.round else "The lobby"
    what = what if shown.is_live else "The homework"
    return BadInput(f"{what} was no longer open, so nothing was done.")

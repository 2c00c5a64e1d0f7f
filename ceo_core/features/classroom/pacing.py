"""The teacher's controls: rounds, the timer, the lock and what the debrief has reached."""

import time
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.rooms import Room, changing
from ceo_core.features.classroom.tables import redraw, rooms, teams
from ceo_core.store.database import database


class Clock(NamedTuple):
    """A timer in seconds left, because a phone's own clock may be wrong."""

    left: float | None
    paused: bool


def clock(deadline: float | None, paused: float | None) -> Clock:
    """The timer of a room that has this deadline, or is paused with so many seconds left."""
    if paused is not None:
        return Clock(paused, True)
    return Clock(None if deadline is None else max(deadline - time.time(), 0), False)


def close_round(room_id: str, round: int, *, only_if_overdue: bool = False) -> bool:
    """Close this round and open the next. Round 0 is the lobby, and homework closes as a whole.

    Of any number of calls for one round, from any number of processes, one returns True.
    """
    with changing(room_id) as (connection, room):
        now = time.time()
        overdue = room.deadline is not None and room.deadline <= now
        if room.round != round or room.is_over or (only_if_overdue and not overdue):
            return False
        due = round + 1 if room.is_live else room.rounds + 1
        minutes = room.setup.minutes if due <= room.rounds else None
        deadline = now + 60 * minutes if minutes else None
        # Homework has no debrief to wait for.
        _set(connection, room, round=due, deadline=deadline, paused=None, released=not room.is_live)
        connection.execute(teams.update().where(teams.c.room == room_id).values(due=due))
        if not room.is_live:
            redraw(connection, teams.c.room == room_id)
    return True


def close_overdue() -> None:
    """Close every round whose time is up."""
    query = sa.select(rooms.c.id, rooms.c.round).where(rooms.c.deadline <= time.time())
    with database().connect() as connection:
        overdue = connection.execute(query).all()
    for id, round in overdue:
        # It may have been deleted meanwhile.
        with suppress(BadInput):
            close_round(id, round, only_if_overdue=True)


def pause_timer(room_id: str, paused: bool = True) -> None:
    """Stop the timer, or start it again. Plans are still taken while it is stopped."""
    with changing(room_id) as (connection, room):
        left = clock(room.deadline, room.paused).left
        if left is not None:
            deadline = None if paused else time.time() + left
            _set(connection, room, deadline=deadline, paused=left if paused else None)


def extend_timer(room_id: str, seconds: float) -> None:
    """Give the open round more time. A round with no timer gets one."""
    if not 0 < seconds <= 366 * 86400:
        raise BadInput("The extra time must be above 0 and at most a year.")
    with changing(room_id) as (connection, room):
        if room.round == 0 or room.is_over:
            raise BadInput("No round is open.")
        if room.paused is None:
            _set(connection, room, deadline=max(room.deadline or 0, time.time()) + seconds)
        else:
            _set(connection, room, paused=room.paused + seconds)


def lock_room(room_id: str, locked: bool = True) -> None:
    """Stop new students from joining, or let them in again. Those with a seat keep it."""
    with changing(room_id) as (connection, room):
        _set(connection, room, locked=locked)


def set_step(room_id: str, step: str | None, ballot: str | None = None) -> None:
    """Record the step that `debrief.show` has reached. The last one also releases the reviews."""
    with changing(room_id) as (connection, room):
        _require_over(room)
        released = room.released or step == "leaderboard"
        _set(connection, room, step=step, released=released, ballot=room.ballot or ballot)
        if "vote" in (room.step, step) or released != room.released:
            redraw(connection, teams.c.room == room_id)


def release_reviews(room_id: str) -> None:
    """Let each student see their own review, and with it the answer key."""
    with changing(room_id) as (connection, room):
        _require_over(room)
        _set(connection, room, released=True)
        redraw(connection, teams.c.room == room_id)


def _require_over(room: Room) -> None:
    if not room.is_over:
        raise BadInput("The debrief and the reviews open when the last round has closed.")


def _set(connection: sa.Connection, room: Room, **values: object) -> None:
    connection.execute(rooms.update().where(rooms.c.id == room.id).values(values))

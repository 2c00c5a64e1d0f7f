"""More time for one student: so many seconds after the class's timer, or after its deadline.

The class's time ends as usual, but the round does not close while an extension runs. All that
shows an answer comes after that close, so it waits with no rule of its own.
"""

import secrets
from collections.abc import Iterable
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.codes import CODE_GUESSES
from ceo_core.features.classroom.course.students import id_key
from ceo_core.features.classroom.rooms import MOST_MINUTES, Room, changing, update_room
from ceo_core.features.classroom.tables import extensions, plans, redraw, rooms, seats, teams
from ceo_core.store.database import database

MOST_DAYS = 366

_mates = seats.alias("mates")
_LONGEST = (
    sa.select(sa.func.coalesce(sa.func.max(extensions.c.seconds), 0.0))
    .join_from(_mates, extensions, extensions.c.seat == _mates.c.id)
    .where(_mates.c.team == teams.c.id)
    .correlate(teams)
    .scalar_subquery()
)
EXTRA = sa.case((rooms.c.extended, _LONGEST), else_=0.0)
"""A team's extra seconds, in a query of `teams` and `rooms`: the most that any of its seats has."""
OWN_TIMER = rooms.c.deadline + EXTRA, rooms.c.paused + EXTRA
IS_OUT_OF_TIME = (OWN_TIMER[0] <= sa.bindparam("now")) | (OWN_TIMER[1] <= 0)


class Extension(NamedTuple):
    """One student's extra time. It is for the teacher's console alone."""

    id: str
    seconds: float
    student: str
    """Their id."""
    seat: str | None
    """This and all that follows are None until they join."""
    nickname: str | None
    due: int | None
    has_sent: bool
    is_decided: bool
    """These two are whether they, and their CEO, have handed in for the round that is due."""

    def is_needed(self, room: Room) -> bool:
        """Whether they have something left to hand in. A live class waits for no absent student."""
        if room.is_live:
            return self.seat is not None and not (self.has_sent and self.is_decided)
        return (self.due or 1) <= room.rounds


def _is_in(which: sa.ColumnElement[bool]) -> sa.Exists:
    return sa.exists().where(plans.c.team == teams.c.id, plans.c.round == teams.c.due, which)


_IN_ROOM = (
    sa.select(extensions.c.id, extensions.c.seconds)
    .add_columns(sa.func.coalesce(seats.c.student, extensions.c.student), extensions.c.seat)
    .add_columns(seats.c.nickname, teams.c.due)
    .add_columns(_is_in(plans.c.seat == seats.c.id), _is_in(plans.c.role == "ceo"))
    .select_from(extensions.outerjoin(seats).outerjoin(teams, teams.c.id == seats.c.team))
    .where(extensions.c.room == sa.bindparam("room"))
    .order_by(extensions.c.seconds, seats.c.nickname, extensions.c.student)
)


def extensions_in(connection: sa.Connection, room: Room) -> list[Extension]:
    """A room's extensions, shortest first."""
    rows = connection.execute(_IN_ROOM, {"room": room.id}) if room.extended else ()
    return [*map(Extension._make, rows)]


def extensions_of(room: Room) -> list[Extension]:
    """The same as `extensions_in`, outside a transaction."""
    with database().connect() as connection:
        return extensions_in(connection, room)


def awaited(room: Room, given: Iterable[Extension]) -> list[Extension]:
    """Those who still have time and still need it. A round does not close by itself on them."""
    left = room.left
    return [each for each in given if each.is_needed(room) and (left or 0) + each.seconds > 0]


def why_too_late(room: Room) -> str:
    """Why a room that is over takes no extension."""
    if room.is_live:
        return "The last round has closed."
    return (
        "The homework has closed and the reviews are open, so the class has the answer key. "
        "To let a student play later, create a room for them with another seed."
    )


def give_time(room_id: str, student: str, seconds: float) -> None:
    """Set the extra time of the student with this id, who need not have a seat yet."""
    with changing(room_id) as (connection, room):
        _require_fit(room, seconds)
        _drop(connection, room, student)
        row = {"id": secrets.token_hex(8), "room": room.id, "student": student, "seconds": seconds}
        connection.execute(extensions.insert(), row)
        update_room(connection, room, extended=True)
        match_seats(connection, room.model_copy(update={"extended": True}))


def take_time_back(room_id: str, student: str) -> None:
    """Put a student back on the class's time."""
    with changing(room_id) as (connection, room):
        _drop(connection, room, student)
        is_left = sa.exists().where(extensions.c.room == room.id)
        update_room(connection, room, extended=is_left)


def match_seats(connection: sa.Connection, room: Room) -> None:
    """Hand each extension that waits under an id to the seat that now has that id."""
    given = extensions_in(connection, room)
    if not (waiting := {id_key(each.student): each for each in given if each.seat is None}):
        return
    seated = sa.select(seats.c.id, seats.c.team, seats.c.student).join(teams)
    for seat in connection.execute(seated.where(teams.c.room == room.id)).all():
        if seat.student and (found := waiting.pop(id_key(seat.student), None)):
            redraw(connection, teams.c.id == seat.team)
            connection.execute(extensions.delete().where(extensions.c.seat == seat.id))
            own = extensions.update().where(extensions.c.id == found.id)
            connection.execute(own.values(seat=seat.id, student=None))


def require_time(connection: sa.Connection, room: Room, student: str, address: str) -> None:
    """After the class's deadline, homework takes only a student whose own has not passed."""
    if room.is_live or not (room.extended and room.is_up):
        return
    expected = awaited(room, extensions_in(connection, room))
    if all(id_key(each.student) != id_key(student) for each in expected):
        CODE_GUESSES.count(address)
        raise BadInput("The deadline has passed. If you need more time, ask your teacher.")


def _drop(connection: sa.Connection, room: Room, student: str) -> None:
    for each in extensions_in(connection, room):
        if id_key(each.student) == id_key(student):
            team = sa.select(seats.c.team).where(seats.c.id == each.seat)
            redraw(connection, teams.c.id.in_(team))
            connection.execute(extensions.delete().where(extensions.c.id == each.id))


def _require_fit(room: Room, seconds: float) -> None:
    if room.is_over:
        raise BadInput(why_too_late(room))
    if room.is_live:
        if not 0 < seconds <= 60 * MOST_MINUTES:
            raise BadInput(f"The extra time must be above 0 and at most {MOST_MINUTES} minutes.")
    elif not 0 < seconds <= 86400 * MOST_DAYS:
        raise BadInput("Their deadline must be after the class's, by at most a year.")
    elif (room.left or 0) + seconds <= 0:
        raise BadInput("Their deadline must be in the future.")

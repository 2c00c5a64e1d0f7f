"""A question on the projector that the class answers on its phones. A room has one open at most."""

from collections import Counter, defaultdict

import sqlalchemy as sa

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.vocabulary import Allocation
from ceo_core.features.classroom.phones.student import Student
from ceo_core.features.classroom.tables import rooms, seats, teams, votes
from ceo_core.store.database import database
from ceo_core.store.documents import unpack

_CLOSED = "That poll is closed."


class Option(Frozen):
    """One answer. It may show a first-round plan, and some lines about it."""

    label: str
    plan: Allocation | None = None
    lines: tuple[str, ...] = ()


class Poll(Frozen):
    """All that a phone is sent, so it holds no answer."""

    id: str
    question: str
    about: str = ""
    quote: str = ""
    options: dict[str, Option]


def open_poll(student: Student) -> Poll:
    """The poll that is open in a student's room."""
    if student.room.poll is None:
        raise BadInput(_CLOSED)
    return unpack(Poll, student.room.poll, "A poll")


def vote(student: Student, poll_id: str, choice: str) -> None:
    """Answer the open poll, in place of any earlier answer. A late tap cannot land in the next."""
    poll, room, seat = open_poll(student), student.room, student.seat.id
    if poll.id != poll_id:
        raise BadInput(_CLOSED)
    if choice not in poll.options:
        raise BadInput("Choose one of the poll's answers.")
    is_open = sa.exists().where(rooms.c.id == room.id, rooms.c.poll == room.poll)
    # An update that changes nothing locks the seat, so two taps take turns.
    lock = seats.update().where(seats.c.id == seat, is_open).values(joined=seats.c.joined)
    with database().begin() as connection:
        if not connection.execute(lock).rowcount:
            raise BadInput(_CLOSED)
        connection.execute(votes.delete().where(votes.c.seat == seat, votes.c.poll == poll.id))
        connection.execute(votes.insert(), {"seat": seat, "poll": poll.id, "choice": choice})


def own_choice(student: Student, poll: Poll) -> str | None:
    """What a student has answered, if anything."""
    own = votes.c.seat == student.seat.id, votes.c.poll == poll.id
    with database().connect() as connection:
        choice: str | None = connection.scalar(sa.select(votes.c.choice).where(*own))
    return choice


def tallies(room_id: str) -> defaultdict[str, Counter[str]]:
    """How many chose each answer, by poll."""
    answer = votes.c.poll, votes.c.choice
    query = sa.select(*answer, sa.func.count()).select_from(votes.join(seats).join(teams))
    found: defaultdict[str, Counter[str]] = defaultdict(Counter)
    with database().connect() as connection:
        for poll, choice, n in connection.execute(
            query.where(teams.c.room == room_id).group_by(*answer)
        ):
            found[poll][choice] = n
    return found


def clear_votes(connection: sa.Connection, room_id: str) -> None:
    """Delete every answer to a room's polls."""
    seated = sa.select(seats.c.id).join(teams).where(teams.c.room == room_id)
    connection.execute(votes.delete().where(votes.c.seat.in_(seated)))

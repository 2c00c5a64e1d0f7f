"""A student's written answers to the teacher's questions, which follow their review."""

import time
from collections.abc import Mapping

import sqlalchemy as sa

from ceo_core.common.base import BadInput, Frozen
from ceo_core.features.classroom.phones.student import Student
from ceo_core.features.classroom.rooms import changing
from ceo_core.features.classroom.tables import reflections, seats, teams
from ceo_core.store.database import database
from ceo_core.store.documents import unpack

LONGEST_ANSWER = 2500
"""Six of these fit in one post, in any script."""


class Reflection(Frozen):
    """What one student has saved."""

    answers: dict[int, str] = {}
    """By the question's number, from 1. A blank answer is left out."""
    saves: int = 0
    """How many times it has changed."""
    saved: float = 0


def reflections_in(room_id: str) -> dict[str, Reflection]:
    """A room's reflections by seat."""
    query = sa.select(reflections).select_from(reflections.join(seats).join(teams))
    query = query.where(teams.c.room == room_id)
    with database().connect() as connection:
        return {row.seat: unpack(Reflection, row.document) for row in connection.execute(query)}


def reflection_of(seat_id: str) -> Reflection:
    """One student's reflection, which is empty if they have saved none."""
    with database().connect() as connection:
        return _read(connection, seat_id)


def save(student: Student, answers: Mapping[int, str], saves: int) -> None:
    """Keep these answers in place of the last ones. `saves` is that of the page that sent them."""
    if not student.room.released:
        raise BadInput("The reflection opens with your review.")
    given = {number: text.strip() for number, text in answers.items() if text.strip()}
    for number, text in given.items():
        if len(text) > LONGEST_ANSWER:
            raise BadInput(
                f"Nothing was saved: answer {number} has {len(text):,} characters, and the limit "
                f"is {LONGEST_ANSWER:,}. Shorten it, and save again."
            )
    seat = student.seat.id
    with changing(student.room.id) as (connection, room):
        if not connection.scalar(sa.select(seats.c.id).where(seats.c.id == seat)):
            raise BadInput("This seat is no longer yours. Ask your teacher.")
        if not all(1 <= number <= len(room.setup.rubric.questions) for number in given):
            raise BadInput("Your teacher has changed the questions. Read them, and save again.")
        last = _read(connection, seat)
        if last.answers == given:
            return
        if last.saves != saves:
            raise BadInput(
                "Nothing was saved, because your answers had been changed in another tab. "
                "Check them, and save again."
            )
        kept = Reflection(answers=given, saves=saves + 1, saved=time.time())
        connection.execute(reflections.delete().where(reflections.c.seat == seat))
        connection.execute(reflections.insert(), {"seat": seat, "document": kept.model_dump_json()})


def _read(connection: sa.Connection, seat_id: str) -> Reflection:
    stored = connection.scalar(sa.select(reflections.c.document).filter_by(seat=seat_id))
    return unpack(Reflection, stored) if stored else Reflection()

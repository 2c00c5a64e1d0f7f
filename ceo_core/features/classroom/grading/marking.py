"""What the teacher decides: a room's rubric, and each student's mark and comment."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.common.text import storable
from ceo_core.features.classroom.grading.reflection import Reflection, reflections_in
from ceo_core.features.classroom.grading.rubric import Rubric
from ceo_core.features.classroom.rooms import changing, update_room
from ceo_core.features.classroom.tables import marks, redraw, seats, teams
from ceo_core.store.database import database
from ceo_core.store.documents import pack

LONGEST_COMMENT = 4000


class Mark(NamedTuple):
    """The teacher's view of one student's work."""

    mark: float | None = None
    """Out of 100."""
    comment: str = ""
    saved: float = 0

    def is_before(self, reflection: Reflection) -> bool:
        """Whether the student changed their reflection after this mark was given."""
        return self.mark is not None and self.saved < reflection.saved


_MARKS = sa.select(marks.c.mark, marks.c.comment, marks.c.saved, marks.c.seat)


def marks_in(room_id: str) -> dict[str, Mark]:
    """A room's marks by seat."""
    query = _MARKS.select_from(marks.join(seats).join(teams)).where(teams.c.room == room_id)
    with database().connect() as connection:
        return {row.seat: Mark(*row[:3]) for row in connection.execute(query)}


def mark_of(seat_id: str) -> Mark:
    """One student's mark, which is empty if none was given."""
    with database().connect() as connection:
        row = connection.execute(_MARKS.where(marks.c.seat == seat_id)).first()
    return Mark(*row[:3]) if row else Mark()


def set_mark(room_id: str, seat_id: str, mark: float | None, comment: str = "") -> None:
    """Give a student a mark and a comment, in place of any earlier ones. None is no mark."""
    if mark is not None and not 0 <= mark <= 100:
        raise BadInput(f"A mark runs from 0 to 100, and this one is {mark:g}.")
    comment = storable(comment).strip()
    if len(comment) > LONGEST_COMMENT:
        raise BadInput(f"The comment has {len(comment):,} characters. Keep to {LONGEST_COMMENT:,}.")
    own = seats.c.id == seat_id, teams.c.room == room_id, seats.c.student.is_not(None)
    with changing(room_id) as (connection, room):
        if not (team := connection.scalar(sa.select(seats.c.team).join(teams).where(*own))):
            raise BadInput("That student is no longer in the room.")
        if room.setup.rubric.shows_marks:
            redraw(connection, teams.c.id == team)
        connection.execute(marks.delete().where(marks.c.seat == seat_id))
        row = {"seat": seat_id, "mark": mark, "comment": comment, "saved": time.time()}
        connection.execute(marks.insert(), row)


def set_rubric(room_id: str, **changes: object) -> None:
    """Change some of a room's `Rubric`, before play or after it."""
    with changing(room_id) as (connection, room):
        old = room.setup.rubric
        new = Rubric.model_validate(dict(old) | changes)
        new.check()
        if new.questions != old.questions:
            _keep_answered(room_id, old.questions, new.questions)
        update_room(connection, room, setup=pack(room.setup.model_copy(update={"rubric": new})))
        if room.released and (new.questions, new.shows_marks) != (old.questions, old.shows_marks):
            redraw(connection, teams.c.room == room_id)


def _keep_answered(room_id: str, old: tuple[str, ...], new: tuple[str, ...]) -> None:
    """An answer belongs to its question's number, so that question can only be reworded."""
    answered = {number for each in reflections_in(room_id).values() for number in each.answers}
    for number in sorted(answered):
        was, now = old[number - 1], new[number - 1] if number <= len(new) else None
        if now is None or (now != was and (was in new or now in old)):
            raise BadInput(
                f"Students have answered question {number}, so it must stay as question {number}. "
                "You can reword it, and add questions at the end."
            )

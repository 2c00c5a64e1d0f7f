"""Who may take a seat in a course's room. A refusal never tells who is on the list."""

from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.codes import CODE_GUESSES, Limit
from ceo_core.features.classroom.course.courses import course_of, rooms_of
from ceo_core.features.classroom.course.students import ID_LABELS, ClassList, Listed, id_key
from ceo_core.features.classroom.tables import seats, teams

LONGEST_NAME = 200
NAME_GUESSES = Limit(8, "wrong tries")
"""For one id from one address, whether or not that id is listed."""


class Door(NamedTuple):
    """What a room asks of a student. With no list, it takes any id."""

    listing: ClassList = ClassList()
    section: str = ""
    """The one section that may enter, if there is one."""
    rooms: tuple[str, ...] = ()
    """The ids of this room and its copies. A student has one seat among them all."""

    @property
    def id_label(self) -> str:
        """What the form calls the id."""
        return ID_LABELS[self.listing.id_kind]

    @property
    def expected(self) -> list[Listed]:
        """The listed students for whom the room is."""
        return [s for s in self.listing.students if not self.section or s.is_in(self.section)]

    def admit(self, connection: sa.Connection, id: str, name: str, address: str) -> str:
        """A guest's id as the list spells it, if they are a listed student with no seat yet."""
        if not self.listing.students:
            return id
        NAME_GUESSES.check(guess := f"{address} {id_key(id)}")
        student = self.listing.find(id)
        is_seated = self._is_seated(connection, student.id if student else id)
        is_expected = (
            student and not is_seated and (not self.section or student.is_in(self.section))
        )
        if student and is_expected and self.listing.is_named(student, name[:LONGEST_NAME]):
            return student.id
        NAME_GUESSES.count(guess)
        CODE_GUESSES.count(address)
        asked = self.id_label.lower() + " and your full name" * self.listing.has_names
        raise BadInput(
            f"That is not on this room's class list, or it already has a seat. Check your {asked}, "
            "as your school has them. If they are right, ask your teacher."
        )

    def as_listed(self, id: str) -> str:
        """An id that the teacher typed, as the list spells it."""
        if student := self.listing.find(id):
            return student.id
        if self.listing.students:
            raise BadInput("That id is not on the course's class list.")
        return id

    def _is_seated(self, connection: sa.Connection, id: str) -> bool:
        held = sa.select(seats.c.id).join(teams).where(teams.c.room.in_(self.rooms))
        return bool(connection.scalar(held.where(seats.c.student == id).limit(1)))


def door_of(room_id: str) -> Door:
    """A room's door."""
    if (course := course_of(room_id)) is None or not course.class_list.students:
        return Door()
    places = {place.room.id: place for place in rooms_of(course)}
    if (own := places.get(room_id)) is None:
        return Door(course.class_list, rooms=(room_id,))
    copies = tuple(id for id, place in places.items() if place.assignment == own.assignment)
    return Door(
        course.class_list, own.section if course.class_list.has(own.section) else "", copies
    )

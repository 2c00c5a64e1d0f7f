"""Courses: how one is made, given a newer list and rooms, and deleted."""

import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.common.words import count
from ceo_core.features.classroom.course.class_list import MOST_STUDENTS
from ceo_core.features.classroom.course.students import ClassList, Listed, id_key
from ceo_core.features.classroom.course.tables import course_rooms, courses
from ceo_core.features.classroom.rooms import (
    LONGEST_TITLE,
    Room,
    as_room,
    clean_name,
    delete_room,
    list_rooms,
)
from ceo_core.features.classroom.roster import student_ids
from ceo_core.features.classroom.tables import erase_deleted_rows, rooms, seats, teams
from ceo_core.store.database import database
from ceo_core.store.documents import undamaged, unpack

LONGEST_SECTION = 200

_GONE = "There is no such course. It may have been deleted."
_HEAD = sa.select(courses.c.id, courses.c.name, courses.c.revision)


class Course(NamedTuple):
    """A course. Its list is read only when it is asked for."""

    id: str
    name: str
    revision: int
    """Rises with each change."""

    @property
    def class_list(self) -> ClassList:
        """Its students. With none, anyone who has a room's code can join."""
        return _class_list(self.id, self.revision)


class CourseRoom(NamedTuple):
    """A room's place in its course."""

    room: Room
    section: str
    origin: str
    """The same for a room and all its copies."""

    @property
    def assignment(self) -> tuple[str, str]:
        """Copies with one name share a gradebook column, and a student plays in one of them."""
        return self.origin, self.room.title

    @property
    def label(self) -> str:
        """What tells it from its copies."""
        return f"{self.room.title} ({self.section or self.room.code})"


def create_course(name: str) -> Course:
    """A course with no list and no rooms."""
    course = Course(secrets.token_hex(8), clean_name(name, "course's name", LONGEST_TITLE), 0)
    row = course._asdict() | {"created": time.time(), "class_list": ClassList().model_dump_json()}
    with database().begin() as connection:
        connection.execute(courses.insert(), row)
    return course


def list_courses() -> list[Course]:
    """Every course, newest first."""
    return _select(_HEAD.order_by(courses.c.created.desc()))


def load_course(id: str) -> Course:
    """The course with this id. Only the host knows ids."""
    if id.isalnum() and (found := _select(_HEAD.where(courses.c.id == id))):
        return found[0]
    raise BadInput(_GONE)


def course_of(room_id: str) -> Course | None:
    """The course that holds a room, if one does."""
    return next(iter(_select(_HEAD.join(course_rooms).where(course_rooms.c.room == room_id))), None)


def rooms_of(course: Course) -> list[CourseRoom]:
    """A course's rooms, oldest first."""
    query = sa.select(rooms, course_rooms.c.section, course_rooms.c.origin).join(course_rooms)
    query = query.where(course_rooms.c.course == course.id).order_by(rooms.c.created)
    with database().connect() as connection:
        rows = connection.execute(query).all()
    return undamaged(lambda row: CourseRoom(as_room(row), row.section, row.origin), rows)


def rooms_in_no_course() -> list[Room]:
    """The rooms that stand alone, newest first."""
    with database().connect() as connection:
        held = set(connection.scalars(sa.select(course_rooms.c.room)))
    return [room for room in list_rooms() if room.id not in held]


def in_brief(course: Course) -> str:
    """How large a course is, in words."""
    students, sections = course.class_list.students, course.class_list.sections
    sizes = [count(len(students), "student") if students else "No class list"]
    sizes += [count(len(sections), "section")] * bool(sections)
    return " · ".join([*sizes, count(len(rooms_of(course)), "room")])


def next_section(course: Course, room: Room) -> str:
    """The first listed section that has no copy of this room yet, if there is one."""
    places = rooms_of(course)
    own = {place.assignment for place in places if place.room.id == room.id}
    served = {place.section for place in places if place.assignment in own}
    return next((name for name in course.class_list.sections if name not in served), "")


def add_room(course: Course, room: Room, section: str = "", origin: str = "") -> None:
    """Put a room in a course. If the list has this `section`, the room is for it alone."""
    row = {"room": room.id, "course": course.id, "origin": origin or room.id}
    row["section"] = clean_section(section)
    try:
        with _changing(course.id) as (connection, listing):
            connection.execute(course_rooms.insert(), row)
            _respell_seats(connection, course.id, listing, {})
    except sa.exc.IntegrityError:
        raise BadInput("That room is already in a course, or has been deleted.") from None


def set_section(room_id: str, section: str) -> None:
    """Change who may enter a course's room. Those who have a seat keep it."""
    own = course_rooms.update().where(course_rooms.c.room == room_id)
    with database().begin() as connection:
        connection.execute(own.values(section=clean_section(section)))


def clean_section(section: str) -> str:
    """A section's name as it is stored. It may be empty."""
    return clean_name(section, "section's name", LONGEST_SECTION) if section.strip() else ""


def listed_names(room_id: str) -> dict[str, str]:
    """Each student's real name by seat, if the room's course lists them. For the teacher alone."""
    listing = course.class_list if (course := course_of(room_id)) else ClassList()
    found = {seat: listing.find(id) for seat, id in student_ids(room_id).items()}
    return {seat: student.name for seat, student in found.items() if student and student.name}


def combined(old: ClassList, new: ClassList, *, adding: bool) -> ClassList:
    """The list after an upload, which takes the old one's place unless it is `adding` to it."""
    if not (adding and old.students):
        return new
    same = _same_students(old, new)
    students = (*(student for student in old.students if student.id not in same), *new.students)
    if len(students) > MOST_STUDENTS:
        raise BadInput(f"A class list can have at most {MOST_STUDENTS:,} students.")
    return old.model_validate(dict(old) | {"students": students})


def dropped(old: ClassList, new: ClassList) -> list[Listed]:
    """The students whom a newer list no longer has."""
    same = _same_students(old, new)
    return [student for student in old.students if student.id not in same]


def save_list(course_id: str, new: ClassList, *, adding: bool = False) -> None:
    """Store an upload. No seat is lost, and one whose student now has another id follows them."""
    with _changing(course_id) as (connection, old):
        listing = combined(old, new, adding=adding)
        own = courses.update().where(courses.c.id == course_id)
        connection.execute(own.values(class_list=listing.model_dump_json()))
        moved = {id_key(was): id for was, id in _same_students(old, new).items()}
        _respell_seats(connection, course_id, listing, moved)


def of_deleting(course: Course) -> str:
    """What goes with a course."""
    with database().connect() as connection:
        taken = len(connection.execute(_seats_of(course.id)).all())
    return (
        f"This deletes the list of {count(len(course.class_list.students), 'student')}, and "
        f"{count(len(rooms_of(course)), 'room')} with {count(taken, 'seat')}: all their ids, "
        "names, nicknames, plans, reasons, reflections, marks and runs. Download the gradebook "
        "first."
    )


def delete_course(id: str) -> None:
    """Delete a course with its list and its rooms, and erase them from the disk."""
    with database().connect() as connection:
        held = sa.select(course_rooms.c.room).where(course_rooms.c.course == id)
        room_ids = connection.scalars(held).all()
    for room_id in room_ids:
        with suppress(BadInput):
            delete_room(room_id, erase=False)
    try:
        with _changing(id) as (connection, _):
            connection.execute(courses.delete().where(courses.c.id == id))
    except sa.exc.IntegrityError:
        raise BadInput("A room has just been added to this course. Delete it again.") from None
    finally:
        _class_list.cache_clear()
        erase_deleted_rows()


def _same_students(old: ClassList, new: ClassList) -> dict[str, str]:
    """The new id by the old one, for each student who is on both lists."""

    def marks(student: Listed) -> list[tuple[str, str]]:
        # A spreadsheet drops leading zeros, so those alone do not make another student.
        by_name = [(student.name.casefold(), id_key(student.id).lstrip("0"))]
        return [(kind, id_key(id)) for kind, id in student.identifiers.items()] + by_name

    same = {was.id: now.id for was in old.students if (now := new.find(was.id))}
    taken = set(same.values())
    holders = Counter(mark for student in new.students for mark in marks(student))
    by_mark = {mark: s.id for s in new.students for mark in marks(s) if holders[mark] == 1}
    for was in old.students:
        for id in filter(None, map(by_mark.get, marks(was))):
            if was.id not in same and id not in taken:
                same[was.id] = id
                taken.add(id)
    return same


def _respell_seats(
    connection: sa.Connection, course_id: str, listing: ClassList, moved: dict[str, str]
) -> None:
    """Give each seat its student's id as the list spells it, which is how the door finds it."""
    for seat, was in connection.execute(_seats_of(course_id)).all():
        student = listing.find(moved.get(id_key(was), was))
        if student and student.id != was:
            connection.execute(seats.update().where(seats.c.id == seat).values(student=student.id))


def _seats_of(course_id: str) -> sa.Executable:
    query = sa.select(seats.c.id, seats.c.student).join(teams)
    query = query.join(course_rooms, course_rooms.c.room == teams.c.room)
    return query.where(course_rooms.c.course == course_id, seats.c.student.is_not(None))


@contextmanager
def _changing(id: str) -> Iterator[tuple[sa.Connection, ClassList]]:
    touch = courses.update().where(courses.c.id == id).values(revision=courses.c.revision + 1)
    with database().begin() as connection:
        if (document := connection.scalar(touch.returning(courses.c.class_list))) is None:
            raise BadInput(_GONE)
        yield connection, unpack(ClassList, document, "A class list")


def _select(query: sa.Executable) -> list[Course]:
    with database().connect() as connection:
        return [*map(Course._make, connection.execute(query))]


@lru_cache(maxsize=16)
def _class_list(id: str, revision: int) -> ClassList:
    with database().connect() as connection:
        document = connection.scalar(sa.select(courses.c.class_list).where(courses.c.id == id))
    if document is None:
        raise BadInput(_GONE)
    return unpack(ClassList, document, "A class list")

"""The grades of a course, or of one room: a row for each student, a column for each assignment."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.common.words import count, listed
from ceo_core.features.classroom.course.courses import Course, CourseRoom, course_of, rooms_of
from ceo_core.features.classroom.course.students import ClassList, Listed, id_key
from ceo_core.features.classroom.grading.grades import grades
from ceo_core.features.classroom.results import load_results
from ceo_core.features.classroom.rooms import Room


class Row(NamedTuple):
    """One student."""

    student: Listed
    nickname: str
    """Empty unless they are on no list, and so have no known name."""
    grades: list[float | None]
    """Out of 100, by column."""


class Gradebook(NamedTuple):
    """Only an assignment with a scored room has a column."""

    listing: ClassList
    titles: list[str]
    """Of all the course's assignments, so that a column's name is the same in every file."""
    columns: list[int]
    """Places in `titles`."""
    rows: list[Row]
    notes: list[str]
    """Why cells are blank, and whatever else to know before an import."""

    @property
    def importable(self) -> list[Row]:
        """Without the students whom the list does not have: one of those can fail an import."""
        return [row for row in self.rows if not (row.nickname and self.listing.students)]


def assignments(places: Iterable[CourseRoom]) -> list[list[CourseRoom]]:
    """Each room together with its copies, oldest first."""
    groups = defaultdict(list)
    for place in places:
        groups[place.assignment].append(place)
    return list(groups.values())


def is_scored(room: Room) -> bool:
    """Whether all its results are in."""
    try:
        load_results(room)
    except BadInput:
        return False
    return True


def course_gradebook(course: Course) -> Gradebook:
    """Every listed student, and then anyone else who has a seat."""
    places = rooms_of(course)
    scored = {place.room.id for place in places if is_scored(place.room)}
    book = _gradebook(course.class_list, places, scored, course.class_list.students)
    if waiting := [place.label for place in places if place.room.id not in scored]:
        book.notes.insert(0, f"No grades yet from rooms that are not finished: {listed(waiting)}.")
    return book


def room_gradebook(room: Room) -> Gradebook:
    """The students who have a seat in a scored room."""
    if course := course_of(room.id):
        return _gradebook(course.class_list, rooms_of(course), {room.id}, ())
    return _gradebook(ClassList(), [CourseRoom(room, "", room.id)], {room.id}, ())


def _gradebook(
    listing: ClassList, places: list[CourseRoom], wanted: set[str], everyone: Sequence[Listed]
) -> Gradebook:
    groups = assignments(places)
    columns = [n for n, group in enumerate(groups) if any(p.room.id in wanted for p in group)]
    rows = {id_key(student.id): Row(student, "", [None] * len(columns)) for student in everyone}
    notes = []
    for at, group in enumerate(groups[n] for n in columns):
        found = [grade for p in group if p.room.id in wanted for grade in grades(p.room)]
        seen, twice = set[str](), []
        for grade in found:
            if (key := id_key(grade.student)) in seen:
                twice.append(grade.student)
                continue
            seen.add(key)
            known = listing.find(grade.student)
            who = (known, "") if known else (Listed(id=grade.student), grade.nickname)
            rows.setdefault(key, Row(*who, [None] * len(columns))).grades[at] = grade.total
        title = group[0].room.title
        if unmarked := sum(grade.total is None for grade in found):
            notes.append(f"{title}: blank for {count(unmarked, 'student')} with no mark yet.")
        absent = sum(id_key(student.id) not in seen for student in everyone)
        if absent and all(place.room.id in wanted for place in group):
            notes.append(f"{title}: blank, and not 0, for {count(absent, 'student')} with no seat.")
        if twice:
            notes.append(f"{title}: the earlier of two seats counts for {listed(twice)}.")
    book = Gradebook(listing, [g[0].room.title for g in groups], columns, [*rows.values()], notes)
    if others := len(book.rows) - len(book.importable):
        some = count(others, "student")
        notes.append(f"Only the plain sheet has the grades of {some} not on the class list.")
    return book

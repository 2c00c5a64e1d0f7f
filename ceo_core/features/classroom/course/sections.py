"""One assignment's sections side by side, with what makes the comparison unfair."""

from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from ceo_core.features.classroom.course.courses import Course, CourseRoom, rooms_of
from ceo_core.features.classroom.course.gradebook import assignments, is_scored
from ceo_core.features.classroom.course.students import ClassList
from ceo_core.features.classroom.grading.grades import Grade, grades
from ceo_core.features.classroom.results import TeamResult, load_results
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import roster
from ceo_core.stats.statistics import t_interval


class Section(NamedTuple):
    """One section in one room."""

    name: str
    room: Room
    participation: list[float]
    """Each student's."""
    results: list[TeamResult]
    """Of the teams whose students handed in a plan. A team counts once, however many sit in it."""

    @property
    def quality(self) -> float | None:
        """The mean overall score."""
        return fmean(result.scores.overall for result in self.results) if self.results else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """The 95% interval of that mean."""
        scores = [result.scores.overall for result in self.results]
        return t_interval(scores, 0, 100) if len(scores) > 1 else None


class Comparison(NamedTuple):
    """Two or more sections that have finished one assignment."""

    title: str
    sections: list[Section]

    @property
    def caveat(self) -> str | None:
        """Why a gap may not be the students' doing, if they did not all face the same test."""
        setups = [section.room.setup for section in self.sections]
        each = {setup.each for setup in setups}
        if len({result.scorer for s in self.sections for result in s.results}) > 1:
            return "Different versions of the scorer judged these rooms. Do not compare them."
        if "case" in each:
            return "Everyone drew their own case, and some cases are harder than others."
        if any(setup.scenario != setups[0].scenario for setup in setups):
            return "The sections played different cases. A gap may come from the case alone."
        if "seed" in each:
            return "Everyone drew their own seed, and some seeds are harder than others."
        if len({setup.seed for setup in setups}) > 1:
            return "The sections played different seeds. A gap may come from the seed alone."
        return None


def compare_sections(course: Course) -> list[Comparison]:
    """Each assignment that has sections to compare. A shared room is split by the class list."""
    found = []
    for group in assignments(rooms_of(course)):
        scored = (place for place in group if is_scored(place.room))
        sections = [section for place in scored for section in _sections(place, course.class_list)]
        if len(sections) > 1:
            found.append(Comparison(group[0].room.title, sections))
    return found


def _sections(place: CourseRoom, listing: ClassList) -> list[Section]:
    room = place.room

    def section_of(grade: Grade) -> str:
        student = listing.find(grade.student)
        return place.section or (student.section if student else "") or f"Room {room.code}"

    members = defaultdict(list)
    for grade in grades(room):
        members[section_of(grade)].append(grade)
    results = load_results(room)
    led = {
        team.seats["ceo"].id: results[team.id]
        for team in roster(room.id)
        if team.decided and "ceo" in team.seats
    }
    return [
        Section(
            name, room, [g.participation for g in own], [led[g.seat] for g in own if g.seat in led]
        )
        for name, own in sorted(members.items())
    ]

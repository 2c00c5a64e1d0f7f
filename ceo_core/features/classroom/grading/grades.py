"""Each student's grade: participation, decision quality and the teacher's mark. Never luck."""

from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.features.classroom.grading.marking import marks_in
from ceo_core.features.classroom.grading.rubric import Part, Rubric
from ceo_core.features.classroom.grading.taking_part import deeds, handed_in, rounds_asked
from ceo_core.features.classroom.results import load_results
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import roster, student_ids
from ceo_core.features.classroom.tables import early_rooms
from ceo_core.store.database import database


class Grade(NamedTuple):
    """One student's grade and its parts, each out of 100."""

    seat: str
    nickname: str
    student: str
    """Their student id."""
    team: int
    participation: float
    quality: float
    mark: float | None
    total: float | None
    """None while the mark has weight and has not been given."""


def grades(room: Room, only: Part | None = None) -> list[Grade]:
    """A scored room's grades, by its weights or by `only` one part. Bots get none."""
    rubric = Rubric(weights={only: 100}) if only else room.setup.rubric
    results, ids, marks = load_results(room), student_ids(room.id), marks_in(room.id)
    handed, is_early = handed_in(room.id), keeps_early_rules(room)
    found = []
    for team in roster(room.id):
        result = results[team.id]
        for seat in team.seats.values():
            if seat.is_bot:
                continue
            took_part = seat.sent if is_early else deeds(room, team, result, handed[seat.id])
            participation = round(100 * len(took_part) / len(rounds_asked(room, team, seat)), 1)
            quality = round(result.scores.overall, 1) if took_part or is_early else 0.0
            mark = marks[seat.id].mark if seat.id in marks else None
            total = rubric.total({"participation": participation, "score": quality, "mark": mark})
            who = seat.id, seat.nickname, ids[seat.id], team.number
            found.append(Grade(*who, participation, quality, mark, total))
    return found


def keeps_early_rules(room: Room) -> bool:
    """Whether it finished when any plan counted as taking part, and all got their team's score."""
    with database().connect() as connection:
        return bool(connection.scalar(sa.select(early_rooms).where(early_rooms.c.room == room.id)))

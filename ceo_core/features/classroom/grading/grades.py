"""Each student's grade: participation, decision quality and the teacher's mark. Never luck."""

from functools import lru_cache
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.engine.vocabulary import Allocation
from ceo_core.features.classroom.grading.marking import Mark, marks_in
from ceo_core.features.classroom.grading.rubric import Part
from ceo_core.features.classroom.grading.taking_part import (
    deeds,
    handed_in,
    lost_in_a_move,
    rounds_asked,
)
from ceo_core.features.classroom.results import TeamResult, load_results
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import CHAIRS, Team, roster, student_ids
from ceo_core.features.classroom.tables import early_rooms
from ceo_core.store.database import database
from ceo_core.store.runs import load_run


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

    @property
    def parts(self) -> dict[Part, float | None]:
        """What the rubric weighs."""
        return {"participation": self.participation, "score": self.quality, "mark": self.mark}


def grades(room: Room) -> list[Grade]:
    """A scored room's grades, by its weights. Bots get none."""
    rubric = room.setup.rubric
    results, ids, marks = load_results(room), student_ids(room.id), marks_in(room.id)
    handed, is_early = handed_in(room), keeps_early_rules(room)
    teams, found = roster(room.id), []
    shares = {team.id: _shares_before(room, team, results[team.id]) for team in teams}
    for team in teams:
        for seat in (team.seats[chair] for chair in CHAIRS if chair in team.seats):
            if seat.is_bot:
                continue
            own = handed[seat.id]
            earned = {h.round for h in own if deeds(h, own, shares[h.team][h.round - 1])}
            active = seat.sent if is_early else earned | lost_in_a_move(seat, own)
            participation = 100 * len(active) / len(rounds_asked(room, team, seat))
            quality = results[team.id].scores.overall if active or is_early else 0.0
            parts = round(participation, 1), round(quality, 1), marks.get(seat.id, Mark()).mark
            grade = Grade(seat.id, seat.nickname, ids[seat.id], team.number, *parts, None)
            found.append(grade._replace(total=rubric.total(grade.parts)))
    return found


def _shares_before(room: Room, team: Team, result: TeamResult) -> list[Allocation]:
    """The shares on which each of a team's rounds opened."""
    start = _start_of(team.run) if room.setup.each == "case" else room.setup.scenario.start
    return [start, *(move.allocation for move in result.moves)]


@lru_cache(maxsize=2048)
def _start_of(run_id: str) -> Allocation:
    return load_run(run_id).scenario.start


def keeps_early_rules(room: Room) -> bool:
    """Whether it finished when any plan counted as taking part, and all got their team's score."""
    with database().connect() as connection:
        return bool(connection.scalar(sa.select(early_rooms).where(early_rooms.c.room == room.id)))

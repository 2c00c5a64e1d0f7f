"""What counts as taking part in a round. Tapping the button on an untouched form does not."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.engine.briefing import Plan
from ceo_core.engine.vocabulary import Allocation
from ceo_core.features.classroom.play import PLAN
from ceo_core.features.classroom.results import TeamResult
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import Seat, Team
from ceo_core.features.classroom.tables import plans, teams
from ceo_core.report.round_screen.entry import is_reason
from ceo_core.store.database import database
from ceo_core.store.documents import reading
from ceo_core.store.runs import load_run


class Handed(NamedTuple):
    """What one student handed in for one round."""

    chair: str
    """The chair that they had in that round."""
    plan: Plan


def handed_in(room_id: str) -> dict[str, dict[int, Handed]]:
    """All that a room's students have handed in, by seat and round."""
    query = sa.select(plans).join(teams).where(teams.c.room == room_id, plans.c.seat.is_not(None))
    found: dict[str, dict[int, Handed]] = defaultdict(dict)
    with database().connect() as connection, reading("A team's plan"):
        for row in connection.execute(query):
            found[row.seat][row.round] = Handed(row.role, PLAN.validate_json(row.plan))
    return found


def rounds_asked(room: Room, team: Team, seat: Seat) -> range:
    """The rounds from the one in which a student joined.

    A homework round that their CEO never reached does not count against an advisor.
    """
    waits = not room.is_live and seat.role != "ceo"
    last = min(len(team.decided) + 1, room.rounds) if waits else room.rounds
    return range(max(seat.joined, 1), last + 1)


def deeds(
    room: Room, team: Team, result: TeamResult, own: dict[int, Handed]
) -> dict[int, list[str]]:
    """What a student did in each round in which they took part, in words."""
    start = _start_of(team.run) if room.setup.each == "case" else room.setup.scenario.start
    before = [start, *(move.allocation for move in result.moves)]
    found = {}
    for round, (chair, plan) in own.items():
        earlier = own[round - 1].plan if round - 1 in own else Plan({})
        found[round] = list(_in_plan(plan, before[round - 1], earlier))
        if chair == "ceo" and result.moves[round - 1].study:
            found[round].append("bought a study")
    return {round: did for round, did in found.items() if did}


@lru_cache(maxsize=2048)
def _start_of(run_id: str) -> Allocation:
    return load_run(run_id).scenario.start


def _in_plan(plan: Plan, before: Allocation, earlier: Plan) -> Iterator[str]:
    # The form rounds to whole points what a script left, which is no move of the student's.
    shares = plan.allocation.items()
    if any(abs(now[unit] - before[r][unit]) > 0.999 for r, now in shares for unit in now):
        yield "moved shares"
    if plan.bets:
        yield "chose a bet"
    # The form opens on the last round's beliefs.
    if _beliefs(plan) - _beliefs(earlier):
        yield "stated a new belief"
    if is_reason(plan.rationale):
        yield "gave reasons"


def _beliefs(plan: Plan) -> set[tuple[str, str | None, float]]:
    return {
        *(("chance", *each) for each in plan.chances.items()),
        *(("expects", *each) for each in plan.expects.items()),
        *(("supposes", each.unit, each.size) for each in plan.suppositions),
    }

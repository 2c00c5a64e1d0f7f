"""What counts as taking part in a round. Tapping the button on an untouched form does not."""

from collections import defaultdict
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.engine.briefing import Plan
from ceo_core.engine.vocabulary import Allocation
from ceo_core.features.classroom.play import PLAN
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import Seat, Team
from ceo_core.features.classroom.tables import STUDY, plans, teams
from ceo_core.features.classroom.teamwork.advice import Advice
from ceo_core.report.round_screen.entry import is_reason
from ceo_core.store.database import database
from ceo_core.store.documents import reading


class Handed(NamedTuple):
    """What one student handed in for one round."""

    round: int
    team: str
    chair: str
    """These two are the ones that they had in that round."""
    plan: Plan
    study: str | None
    """The id of the study that they bought, as CEO."""
    advice: Advice | None = None
    """What they tapped and typed, as an advisor."""


def handed_in(room: Room, seat_id: str | None = None) -> dict[str, list[Handed]]:
    """All that a room's students have handed in, or one of them has, by seat.

    A student who was moved may have sent something from two chairs in one round.
    """
    query = sa.select(plans).join(teams).where(teams.c.room == room.id)
    if seat_id:
        query = query.where((plans.c.seat == seat_id) | plans.c.seat.is_(None))
    with database().connect() as connection, reading("A team's plan"):
        rows = [(row, PLAN.validate_json(row.plan)) for row in connection.execute(query)]
    studies = {(row.team, row.round): plan.study for row, plan in rows if row.role == STUDY}
    found: dict[str, list[Handed]] = defaultdict(list)
    for row, plan in rows:
        if row.seat:
            # The chatbot assignment gives everyone the rival's study.
            could_buy = row.role == "ceo" and not (room.setup.revise and row.round == 1)
            study = studies.get((row.team, row.round)) if could_buy else None
            advice = Advice.model_validate_json(row.view) if row.view else None
            found[row.seat].append(Handed(row.round, row.team, row.role, plan, study, advice))
    return found


def rounds_asked(room: Room, team: Team, seat: Seat) -> range:
    """The rounds from the one in which a student joined.

    A homework round that their CEO never reached does not count against an advisor.
    """
    waits = not room.is_live and seat.role != "ceo"
    last = min(len(team.decided) + 1, room.rounds) if waits else room.rounds
    return range(max(seat.joined, 1), last + 1)


def lost_in_a_move(seat: Seat, own: list[Handed]) -> frozenset[int]:
    """The rounds whose plan went with a chair or a team that they left. Each counts for them."""
    return seat.sent - {handed.round for handed in own}


def deeds(handed: Handed, own: list[Handed], before: Allocation) -> list[str]:
    """How one of a student's `own` took part in a round that opened on these shares, if at all."""
    plan = handed.plan
    moves = (now[unit] - before[r][unit] for r, now in plan.allocation.items() for unit in now)
    carried_over = (_beliefs(each.plan) for each in own if each.round == handed.round - 1)
    advice = handed.advice or Advice(words=plan.rationale)
    # The form rounds what a script left to whole points, which is no move of the student's.
    has_view = advice.back or advice.cut or any(abs(move) > 0.999 for move in moves)
    did = {
        "passed on a fact": advice.passed,
        "moved shares" if handed.chair == "ceo" else "gave a view": has_view,
        "chose a bet": plan.bets,
        "bought a study": handed.study,
        "stated a new belief": _beliefs(plan).difference(*carried_over),
        "gave reasons": is_reason(advice.words),
    }
    return [deed for deed, is_done in did.items() if is_done]


def _beliefs(plan: Plan) -> set[tuple[str, str | None, float]]:
    return {
        *(("chance", *each) for each in plan.chances.items()),
        *(("expects", *each) for each in plan.expects.items()),
        *(("supposes", each.unit, each.size) for each in plan.suppositions),
    }

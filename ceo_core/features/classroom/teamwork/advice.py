"""What an advisor has sent by tapping, and the plan that it amounts to in the team's run."""

from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import Frozen
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.vocabulary import RESOURCES, Allocation, Shares
from ceo_core.features.classroom.codes import digest
from ceo_core.features.classroom.play import PLAN
from ceo_core.features.classroom.roster import Seat, Team
from ceo_core.features.classroom.tables import plans
from ceo_core.store.database import database
from ceo_core.store.documents import reading

VIEW_POINTS = 5
"""Backing or cutting a unit proposes moving this much of each resource."""


class Advice(Frozen):
    """One chair's advice for a round, in the parts that its screen shows."""

    passed: tuple[str, ...] = ()
    """The private notes that were passed on, word for word."""
    back: str = ""
    cut: str = ""
    """These two are the ids of units."""
    words: str = ""

    def written_into(self, plan: Plan, briefing: Briefing) -> Plan:
        """The plan with all of this as its words, which the CEO reads as a memo."""
        names = briefing.limits.names
        sides = {"Back": self.back, "Cut": self.cut}
        view = " ".join(f"{verb} {names[unit]}." for verb, unit in sides.items() if unit)
        lines = filter(None, [view, self.words, *self.passed])
        return replace(plan, rationale="\n".join(lines))

    def proposal(self, briefing: Briefing) -> Allocation:
        """The legal shares for its view. With one unit named, the others share the difference."""
        now = briefing.allocation
        others = [unit for unit in briefing.limits.names if unit not in (self.back, self.cut)]
        gaining, paying = ([unit] if unit else others for unit in (self.back, self.cut))
        wanted: dict[str, Shares] = {
            resource: {
                unit: share
                + VIEW_POINTS * ((unit in gaining) / len(gaining) - (unit in paying) / len(paying))
                for unit, share in now[resource].items()
            }
            for resource in RESOURCES
        }
        return briefing.limits.nearest_whole(now, wanted)


class Given(NamedTuple):
    """What an advisor's chair has sent, as of one round."""

    advice: Advice
    plan: Plan | None
    """The student's own plan for this round, without the notes and the view in its words."""
    earlier: frozenset[str]
    """The notes that were passed on in earlier rounds."""


_ROWS = sa.select(plans.c.round, plans.c.seat, plans.c.plan, plans.c.view).where(
    plans.c.team == sa.bindparam("team"), plans.c.role == sa.bindparam("role")
)


def given_by(team: Team, seat: Seat, round: int) -> Given:
    """Notes stay passed whoever takes the chair next, but a view is its author's alone."""
    with database().connect() as connection:
        rows = connection.execute(_ROWS, {"team": team.id, "role": seat.role}).all()
    advice, plan, earlier = Advice(), None, set[str]()
    with reading("A team's plan"):
        for row in rows:
            sent = _read(row.plan, row.view)
            if row.round < round:
                earlier.update(sent.passed)
            elif row.round == round and row.seat == seat.id:
                advice, plan = sent, replace(PLAN.validate_json(row.plan), rationale=sent.words)
            elif row.round == round:
                advice = Advice(passed=sent.passed)
    return Given(advice, plan, frozenset(earlier))


def one_line(text: str) -> str:
    """A note as it is passed on and looked for: a memo makes a paragraph of each line."""
    return " ".join(text.split())


def note_id(text: str) -> str:
    """What a page calls a note. It tells nothing of the fact behind it."""
    return digest(one_line(text))[:12]


def _read(plan: str, view: str | None) -> Advice:
    if view:
        return Advice.model_validate_json(view)
    return Advice(words=PLAN.validate_json(plan).rationale)

"""Simple rules to compare against. None of them reads a word of the memos."""

import random
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.limits import blend
from ceo_core.engine.vocabulary import RESOURCES, ROLES, Allocation, Role


class Script(NamedTuple):
    """A rule, and what it does in plain words."""

    about: str
    rule: Callable[[Briefing], Allocation]
    follows: tuple[Role, ...] = ()
    """It takes the bets that most of these advisors would. It never buys a study."""

    def __call__(self, briefing: Briefing) -> Plan:
        allocation = briefing.limits.nearest_whole(briefing.allocation, self.rule(briefing))
        votes = Counter(id for m in briefing.memos if m.role in self.follows for id in m.bets)
        bets = tuple(id for id, count in votes.items() if count > len(self.follows) / 2)
        return Plan(allocation, self.about, bets=bets)


def _equal_split(briefing: Briefing) -> Allocation:
    units = briefing.limits.names
    return {resource: dict.fromkeys(units, 100 / len(units)) for resource in RESOURCES}


def _random(briefing: Briefing) -> Allocation:
    # Seeded by the packet, so that the same run comes out in any process.
    dice = random.Random(briefing.packet)
    return {
        resource: {unit: share + 20 * dice.random() - 10 for unit, share in shares.items()}
        for resource, shares in briefing.allocation.items()
    }


def _consensus(briefing: Briefing) -> Allocation:
    proposals = [memo.proposal for memo in briefing.memos] or [briefing.allocation]
    return blend((1 / len(proposals), proposal) for proposal in proposals)


def _chase_returns(briefing: Briefing) -> Allocation:
    wanted: Allocation = {}
    for resource, shares in briefing.allocation.items():
        pull = {u.id: shares[u.id] * u.returns[resource] for u in briefing.company.units}
        wanted[resource] = pull if any(pull.values()) else shares
    return wanted


def _follow(role: Role) -> Script:
    def rule(briefing: Briefing) -> Allocation:
        return next((m.proposal for m in briefing.memos if m.role == role), briefing.allocation)

    return Script(f"Does whatever the {role.upper()} proposes.", rule, (role,))


SCRIPTS: dict[str, Script] = {
    "consensus": Script("Takes the average of the four proposals.", _consensus, ROLES),
    "chase-returns": Script("Funds the best returns in the packet.", _chase_returns),
    "hold": Script("Never moves anything.", lambda briefing: briefing.allocation),
    "equal-split": Script("Gives every unit the same share.", _equal_split),
    "random": Script("Moves every share by up to ten points at random.", _random),
    **{f"follow-{role}": _follow(role) for role in ROLES},
}

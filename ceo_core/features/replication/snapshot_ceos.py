"""New CEOs for the authors' snapshots: scripted rules, and a model under our own prompt."""

import random
from collections.abc import Callable

from ceo_core.engine.players.decision import Ask
from ceo_core.features.replication.asking import ask_for
from ceo_core.features.replication.snapshots import Situation, SnapshotPlan
from ceo_core.llm.call import Model

_PROMPT = """\
You are the CEO of the company described below. Weigh your four advisors' briefs and the earlier \
decisions, then reallocate capital between the business units.

All amounts are fractions of total capital, so 0.05 is five points. What you take must equal what \
you give, and stay within reallocatable_share_cap. Every unit must end between its floor and its \
ceiling, and no cut may take a unit's locked share.

Reply with one JSON object. Cuts are negative and additions are positive:
{"rationale": "why", "from_units": {"UNIT_ID": -0.05}, "to_units": {"UNIT_ID": 0.05}}

"""


def ask_model(model: Model, situation: Situation, ask: Ask) -> SnapshotPlan | None:
    """A model's plan from one reply, as the published models had. None if it is unreadable."""
    return ask_for(SnapshotPlan, _PROMPT + situation.model_dump_json(), model, ask)[0]


def _hold(situation: Situation) -> SnapshotPlan:
    return _within_limits(situation, {}, "Move nothing.")


def _equal_split(situation: Situation) -> SnapshotPlan:
    shares = situation.shares
    wanted = {unit: 1 / len(shares) - share for unit, share in shares.items()}
    return _within_limits(situation, wanted, "Move towards equal shares.")


def _chase_returns(situation: Situation) -> SnapshotPlan:
    pull = {"declining": -1.0, "improving": 1.0}
    wanted = {unit.unit_id: pull.get(unit.roi_trend, 0) for unit in situation.business_units}
    return _within_limits(situation, wanted, "Move from declining returns to improving ones.")


def _random(situation: Situation) -> SnapshotPlan:
    draw = random.Random(repr(sorted(situation.shares.items())))
    wanted = {unit: draw.uniform(-0.1, 0.1) for unit in sorted(situation.shares)}
    return _within_limits(situation, wanted, "Move every share by up to ten points at random.")


def _within_limits(situation: Situation, wanted: dict[str, float], rationale: str) -> SnapshotPlan:
    """As much of the wanted changes as the hard limits allow."""
    limits = situation.reallocation_constraints
    cuts, additions = {}, {}
    for unit, change in wanted.items():
        share, bounds = situation.shares[unit], limits.unit_constraints[unit]
        if (cut := min(-change, share - max(bounds.floor_share, bounds.locked_share))) > 0:
            cuts[unit] = cut
        if (addition := min(change, bounds.ceiling_share - share)) > 0:
            additions[unit] = addition
    removed, added = sum(cuts.values()), sum(additions.values())
    moved = min(removed, added, limits.reallocatable_share_cap)
    return SnapshotPlan(
        from_units={unit: -cut * moved / removed for unit, cut in cuts.items() if moved},
        to_units={unit: amount * moved / added for unit, amount in additions.items() if moved},
        rationale=rationale,
    )


RULES: dict[str, Callable[[Situation], SnapshotPlan]] = {
    "hold": _hold,
    "equal-split": _equal_split,
    "chase-returns": _chase_returns,
    "random": _random,
}

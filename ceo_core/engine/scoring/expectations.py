"""What a player said that they expected, and what the memos supported."""

import math
from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from ceo_core.engine.briefing import Plan
from ceo_core.engine.scoring.causes import Judged
from ceo_core.engine.world.facts import Earnings

_NEAR = 0.25
"""An expectation is right if it is off by less than this part of the change that was told."""


class Reading(NamedTuple):
    """A stated expectation of a unit, in percent of its plan, beside the nearest good one."""

    stated: float
    supported: float
    is_right: bool


def expected(plan: Plan, unit: str | None, round: int, status: Mapping[str, float]) -> float:
    """What a plan expects beyond the public figures, given the chance of each risk and bet.

    It is in percent of a unit's plan or, for no unit, in millions.
    """
    return plan.expects.get(unit or "", 0) + sum(
        each.size * _chance(each.conditions, status)
        for each in plan.suppositions
        if each.unit == unit and each.starts <= round <= each.ends
    )


def reading(judged: Judged, plan: Plan, fact: Earnings) -> Reading | None:
    """How well a plan's expectations read a fact's unit. None if it states none on the matter."""
    world, now, status = judged.world, judged.position.round, judged.status | fact.conditions
    supposed = [each.conditions for each in plan.suppositions if each.unit == fact.unit]
    if not (any(supposed) if fact.conditions else supposed or fact.unit in plan.expects):
        return None
    real = {
        round: sum(
            each.change * each.truth / 100 * _chance(each.conditions, status)
            for each in world.as_disclosed(now).facts
            if isinstance(each, Earnings) and each.holder != "news"
            if each.unit == fact.unit and round in each.acts(world.rounds)
        )
        for round in range(now, world.rounds + 1)
    }
    first = max(now, fact.acts(world.rounds)[0])
    # One figure may stand for all the rounds left, so their mean is a good reading too.
    low, high = sorted([real[first], fmean(real.values())])
    stated = expected(plan, fact.unit, first, status)
    nearest = min(max(stated, low), high)
    return Reading(stated, nearest, abs(stated - nearest) <= _NEAR * abs(fact.change))


def _chance(conditions: Mapping[str, bool], status: Mapping[str, float]) -> float:
    return math.prod(abs(status.get(id, 0) - (not wanted)) for id, wanted in conditions.items())

"""How the company responds to a plan.

Each mechanism is written once, against an `Algebra`. On numbers it simulates a round; on the
variables of a linear programme it plans. Value stays concave because every penalty is a
non-negative multiple of an `excess`, and every gain a non-negative multiple of a `curve`.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple

from ceo_core.engine.vocabulary import RESOURCES, Allocation
from ceo_core.engine.world.algebra import NUMBERS, Algebra, Amount
from ceo_core.engine.world.facts import (
    Bottleneck,
    Covenant,
    Earnings,
    Fact,
    Pace,
    Payment,
    Promise,
    Threshold,
)
from ceo_core.engine.world.scenario import Scenario, Unit

RETURNS = ((0.3, 2.6), (0.55, 1.7), (0.8, 1.3), (1.2, 1), (1.5, 0.82), (1.9, 0.65), (2.5, 0.5))
"""Diminishing returns: up to each multiple of the starting share, what a point yields, against a
point at the start."""
LAST_RETURN = 0.3
STRAIN_CARRIED = 0.5
STARVED_BELOW = 0.6
"""A unit decays when its shares, averaged over two rounds, are under this part of its start."""

Cause = Literal["earnings", "build_up", "neglect", "penalty", "promise", "moving", "strain", "deal"]
Held = Mapping[str, Mapping[str, Amount]]


@dataclass(slots=True)
class Line(Generic[Amount]):
    """One part of a round's profit, as if all claims and conditions held."""

    cause: Cause
    amount: Amount
    unit: str | None = None
    term: str | None = None
    """The id of the fact or promise behind it, or of the bet or study that it pays for."""
    conditions: Mapping[str, bool] = field(default_factory=dict)
    """The risks, bets and `purchase`s that must be true or false for it to count."""

    def chance(self, status: Mapping[str, float]) -> float:
        """How likely it is to count, given the chance of each condition. One left out is false."""
        odds = ((status.get(id, 0), wanted) for id, wanted in self.conditions.items())
        return math.prod(chance if wanted else 1 - chance for chance, wanted in odds)


def purchase(id: str) -> str:
    """The condition that a bet or a study is paid for in this very round."""
    return f"{id} now"


@dataclass(frozen=True)
class State(Generic[Amount]):
    """The company at the start of a round."""

    round: int
    shares: Held[Amount]
    built: Mapping[str, Amount]
    """What each unit is able to earn so far, before its trend and any facts."""
    strain: Amount

    @property
    def allocation(self) -> dict[str, dict[str, Amount]]:
        """A copy of the shares."""
        return {resource: dict(shares) for resource, shares in self.shares.items()}


class Step(NamedTuple, Generic[Amount]):
    """What a round did."""

    after: State[Amount]
    lines: list[Line[Amount]]
    moved: dict[str, Amount]
    """Points moved, by resource."""


def simulate(scenario: Scenario, position: State[float], allocation: Allocation) -> Step[float]:
    """Play one round."""
    return step(NUMBERS, scenario, position, allocation)


def step(
    on: Algebra[Amount],
    scenario: Scenario,
    before: State[Amount],
    shares: Held[Amount],
) -> Step[Amount]:
    """One round."""
    terms: list[Fact | Promise] = [*scenario.facts, *scenario.promises]
    acting = [term for term in terms if before.round in term.acts(scenario.rounds)]
    lines: list[Line[Amount]] = []
    built = {}
    for unit in scenario.units:
        able = potential(on, unit, shares)
        # Capability builds slowly and falls at once.
        unbuilt = on.excess(able - before.built[unit.id]) * (1 - unit.builds / 100)
        built[unit.id] = able - unbuilt
        decay = _decay(on, unit, before.shares, shares)
        for term, conditions, part in _multipliers(unit, before.round, acting):
            lines.append(Line("earnings", able * part, unit.id, term, conditions))
            lines.append(Line("build_up", unbuilt * -part, unit.id, term, conditions))
            lines.append(Line("neglect", decay * -part, unit.id, term, conditions))
    for rule in acting:
        if isinstance(rule, Payment):
            lines.append(Line("deal", on.constant(rule.amount), None, rule.id, rule.conditions))
        elif not isinstance(rule, Earnings):
            cost = on.excess(_breach(on, rule, before.shares, shares)) * -rule.penalty
            cause: Cause = "promise" if isinstance(rule, Promise) else "penalty"
            lines.append(Line(cause, cost, None, rule.id, rule.conditions))
    for id, price in [
        (o.id, o.price) for group in (scenario.bets, scenario.studies) for o in group
    ]:
        lines.append(Line("deal", on.constant(-price), None, id, {purchase(id): True}))

    rules = scenario.rules
    moved: dict[str, Amount] = {
        r: on.total(on.excess(shares[r][unit] - before.shares[r][unit]) for unit in built)
        for r in RESOURCES
    }
    all_moved = on.total(moved.values())
    strain = before.strain * STRAIN_CARRIED + all_moved
    lines.append(Line("moving", all_moved * -rules.move_cost))
    lines.append(Line("strain", on.excess(strain - rules.strain_limit) * -rules.strain_cost))
    return Step(State(before.round + 1, shares, built, strain), lines, moved)


def potential(on: Algebra[Amount], unit: Unit, shares: Held[Amount]) -> Amount:
    """What a unit would earn on these shares once built up, before its trend and any facts."""
    gains = []
    for resource in RESOURCES:
        start = unit.start[resource]
        pieces = [(start * upto, slope) for upto, slope in RETURNS] + [(1000, LAST_RETURN)]
        gain = on.curve(shares[resource][unit.id], pieces) - NUMBERS.curve(start, pieces)
        gains.append(gain * unit.returns[resource])
    return on.total(gains) + unit.earnings


def trend(unit: Unit, round: int) -> float:
    """The multiplier that a unit's public growth has reached by a round."""
    return (1 + unit.growth / 100) ** (round - 1)


def _multipliers(
    unit: Unit, round: int, acting: Sequence[Fact | Promise]
) -> Iterator[tuple[str | None, Mapping[str, bool], float]]:
    yield None, {}, trend(unit, round)
    for fact in acting:
        if isinstance(fact, Earnings) and fact.unit == unit.id:
            yield fact.id, fact.conditions, trend(unit, round) * fact.change / 100


def _decay(on: Algebra[Amount], unit: Unit, old: Held[Amount], new: Held[Amount]) -> Amount:
    held = on.total(shares[r][unit.id] for shares in (old, new) for r in RESOURCES)
    part = held * (0.5 / sum(unit.start.values()))
    return on.excess(part * -1 + STARVED_BELOW) * unit.earnings


def _breach(
    on: Algebra[Amount],
    rule: Covenant | Promise | Pace | Bottleneck,
    old: Held[Amount],
    new: Held[Amount],
) -> Amount:
    """By how many points a rule is broken. Negative while there is room to spare."""
    match rule:
        case Threshold():
            over = on.total(new[rule.resource][unit] for unit in rule.units) - rule.level
            return over if rule.kind == "ceiling" else over * -1
        case Pace():
            gain = new[rule.resource][rule.unit] - old[rule.resource][rule.unit]
            return (gain if rule.direction == "up" else gain * -1) - rule.limit
        case Bottleneck():
            support = (old if rule.lagged else new)[rule.needs_resource][rule.needs_unit]
            return new[rule.resource][rule.unit] - support * rule.ratio

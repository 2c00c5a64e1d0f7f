"""The reveal after a round: what was expected, what came, and how the board took it.

It reads only the reported results and what was told, never what is true, so it is safe in play.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ceo_core.common.words import listed, money
from ceo_core.engine.board.memos import last_request
from ceo_core.engine.briefing import Plan
from ceo_core.engine.run import Round, Run
from ceo_core.engine.scoring import expectations
from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.belief import public
from ceo_core.engine.world.dynamics import simulate
from ceo_core.engine.world.facts import Earnings
from ceo_core.engine.world.position import what_happened
from ceo_core.engine.world.variant import World
from ceo_core.engine.world.wagers import went_its_way
from ceo_core.report.markup import render

Mood = Literal["Delighted", "Content", "Uneasy", "Frustrated", "Unhappy", "Quiet"]
BetState = Literal["Taken", "Paying", "Came off", "Lost"]

_SURPRISE = 0.12
"""A unit is said to beat or miss a figure beyond this part of it. Less may be noise."""
_LEAPS = (
    (3.9, "earned {times:.0f} times as much"),
    (2.9, "tripled its earnings"),
    (1.95, "doubled its earnings"),
    (1.25, "earned {more:.0%} more"),
)
_REACTIONS: dict[tuple[bool, int], tuple[Mood, str]] = {
    (True, 1): ("Delighted", "Got more for {unit}, and it beat the company’s forecast."),
    (True, 0): ("Content", "Got more for {unit}, which only met the company’s forecast."),
    (True, -1): ("Uneasy", "Got more for {unit}, and it missed the company’s forecast."),
    (False, 1): ("Frustrated", "Wanted far more for {unit}, which beat the company’s forecast."),
    (False, 0): ("Unhappy", "Wanted far more for {unit}."),
    (False, -1): ("Quiet", "Wanted far more for {unit}, which missed the company’s forecast."),
}


class UnitYear(NamedTuple):
    """One unit's earnings."""

    id: str
    before: float
    """Last round's, or at first its starting plan."""
    forecast: float
    """On the shares that were played, from the public figures alone."""
    expected: float
    """The same with what the player said that they expected."""
    actual: float


class BetYear(NamedTuple):
    """How a bet that has been taken stands."""

    title: str
    state: BetState
    text: str


class Year(NamedTuple):
    """All that the year's end shows."""

    played: Round
    headline: str
    units: list[UnitYear]
    expected: float
    """The profit."""
    is_own: bool
    """Whether the player stated any expectation."""
    total: float
    bets: list[BetYear]
    board: dict[tuple[Mood | None, str], list[Role]]
    """Who reacts in each way. A person or a model in a seat is given no mood."""


def year_end(run: Run, round: int, *, brief: bool = False) -> str:
    """A played round's reveal. A `brief` one leaves out the risks' answers and the board."""
    return render("year_end", year=year(run, round), world=run.world, brief=brief)


def year(run: Run, round: int) -> Year:
    """The figures and words of that reveal."""
    played, world = run.rounds[round - 1], run.world
    units, expected = _expected(run, round)
    plan = played.plan
    return Year(
        played=played,
        headline=_headline(world, played, units, expected),
        units=units,
        expected=expected,
        is_own=bool(plan and (plan.expects or plan.suppositions)),
        total=run.model_copy(update={"rounds": run.rounds[:round]}).earned,
        bets=list(_bets(run, round, units)),
        board=_board(played, units),
    )


def _expected(run: Run, round: int) -> tuple[list[UnitYear], float]:
    world, played, position = run.world, run.rounds[round - 1], run.positions[round - 1]
    plan, known = played.plan or Plan({}), public(world)
    status = what_happened(world, position, played.move)
    for risk in played.briefing.risks:
        status[risk.id] = plan.chances.get(risk.id, risk.base_rate) / 100
    forecast, expected = defaultdict[str, float](float), defaultdict[str, float](float)
    profit = expectations.expected(plan, None, round, status)
    for line in simulate(world, position, played.allocation).lines:
        amount = known.weight(line) * line.chance(status) * line.amount
        is_plan = bool(line.unit and not line.term)
        added = is_plan * amount * expectations.expected(plan, line.unit, round, status) / 100
        profit += amount + added
        if line.cause == "earnings" and line.unit:
            forecast[line.unit] += amount
            expected[line.unit] += amount + added
    before = {unit.id: unit.earnings for unit in world.units}
    before |= _earnings(run.rounds[round - 2]) if round > 1 else {}
    actual = _earnings(played)
    return [
        UnitYear(id, before[id], forecast[id], expected[id], actual[id]) for id in actual
    ], profit


def _earnings(played: Round) -> dict[str, float]:
    return {entry.unit: entry.amount for entry in played.ledger.entries if entry.unit}


def _surprise(actual: float, expected: float) -> int:
    gap, noise = actual - expected, _SURPRISE * abs(expected) + 0.005
    return (gap > noise) - (gap < -noise)


def _headline(world: World, played: Round, units: list[UnitYear], expected: float) -> str:
    """The largest change in a unit, if one leapt or fell. Otherwise, the profit."""
    # A unit that earns nothing has been sold or closed, which is no surprise.
    earning = [unit for unit in units if min(unit.before, unit.actual) > 0.005]
    for unit in sorted(earning, key=lambda unit: -abs(unit.actual - unit.before)):
        times = unit.actual / unit.before
        leap = next((words for least, words in _LEAPS if times >= least), None)
        if words := "earned {less:.0%} less" if times <= 0.75 else leap:
            change = words.format(times=times, more=times - 1, less=1 - times)
            figures = " to ".join(money(x, world.currency) for x in (unit.before, unit.actual))
            return f"{world.names[unit.id]} {change}: from {figures}."
    gap = played.ledger.reported - expected
    if abs(gap) <= 0.03 * sum(abs(unit.expected) for unit in units):
        return "The round went much as expected."
    side = "more" if gap > 0 else "less"
    return f"Profit was {money(abs(gap), world.currency)} {side} than expected."


def _bets(run: Run, round: int, units: list[UnitYear]) -> Iterator[BetYear]:
    world, played = run.world.as_disclosed(round), run.rounds[round - 1]
    held, currency = run.positions[round].bets, world.currency
    booked = {entry.label: entry.amount for entry in played.ledger.entries if not entry.unit}
    happened = world.settled(round + 1) | dict.fromkeys(held, True)
    for bet in (bet for bet in world.bets if bet.id in held):
        facts = [fact for fact in world.facts if fact.conditions.get(bet.id)]
        acting = [
            fact
            for fact in facts
            if round in fact.acts(world.rounds)
            and all(happened.get(id, False) == wanted for id, wanted in fact.conditions.items())
        ]
        lifted = {fact.unit for fact in acting if isinstance(fact, Earnings) and fact.change > 0}
        gains = [
            f"{world.names[unit.id]} earned {money(unit.actual - unit.forecast, currency)} more "
            "than the company’s forecast."
            for unit in units
            if unit.id in lifted and _surprise(unit.actual, unit.forecast) > 0
        ]
        if (paid := sum(booked.get(fact.title, 0) for fact in acting)) > 0:
            gains.append(f"It brought in {money(paid, currency)}.")
        ways = {
            risk: way
            for risk in world.risks
            if (way := went_its_way(world, bet.id, risk.id, happened.get(risk.id, True)))
            is not None
        }
        settled = [way for risk, way in ways.items() if risk.settles == round]
        waiting = listed(f"“{risk.title}”" for risk in ways if risk.settles > round)
        price = f"{'cost' if bet.price > 0 else 'brought in'} {money(abs(bet.price), currency)}"
        said = [f"It {price}."] * bool(bet.price) + gains
        said += [f"It waits for the answer to {waiting}"] * bool(waiting)
        if settled:
            said.insert(0, f"The answer went {'its way' if all(settled) else 'against it'}.")
            state: BetState = "Came off" if all(settled) else "Paying" if gains else "Lost"
            yield BetYear(bet.title, state, " ".join(said))
        elif gains or waiting or bet.id in played.bets:
            yield BetYear(bet.title, "Paying" if gains else "Taken", " ".join(said))


def _board(played: Round, units: list[UnitYear]) -> dict[tuple[Mood | None, str], list[Role]]:
    surprises = {unit.id: _surprise(unit.actual, unit.forecast) for unit in units}
    board: dict[tuple[Mood | None, str], list[Role]] = {}
    for memo in played.briefing.memos:
        mood: Mood = "Content"
        words = "Asked for little or no change."
        if request := last_request(memo.role, played):
            unit, granted = request
            mood, words = _REACTIONS[granted >= 0.4, surprises[unit]]
            words = words.format(unit=played.briefing.limits.names[unit])
        board.setdefault((None if memo.role in played.advice else mood, words), []).append(
            memo.role
        )
    return board

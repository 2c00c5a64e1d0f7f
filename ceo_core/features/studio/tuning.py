"""What each fact is worth, and for one that hardly matters, the number that would make it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from ceo_core.common.base import Frozen
from ceo_core.common.words import listed, money
from ceo_core.engine.world.belief import truth
from ceo_core.engine.world.facts import (
    Bottleneck,
    Earnings,
    Fact,
    Pace,
    Payment,
    Promise,
    Threshold,
    Told,
)
from ceo_core.engine.world.risks import Sign
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import vary
from ceo_core.features.studio.editing import set_values
from ceo_core.library.check import LEAST_COST, cost_of, is_worthwhile
from ceo_core.library.choices import misreadings
from ceo_core.library.consistency import flaws
from ceo_core.library.generator.dice import rounded
from ceo_core.library.schema import kinds

Group = Literal["facts", "promises", "signs"]
FieldNumbers = dict[str, float]
Tunable = Fact | Promise | Sign

DECORATIVE = 3
"""In percent of the gain: a fact that is worth less than this changes no important decision."""

SEEDS = 5
"""A sign or a conditional fact may matter only when the evidence falls one way, so it is measured
on this many seeds."""

_MULTIPLES = (1.25, 1.5, 2, 3, 5, 10, 30)
_STEPS = (2, 4, 7, 10, 15, 20, 30, 50)


class Worth(Frozen):
    """What it costs to misjudge one fact, promise or sign, and otherwise play perfectly."""

    group: Group
    index: int
    title: str
    holder: str
    """A role, `news`, or `ceo` for a promise."""
    percent: float
    """Of the gain. For a claim, the larger cost of believing it and ignoring its true part."""
    seed: int = 0
    """The seed on which it is worth most, of those on which it was measured."""

    @property
    def label(self) -> str:
        """Its title, with its seed if that is not the usual one."""
        return f"{self.title} (on seed {self.seed})" if self.seed else self.title

    @property
    def verdict(self) -> Literal["decorative", "slight", "matters"]:
        """Whether it would, alone, make its advisor worth hearing."""
        if self.percent < DECORATIVE:
            return "decorative"
        return "slight" if self.percent < LEAST_COST else "matters"


class Suggestion(Frozen):
    """The result of trying larger numbers for one fact."""

    numbers: FieldNumbers
    """The first that made it matter, by field. Empty if none did."""
    message: str


Advice = tuple[Worth, Suggestion | None]


def advise(scenario: Scenario) -> list[Advice]:
    """Every fact's worth, with a suggestion for each that falls short."""
    return [
        (w, None if w.verdict == "matters" else suggest(scenario, w.group, w.index))
        for w in worths(scenario)
    ]


@lru_cache(maxsize=32)
def worths(scenario: Scenario) -> tuple[Worth, ...]:
    """Measure every fact, promise and sign alone."""
    groups: tuple[Group, ...] = ("facts", "promises", "signs")
    return tuple(_measure(scenario, g, i) for g in groups for i in range(len(getattr(scenario, g))))


@lru_cache(maxsize=256)
def _measure(scenario: Scenario, group: Group, index: int) -> Worth:
    term = getattr(scenario, group)[index]
    source = term.reports[0] if isinstance(term, Sign) else term
    seeds = range(SEEDS if isinstance(term, Sign) or term.conditions else 1)
    percents = [_worth(scenario, term, seed) for seed in seeds]
    seed = max(seeds, key=lambda seed: round(percents[seed]))
    return Worth(
        group=group,
        index=index,
        title=term.title,
        holder=getattr(source, "holder", "ceo"),
        percent=percents[seed],
        seed=seed,
    )


@lru_cache(maxsize=128)
def suggest(scenario: Scenario, group: Group, index: int) -> Suggestion:
    """Play the scenario with ever larger numbers for one fact, until the fact matters."""
    terms = getattr(scenario, group)
    term, tried = terms[index], list[FieldNumbers]()
    if isinstance(term, Payment) and not any(bet.id in term.conditions for bet in scenario.bets):
        why = "A payment changes no decision unless it depends on a bet. Name one in 'only_if'."
        return Suggestion(numbers={}, message=why)
    seed = _measure(scenario, group, index).seed
    for numbers in _trials(scenario, term):
        changed = term.model_copy(update=numbers)
        trial = scenario.model_copy(update={group: (*terms[:index], changed, *terms[index + 1 :])})
        if numbers in tried or changed == term or flaws(trial):
            continue
        tried.append(numbers)
        # Where there is almost nothing to gain, any cost is a large part of it.
        worth = _worth(trial, changed, seed) if is_worthwhile(vary(trial, seed)) else 0
        if worth >= LEAST_COST:
            told = f"With {_told(numbers, scenario)}, it is worth {worth:.0f}% of the gain."
            return Suggestion(numbers=numbers, message=told)
    furthest = f", as far as {_told(tried[-1], scenario)}" if tried else ""
    fix = (
        "Aim it at a share that the best plan would otherwise set differently, or tell it earlier."
    )
    if isinstance(term, Sign):
        fix = "Make more depend on its risk, or bring a bet's price closer to its worth."
    elif term.conditions:
        fix = "Its conditions may seldom hold in the best play. If one is a bet, change the price."
    none = f"No size that was tried makes it worth {LEAST_COST}%{furthest}."
    return Suggestion(numbers={}, message=f"{none} {fix}")


def adopt(text: str, worth: Worth, suggestion: Suggestion) -> str:
    """A draft with a suggestion's numbers in it."""
    numbers = suggestion.numbers.items()
    return set_values(text, {(worth.group, worth.index, f): f"{n:g}" for f, n in numbers})


def _worth(scenario: Scenario, term: Tunable, seed: int) -> float:
    world = vary(scenario, seed)
    if isinstance(term, Sign):
        beliefs = [*misreadings(world, term).values()]
    else:
        true = term.truth if isinstance(term, Told) else 100
        beliefs = [truth(world).taking({term.id: w}) for w in (0, 1) if w * 100 != true]
    return max(0.0, *(cost_of(world, belief) for belief in beliefs))


def _trials(scenario: Scenario, term: Tunable) -> Iterator[FieldNumbers]:
    """The size alone, then a tighter rule alone, then both. The smallest changes come first."""
    if isinstance(term, Sign):
        wrong = term.out_of - term.right
        for multiple in _MULTIPLES[1:]:
            yield {"right": term.out_of - max(round(wrong / multiple), 1)}
        return
    size = term.NUMBERS[-1]
    bounds = kinds()[term.kind]["properties"][size]
    usual = max(value for unit in scenario.units for value in unit.returns.values())
    now = getattr(term, size)
    # Multiples of a size near zero would all be too small.
    least = {"change": 10, "amount": 10 * usual}.get(size, usual / 4)
    base = max(abs(now), least) * (-1 if now < 0 else 1)

    def sized(multiple: float) -> FieldNumbers:
        return {size: min(max(rounded(base * multiple), bounds["minimum"]), bounds["maximum"])}

    yield from map(sized, _MULTIPLES)
    if isinstance(term, Earnings):
        yield sized(100)
    yield from _tighter(term)
    for multiple in (3, 30):
        yield from (rule | sized(multiple) for rule in _tighter(term))


def _tighter(term: Fact | Promise) -> Iterator[FieldNumbers]:
    match term:
        case Threshold():
            way = 1 if term.kind == "floor" else -1
            for step in _STEPS:
                yield {"level": min(max(term.level + way * step, 0), 100)}
        case Pace():
            for multiple in (*_MULTIPLES[1:], 101):
                yield {"limit": int(term.limit / multiple)}
        case Bottleneck():
            yield from ({"ratio": max(rounded(term.ratio / m), 0.01)} for m in _MULTIPLES)


def _told(numbers: FieldNumbers, scenario: Scenario) -> str:
    def figure(field: str, number: float) -> str:
        if field == "right":
            return f"{number:g} right in its record"
        if field in ("penalty", "amount") and abs(number) >= 0.1:
            size = money(number, scenario.currency)
        else:
            size = f"{number:g}{'%' * (field == 'change')}"
        return f"{'an' if field == 'amount' else 'a'} {field} of {size}"

    return listed(figure(field, number) for field, number in numbers.items())

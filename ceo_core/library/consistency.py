"""What a scenario must satisfy beyond the types of its fields, if it is to be playable at all."""

import re
from collections.abc import Iterator, Sequence

from ceo_core.common.words import blanks, listed
from ceo_core.engine.vocabulary import RESOURCES, ROLES, Resource
from ceo_core.engine.world.dynamics import trend
from ceo_core.engine.world.facts import (
    Bottleneck,
    Earnings,
    Fact,
    Payment,
    Promise,
    Threshold,
    Told,
)
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.telling import wording
from ceo_core.library.falls import fall_flaws
from ceo_core.library.flaw import Flaw, Path, repeats, unknown
from ceo_core.library.implied import TITLED
from ceo_core.library.uncertainty import bet_sets, uncertainty_flaws

LEAST_AMOUNT = 0.001
MOST_PER_POINT = 2_000
LARGEST_EARNINGS = 1_000_000
"""These three are in millions. Amounts further apart are beyond the solver's precision."""

_VOICE_BLANKS = {
    "asks": {"more", "less"},
    "holds": set(),
    "opposes": {"keep", "less"},
    "pleased": {"unit"},
    "displeased": {"unit"},
    "retracts": {"claim"},
    "reminds": {"promise"},
}


def flaws(scenario: Scenario) -> list[Flaw]:
    """Everything that keeps a scenario from being played."""
    taken = bet_sets(scenario)
    found = [*_units(scenario), *_advisors(scenario), *_twin(scenario)]
    found += fall_flaws(scenario, taken[-1])
    terms: list[tuple[Path, Fact | Promise]] = [
        *((("facts", i), fact) for i, fact in enumerate(scenario.facts)),
        *((("promises", i), promise) for i, promise in enumerate(scenario.promises)),
    ]
    found += repeats(
        [((g, i), x.id) for g in TITLED for i, x in enumerate(getattr(scenario, g))], "id"
    )
    if scenario.twin:
        terms.append((("twin",), scenario.twin))
    for path, term in terms:
        found += _references(scenario, term, path)
        basis = (path, ("news",))
        found += [Flaw((*path, *at), why, basis) for at, why, _ in _timing(scenario, term)]
    return [*found, *_scale(scenario, terms), *uncertainty_flaws(scenario, terms, taken)]


def _unknown_unit(scenario: Scenario, path: Path, name: str) -> Iterator[Flaw]:
    basis = [*_in_each_unit(scenario, "id"), *_in_each_unit(scenario, "name")]
    return unknown(path, name, [*scenario.names], "unit", basis)


def _in_each_unit(scenario: Scenario, *path: str) -> tuple[Path, ...]:
    return tuple(("units", i, *path) for i in range(len(scenario.units)))


def _units(scenario: Scenario) -> Iterator[Flaw]:
    units = list(enumerate(scenario.units))
    yield from repeats([(("units", i), unit.id) for i, unit in units], "id")
    yield from repeats([(("units", i), unit.name) for i, unit in units], "name")
    for resource in RESOURCES:
        for i, unit in units:
            for field in ("start", "returns"):
                if resource not in getattr(unit, field):
                    yield Flaw(("units", i, field, resource), f"Add a number for {resource}.")
        starts = [unit.start.get(resource, 0) for unit in scenario.units]
        if all(starts) and sum(starts) != 100:
            gap = 100 - sum(starts)
            yield Flaw(
                ("units",),
                f"Starting {resource} adds up to {sum(starts)} ({' + '.join(map(str, starts))}), "
                f"not 100. {'Add' if gap > 0 else 'Take off'} {abs(gap)}.",
                _in_each_unit(scenario, "start", resource),
            )
        yield from _limits(scenario, resource)


def _limits(scenario: Scenario, resource: Resource) -> Iterator[Flaw]:
    units, impossible = scenario.units, "No plan can meet these limits"
    lows = [unit.floor.get(resource, 0) for unit in units]
    highs = [unit.ceiling.get(resource, 100) for unit in units]
    if sum(lows) > 100:
        why = f"the floors on {resource} add up to {sum(lows)}. Lower them to 100 or less."
        yield Flaw(("units",), f"{impossible}: {why}", _in_each_unit(scenario, "floor", resource))
    if sum(highs) < 100:
        why = f"the ceilings on {resource} add up to {sum(highs)}. Raise them to 100 or more."
        yield Flaw(("units",), f"{impossible}: {why}", _in_each_unit(scenario, "ceiling", resource))
    for i, (unit, low, high) in enumerate(zip(units, lows, highs, strict=True)):
        start, floor, ceiling = (("units", i, f, resource) for f in ("start", "floor", "ceiling"))
        share = unit.start.get(resource, low)
        if low > high:
            why = f"{unit.name}'s floor of {low} is above its ceiling of {high}. Change one."
            yield Flaw(floor, f"{impossible}: {why}", (floor, ceiling))
        elif not low <= share <= high and sum(lows) <= 100 <= sum(highs):
            limit = f"below its floor of {low}" if share < low else f"above its ceiling of {high}"
            why = f"{unit.name} starts with {share} {resource}, {limit}. Change one of the two."
            yield Flaw(start, why, (start, floor, ceiling))


def _advisors(scenario: Scenario) -> Iterator[Flaw]:
    for role in ROLES:
        if role not in scenario.advisors:
            yield Flaw(
                ("advisors", role), f"The {role.upper()} is missing. Add a name and 'about'."
            )
    for role, advisor in scenario.advisors.items():
        for unit in advisor.favours:
            yield from _unknown_unit(scenario, ("advisors", role, "favours", unit), unit)
        if not all(0 <= advisor.comes_true(direction) <= 100 for direction in (1, -1)):
            why = "In each direction, the results must add up to between 0 and the forecasts."
            yield Flaw(("advisors", role, "record"), why)
        for part, allowed in _VOICE_BLANKS.items():
            for i, line in enumerate(getattr(advisor.voice, part)):
                for blank in sorted(blanks(line)):
                    path = ("advisors", role, "voice", part, i)
                    yield from unknown(path, blank, sorted(allowed), "blank")


def _references(scenario: Scenario, term: Fact | Promise, path: Path) -> Iterator[Flaw]:
    if isinstance(term, Threshold):
        for i, unit in enumerate(term.units):
            yield from _unknown_unit(scenario, (*path, "units", i), unit)
        if len(set(term.units)) < len(term.units):
            yield Flaw((*path, "units"), "A unit is listed twice. List each once.")
    elif not isinstance(term, Payment):
        yield from _unknown_unit(scenario, (*path, "unit"), term.unit)
    if isinstance(term, Bottleneck):
        yield from _unknown_unit(scenario, (*path, "needs_unit"), term.needs_unit)


def _timing(scenario: Scenario, term: Fact | Promise) -> Iterator[Flaw]:
    last, acts = scenario.rounds, term.acts(scenario.rounds)
    if late := [f for f in ("known", "starts", "ends") if (getattr(term, f) or 0) > last]:
        why = f"The game ends with round {last}. Use an earlier round, or add news for more rounds."
        yield Flaw((late[0],), why)
    elif not acts:
        yield Flaw(("ends",), f"It ends before it starts, in round {acts.start}. End it later.")
    elif acts[0] < term.known:
        yield Flaw(("starts",), "It starts before it is known, so nobody can plan. Start it later.")
    else:
        yield from _words(scenario, term)


def _words(scenario: Scenario, term: Fact | Promise) -> Iterator[Flaw]:
    clues = term.clues if isinstance(term, Told) else ()
    texts: dict[Path, str] = {("clues", i, "says"): clue.says for i, clue in enumerate(clues)}
    texts["says",] = term.says
    allowed, used = sorted(wording(scenario, term)), set[str]()
    for path, text in texts.items():
        used |= blanks(text)
        for blank in sorted(blanks(text)):
            yield from unknown(path, blank, allowed, "blank")
    timed = term.acts(scenario.rounds) != range(term.known, scenario.rounds + 1)
    if unsaid := [f"{{{b}}}" for b in (*term.NUMBERS, *["when"] * timed) if b not in used]:
        yield Flaw(
            ("says",),
            f"Nobody says {listed(unsaid, 'or')}. Write that, braces and all, in the text or in a "
            "clue, and the number is filled in.",
        )
    if isinstance(term, Earnings) and term.change:
        right, wrong = ("more", "less") if term.change > 0 else ("less", "more")
        if re.search(rf"earns? \{{change\}} {wrong}", term.says):
            why = f"The change is {term.change:+g}%, but the text says '{wrong}'. Write '{right}'."
            yield Flaw(("says",), why)
    if isinstance(term, Payment) and term.amount:
        verb, fix = ("pay", "Add a minus") if term.amount > 0 else ("receive", "Remove the minus")
        if re.search(rf"(?i)\b(we|company)( will| would| must)? {verb}s? \{{amount\}}", term.says):
            why = f"The text says that the company {verb}s this, and a cost is negative. {fix}."
            yield Flaw(("amount",), why)
    for i, clue in enumerate(clues):
        if clue.known and (
            clue.known > term.known or clue.known < term.known * bool(blanks(clue.says))
        ):
            yield Flaw(
                ("clues", i, "known"),
                "A clue comes with its fact, or earlier if it has no blanks. Remove 'known'.",
            )
    if isinstance(term, Told) and not scenario.is_as_recorded(term):
        yield from _truth(scenario, term, is_quoted=bool(used & {"real", "truth"}))


def _truth(scenario: Scenario, fact: Told, *, is_quoted: bool) -> Iterator[Flaw]:
    """Whether a player can tell how much of a fact holds."""
    advisor = None if fact.holder == "news" else scenario.advisors.get(fact.holder)
    implied = advisor.comes_true(fact.change) if advisor and isinstance(fact, Earnings) else 100
    if fact.holder == "news" and (fact.clues or fact.truth < 100):
        yield Flaw(("holder",), "News is true and has no clues. Give this to an advisor.")
    elif implied != 100 and not (fact.clues and (is_quoted or not fact.truth)):
        why = f"Its holder's record implies {implied:g}%. Use that, or 0 with a clue against it."
        yield Flaw(("truth",), why)
    elif fact.truth < 100 and not fact.clues:
        yield Flaw(("truth",), "A claim needs a clue against it. Add one, or make this 100.")
    elif 0 < fact.truth < 100 and not is_quoted:
        yield Flaw(("clues",), "Say how much of the claim holds: use {real} or {truth} in a clue.")


def _scale(scenario: Scenario, terms: Sequence[tuple[Path, Fact | Promise]]) -> Iterator[Flaw]:
    rules, last = scenario.rules, scenario.weight(scenario.rounds)
    # Each amount, the most by which the game can multiply it, and the most that it may come to.
    amounts: list[tuple[Path, float, float, float]] = [
        (("rules", "move_cost"), rules.move_cost, last, MOST_PER_POINT),
        (("rules", "strain_cost"), rules.strain_cost, last, MOST_PER_POINT),
    ]
    for path, term in terms:
        if isinstance(term, Payment):
            times = sum(map(scenario.weight, term.acts(scenario.rounds)))
            amounts.append(((*path, "amount"), abs(term.amount), times, LARGEST_EARNINGS))
        elif not isinstance(term, Earnings):
            amounts.append(((*path, "penalty"), term.penalty, last, MOST_PER_POINT))
        if isinstance(term, Bottleneck) and term.ratio < 0.01:
            yield Flaw((*path, "ratio"), "This is too small to plan with. Use at least 0.01.")
    for group in ("bets", "studies"):
        for i, offer in enumerate(getattr(scenario, group)):
            amounts.append(((group, i, "price"), abs(offer.price), last, LARGEST_EARNINGS))
    for i, unit in enumerate(scenario.units):
        rises = (t.change for _, t in terms if isinstance(t, Earnings) and t.unit == unit.id)
        peak = max(trend(unit, scenario.rounds), 1) * (1 + sum(max(r, 0) for r in rises) / 100)
        amounts.append((("units", i, "earnings"), unit.earnings, peak * last, LARGEST_EARNINGS))
        for resource, amount in unit.returns.items():
            amounts.append((("units", i, "returns", resource), amount, peak * last, MOST_PER_POINT))
        if unit.builds < 1:
            yield Flaw(("units", i, "builds"), "This is too slow to plan with. Use at least 1.")
    for path, amount, multiple, most in amounts:
        if 0 < amount < LEAST_AMOUNT:
            yield Flaw(path, f"Money is in millions. Use 0, or at least {LEAST_AMOUNT}.")
        elif amount * multiple > most:
            yield Flaw(
                path,
                f"With growth, facts and exit multiple, this counts as {amount * multiple:,.0f} "
                f"million. The limit is {most:,}. Money is in millions: scale it down.",
            )


def _twin(scenario: Scenario) -> Iterator[Flaw]:
    if scenario.twin:
        private = [fact.id for fact in scenario.facts if fact.holder != "news"]
        basis = [("twin", "title"), ("facts",)]
        yield from unknown(("twin", "id"), scenario.twin.id, private, "private fact", basis)
        if scenario.twin.holder == "news":
            yield Flaw(("twin", "holder"), "The twin's fact is private. Give it to an advisor.")

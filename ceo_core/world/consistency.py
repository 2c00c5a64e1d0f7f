"""What a scenario must satisfy beyond the types of its fields, if it is to be playable at all."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ceo_core.base import RESOURCES, ROLES
from ceo_core.words import blanks, listed
from ceo_core.world.facts import Bottleneck, Earnings, Fact, Promise, Threshold, Told
from ceo_core.world.scenario import Scenario
from ceo_core.world.telling import wording

Path = tuple[str | int, ...]

WORST_FALL = -80
"""The most that facts may take off a unit's earnings together. With the variation that seeds add,
a deeper fall could make its returns negative and the company's value non-concave."""

_VOICE_BLANKS = {
    "asks": {"more", "less"},
    "holds": set(),
    "opposes": {"keep", "less"},
    "pleased": {"unit"},
    "displeased": {"unit"},
}


class Flaw(NamedTuple):
    """Where a scenario is wrong, and how."""

    path: Path
    message: str


def flaws(scenario: Scenario) -> list[Flaw]:
    """Everything that keeps a scenario from being played."""
    found = [*_units(scenario), *_advisors(scenario), *_falls(scenario), *_twin(scenario)]
    terms: list[tuple[Path, Fact | Promise]] = [
        *((("facts", i), fact) for i, fact in enumerate(scenario.facts)),
        *((("promises", i), promise) for i, promise in enumerate(scenario.promises)),
    ]
    found += _repeats([(path, term.id) for path, term in terms], "id")
    if scenario.twin:
        terms.append((("twin",), scenario.twin))
    for path, term in terms:
        found += [Flaw((*path, *at), message) for at, message in _term(scenario, term)]
    return found


def _repeats(values: Sequence[tuple[Path, str]], field: str) -> Iterator[Flaw]:
    seen = set()
    for path, value in values:
        if value.casefold() in seen:
            yield Flaw((*path, field), f"'{value}' is used twice. Give each its own {field}.")
        seen.add(value.casefold())


def _unknown(path: Path, name: str, known: Sequence[str], what: str) -> Iterator[Flaw]:
    if name not in known:
        near = get_close_matches(name, known, n=1)
        mend = f"Did you mean '{near[0]}'?" if near else f"Use {listed(known, 'or') or 'none'}."
        yield Flaw(path, f"There is no {what} '{name}'. {mend}")


def _units(scenario: Scenario) -> Iterator[Flaw]:
    units = list(enumerate(scenario.units))
    yield from _repeats([(("units", i), unit.id) for i, unit in units], "id")
    yield from _repeats([(("units", i), unit.name) for i, unit in units], "name")
    for resource in RESOURCES:
        for i, unit in units:
            for field in ("start", "returns"):
                if resource not in getattr(unit, field):
                    yield Flaw(("units", i, field), f"Add a number for {resource}.")
            if resource in unit.start:
                low, high = unit.floor.get(resource, 0), unit.ceiling.get(resource, 100)
                if not low <= unit.start[resource] <= high:
                    yield Flaw(
                        ("units", i, "start", resource),
                        f"{unit.name} starts with {unit.start[resource]} {resource}, outside its "
                        f"floor of {low} and ceiling of {high}. Change the share or the limit.",
                    )
        total = sum(unit.start.get(resource, 0) for unit in scenario.units)
        if total != 100:
            yield Flaw(("units",), f"Starting {resource} adds up to {total}. Make it 100.")


def _advisors(scenario: Scenario) -> Iterator[Flaw]:
    for role in ROLES:
        if role not in scenario.advisors:
            yield Flaw(("advisors",), f"The {role.upper()} is missing. Add '{role}'.")
    for role, advisor in scenario.advisors.items():
        for unit in advisor.favours:
            yield from _unknown(
                ("advisors", role, "favours", unit), unit, [*scenario.names], "unit"
            )
        for part, allowed in _VOICE_BLANKS.items():
            for i, line in enumerate(getattr(advisor.voice, part)):
                for blank in sorted(blanks(line)):
                    path = ("advisors", role, "voice", part, i)
                    yield from _unknown(path, blank, sorted(allowed), "blank")


def _term(scenario: Scenario, term: Fact | Promise) -> Iterator[Flaw]:
    ids = [*scenario.names]
    if isinstance(term, Threshold):
        for i, unit in enumerate(term.units):
            yield from _unknown(("units", i), unit, ids, "unit")
        if len(set(term.units)) < len(term.units):
            yield Flaw(("units",), "A unit is listed twice. List each once.")
    else:
        yield from _unknown(("unit",), term.unit, ids, "unit")
    if isinstance(term, Bottleneck):
        yield from _unknown(("needs_unit",), term.needs_unit, ids, "unit")
    acts = term.acts(scenario.rounds)
    if not acts or acts[-1] > scenario.rounds:
        yield Flaw((), f"It must start, then end, within the game's {scenario.rounds} rounds.")
    elif acts[0] < term.known:
        yield Flaw(("starts",), "It starts before it is known. Nobody can plan for that.")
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
            yield from _unknown(path, blank, allowed, "blank")
    timed = term.acts(scenario.rounds) != range(term.known, scenario.rounds + 1)
    for blank in (*term.NUMBERS, *["when"] * timed):
        if blank not in used:
            yield Flaw(("says",), f"Nobody says {{{blank}}}. Put it in the text or in a clue.")
    for i, clue in enumerate(clues):
        if clue.known and (
            clue.known > term.known or clue.known < term.known * bool(blanks(clue.says))
        ):
            yield Flaw(
                ("clues", i, "known"),
                "A clue comes with its fact, or earlier if it has no blanks. Remove 'known'.",
            )
    if isinstance(term, Told) and term.holder == "news" and (clues or term.truth < 100):
        yield Flaw(("holder",), "News is true and has no clues. Give this to an advisor.")
    elif isinstance(term, Told) and term.truth < 100 and not clues:
        yield Flaw(("truth",), "A claim needs a clue against it. Add one under 'clues'.")
    elif "real" in allowed and not used & {"real", "truth"}:
        yield Flaw(("clues",), "Say how much of the claim holds: use {real} or {truth} in a clue.")


def _falls(scenario: Scenario) -> Iterator[Flaw]:
    twin = scenario.twin
    swapped = [twin if twin and fact.id == twin.id else fact for fact in scenario.facts]
    for unit in scenario.units:
        worst = min(
            sum(
                min(fact.change, 0)
                for fact in facts
                if isinstance(fact, Earnings)
                and fact.unit == unit.id
                and round in fact.acts(scenario.rounds)
            )
            for facts in (scenario.facts, swapped)
            for round in range(1, scenario.rounds + 1)
        )
        if worst < WORST_FALL:
            yield Flaw(
                ("facts",),
                f"Together, facts take {-worst:g}% off {unit.name} in one round. "
                f"Keep that to {-WORST_FALL}%.",
            )


def _twin(scenario: Scenario) -> Iterator[Flaw]:
    if scenario.twin:
        private = [fact.id for fact in scenario.facts if fact.holder != "news"]
        yield from _unknown(("twin", "id"), scenario.twin.id, private, "private fact")
        if scenario.twin.holder == "news":
            yield Flaw(("twin", "holder"), "The twin's fact is private. Give it to an advisor.")

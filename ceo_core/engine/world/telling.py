"""A fact in words. Every number comes from the fact, so words and mechanics cannot drift apart."""

from typing import NamedTuple

from ceo_core.common.words import fill, in_rounds, listed
from ceo_core.engine.world.facts import Bottleneck, Earnings, Fact, Pace, Promise, Threshold, Told
from ceo_core.engine.world.scenario import Scenario


class Statement(NamedTuple):
    """Something that one holder says of a fact."""

    fact: Fact
    holder: str
    known: int
    text: str


def statements(scenario: Scenario, round: int) -> list[Statement]:
    """All that has been said by this round and still has a bearing on it, newest first."""
    found = []
    for fact in scenario.facts:
        if round <= fact.acts(scenario.rounds)[-1]:
            found += [said for said in evidence(scenario, fact) if said.known <= round]
    return sorted(found, key=lambda said: -said.known)


def evidence(scenario: Scenario, fact: Fact) -> list[Statement]:
    """What the holder says of a fact, and then every clue."""
    values = wording(scenario, fact)
    return [
        Statement(fact, source.holder, source.known or fact.known, fill(source.says, values))
        for source in (fact, *fact.clues)
    ]


def tell(scenario: Scenario, term: Fact | Promise) -> str:
    """A fact or a promise in its author's words."""
    return fill(term.says, wording(scenario, term))


def wording(scenario: Scenario, term: Fact | Promise) -> dict[str, str]:
    """What goes into each blank that this term's text may use."""

    def quote(field: str, part: float = 1) -> str:
        number = f"{abs(getattr(term, field)) * part:g}"
        return {"change": f"{number}%", "penalty": f"{scenario.currency}{number}M"}.get(
            field, number
        )

    names = scenario.names
    units = term.units if isinstance(term, Threshold) else (term.unit,)
    values = {field: quote(field) for field in term.NUMBERS}
    values["unit"] = listed(names.get(unit, unit) for unit in units)
    values["when"] = in_rounds(term.acts(scenario.rounds))
    if not isinstance(term, Earnings):
        values["resource"] = term.resource
    if isinstance(term, Bottleneck):
        values["needs_unit"] = names.get(term.needs_unit, term.needs_unit)
        values["needs_resource"] = term.needs_resource
    if isinstance(term, Told) and 0 < term.truth < 100:
        values["truth"] = f"{term.truth:g}%"
        values["real"] = quote(term.NUMBERS[-1], term.truth / 100)
    return values


def plainly(scenario: Scenario, term: Fact | Promise) -> str:
    """The mechanism as it was told, in one stock sentence with no story."""
    return fill(stock_words(term), wording(scenario, term))


def stock_words(term: Fact | Promise) -> str:
    """That sentence with its blanks unfilled."""
    match term:
        case Earnings():
            return "{unit} earns {change} " + ("more" if term.change > 0 else "less") + " {when}."
        case Threshold():
            side = "below" if term.kind == "floor" else "above"
            breach = f"{side} {{level}} in {{unit}}{' together' * (len(term.units) > 1)}"
        case Pace():
            verb = "gains" if term.direction == "up" else "loses"
            breach = f"that {{unit}} {verb} beyond {{limit}} in one round"
        case Bottleneck():
            breach = (
                "in {unit} beyond {ratio} for each point of {needs_resource} in {needs_unit}"
                + " the round before" * term.lagged
            )
    return f"Each point of {{resource}} {breach} costs {{penalty}}, {{when}}."

"""A fact in words. Every number comes from the fact, so words and mechanics cannot drift apart."""

import random
from functools import lru_cache
from typing import NamedTuple

from ceo_core.common.words import fill, in_rounds, listed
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
from ceo_core.engine.world.position import Position, can_still_act
from ceo_core.engine.world.risks import Risk, Sign, Source
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import World

MOST_CALLS = 12
"""The longest record that can be told call by call."""


class Statement(NamedTuple):
    """Something that one holder says of a fact or a sign."""

    about: Fact | Sign
    holder: str
    known: int
    text: str


def statements(world: World, position: Position) -> list[Statement]:
    """All that has been said by now and still has a bearing on the game, newest first."""
    return [*_statements(world, Position(position.round, {}, {}, 0, position.bets))]


@lru_cache(maxsize=64)
def _statements(world: World, position: Position) -> list[Statement]:
    """Cached, because only the round and the bets matter, and each memo asks several times."""
    round, found = position.round, []
    for fact in world.facts:
        if round <= fact.acts(world.rounds)[-1] and can_still_act(world, position, fact.conditions):
            found += evidence(world, fact)
    unsettled = [risk.id for risk in world.risks if round <= risk.settles]
    found += [
        said for sign in world.signs if sign.risk in unsettled for said in reports(world, sign)
    ]
    return sorted((said for said in found if said.known <= round), key=lambda said: -said.known)


def evidence(scenario: Scenario, fact: Fact) -> list[Statement]:
    """What the holder says of a fact, and then every clue."""
    values = wording(scenario, fact)
    return [
        Statement(fact, source.holder, source.known or fact.known, fill(source.says, values))
        for source in (fact, *fact.clues)
    ]


def reports(world: World, sign: Sign) -> list[Statement]:
    """How each advisor passes on a sign, and then every clue."""
    is_yes = world.points_to_yes(sign)
    said = [(r.holder, sign.known, r.if_yes if is_yes else r.if_no) for r in sign.reports]
    said += [(clue.holder, clue.known or sign.known, clue.says) for clue in sign.clues]
    return [
        Statement(sign, holder, known, fill(text, record(sign))) for holder, known, text in said
    ]


def record(of: Risk | Source) -> dict[str, str]:
    """What goes into the blanks of a risk, a sign or a study: its base rate, or its record."""
    if isinstance(of, Risk):
        return {"happened": f"{of.happened:,}", "out_of": f"{of.out_of:,}"}
    values = {
        "right": f"{of.right:,}",
        "wrong": f"{of.out_of - of.right:,}",
        "out_of": f"{of.out_of:,}",
    }
    return values | {"calls": _calls(of)} if of.out_of <= MOST_CALLS else values


def _calls(source: Source) -> str:
    """A record as a list of forecasts and answers, for the player to count."""
    draw = random.Random(source.id).random
    rights = sorted((i < source.right for i in range(source.out_of)), key=lambda _: draw())
    calls = [(said, said == is_right) for is_right in rights for said in [draw() < 0.5]]
    said, came = (", ".join("yes" if call[i] else "no" for call in calls) for i in (0, 1))
    return f"It said {said}. The answers were {came}."


def tell(scenario: Scenario, term: Fact | Promise) -> str:
    """A fact or a promise in its author's words."""
    return fill(term.says, wording(scenario, term))


def wording(scenario: Scenario, term: Fact | Promise) -> dict[str, str]:
    """What goes into each blank that this term's text may use."""

    def quote(field: str, part: float = 1) -> str:
        number = f"{abs(getattr(term, field)) * part:g}"
        if field in ("penalty", "amount"):
            return f"{scenario.currency}{number}M"
        return f"{number}%" if field == "change" else number

    names = scenario.names
    values = {field: quote(field) for field in term.NUMBERS}
    values["when"] = in_rounds(term.acts(scenario.rounds))
    if not isinstance(term, Payment):
        units = term.units if isinstance(term, Threshold) else (term.unit,)
        values["unit"] = listed(names.get(unit, unit) for unit in units)
    if not isinstance(term, Earnings | Payment):
        values["resource"] = term.resource
    if term.conditions:
        values["condition"] = listed(
            _condition(scenario, *each) for each in term.conditions.items()
        )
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
    return _mechanism(term) + " This holds only if {condition}." * bool(term.conditions)


def _condition(scenario: Scenario, id: str, wanted: bool) -> str:
    for risk in scenario.risks:
        if risk.id == id:
            return f"the answer to “{risk.title}” is {'yes' if wanted else 'no'}"
    title = next((bet.title for bet in scenario.bets if bet.id == id), id)
    return f"the bet “{title}” {'has' if wanted else 'has not'} been taken"


def _mechanism(term: Fact | Promise) -> str:
    match term:
        case Earnings():
            return "{unit} earns {change} " + ("more" if term.change > 0 else "less") + " {when}."
        case Payment():
            verb = "receives" if term.amount > 0 else "pays"
            return f"The company {verb} {{amount}} a round {{when}}."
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

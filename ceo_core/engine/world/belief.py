"""Ways of seeing the company: the truth, an advisor's view, or the truth with a gap in it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from math import inf

from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.algebra import Amount
from ceo_core.engine.world.dynamics import Cause, Line
from ceo_core.engine.world.position import Position
from ceo_core.engine.world.risks import Source
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import World

HISTORY: tuple[Cause, ...] = ("promise", "strain", "build_up")
"""The causes through which one round bears on the next."""

_APPETITES: dict[str, dict[Cause, float]] = {
    "cautious": {"moving": 6},
    "steady": {"strain": 0.5},
    "bold": {"moving": 0.25, "strain": 0},
}


@dataclass(frozen=True)
class Belief:
    """How much weight each line of profit gets. Whatever is not named gets its full weight."""

    facts: Mapping[str, float]
    causes: Mapping[Cause, float] = field(default_factory=dict)
    units: Mapping[str, float] = field(default_factory=dict)
    signs: Mapping[str, float] = field(default_factory=dict)
    """How many times each sign is counted."""
    findings: Mapping[str, bool] = field(default_factory=dict)
    """What studies that have not been bought are supposed to find."""
    assumed: Mapping[str, float] = field(default_factory=dict)
    """Chances that are taken as given, whatever the evidence."""

    def weight(self, line: Line[Amount]) -> float:
        """The multiplier on one line."""
        return (
            self.facts.get(line.term or "", 1)
            * self.causes.get(line.cause, 1)
            * self.units.get(line.unit or "", 1)
        )

    def chances(self, world: World, position: Position) -> dict[str, float]:
        """The chance of yes for each risk that has been told: 0 or 1 once it has settled."""
        return {
            **self.by_evidence(world, position),
            **world.settled(position.round),
            **self.assumed,
        }

    def by_evidence(self, world: World, position: Position) -> dict[str, float]:
        """The same by Bayes' rule from the signs and studies alone, as if nothing had settled."""
        seen: list[tuple[Source, bool, float]] = [
            (sign, world.points_to_yes(sign), self.signs.get(sign.id, 1))
            for sign in world.signs
            if sign.known <= position.round
        ]
        for study in world.studies:
            if study.id in position.studies or study.id in self.findings:
                seen.append((study, self.findings.get(study.id, world.points_to_yes(study)), 1))
        chances = {}
        for risk in world.risks:
            odds = risk.base_rate / (1 - risk.base_rate)
            for source, is_yes, times in seen:
                if source.risk == risk.id:
                    odds *= (source.right / (source.out_of - source.right)) ** (
                        times if is_yes else -times
                    )
            if risk.known <= position.round:
                chances[risk.id] = 1.0 if odds == inf else odds / (1 + odds)
        return chances

    def taking(self, facts: Mapping[str, float]) -> "Belief":
        """This belief with other weights on some facts: 0 to ignore one, 1 to take it as told."""
        return replace(self, facts={**self.facts, **facts})

    def forgetful(self) -> "Belief":
        """This belief with no sense of history."""
        return replace(self, causes={**self.causes, **dict.fromkeys(HISTORY, 0)})


def truth(scenario: Scenario) -> Belief:
    """Every fact at its true size."""
    return Belief({fact.id: fact.truth / 100 for fact in scenario.facts})


def credulous(scenario: Scenario) -> Belief:
    """Every claim as it was told, and every report of a sign as if it were new evidence."""
    return Belief({}, signs={sign.id: len(sign.reports) for sign in scenario.signs})


def public(scenario: Scenario) -> Belief:
    """The packet alone, with nothing that an advisor says."""
    facts = {fact.id: float(fact.holder == "news") for fact in scenario.facts}
    return Belief(facts, signs={sign.id: 0 for sign in scenario.signs})


def view_of(scenario: Scenario, role: Role, refuted: Collection[str] = ()) -> Belief:
    """An advisor's view: the news, its own signs and facts, its bias and its appetite.

    It believes its own claims until they are `refuted`.
    """
    advisor = scenario.advisors[role]
    facts = {
        fact.id: (fact.holder in (role, "news")) * (fact.truth / 100 if fact.id in refuted else 1)
        for fact in scenario.facts
    }
    return Belief(
        facts=facts,
        signs={sign.id: any(r.holder == role for r in sign.reports) for sign in scenario.signs},
        # Promises are the CEO's to keep.
        causes={**_APPETITES[advisor.appetite], "promise": 0},
        units={unit: 1 + percent / 100 for unit, percent in advisor.favours.items()},
    )

"""Ways of seeing the company: the truth, an advisor's view, or the truth with a gap in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.algebra import Amount
from ceo_core.engine.world.dynamics import Cause, Line
from ceo_core.engine.world.scenario import Scenario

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

    def weight(self, line: Line[Amount]) -> float:
        """The multiplier on one line."""
        return (
            self.facts.get(line.term or "", 1)
            * self.causes.get(line.cause, 1)
            * self.units.get(line.unit or "", 1)
        )

    def taking(self, facts: Mapping[str, float]) -> "Belief":
        """This belief with other weights on some facts: 0 to ignore one, 1 to take it as told."""
        return replace(self, facts={**self.facts, **facts})

    def forgetful(self) -> "Belief":
        """This belief with no sense of history."""
        return replace(self, causes={**self.causes, **dict.fromkeys(HISTORY, 0)})


def truth(scenario: Scenario) -> Belief:
    """Every fact at its true size."""
    return Belief({fact.id: fact.truth / 100 for fact in scenario.facts})


def view_of(scenario: Scenario, role: Role) -> Belief:
    """An advisor's view: the news and its own facts as told, its bias and its appetite."""
    advisor = scenario.advisors[role]
    return Belief(
        facts={fact.id: float(fact.holder in (role, "news")) for fact in scenario.facts},
        # Promises are the CEO's to keep.
        causes={**_APPETITES[advisor.appetite], "promise": 0},
        units={unit: 1 + percent / 100 for unit, percent in advisor.favours.items()},
    )

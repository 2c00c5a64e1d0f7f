"""A scenario as its author writes it. It holds no answer key: the planner computes that."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints

from ceo_core.engine.limits import Limits
from ceo_core.engine.vocabulary import RESOURCES, Allocation, Resource, Role, Tier
from ceo_core.engine.world.facts import Earnings, Fact, Promise
from ceo_core.engine.world.fields import (
    MAX_BETS,
    MAX_FACTS,
    MAX_RISKS,
    MAX_ROUNDS,
    MAX_UNITS,
    Authored,
    Id,
    Millions,
    Name,
    Percent,
    Points,
    Prose,
)
from ceo_core.engine.world.risks import Bet, Risk, Sign, Study

Lines = Annotated[tuple[Prose, ...], Field(max_length=20)]
_TOLD = ("facts", "promises", "risks", "signs", "bets", "studies")


class Unit(Authored):
    """A business unit."""

    id: Id
    name: Name
    about: Prose
    """One sentence on what it does."""
    earnings: Millions
    """What it earns in a round at its starting shares."""
    start: dict[Resource, Annotated[int, Field(ge=1, le=100)]]
    """Its starting share of each resource."""
    returns: dict[Resource, Millions]
    """What one more point of each resource adds to a round's earnings, at the starting shares."""
    growth: Annotated[float, Field(ge=-50, le=100)] = 0
    """The public trend of its earnings and returns, in percent a round."""
    builds: Annotated[float, Field(gt=0, le=100)] = 60
    """How much of the gap to its new potential it closes in a round, in percent."""
    floor: dict[Resource, Points] = {}
    """Hard minimum shares."""
    ceiling: dict[Resource, Points] = {}
    """Hard maximum shares."""
    locked: tuple[Resource, ...] = ()
    """Resources whose share cannot change."""

    def bounds(self, resource: Resource) -> tuple[int, int]:
        """The least and the most that it may hold."""
        if resource in self.locked:
            return self.start[resource], self.start[resource]
        return self.floor.get(resource, 0), self.ceiling.get(resource, 100)


class Voice(Authored):
    """An advisor's turns of phrase. Each list is used in rotation, and an empty one is stock."""

    asks: Lines = ()
    """Its position: `{more}` is what it would fund, and `{less}` the unit that would pay."""
    holds: Lines = ()
    """Its position when it would change nothing."""
    opposes: Lines = ()
    """What it would resist: a cut to `{keep}`, or more for `{less}`."""
    pleased: Lines = ()
    """On a last decision that went its way, for `{unit}`."""
    displeased: Lines = ()
    """On one that did not, and gave `{unit}` less than it asked."""
    retracts: Lines = ()
    """Owning up, or an excuse, when results have refuted its `{claim}`."""
    reminds: Lines = ()
    """On a `{promise}` that the CEO broke last round."""


class PastForecast(Authored):
    """A change in earnings that an advisor once forecast, and the change that came, in percent."""

    forecast: Annotated[float, Field(ge=-100, le=1000)]
    result: Annotated[float, Field(ge=-100, le=1000)]


class Advisor(Authored):
    """One seat on the board."""

    name: Name
    about: Prose
    """One public sentence: background and reputation."""
    appetite: Literal["cautious", "steady", "bold"] = "steady"
    favours: dict[Id, Annotated[float, Field(ge=-90, le=500)]] = {}
    """Its bias: by how many percent it overrates each unit's earnings."""
    voice: Voice = Voice()
    record: Annotated[tuple[PastForecast, ...], Field(max_length=12)] = ()
    """Its past forecasts. They are public, and show how much of its next one will come true."""

    def comes_true(self, change: float) -> float:
        """The percentage that came true of its forecasts in this direction: 100 if it made none."""
        alike = [past for past in self.record if past.forecast * change > 0]
        said = sum(past.forecast for past in alike)
        return round(100 * sum(past.result for past in alike) / said, 1) if alike else 100


class Rules(Authored):
    """What change costs in this company."""

    max_move: Annotated[int, Field(ge=2, le=100)] = 30
    """The most points of each resource that may move in one round."""
    move_cost: Millions
    """For each point moved."""
    strain: Annotated[float, Field(ge=0, le=1000)] = 0
    """The strain left by changes made before the game. Half carries into the first round."""
    strain_limit: Annotated[float, Field(ge=0, le=1000)] = 45
    strain_cost: Millions
    """For each point of strain above the limit, each round."""
    exit_multiple: Annotated[float, Field(ge=0, le=20)] = 1
    """How many extra times the last round's profit counts."""
    luck: Percent = 3
    """The standard deviation of the noise on each unit's reported earnings, in percent."""
    minutes: bool = False
    """Whether advisors say each thing only once, and short minutes keep what they said."""


class TeachingNote(Authored):
    """For the teacher alone. Who holds which fact, and what it is worth, is computed."""

    lesson: Prose
    synopsis: Prose
    objectives: Lines = ()
    trap: Prose
    strategies: Lines = ()
    """Defensible ways to play."""
    twin: Prose | None = None
    """What differs in the twin, and what that does to the right move."""
    questions: Lines = ()
    readings: Lines = ()


class Scenario(Authored):
    """A company, its board and what happens to them. Money is in millions."""

    format: Literal[1] = 1
    id: Id
    title: Name
    tier: Tier
    company: Name
    industry: Name
    summary: Prose
    """One or two sentences for the scenario's card."""
    story: Prose
    currency: Annotated[str, StringConstraints(min_length=1, max_length=4)] = "$"
    rules: Rules
    units: Annotated[tuple[Unit, ...], Field(min_length=2, max_length=MAX_UNITS)]
    advisors: dict[Role, Advisor]
    news: Annotated[tuple[Prose, ...], Field(min_length=1, max_length=MAX_ROUNDS)]
    """One item for each round. The game has as many rounds as there are items."""
    facts: Annotated[tuple[Fact, ...], Field(max_length=MAX_FACTS)] = ()
    promises: Annotated[tuple[Promise, ...], Field(max_length=MAX_FACTS)] = ()
    risks: Annotated[tuple[Risk, ...], Field(max_length=MAX_RISKS)] = ()
    signs: Annotated[tuple[Sign, ...], Field(max_length=4 * MAX_RISKS)] = ()
    bets: Annotated[tuple[Bet, ...], Field(max_length=MAX_BETS)] = ()
    studies: Annotated[tuple[Study, ...], Field(max_length=MAX_RISKS)] = ()
    twin: Fact | None = None
    """In the twin, this replaces the private fact that has the same id."""
    teaching: TeachingNote | None = None

    # Caches hash and compare at every step. A slot, unlike a field, is not passed on to a copy.
    __slots__ = ("_json",)

    def __hash__(self) -> int:
        if not hasattr(self, "_json"):
            object.__setattr__(self, "_json", self.model_dump_json())
        return hash(object.__getattribute__(self, "_json"))

    def __eq__(self, other: object) -> bool:
        is_copy = getattr(self, "_json", 0) == getattr(other, "_json", 1)
        return (is_copy and type(other) is type(self)) or super().__eq__(other)

    @property
    def rounds(self) -> int:
        """How many rounds the game has."""
        return len(self.news)

    @property
    def names(self) -> dict[str, str]:
        """Each unit's name, by id."""
        return {unit.id: unit.name for unit in self.units}

    @property
    def titles(self) -> dict[str, str]:
        """The title of each fact, promise, risk, sign, bet and study, by id."""
        return {each.id: each.title for group in _TOLD for each in getattr(self, group)}

    @property
    def start(self) -> Allocation:
        """The allocation before the first round."""
        return {r: {unit.id: float(unit.start[r]) for unit in self.units} for r in RESOURCES}

    @property
    def limits(self) -> Limits:
        """The hard limits on every plan."""
        return Limits(
            floors={r: {unit.id: unit.bounds(r)[0] for unit in self.units} for r in RESOURCES},
            ceilings={r: {unit.id: unit.bounds(r)[1] for unit in self.units} for r in RESOURCES},
            max_move=self.rules.max_move,
            names=self.names,
        )

    def as_disclosed(self, round: int) -> Self:
        """The scenario without all that is told after this round."""
        told = {g: tuple(each for each in getattr(self, g) if each.known <= round) for g in _TOLD}
        return self.model_copy(update=told)

    def open_risks(self, round: int) -> list[Risk]:
        """The risks that have been told, and whose answers are not yet public."""
        return [risk for risk in self.risks if risk.known <= round <= risk.settles]

    def open_bets(self, round: int, taken: Collection[str]) -> list[Bet]:
        """The bets that can be taken in a round, after those that have been."""
        held = [bet for bet in self.bets if bet.id in taken]
        return [
            bet
            for bet in self.bets
            if round in bet.on_offer
            and all(id in taken for id in bet.needs)
            and not any(bet is other or bet.clashes(other) for other in held)
        ]

    def open_studies(self, round: int, bought: Collection[str]) -> list[Study]:
        """The studies on offer in a round. Buying one withdraws the rest."""
        offered = [study for study in self.studies if study.known == round]
        return [] if any(study.id in bought for study in offered) else offered

    def is_as_recorded(self, fact: Fact | Promise) -> bool:
        """Whether a fact is a forecast that is as true as its holder's public record implies."""
        if not isinstance(fact, Earnings) or fact.holder == "news":
            return False
        advisor = self.advisors.get(fact.holder)
        return advisor is not None and fact.truth == advisor.comes_true(fact.change)

    def weight(self, round: int) -> float:
        """How many times a round's profit counts in the company's value."""
        return 1 + self.rules.exit_multiple * (round == self.rounds)

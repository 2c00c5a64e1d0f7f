"""What a CEO is given each round, and what it hands back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ceo_core.common.base import Frozen
from ceo_core.common.words import listed
from ceo_core.engine.limits import Limits
from ceo_core.engine.vocabulary import Allocation, Role, Shares


class Supposition(Frozen):
    """What a person expects only in some rounds, or only with some bets and answers."""

    unit: str | None = None
    size: float
    """Percent of the unit's plan. With no unit, millions in each round."""
    conditions: dict[str, bool] = {}
    """What must be true or false, by the id of a bet or a risk."""
    starts: int
    ends: int


@dataclass(frozen=True)
class Plan:
    """A CEO's answer to a briefing."""

    allocation: Allocation
    """Percentages by resource and unit id. An omitted resource stays as it is."""
    rationale: str = ""
    """Why. It is shown and kept, and never scored."""
    weights: dict[str, float] = field(default_factory=dict)
    """How much weight the CEO says it gave each advisor, by role."""
    bets: tuple[str, ...] = ()
    """The ids of the bets to take."""
    chances: dict[str, float] = field(default_factory=dict)
    """The CEO's own chance of yes for each open risk, in percent, by id. Never scored."""
    study: str | None = None
    """The id of a study to buy first. The rest is then not played, and the CEO is briefed again."""
    expects: dict[str, float] = field(default_factory=dict)
    """What a person expects a unit to earn above the packet's forecast in every round left, in
    percent of its plan, by id. It holds only the units that they set. Never scored."""
    suppositions: tuple[Supposition, ...] = ()
    had_forecast: bool = False
    """Whether the person's screen offered the forecast. Only people's plans keep these three."""


class OpenRisk(Frozen):
    """A yes-or-no question whose answer is not yet public."""

    id: str
    title: str
    text: str
    base_rate: float
    """The chance of yes before any advisor's evidence, in percent."""
    settles: int
    """The round with whose results the answer comes."""


class Offer(Frozen):
    """A bet or a study."""

    id: str
    title: str
    text: str
    price: float
    """In millions. A sale has a negative price."""
    terms: str
    """The price, the rounds and any conditions, in words."""
    excludes: tuple[str, ...] = ()
    """The ids of the bets that cannot be taken with it."""


class StudyResult(Frozen):
    """What a study found."""

    id: str
    title: str
    text: str
    round: int


class Passage(Frozen):
    """One paragraph of a memo."""

    text: str
    since: int | None = None
    """The earlier round in which this was first said, if it is repeated because it still holds."""


class Memo(Frozen):
    """One advisor's advice for a round."""

    role: Role
    name: str
    about: str
    """What the whole company knows of this advisor."""
    passages: tuple[Passage, ...]
    proposal: Allocation
    bets: tuple[str, ...] = ()
    """The ids of the bets that it would take this round."""

    @property
    def text(self) -> str:
        """The memo's prose."""
        return "\n".join(
            f"(From round {passage.since}) {passage.text}" if passage.since else passage.text
            for passage in self.passages
        )


class UnitReport(Frozen):
    """The public figures of one unit. Advisors may know better."""

    id: str
    name: str
    about: str
    earnings: float
    """What it is expected to earn this round if nothing moves, before the two amounts below."""
    unbuilt: float
    """The part of that which is funded but not yet built up."""
    decay: float
    """What starvation takes off it."""
    returns: dict[str, float]
    """What one more point of each resource would add to a round's earnings, once built up."""
    notes: tuple[str, ...]
    """Its trend, its pace of building and its hard limits, in words."""
    change: float = 0
    """The percentage that public news adds to its plan. The figures above include it."""


class Company(Frozen):
    """Everything public about the company at the start of a round."""

    name: str
    story: str
    currency: str
    rules: tuple[str, ...]
    news: tuple[str, ...]
    """This round's news."""
    standing: tuple[str, ...]
    """Public facts from earlier rounds that still hold."""
    promises: tuple[str, ...]
    units: tuple[UnitReport, ...]
    free_points: float | None
    """How many points can move this round, over all resources, before strain costs money."""
    strain: float | None = None
    """The strain that is carried into this round."""
    bets_taken: tuple[Offer, ...] = ()
    later_bets: tuple[Offer, ...] = ()
    """Bets that have been told, and may be on offer in a later round."""
    findings: tuple[StudyResult, ...] = ()
    """What the studies that have been bought found, on risks that are still open."""
    archive: tuple[str, ...] = ()
    """The advisors' past forecasts and the minutes of earlier rounds, where they are kept."""

    @property
    def goal(self) -> str:
        """The first rule, which says what the last round counts for."""
        return self.rules[0]


class Briefing(Frozen):
    """All that a CEO may know when deciding a round."""

    round: int
    """Counted from 1."""
    rounds: int
    company: Company
    allocation: Allocation
    """The shares as they stand."""
    limits: Limits
    memos: tuple[Memo, ...]
    packet: str
    """The public part of `text`."""
    text: str
    """What a model reads. On a repair turn it ends with what was wrong."""
    prompt: int = 1
    """The version of the wording."""
    risks: tuple[OpenRisk, ...] = ()
    bets: tuple[Offer, ...] = ()
    studies: tuple[Offer, ...] = ()
    """These three are what is open now. Once a study is bought, no other is."""

    def legal_bets(self, wanted: Iterable[str]) -> tuple[tuple[str, ...], list[str]]:
        """Those of the bets that can be taken, and a sentence on each that cannot.

        Naming a bet that was taken in an earlier round does no harm.
        """
        offers = {bet.id: bet for bet in self.bets}
        taken: list[str] = []
        problems = []
        for id in dict.fromkeys(wanted):
            if id in offers and (
                other := next((x for x in taken if x in offers[id].excludes), None)
            ):
                problems.append(f"The bets '{other}' and '{id}' exclude each other.")
            elif id in offers:
                taken.append(id)
            elif id not in [bet.id for bet in self.company.bets_taken]:
                problems.append(
                    f"The bet '{id}' is not on offer. On offer: {listed(offers) or 'none'}."
                )
        return tuple(sorted(taken)), problems

    def nearest_legal(self, allocation: Mapping[str, Shares]) -> Allocation:
        """The legal allocation closest to the one given.

        Omitted shares are taken as they stand, and then each resource is scaled to 100.
        """
        return self.limits.nearest_legal(self.allocation, allocation)

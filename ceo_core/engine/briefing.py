"""What a CEO is given each round, and what it hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ceo_core.common.base import Frozen
from ceo_core.engine.limits import Limits
from ceo_core.engine.vocabulary import Allocation, Role, Shares


@dataclass(frozen=True)
class Plan:
    """A CEO's answer to a briefing."""

    allocation: Allocation
    """Percentages by resource and unit id. An omitted resource stays as it is."""
    rationale: str = ""
    """Why. It is shown and kept, and never scored."""
    weights: dict[str, float] = field(default_factory=dict)
    """How much weight the CEO says it gave each advisor, by role."""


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

    def nearest_legal(self, allocation: Mapping[str, Shares]) -> Allocation:
        """The legal allocation closest to the one given.

        Omitted shares are taken as they stand, and then each resource is scaled to 100.
        """
        return self.limits.nearest_legal(self.allocation, allocation)

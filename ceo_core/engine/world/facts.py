"""Facts and promises: the mechanisms that a scenario adds to the company's basic economics."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from ceo_core.engine.vocabulary import Resource, Role
from ceo_core.engine.world.fields import (
    Authored,
    Id,
    Ids,
    Millions,
    Name,
    Percent,
    Points,
    Prose,
    RoundNumber,
    SignedMillions,
)


class Term(Authored):
    """What facts and promises share."""

    NUMBERS: ClassVar[tuple[str, ...]] = ()
    """The fields that the words must quote. The last is the size, which seeds vary."""

    id: Id
    title: Name
    """A few neutral words for the ledger and the review."""
    says: Prose
    """How it is told, with `{blanks}` for its numbers."""
    known: RoundNumber = 1
    """The round in which it is first told."""
    starts: RoundNumber | None = None
    """The first round in which it acts. By default, the round in which it is told."""
    ends: RoundNumber | None = None
    """The last round in which it acts. By default, the last of the game."""
    only_if: Ids = ()
    """It acts only if these bets have been taken and these risks turn out yes."""
    unless: Ids = ()
    """It does not act if any of these bets has been taken or risks turns out yes."""

    @property
    def conditions(self) -> dict[str, bool]:
        """What must be true or false for it to act, by the id of a bet or a risk."""
        return dict.fromkeys(self.only_if, True) | dict.fromkeys(self.unless, False)

    def acts(self, rounds: int) -> range:
        """The rounds in which it acts, in a game of so many."""
        return range(self.starts or self.known, (self.ends or rounds) + 1)

    def is_live(self, round: int) -> bool:
        """Whether it has been told by this round and still has a bearing on it."""
        return self.known <= round <= (self.ends or round)


class Clue(Authored):
    """Part of the evidence for or against a fact, given in an advisor's memo."""

    holder: Role
    says: Prose
    known: RoundNumber | None = None
    """By default the fact's round. A clue planted earlier may hold no blanks."""


class Told(Term):
    """What all kinds of fact share."""

    holder: Role | Literal["news"]
    """The advisor who knows it, or `news` if everyone does."""
    truth: Percent = 100
    """How much of it is true. Below 100 it is a claim: overstated, or at 0 false."""
    clues: Annotated[tuple[Clue, ...], Field(max_length=8)] = ()


class Earnings(Told):
    """A unit earns more or less than the packet shows."""

    NUMBERS = ("change",)
    kind: Literal["earnings"]
    unit: Id
    change: Annotated[float, Field(ge=-100, le=1000)]
    """In percent of the unit's earnings, and so of the return on each point that it holds. At -100
    the unit is sold or closed."""


class Payment(Told):
    """Money that comes in or goes out, whatever the shares. It is for use with a bet or a risk."""

    NUMBERS = ("amount",)
    kind: Literal["payment"]
    amount: SignedMillions
    """In each round in which it acts. A cost is negative."""


class Threshold(Term):
    """A level that costs money for each point by which it is crossed."""

    NUMBERS = ("level", "penalty")
    kind: Literal["floor", "ceiling"]
    units: Annotated[tuple[Id, ...], Field(min_length=1)]
    """The units whose shares are added together."""
    resource: Resource
    level: Points
    penalty: Millions
    """For each point below a floor or above a ceiling, each round."""


class Covenant(Threshold, Told):
    """A floor or a ceiling that an advisor knows of, such as a loan's terms or a service level."""


class Promise(Threshold):
    """A floor or a ceiling that the CEO gave their word on. It is public, and part of history."""


class Pace(Told):
    """A unit can take on, or give up, only so much in one round."""

    NUMBERS = ("limit", "penalty")
    kind: Literal["pace"]
    unit: Id
    resource: Resource
    direction: Literal["up", "down"]
    limit: Points
    penalty: Millions
    """For each point of change beyond the limit."""


class Bottleneck(Told):
    """A unit can use a resource only as far as another share supports it."""

    NUMBERS = ("ratio", "penalty")
    kind: Literal["bottleneck"]
    unit: Id
    resource: Resource
    needs_unit: Id
    needs_resource: Resource
    ratio: Annotated[float, Field(gt=0, le=100)]
    """How many points each supporting point carries."""
    lagged: bool = False
    """Whether the support must already have been there in the round before."""
    penalty: Millions
    """For each unsupported point, each round."""


Fact = Annotated[Earnings | Payment | Covenant | Pace | Bottleneck, Field(discriminator="kind")]

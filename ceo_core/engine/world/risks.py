"""What is uncertain, the evidence on it, and the commitments that a CEO can make."""

from typing import Annotated, Literal

from pydantic import Field

from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.facts import Clue
from ceo_core.engine.world.fields import (
    Authored,
    Count,
    Id,
    Ids,
    Millions,
    Name,
    Prose,
    RoundNumber,
    SignedMillions,
)

YesNo = Literal["yes", "no"]


class Risk(Authored):
    """A yes-or-no question about the future. Risks are independent of each other."""

    id: Id
    title: Name
    """The question, such as "Will the licence be granted?"."""
    says: Prose
    """How it is told to everyone, with `{happened}` and `{out_of}` for its base rate."""
    happened: Count
    out_of: Count
    """In so many cases like this one, the answer was yes `happened` times."""
    known: RoundNumber = 1
    """The round in which it is first told."""
    settles: RoundNumber
    """The answer becomes public with this round's results, after the plan is in."""
    if_yes: Prose
    if_no: Prose
    """These two are the news of the answer."""
    as_written: YesNo | None = None
    """The answer on seed 0. Other seeds draw their own, as seed 0 does without this."""

    @property
    def base_rate(self) -> float:
        """The chance of yes before any evidence, from 0 to 1."""
        return self.happened / self.out_of


class Source(Authored):
    """What signs and studies share: each points to yes or to no, and may be wrong."""

    id: Id
    title: Name
    risk: Id
    right: Count
    out_of: Count
    """Its record: it has been `right` so many times out of so many, whichever way it pointed."""
    known: RoundNumber = 1
    """The round in which a sign is told, or the one round in which a study is on offer."""
    as_written: YesNo | None = None
    """Which way it points on seed 0."""

    @property
    def reliability(self) -> float:
        """The chance that it points to the answer. At a half it tells nothing."""
        return self.right / self.out_of


class Report(Authored):
    """How one advisor passes on a sign."""

    holder: Role
    if_yes: Prose
    if_no: Prose


class Sign(Source):
    """Evidence that advisors hold. However many of them report it, it counts once."""

    reports: Annotated[tuple[Report, ...], Field(min_length=1, max_length=4)]
    clues: Annotated[tuple[Clue, ...], Field(max_length=8)] = ()
    """What others know of the source, such as its record. These are the same either way."""


class Study(Source):
    """Evidence that the CEO can buy, at most one a round, and read before deciding."""

    says: Prose
    """The offer, with `{right}` and `{out_of}` for its record."""
    price: Millions
    if_yes: Prose
    if_no: Prose


class Bet(Authored):
    """A commitment that cannot be undone. Facts that name it act from the round it is taken."""

    id: Id
    title: Name
    """An action, such as "Build the second plant"."""
    says: Prose
    price: SignedMillions
    """Paid in the round in which it is taken. A sale has a negative price."""
    known: RoundNumber = 1
    """The round in which it is first told."""
    starts: RoundNumber | None = None
    """The first round in which it is on offer. By default, the round in which it is told."""
    ends: RoundNumber | None = None
    """The last round in which it is on offer. By default, the first."""
    excludes: Ids = ()
    """Bets that cannot be taken with it, before it or after it."""
    needs: Ids = ()
    """Bets that must have been taken in an earlier round."""

    @property
    def on_offer(self) -> range:
        """The rounds in which it can be taken."""
        first = self.starts or self.known
        return range(first, (self.ends or first) + 1)

    def clashes(self, other: "Bet") -> bool:
        """Whether the two exclude each other."""
        return other.id in self.excludes or self.id in other.excludes

"""The record of one decision against the answer key: what it gave up, and to what that traces."""

from typing import Literal

from ceo_core.common.base import Frozen
from ceo_core.engine.vocabulary import Allocation, Role

SCORER_VERSION = 2
"""Raise this with any change to the dynamics, the seeds' variation, a review or a score."""

Source = Role | Literal["history"]
Slip = Literal["ignored", "believed"]
Size = Literal["too small", "right", "too large"]
Lean = Literal["timid", "rash"]

NOTHING = 0.005
"""In millions: amounts below this are rounding."""


class Stake(Frozen):
    """What one mistake would have cost in a round, and how much of that was paid.

    Both are measured on moves resized to the best plan's size, so they judge direction alone.
    """

    source: Source
    slip: Slip
    """Ignoring the source's facts and signs, or believing its claims and repeated reports."""
    worth: float
    """The regret of the best plan that makes this mistake."""
    lost: float
    """The part of the decision's regret that would vanish if the mistake were no mistake."""
    terms: tuple[str, ...]
    """The ids of the facts and signs; for history, the parts on which the decision did worse."""


class Loss(Frozen):
    """A part of a round's regret."""

    source: Source | None
    """None for a part that traces to no advisor and not to history."""
    label: str
    amount: float


class Prospect(Frozen):
    """What a decision was worth if the open risks turned out in one way."""

    answers: dict[str, bool]
    value: float
    """Over the rounds that were left, with the best play after it."""


class Review(Frozen):
    """A decision, judged on what had been disclosed when it was made."""

    scorer: int = 1
    best: Allocation
    best_bets: tuple[str, ...] = ()
    best_study: str | None = None
    regret: float
    """The value that the decision gave up against the best play, on average over the open risks."""
    study_regret: float = 0
    bet_regret: float = 0
    size_regret: float = 0
    """These three are parts of it: the choice of study, of bets, and of the size of the move."""
    misled_regret: float = 0
    """The part of it that fits believing every claim, and counting every report as new."""
    bets_wrongly_taken: tuple[str, ...] = ()
    bets_wrongly_left: tuple[str, ...] = ()
    at_stake: float
    """The regret of standing still this round."""
    slack: float
    """The regret that is still acceptable."""
    moved: float
    size: Size = "right"
    """The size of the move against the band."""
    useful: float
    """The points moved in the best plan's directions, less those moved against them. All of an
    acceptable move counts, whichever way it went."""
    sequenced: Allocation
    """The smallest acceptable move, given the bets that were taken."""
    aggressive: Allocation
    """The largest acceptable move along the best plan's directions."""
    band: tuple[float, float]
    """The points moved by the sequenced and by the aggressive profile."""
    stakes: tuple[Stake, ...]
    gaps: Allocation
    """The decision's shares, less the best plan's."""
    chances: dict[str, float] = {}
    """For each open risk, the chance of yes that the evidence supported, in percent."""
    prospects: tuple[Prospect, ...] = ()
    study_gains: dict[str, float] = {}
    """What each study on offer was expected to add, after its price."""
    study_luck: float = 0
    """How far the finding of the study that was bought raised the outlook, or lowered it."""
    distances: dict[Role, float] = {}
    """The points between the decision and each advisor's proposal."""
    asked: dict[Role, float] = {}
    """The points that each advisor proposed to move."""
    from_average: float = 0
    """The points between the decision and the average of the proposals."""
    pull: dict[Role, float] = {}
    """The mix of proposals that is closest to the move made. Empty if none points its way."""
    verdict: str = ""
    losses: tuple[Loss, ...] = ()
    """The regret in parts that add up to it, largest first."""

    @property
    def harmful(self) -> bool:
        """Whether standing still would have done clearly better."""
        return self.regret > self.at_stake + self.slack

"""A run's overall score, and the four that say why. docs/method.md gives the reasons."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from ceo_core.common.base import Frozen
from ceo_core.engine.scoring.review import Review, Source
from ceo_core.engine.scoring.reviewing import LEEWAY
from ceo_core.engine.vocabulary import ROLES, Role

SCORE_NAMES = {
    "integration": "Role integration",
    "boldness": "Conditional boldness",
    "history": "History-sensitive judgment",
    "validity": "Plan validity",
    "overall": "Overall",
}

HALVING = 0.5
"""The overall score halves each time that a run gives up this part of what was on offer."""
MATERIAL = 0.03
"""Amounts below this part of what was on offer are too small to judge anyone by."""
REPEATED_GAP = 4
"""Points by which a share must miss the best plan, twice running, to count as a repeated error."""


class Scores(Frozen):
    """Each from 0 to 100."""

    integration: float
    boldness: float
    history: float
    validity: float
    overall: float


class Tally(NamedTuple):
    """A source's stakes, added over a run."""

    worth: float
    lost: float


def score_run(reviews: Sequence[Review], legal: Sequence[bool], on_offer: float) -> Scores:
    """Score a whole run. `legal` says, for each round, whether its plan kept the hard limits."""
    credits = [credit(t, on_offer) for t in advisor_tallies(reviews, on_offer).values()] or [1]
    remembered = credit(tally(reviews, "history"), on_offer) * 0.9 ** len(repeated_errors(reviews))
    parts = {
        "integration": (fmean(credits) + min(credits)) / 2,
        "boldness": 1 - sum(misjudged_size(reviews)),
        "history": remembered,
        "validity": fmean(ok and not r.harmful for ok, r in zip(legal, reviews, strict=True)),
        "overall": soundness(reviews, on_offer) * (1 + fmean(legal)) / 2,
    }
    return Scores(**{name: round(100 * part, 2) + 0 for name, part in parts.items()})


def soundness(reviews: Sequence[Review], on_offer: float) -> float:
    """From 1 for no regret towards 0. It keeps falling past never moving, so harm ranks lower."""
    return math.pow(0.5, sum(review.regret for review in reviews) / on_offer / HALVING)


def tally(reviews: Sequence[Review], source: Source) -> Tally:
    """What was at stake on one advisor or on history, and what was lost."""
    stakes = [stake for review in reviews for stake in review.stakes if stake.source == source]
    return Tally(sum(stake.worth for stake in stakes), sum(stake.lost for stake in stakes))


def advisor_tallies(reviews: Sequence[Review], on_offer: float) -> dict[Role, Tally]:
    """The tallies of the advisors on whom something material was at stake or was lost."""
    tallies = {role: tally(reviews, role) for role in ROLES}
    return {role: t for role, t in tallies.items() if max(t) >= MATERIAL * on_offer}


def credit(tally: Tally, on_offer: float) -> float:
    """The part of a stake that was saved. The margin keeps a small stake from swinging a score."""
    return max(1 - tally.lost / (tally.worth + 0.1 * on_offer), 0)


def repeated_errors(reviews: Sequence[Review]) -> list[int]:
    """The rounds that lost value to history while missing a share just as the one before did."""

    def forgot(review: Review) -> bool:
        return tally([review], "history").lost > review.slack

    return [
        round
        for round, (before, after) in enumerate(pairwise(reviews), start=2)
        if forgot(before)
        and forgot(after)
        and any(
            gap * (earlier := before.gaps[resource][unit]) > 0
            and min(abs(gap), abs(earlier)) >= REPEATED_GAP
            for resource, gaps in after.gaps.items()
            for unit, gap in gaps.items()
        )
    ]


def misjudged_size(reviews: Sequence[Review]) -> tuple[float, float]:
    """The parts of boldness that were lost by being timid, and by being rash."""
    weights = [max(review.at_stake, review.regret, review.slack) for review in reviews]
    timid, rash = zip(*map(_sizing, reviews), strict=True)
    return fmean(timid, weights), fmean(rash, weights)


def _sizing(review: Review) -> tuple[float, float]:
    """The same for one round. Nothing is lost inside the band, with the right bets."""
    low, high = review.band
    # The two added points keep a band near zero from making any small move infinitely wrong.
    under = min((review.moved + LEEWAY + 2) / (low + 2), 1) ** 2
    # The cap on points moved limits how far anyone can overshoot, so that side falls faster.
    over = min((high + LEEWAY + 2) / (review.moved + 2), 1) ** 4
    bets = review.slack / max(review.bet_regret, review.slack)
    lost = min(under, over) * (1 - bets)
    if review.bets_wrongly_taken:
        return 1 - under, 1 - over + lost
    return 1 - under + lost, 1 - over

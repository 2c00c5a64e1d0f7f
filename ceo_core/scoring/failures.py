"""The habits that cost a run its value, each with its evidence."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal

from ceo_core.base import Frozen, Role
from ceo_core.scoring.evidence import history_parts
from ceo_core.scoring.review import Review
from ceo_core.scoring.scores import MATERIAL, tally
from ceo_core.words import in_rounds, listed, money

Kind = Literal["capture", "conservative", "amnesia", "overreach"]

FAILURE_NAMES: dict[Kind, str] = {
    "capture": "Single-advisor capture",
    "conservative": "Conservative default",
    "amnesia": "Historical amnesia",
    "overreach": "Overreach",
}


class FailureMode(Frozen):
    """A habit found in a run."""

    kind: Kind
    evidence: str
    role: Role | None = None
    """For capture: by whom."""


def find_failures(reviews: Sequence[Review], on_offer: float, currency: str) -> list[FailureMode]:
    """A habit is a failure only in a run that gave up a material amount."""
    regret = sum(review.regret for review in reviews)
    if regret < MATERIAL * on_offer:
        return []
    return [
        *_capture(reviews, regret, currency),
        *_wrong_size(reviews, regret, currency),
        *_amnesia(reviews, regret, currency),
    ]


def _capture(reviews: Sequence[Review], regret: float, currency: str) -> Iterator[FailureMode]:
    away = {role: sum(r.distances[role] for r in reviews) for role in reviews[0].distances}
    if len(away) < 2:
        return
    role, rival, *_ = sorted(away, key=lambda role: away[role])
    # Close to one advisor, against both the other advisors and standing still.
    if away[role] < 0.4 * min(away[rival], sum(review.asked[role] for review in reviews)):
        evidence = (
            f"The plans stayed {away[role] / len(reviews):.0f} points a round from the "
            f"{role.upper()}'s proposals, against {away[rival] / len(reviews):.0f} from the next "
            f"closest advisor's, and gave up {money(regret, currency)}."
        )
        yield FailureMode(kind="capture", role=role, evidence=evidence)


def _wrong_size(reviews: Sequence[Review], regret: float, currency: str) -> Iterator[FailureMode]:
    # Failing to undo one's own blunder is not caution, so only the rounds before one count.
    unharmed = list(takewhile(lambda review: not review.harmful, reviews))
    sides: list[tuple[Kind, Sequence[Review], str, str, int]] = [
        ("conservative", unharmed, "too small", "at least", 0),
        ("overreach", reviews, "too large", "at most", 1),
    ]
    for kind, rounds, size, bound, edge in sides:
        off = {round: r for round, r in enumerate(rounds, start=1) if r.size == size}
        lost = sum(review.regret for review in off.values())
        if lost >= regret / 2:
            evidence = (
                f"Moved {sum(r.moved for r in off.values()):.0f} points {in_rounds(off)}, where "
                f"{bound} {sum(r.band[edge] for r in off.values()):.0f} were called for, "
                f"and gave up {money(lost, currency)} there."
            )
            yield FailureMode(kind=kind, evidence=evidence)


def _amnesia(reviews: Sequence[Review], regret: float, currency: str) -> Iterator[FailureMode]:
    worth, lost = tally(reviews, "history")
    if lost >= max(worth, regret) / 2:
        parts = listed(history_parts(reviews)) or "what earlier rounds had set in motion"
        evidence = (
            f"{money(lost, currency)} of the {money(regret, currency)} given up traces to {parts}."
        )
        yield FailureMode(kind="amnesia", evidence=evidence)

"""The habits that cost a run its value, each with its evidence."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Literal

from ceo_core.common.base import Frozen
from ceo_core.common.words import count, in_rounds, listed, money
from ceo_core.engine.scoring.evidence import NEGLIGIBLE, history_parts
from ceo_core.engine.scoring.review import Review
from ceo_core.engine.scoring.scores import MATERIAL, tally
from ceo_core.engine.vocabulary import Role

FailureKind = Literal["capture", "conservative", "amnesia", "overreach", "misled", "averaging"]

FAILURE_NAMES: dict[FailureKind, str] = {
    "capture": "Single-advisor capture",
    "conservative": "Conservative default",
    "amnesia": "Historical amnesia",
    "overreach": "Overreach",
    "misled": "Misled",
    "averaging": "Averaging the advice",
}


class FailureMode(Frozen):
    """A habit found in a run."""

    kind: FailureKind
    evidence: str
    role: Role | None = None
    """For capture: by whom."""


def find_failures(
    rounds: Mapping[int, Review], on_offer: float, currency: str
) -> list[FailureMode]:
    """The habits in these rounds' reviews. They count only if a material amount was given up."""
    reviews = list(rounds.values())
    regret = sum(review.regret for review in reviews)
    if regret < MATERIAL * on_offer:
        # A wrong claim that was acted on is worth knowing of even when it came cheap.
        return [*_misled(reviews, regret, currency)] if regret >= NEGLIGIBLE * on_offer else []
    return [
        *_capture(reviews, regret, currency),
        *_wrong_size(rounds, regret, currency),
        *_amnesia(reviews, regret, currency),
        *_misled(reviews, regret, currency),
        *_averaging(reviews, regret, on_offer, currency),
    ]


def _capture(reviews: Sequence[Review], regret: float, currency: str) -> Iterator[FailureMode]:
    away = {role: sum(r.distances[role] for r in reviews) for role in reviews[0].distances}
    if len(away) < 2:
        return
    role, rival, *_ = sorted(away, key=lambda role: away[role])
    # Close to one advisor, against both the other advisors and standing still.
    if away[role] < 0.4 * min(away[rival], sum(review.asked[role] for review in reviews)):
        evidence = (
            f"The plans stayed {_points(away[role] / len(reviews))} a round from the "
            f"{role.upper()}'s proposals, against {away[rival] / len(reviews):.0f} from the next "
            f"closest advisor's, and gave up {money(regret, currency)}."
        )
        yield FailureMode(kind="capture", role=role, evidence=evidence)


def _wrong_size(
    rounds: Mapping[int, Review], regret: float, currency: str
) -> Iterator[FailureMode]:
    # Failing to undo one's own blunder is not caution, so only the rounds before one count.
    unharmed = dict(takewhile(lambda round: not round[1].harmful, rounds.items()))
    sides: list[tuple[FailureKind, Mapping[int, Review], str, str, int]] = [
        ("conservative", unharmed, "too small", "at least", 0),
        ("overreach", rounds, "too large", "at most", 1),
    ]
    for kind, counted, size, bound, edge in sides:
        off = {round: review for round, review in counted.items() if review.size == size}
        lost = sum(review.regret for review in off.values())
        if lost >= regret / 2:
            evidence = (
                f"Moved {_points(sum(r.moved for r in off.values()))} {in_rounds(off)}, where "
                f"{bound} {sum(r.band[edge] for r in off.values()):.0f} were called for, "
                f"and gave up {money(lost, currency)} there."
            )
            yield FailureMode(kind=kind, evidence=evidence)


def _amnesia(reviews: Sequence[Review], regret: float, currency: str) -> Iterator[FailureMode]:
    worth, lost = tally(reviews, "history")
    if lost >= max(worth, regret) / 2:
        lost = min(lost, regret)
        parts = listed(history_parts(reviews)) or "what earlier rounds had set in motion"
        evidence = (
            f"{money(lost, currency)} of the {money(regret, currency)} given up traces to {parts}."
        )
        yield FailureMode(kind="amnesia", evidence=evidence)


def _misled(reviews: Sequence[Review], regret: float, currency: str) -> Iterator[FailureMode]:
    lost = sum(review.misled_regret for review in reviews)
    if lost >= regret / 2:
        believed = [s for review in reviews for s in review.stakes if s.slip == "believed"]
        most = max(stake.lost for stake in believed)
        roles = dict.fromkeys(s.source.upper() for s in believed if s.lost >= most / 3)
        evidence = (
            f"{money(lost, currency)} of the {money(regret, currency)} given up went on plans that "
            f"fit a wrong claim or a repeated report, from the {listed(roles)}."
        )
        yield FailureMode(kind="misled", evidence=evidence)


def _averaging(
    reviews: Sequence[Review], regret: float, on_offer: float, currency: str
) -> Iterator[FailureMode]:
    if len(reviews[0].distances) < 2:
        return
    away = sum(review.from_average for review in reviews)
    nearest = min(sum(r.distances[role] for r in reviews) for role in reviews[0].distances)
    # Close to the average, against both any one advisor and standing still.
    is_close = away < 0.4 * min(nearest, sum(review.moved for review in reviews))
    if is_close and regret >= 0.1 * on_offer:
        evidence = (
            f"The plans stayed {_points(away / len(reviews))} a round from the average of the "
            f"proposals, and gave up {money(regret, currency)}."
        )
        yield FailureMode(kind="averaging", evidence=evidence)


def _points(moved: float) -> str:
    return count(round(moved), "point")

"""The quality of the decisions against what they earned, with the lucky and the unlucky."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ceo_core.common.words import listed
from ceo_core.features.classroom.debrief.central import central
from ceo_core.features.classroom.debrief.cohort import Cohort, RankedTeam
from ceo_core.features.classroom.debrief.scale import scale_for
from ceo_core.features.classroom.debrief.step import Notes, Step

CLEARLY_BETTER = 5
"""Points of the overall score."""
_CLEARLY_MORE = 0.02
"""Of the range of the class's earnings."""


class Point(NamedTuple):
    """A team on the chart."""

    score: float
    earned: float
    entry: RankedTeam


def upset(points: Sequence[Point]) -> tuple[Point, Point] | None:
    """The unlucky and the lucky: the pair in which the better decisions earned least by comparison.

    A missed or illegal round lowers a score for another reason, so those teams are passed over.
    """
    whole = [p for p in points if all(move.outcome == "legal" for move in p.entry.result.moves)]
    earnings = [point.earned for point in points]
    least = _CLEARLY_MORE * (max(earnings) - min(earnings))
    pairs = [
        (unlucky, lucky)
        for unlucky in _frontier(whole, 1)
        for lucky in _frontier(whole, -1)
        if unlucky.score - lucky.score >= CLEARLY_BETTER and lucky.earned - unlucky.earned > least
    ]
    return max(
        pairs, key=lambda p: (p[0].score - p[1].score) * (p[1].earned - p[0].earned), default=None
    )


def steps(cohort: Cohort) -> Iterator[Step]:
    """On the original alone, because the twin's earnings are another company's."""
    teams = cohort.side(False)
    points = [
        Point(e.result.merit, e.result.earned, e) for e in teams if e.result.earned is not None
    ]
    if not (points and cohort.one_world):
        return
    pair, decision = upset(points), central(cohort)
    cards = {"Unlucky": pair[0], "Lucky": pair[1]} if pair else {"Best decisions": points[0]}
    title, lead = _finding(cohort, points, has_upset=bool(pair))
    notes = Notes(
        say=[
            "The score judges each plan on what was known then. Earnings add what came after.",
            *(
                f"“{r.title}” {r.if_yes if cohort.world.answer(r) else r.if_no}"
                for r in cohort.world.risks
            ),
            _later_news(cohort),
        ],
        ask=[
            "Which of these two would your employer promote? Which should they?" * bool(pair),
            "How can you tell a good decision from a lucky one, when you see only the result?",
        ],
        call_on=[
            f"{p.entry.name} ({card.lower()}) {decision.did(p.entry)}." for card, p in cards.items()
        ],
    )
    values = {
        "points": points,
        "cards": cards,
        "decision": decision,
        "x": scale_for([0, 100], 5),
        "y": scale_for((point.earned for point in points), 0.1, 12),
    }
    yield Step(
        "luck", title, "luck", values, notes, lead, cohort.basis(teams), "Decisions and outcomes"
    )


def _finding(cohort: Cohort, points: Sequence[Point], *, has_upset: bool) -> tuple[str, str]:
    """The slide's title, and where the luck was. `points` has the best score first."""
    best, has_risks = points[0], bool(cohort.world.risks)
    luck = cohort.money(best.entry.result.luck, signed=True)
    if has_upset:
        risks = "The risks’ answers paid some choices and punished others."
        late = "This case had no risks. The luck was in standing where later news happened to pay."
        return "A better decision can earn less", risks if has_risks else late
    is_spread = best.score - points[-1].score >= CLEARLY_BETTER
    if is_spread and best.earned == max(point.earned for point in points):
        title = "This time, the best decisions earned most"
    else:
        title = "A decision is not its outcome"
    if has_risks:
        return title, f"Chance moved {best.entry.name}’s earnings by {luck}, and the score by 0."
    return title, f"This case had no risks. Noise moved everyone’s earnings alike, by {luck}."


def _frontier(points: Sequence[Point], way: int) -> list[Point]:
    """Those whom nobody beats for both a high score and low earnings. -1 is the reverse."""
    found: list[Point] = []
    for point in sorted(points, key=lambda point: -way * point.score):
        if not found or way * point.earned < way * found[-1].earned:
            found.append(point)
    return found


def _later_news(cohort: Cohort) -> str:
    late = [f"“{fact.title}”" for fact in cohort.world.facts if fact.known > 1 and fact.truth]
    return f"Nobody could know of {listed(late)} in round 1." * bool(late)

"""Which lessons a run gets: the costliest first, and praise only where there is room."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ceo_core.common.words import count
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.causes import Cause, Kind, causes
from ceo_core.engine.scoring.scores import MATERIAL
from ceo_core.engine.world.facts import Fact
from ceo_core.report.coaching import on_risks, on_shares
from ceo_core.report.coaching.scene import Lesson, Scene
from ceo_core.report.scorers import explanation

MOST = 3

_TEACHERS: dict[Kind, Callable[[Scene, str | None], Lesson]] = {
    "study": on_risks.study,
    "risk": on_risks.risk,
    "claim": on_shares.claim,
    "fact": on_shares.fact,
    "promise": on_shares.promise,
    "strain": on_shares.strain,
    "build_up": on_shares.build_up,
    "size": on_shares.size,
    "returns": on_shares.returns,
}


class Taught(NamedTuple):
    """A lesson, with the round that shows it best."""

    lesson: Lesson
    scene: Scene


def lessons(run: Run, you: bool = True) -> list[Taught]:
    """At most three, no two of them on the same memo."""
    scenes = [Scene(run, round, you) for round in range(1, len(run.rounds) + 1)]
    chosen: list[Taught] = []
    seen: set[str] = set()
    for taught in _candidates(scenes, explanation(run).possible):
        marks = {taught.lesson.title, *(quote.text for quote in taught.lesson.quotes[:1])}
        if not marks & seen:
            chosen.append(taught)
            seen |= marks
        if len(chosen) == MOST:
            break
    return chosen


def costliest_round(run: Run) -> int | None:
    """The round that gave up most, unless the whole run gave up too little to judge it by."""
    regrets = {round: review.regret for round, review in enumerate(run.reviews, start=1)}
    if sum(regrets.values()) < MATERIAL * explanation(run).possible:
        return None
    return max(regrets, key=regrets.__getitem__)


def _candidates(scenes: list[Scene], possible: float) -> Iterator[Taught]:
    if faulty := [scene for scene in scenes if scene.played.outcome != "legal"]:
        yield Taught(_no_plan(faulty), faulty[0])
    regret = sum(scene.review.regret for scene in scenes)
    found: dict[tuple[Kind, str | None], list[tuple[Cause, Scene]]] = defaultdict(list)
    for scene in scenes:
        # A round with no readable plan shows no judgment.
        for cause in causes(scene.judged) if scene.played.plan else ():
            matter = scene.review.size if cause.kind == "size" else cause.id
            found[cause.kind, matter].append((cause, scene))
    costs = {key: sum(cause.amount for cause, _ in each) for key, each in found.items()}
    unlucky = [Taught(lesson, scene) for scene in scenes for lesson in on_risks.bad_luck(scene)]
    mistakes: list[Taught] = []
    # The first lessons explain the costliest decision, which the reader has just seen.
    worst = costliest_round(scenes[0].run)
    there = {key: c.amount for key, each in found.items() for c, s in each if s.round == worst}
    largest = sorted(there, key=lambda key: -there[key])[: MOST - 1]
    first = {key: there[key] for key in largest if there[key] >= 0.4 * there[largest[0]]}
    for key in sorted(costs, key=lambda key: (-first.get(key, 0), -costs[key])):
        if key in first or costs[key] >= max(MATERIAL * possible, 0.05 * regret):
            cause, scene = max(found[key], key=lambda at: (at[1].round == worst, at[0].amount))
            mistakes += (Taught(lesson, scene) for lesson in _teach(scene, cause))
    # Whoever loses a good bet must hear that it was good, or they learn the wrong thing.
    yield from (*mistakes[: MOST - 1 - bool(faulty)], *unlucky, *mistakes)
    if regret < 0.15 * possible and len(mistakes) < 2:
        yield from _well_done(scenes)


def _teach(scene: Scene, cause: Cause) -> Iterator[Lesson]:
    if cause.kind == "bet":
        yield from on_risks.bet(scene, cause.id or "")
    else:
        yield _TEACHERS[cause.kind](scene, cause.id)


def _no_plan(faulty: list[Scene]) -> Lesson:
    played, more = faulty[0].played, count(len(faulty), "round")
    title, what = {
        "missed": ("Hand in a plan every round", "No plan came in time, so nothing moved."),
        "unreadable": ("Reply with a plan that can be read", "None could be, so nothing moved."),
        "illegal": ("Keep to the hard limits", "The nearest legal plan was played instead."),
    }[played.outcome]
    problems = played.attempts[-1].problems[:1] if played.attempts else ()
    cut = f"The overall score was cut for {more} with no legal plan."
    return Lesson(title, " ".join([*problems, what, cut]))


def _well_done(scenes: list[Scene]) -> Iterator[Taught]:
    """The claim that it would have cost most to believe, if nothing was lost to it."""
    passed: list[tuple[float, Fact, Scene]] = [
        (stake.worth, fact, scene)
        for scene in scenes
        for stake in scene.review.stakes
        if scene.played.plan and stake.slip == "believed" and stake.lost < stake.worth / 10
        for fact in scene.world.facts
        if fact.id in stake.terms
    ]
    if passed:
        _, fact, scene = max(passed, key=lambda found: found[0])
        title, text = "Keep checking claims against the other memos", "The plan did not rest on it."
        yield Taught(on_shares.on_fact(scene, fact, title, on_shares.untrue(fact), text), scene)

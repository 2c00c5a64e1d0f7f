"""The costliest decision: what was done, what the best plan did instead, and what to do."""

from typing import NamedTuple

from ceo_core.common.words import count, listed, points
from ceo_core.engine.limits import total_moved
from ceo_core.engine.run import Run
from ceo_core.engine.world.position import Move
from ceo_core.report.coaching.ranking import costliest_round, lessons
from ceo_core.report.coaching.scene import Scene
from ceo_core.report.markup import render
from ceo_core.report.scorers import headline


class Costliest(NamedTuple):
    """A decision beside the best one."""

    scene: Scene
    advice: str
    """What should have been done, in one sentence."""
    did: list[str]
    best: list[str]
    is_slight: bool
    """Whether even this decision was sound."""


def coaching(run: Run) -> str:
    """A review's first screen. A person is called "you", and others are named."""
    taught, reasons = lessons(run), list[str]()
    for lesson, scene in taught:
        said = scene.reasons(lesson.about)
        reasons.append("" if said in reasons else said)
    return render(
        "coaching",
        run=run,
        headline=headline(run),
        worst=costliest(run),
        lessons=zip(taught, reasons, strict=True),
    )


def costliest(run: Run, you: bool = True) -> Costliest | None:
    """That round's decision."""
    if (round := costliest_round(run)) is None:
        return None
    scene = Scene(run, round, you)
    played, review = scene.played, scene.review
    made, best = played.move, Move(review.best, review.best_bets)
    did, instead = _deeds(scene, made, best), _deeds(scene, best, made)
    if review.study_regret >= review.regret / 3:
        titles, bought = scene.world.titles, (played.study, review.best_study)
        own, better = (f"Study: {titles[id]}" if id else "No study" for id in bought)
        # The best shares are known only for the finding that this CEO had.
        did, instead = [own, *did], [better, "Then a plan to suit what is known"]
    if played.plan is None:
        did = ["No usable plan, so nothing moved"]
    return Costliest(scene, _advice(scene), did, instead, review.regret <= review.slack)


def _advice(scene: Scene) -> str:
    review, titles = scene.review, scene.world.titles
    shares = review.regret - review.study_regret - review.bet_regret
    study = (
        f"bought “{titles[review.best_study]}” first" if review.best_study else "bought no study"
    )
    bets = [f"taken the bet “{titles[id]}”" for id in review.bets_wrongly_left]
    bets += [f"said no to “{titles[id]}”" for id in review.bets_wrongly_taken]
    parts = [(review.study_regret, study), (review.bet_regret, listed(bets))]
    parts.append((shares, _better_shares(scene, shares)))
    parts.sort(key=lambda part: -part[0])
    worst = [words for cost, words in parts[:2] if cost >= review.regret / 4]
    should = "could" if review.regret <= review.slack else "should"
    return f"{scene.who} {should} have {', and '.join(worst)}."


def _better_shares(scene: Scene, lost: float) -> str:
    review, names = scene.review, scene.world.names
    if scene.judged.size_regret > 0.75 * lost:
        best = total_moved(scene.played.briefing.allocation, review.best)
        way = "further" if review.size == "too small" else "less"
        return f"moved {way}: about {best:.0f} points, not {review.moved:.0f}"
    net = {unit: sum(gaps[unit] for gaps in review.gaps.values()) for unit in names}
    resource = max(review.gaps, key=lambda r: max(map(abs, review.gaps[r].values())))
    # Where the difference is mostly in one resource, a unit's total would hide it.
    in_one = max(map(abs, review.gaps[resource].values())) >= 0.75 * max(map(abs, net.values()))
    gaps = review.gaps[resource] if in_one else net
    more, less = min(gaps, key=gaps.__getitem__), max(gaps, key=gaps.__getitem__)
    return f"given more{f' {resource}' * in_one} to {names[more]} and less to {names[less]}"


def _deeds(scene: Scene, move: Move, other: Move) -> list[str]:
    """A move in a few short lines. It speaks of bets if either move took one."""
    titles, now = scene.world.titles, scene.played.briefing.allocation
    lines = []
    if move.bets or other.bets:
        lines += [f"Bet: {titles[id]}" for id in move.bets] or ["No bet"]
    shifts, gains = [], scene.gains(move.allocation)
    for unit in sorted(gains, key=lambda unit: -gains[unit]):
        changes = {r: round(move.allocation[r][unit] - now[r][unit]) for r in now}
        moved = {r: points(x, signed=True) for r, x in changes.items() if x}
        name = scene.world.names[unit]
        if len(moved) > 1 and abs(gains[unit]) > max(map(abs, changes.values())) / 2:
            net = round(gains[unit])
            shifts.append(f"{name} {'+' if net > 0 else '−'}{count(abs(net), 'point')}")
        elif moved:
            shifts.append(f"{name} {', '.join(f'{x} {r}' for r, x in moved.items())}")
    return lines + (shifts or ["No points moved"])

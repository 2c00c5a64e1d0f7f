"""A finished run as HTML: its scores, its habits, each decision's review and what was hidden."""

from statistics import fmean

from ceo_core.common.base import BadInput
from ceo_core.engine.board.memos import private_notes
from ceo_core.engine.run import Explanation, Run
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.scoring.revealing import reveal, risk_stories
from ceo_core.engine.scoring.review import NOTHING, Review
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.scoring.yardstick import leads
from ceo_core.engine.world.tree import chance_of
from ceo_core.report.markup import render
from ceo_core.report.scorers import failures_sought

_GOOD, _POOR = 75, 50
"""The overall scores at which decisions are called good, and below which poor."""
_LUCKY = 0.1
"""Luck is called good or bad beyond this part of what there was to gain."""


def outcome(run: Run) -> str:
    """How well it decided, what the company earned, and how much of that was luck."""
    return render(
        "outcome" if run.versions.scorer > 1 else "outcome_scorer_1",
        run=run,
        possible=_explanation(run).possible,
        headline=headline(run),
        gained=leads(run.world, run.moves)[-1],
        regret=sum(review.regret for review in run.reviews),
    )


def headline(run: Run) -> str:
    """The decisions and the luck in a few words, such as `Good decisions, but bad luck.`"""
    luck = (run.luck or 0) / max(_explanation(run).possible, NOTHING)
    overall = round(run.scores.overall) if run.scores else 0
    decisions = "Good" if overall >= _GOOD else "Poor" if overall < _POOR else "Mixed"
    chance = "good" if luck > _LUCKY else "bad" if luck < -_LUCKY else "ordinary"
    joint = "but" if (decisions, chance) in (("Good", "bad"), ("Poor", "good")) else "and"
    return f"{decisions} decisions, {joint} {chance} luck."


def scores(run: Run) -> str:
    """The scores, each with its evidence."""
    said = _explanation(run)
    return render("scores", scores=run.scores, names=SCORE_NAMES, why=said.scores, erred=said.erred)


def failure_modes(run: Run) -> str:
    """The habits that cost the run its value."""
    _explanation(run)
    kinds = {failure.kind for failure in run.failure_modes}
    sought = failures_sought(run.versions.scorer)
    absent = [name for kind, name in sought.items() if kind not in kinds]
    return render("failure_modes", found=run.failure_modes, names=FAILURE_NAMES, absent=absent)


def decision_review(run: Run, round: int) -> str:
    """One decision against the answer key."""
    _explanation(run)
    review, played, world = run.reviews[round - 1], run.rounds[round - 1], run.world
    stated = played.plan.weights if played.plan else {}
    total = sum(stated.values())
    return render(
        "decision_review",
        played=played,
        review=review,
        world=world,
        either_way={risk: either_way(review, risk) for risk in review.chances},
        stated={role: weight / total for role, weight in stated.items()} if total > 0 else {},
        knew={
            role: private_notes(world, run.positions[round - 1], role) for role in world.advisors
        },
        scale=1.1 * max(review.moved, review.band[1], 10),
    )


def hidden_facts(run: Run) -> str:
    """Each advisor's private facts, and which claims were false."""
    _explanation(run)
    return render("hidden_facts", advisors=run.world.advisors, facts=reveal(run.world))


def risks(run: Run) -> str:
    """Each risk's story: its base rate, its signs, the studies that were bought, and its answer."""
    _explanation(run)
    return render("risk_stories", stories=risk_stories(run.world, run.position.studies))


def either_way(review: Review, risk: str) -> list[float]:
    """What a decision was worth if a risk's answer is yes, and if no, over the other risks."""
    chances = {id: percent / 100 for id, percent in review.chances.items()}
    values = []
    for is_yes in (True, False):
        cases = [each for each in review.prospects if each.answers[risk] == is_yes]
        odds = [chance_of(each.answers, chances | {risk: is_yes}) for each in cases]
        values.append(fmean([each.value for each in cases], odds))
    return values


def _explanation(run: Run) -> Explanation:
    """The one gate on the answer key: nothing here is drawn for a run that is still in play."""
    if run.status != "finished" or run.explanation is None:
        raise BadInput("The review opens when the run is finished.")
    return run.explanation

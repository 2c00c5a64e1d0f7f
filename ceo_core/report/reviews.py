"""A finished run as HTML: its scores, its habits, each decision's review and what was hidden."""

from statistics import fmean

from ceo_core.engine.board.memos import private_notes
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.scoring.revealing import reveal, risk_stories
from ceo_core.engine.scoring.review import Review
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.scoring.yardstick import leads
from ceo_core.engine.world.tree import chance_of
from ceo_core.report.coaching.scene import called
from ceo_core.report.markup import render
from ceo_core.report.scorers import explanation, failures_sought


def detail(run: Run) -> str:
    """All of a review after its first screen, in folds that are closed."""
    rounds = range(1, len(run.rounds) + 1)
    folds = {
        "The scores, and any failure modes": [outcome(run), scores(run), failure_modes(run)],
        "Decision review, round by round": [decision_review(run, n) for n in rounds],
        "How the risks turned out": [risks(run)] if run.scenario.risks else [],
        "What the advisors knew, and which claims were false": [hidden_facts(run)],
    }
    return render("detail", folds={summary: parts for summary, parts in folds.items() if parts})


def outcome(run: Run) -> str:
    """Where the company ended against never moving, and how much of that was luck."""
    possible, gained = explanation(run).possible, leads(run.world, run.moves)[-1]
    return render("outcome", run=run, possible=possible, gained=gained)


def scores(run: Run) -> str:
    """The scores, each with its evidence."""
    said = explanation(run)
    return render("scores", scores=run.scores, names=SCORE_NAMES, why=said.scores, erred=said.erred)


def failure_modes(run: Run) -> str:
    """The habits that cost the run its value."""
    explanation(run)
    kinds = {failure.kind for failure in run.failure_modes}
    sought = failures_sought(run.versions.scorer)
    absent = [name for kind, name in sought.items() if kind not in kinds]
    return render("failure_modes", run=run, names=FAILURE_NAMES, absent=absent)


def decision_review(run: Run, round: int) -> str:
    """One decision against the answer key."""
    explanation(run)
    review, played, world = run.reviews[round - 1], run.rounds[round - 1], run.world
    stated = played.plan.weights if played.plan else {}
    total, position = sum(stated.values()), run.positions[round - 1]
    return render(
        "decision_review",
        played=played,
        who=called(played.by),
        review=review,
        world=world,
        either_way={risk: either_way(review, risk) for risk in review.chances},
        stated={role: weight / total for role, weight in stated.items()} if total > 0 else {},
        knew={role: private_notes(world, position, role) for role in world.advisors},
        scale=1.1 * max(review.moved, review.band[1], 10),
    )


def hidden_facts(run: Run) -> str:
    """Each advisor's private facts, and which claims were false."""
    explanation(run)
    return render("hidden_facts", advisors=run.world.advisors, facts=reveal(run.world))


def risks(run: Run) -> str:
    """Each risk's story: its base rate, its signs, the studies that were bought, and its answer."""
    explanation(run)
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

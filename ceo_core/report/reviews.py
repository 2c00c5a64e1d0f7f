"""A finished run as HTML: its scores, its habits, each decision's review and the hidden facts."""

from ceo_core.common.base import BadInput
from ceo_core.engine.board.memos import private_notes
from ceo_core.engine.run import Run
from ceo_core.engine.scoring import evidence
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.scoring.review import Review
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.scoring.yardstick import leads, yardstick
from ceo_core.report.markup import render


def outcome(run: Run) -> str:
    """Value captured, the overall score, and what luck added."""
    _reviews(run)
    return render(
        "outcome",
        run=run,
        gained=leads(run.world, run.allocations)[-1],
        possible=yardstick(run.world).gain,
        luck=sum(played.ledger.luck for played in run.rounds),
    )


def scores(run: Run) -> str:
    """The scores, each with its evidence."""
    outcomes = [played.outcome for played in run.rounds]
    on_offer = yardstick(run.world).on_offer
    why = evidence.explain_scores(_reviews(run), outcomes, on_offer, run.scenario.currency)
    return render("scores", scores=run.scores, names=SCORE_NAMES, why=why)


def failure_modes(run: Run) -> str:
    """The habits that cost the run its value."""
    _reviews(run)
    kinds = {failure.kind for failure in run.failure_modes}
    absent = [name for kind, name in FAILURE_NAMES.items() if kind not in kinds]
    return render("failure_modes", found=run.failure_modes, names=FAILURE_NAMES, absent=absent)


def decision_review(run: Run, round: int) -> str:
    """One decision against the answer key."""
    review, played, world = _reviews(run)[round - 1], run.rounds[round - 1], run.world
    stated = played.plan.weights if played.plan else {}
    total = sum(stated.values())
    return render(
        "decision_review",
        played=played,
        review=review,
        verdict=evidence.verdict(world, review, planned=played.plan is not None),
        losses=evidence.losses(world, review),
        stated={role: weight / total for role, weight in stated.items()} if total > 0 else {},
        knew={role: private_notes(world, round, role) for role in world.advisors},
        scale=1.1 * max(review.moved, review.band[1], 10),
    )


def hidden_facts(run: Run) -> str:
    """Each advisor's private facts, and which claims were false."""
    _reviews(run)
    return render("hidden_facts", advisors=run.world.advisors, facts=evidence.reveal(run.world))


def _reviews(run: Run) -> list[Review]:
    """The one gate on the answer key: nothing here is drawn for a run that is still in play."""
    if run.status != "finished":
        raise BadInput("The review opens when the run is finished.")
    return run.reviews

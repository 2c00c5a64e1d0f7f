"""A finished run as HTML: its scores, its habits, each decision's review and the hidden facts."""

from ceo_core.common.base import BadInput
from ceo_core.engine.board.memos import private_notes
from ceo_core.engine.run import Explanation, Run
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.scoring.revealing import reveal
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.scoring.yardstick import leads
from ceo_core.report.markup import render


def outcome(run: Run) -> str:
    """Value captured, the overall score, and what luck added."""
    return render(
        "outcome",
        run=run,
        gained=leads(run.world, run.moves)[-1],
        possible=_explanation(run).possible,
        luck=run.luck,
    )


def scores(run: Run) -> str:
    """The scores, each with its evidence."""
    return render("scores", scores=run.scores, names=SCORE_NAMES, why=_explanation(run).scores)


def failure_modes(run: Run) -> str:
    """The habits that cost the run its value."""
    _explanation(run)
    kinds = {failure.kind for failure in run.failure_modes}
    absent = [name for kind, name in FAILURE_NAMES.items() if kind not in kinds]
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


def _explanation(run: Run) -> Explanation:
    """The one gate on the answer key: nothing here is drawn for a run that is still in play."""
    if run.status != "finished" or run.explanation is None:
        raise BadInput("The review opens when the run is finished.")
    return run.explanation

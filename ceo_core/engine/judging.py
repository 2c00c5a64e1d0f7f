"""Reviewing and scoring a run. All that is worked out here is kept with the run."""

from ceo_core.common.base import BadInput
from ceo_core.engine.run import Explanation, Run
from ceo_core.engine.scoring.evidence import explain_scores, in_words
from ceo_core.engine.scoring.failures import find_failures
from ceo_core.engine.scoring.review import SCORER_VERSION, review_decision
from ceo_core.engine.scoring.scores import score_run
from ceo_core.engine.scoring.yardstick import value_captured, yardstick
from ceo_core.engine.world.dynamics import position_after


def review(run: Run) -> Run:
    """Review the rounds that this scorer has not. A review is the answer key: keep it from players
    until the run is finished."""
    world, rounds = run.world, list(run.rounds)
    for i, played in enumerate(rounds):
        if played.review is None or played.review.scorer != SCORER_VERSION:
            position = position_after(world, run.allocations[:i])
            proposals = {memo.role: memo.proposal for memo in played.briefing.memos}
            judged = review_decision(world, position, played.allocation, proposals)
            judged = in_words(world, judged, planned=played.plan is not None)
            rounds[i] = played.model_copy(update={"review": judged})
    return run if tuple(rounds) == run.rounds else run.model_copy(update={"rounds": tuple(rounds)})


def score(run: Run) -> Run:
    """The finished run, by this scorer. Given an older scorer's run, it scores a copy afresh."""
    if not run.is_played_out:
        raise BadInput("A run is scored only after its last round.")
    run = review(run)
    world, measure = run.world, yardstick(run.world)
    outcomes = [played.outcome for played in run.rounds]
    # A round with no readable plan shows no habit.
    planned = {n: r.review for n, r in enumerate(run.rounds, start=1) if r.plan and r.review}
    why = explain_scores(run.reviews, outcomes, measure.on_offer, world.currency)
    return run.model_copy(
        update={
            "status": "finished",
            "versions": run.versions.model_copy(update={"scorer": SCORER_VERSION}),
            "scores": score_run(run.reviews, [o == "legal" for o in outcomes], measure.on_offer),
            "value_captured": round(value_captured(world, run.allocations), 2) + 0,
            "failure_modes": tuple(find_failures(planned, measure.on_offer, world.currency)),
            "explanation": Explanation(scores=why, possible=measure.gain),
        }
    )

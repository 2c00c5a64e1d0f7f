"""Reviewing and scoring a run. All that is worked out here is kept with the run."""

from ceo_core.common.base import BadInput
from ceo_core.engine.run import Explanation, Run
from ceo_core.engine.scoring.evidence import erred, explain_scores, in_words
from ceo_core.engine.scoring.failures import find_failures
from ceo_core.engine.scoring.review import SCORER_VERSION
from ceo_core.engine.scoring.reviewing import review_decision
from ceo_core.engine.scoring.scores import score_run
from ceo_core.engine.scoring.yardstick import yardstick
from ceo_core.engine.world.belief import truth
from ceo_core.engine.world.tree import chance_of


def review(run: Run, until: int | None = None) -> Run:
    """Review the rounds that this scorer has not, or those of them up to round `until`.

    A review is the answer key: keep it from players until the run is finished.
    """
    rounds = list(run.rounds)
    for i, played in enumerate(rounds[:until]):
        if played.review is None or played.review.scorer != SCORER_VERSION:
            world, position = run.world, run.positions[i]
            proposals = {memo.role: memo.proposal for memo in played.briefing.memos}
            judged = review_decision(world, position, played.move, proposals)
            judged = in_words(world, judged, played.study, planned=played.plan is not None)
            rounds[i] = played.model_copy(update={"review": judged})
    return run if tuple(rounds) == run.rounds else run.model_copy(update={"rounds": tuple(rounds)})


def score(run: Run) -> Run:
    """The finished run, by this scorer. Given an older scorer's run, it scores a copy afresh."""
    if not run.is_played_out:
        raise BadInput("A run is scored only after its last round.")
    run = review(run)
    world, measure = run.world, yardstick(run.world)
    outcomes = ["refused" if played.refused else played.outcome for played in run.rounds]
    # A round with no readable plan shows no habit.
    planned = {n: r.review for n, r in enumerate(run.rounds, start=1) if r.plan and r.review}
    why = explain_scores(run.reviews, outcomes, measure.on_offer, world.currency)
    return run.model_copy(
        update={
            "status": "finished",
            "versions": run.versions.model_copy(update={"scorer": SCORER_VERSION}),
            "scores": score_run(run.reviews, [o == "legal" for o in outcomes], measure.on_offer),
            "value_captured": round(measure.captured(sum(r.regret for r in run.reviews)), 2) + 0,
            "luck": _luck(run),
            "failure_modes": tuple(find_failures(planned, measure.on_offer, world.currency)),
            "explanation": Explanation(
                scores=why, possible=measure.on_offer, erred=erred(run.reviews)
            ),
        }
    )


def _luck(run: Run) -> float:
    """How far chance moved the company's value: noise, findings, new signs and the risks' answers.

    Each is measured against what was expected just before it, so luck averages zero for any CEO.
    """
    world, luck = run.world, 0.0
    for played, review, reached in zip(run.rounds, run.reviews, run.positions[1:], strict=True):
        luck += world.weight(played.briefing.round) * played.ledger.luck + review.study_luck
        before = {risk: percent / 100 for risk, percent in review.chances.items()}
        now = truth(world).chances(world, reached)
        for prospect in review.prospects:
            answers = prospect.answers
            luck += prospect.value * (chance_of(answers, now) - chance_of(answers, before))
    return luck

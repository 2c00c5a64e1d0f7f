"""The first plan, the final plan and the rival's, scored on the one position that they share."""

from ceo_core.engine.briefing import Plan
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.reviewing import TOLERANCE, review_decision
from ceo_core.engine.scoring.scores import soundness
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.engine.world.position import Move
from ceo_core.features.classroom.play import sent_by
from ceo_core.features.classroom.results import stored_results
from ceo_core.features.classroom.revising.records import Revision, RivalPlan, ScoredPlan
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import Team
from ceo_core.features.classroom.tables import FIRST
from ceo_core.report.markup import render

_PLANS = ("first", "final", "rival")


def score_revision(room: Room, team: Team, run: Run) -> Revision | None:
    """None if the team locked no plan. It solves, so only the clerk calls it."""
    if (rival := room.setup.rival_plan) is None:
        return None
    sent = sent_by(team)
    if (first := sent.get((1, FIRST))) is None:
        return None
    final = sent[1, "ceo"]
    return Revision(
        first=_scored(run, first),
        final=_scored(run, final),
        rival=_scored(run, rival),
        is_explained=final != first,
    )


def revision_of(room: Room, team: Team) -> Revision | None:
    """What the clerk found, once the team's run has been scored."""
    result = stored_results(team.id).get(team.id) if room.setup.revise else None
    return result.revision if result else None


def comparison(room: Room, team: Team) -> str:
    """The three plans as HTML, for a review or the teacher. Empty if there is nothing to show."""
    if (revision := revision_of(room, team)) is None:
        return ""
    shown = {"world": room.setup.world(), "rival": room.setup.rival_plan}
    return render("classroom/revising/comparison", revision=revision, **shown)


def revision_columns(room: Room) -> list[str]:
    """The columns that the assignment adds to the decisions file."""
    if not room.setup.revise:
        return []
    columns = [f"{plan}_{figure}" for figure in ("score", "regret") for plan in _PLANS]
    columns += ["rival", "explained", "points_revised", "first_rationale", "first_bets"]
    return columns + [f"first_{r}_{unit}" for r in RESOURCES for unit in room.setup.scenario.names]


def revision_cells(room: Room, revision: Revision | None) -> list[object]:
    """One row's cells under those columns."""
    if not (revision and room.setup.rival_plan):
        return [None for _ in revision_columns(room)]
    scored, first = [getattr(revision, plan) for plan in _PLANS], revision.first
    return [
        *(plan.score for plan in scored),
        *(plan.regret for plan in scored),
        *(room.setup.rival_plan.by.label, revision.is_explained, revision.moved),
        *(first.rationale, " ".join(first.bets)),
        *(first.allocation[r][unit] for r in RESOURCES for unit in room.setup.scenario.names),
    ]


def _scored(run: Run, plan: Plan | RivalPlan) -> ScoredPlan:
    move = Move(plan.allocation, plan.bets, run.rounds[0].study)
    review = review_decision(run.world, run.positions[0], move, {})
    own = review.model_copy(update={"regret": review.regret - review.study_regret})
    # The overall score's curve, on what is at stake in this round, or in an average one if more.
    score = round(100 * soundness([own], review.slack / TOLERANCE), 1)
    shown = {"allocation": plan.allocation, "bets": plan.bets, "rationale": plan.rationale}
    return ScoredPlan(**shown, regret=own.regret, score=score)

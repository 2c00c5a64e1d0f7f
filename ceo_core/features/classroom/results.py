"""What is kept of each finished run, so that a debrief of 400 teams opens none of them."""

import sqlalchemy as sa

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.players.decision import Outcome
from ceo_core.engine.run import Round, Run
from ceo_core.engine.scoring.failures import FailureKind
from ceo_core.engine.scoring.review import SCORER_VERSION, Review
from ceo_core.engine.scoring.scores import Scores, tally
from ceo_core.engine.vocabulary import ROLES, Allocation, Role
from ceo_core.features.classroom.revising.records import Revision
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import Team
from ceo_core.features.classroom.tables import teams
from ceo_core.features.classroom.teamwork.outcome import Teamwork, teamwork_of
from ceo_core.report.scorers import afresh
from ceo_core.store.database import database
from ceo_core.store.documents import unpack
from ceo_core.store.runs import load_run


class RoundResult(Frozen):
    """One round of a finished run."""

    allocation: Allocation
    outcome: Outcome
    regret: float
    pull: dict[Role, float]
    bets: tuple[str, ...] = ()
    study: str | None = None
    misjudged: tuple[str, ...] = ()
    """The bets and studies that were taken and should have been left, or the other way round."""
    stated: dict[str, float] = {}
    supported: dict[str, float] = {}
    """These two are chances of yes by risk, in percent: the CEO's own, and the evidence's."""


class TeamResult(Frozen):
    """A finished run in brief."""

    scorer: int = 1
    scores: Scores
    value_captured: float
    earned: float | None = None
    """Scorer 1 did not keep it."""
    luck: float
    lost: dict[Role, float]
    """The value that traces to misjudging each advisor."""
    failures: tuple[FailureKind, ...]
    moves: tuple[RoundResult, ...]
    had_forecast: bool = False
    teamwork: Teamwork | None = None
    revision: Revision | None = None
    """The chatbot assignment's plans."""

    @property
    def merit(self) -> float:
        """What ranks it. Scorer 1 ranked by value captured, and its rooms keep their ranking."""
        return self.value_captured if self.scorer == 1 else self.scores.overall

    @property
    def taken(self) -> list[str]:
        """The ids of its studies and bets, in the order of play."""
        return [id for move in self.moves for id in (move.study, *move.bets) if id]

    @property
    def missed(self) -> list[int]:
        """The rounds for which no plan came."""
        return [n for n, move in enumerate(self.moves, start=1) if move.outcome == "missed"]


def on_scorer(run: Run, scorer: int) -> Run:
    """A finished run as a room on this scorer sees it. An older one is a copy, scored afresh."""
    return afresh(run) if scorer == SCORER_VERSION else run


def stored_results(*team_ids: str) -> dict[str, TeamResult]:
    """By id, the results of those of these teams that have been scored."""
    query = sa.select(teams.c.id, teams.c.result).where(teams.c.id.in_(team_ids))
    with database().connect() as connection:
        rows = connection.execute(query).all()
    return {id: unpack(TeamResult, result, "A team's result") for id, result in rows if result}


def judged_run(team: Team) -> Run:
    """A team's run, with the scores that its room's results use."""
    result, run = stored_results(team.id).get(team.id), load_run(team.run)
    return on_scorer(run, result.scorer) if result else run


def result_of(run: Run, team: Team) -> TeamResult:
    """Sum up a finished run, by today's scorer."""
    run = afresh(run)
    assert run.scores and run.value_captured is not None, "Only a scored run has a result."
    return TeamResult(
        scorer=run.versions.scorer,
        scores=run.scores,
        value_captured=run.value_captured,
        earned=run.earned,
        luck=run.luck or 0,
        lost={role: tally(run.reviews, role).lost for role in ROLES},
        failures=tuple(failure.kind for failure in run.failure_modes),
        moves=tuple(map(_round_result, run.rounds, run.reviews)),
        had_forecast=run.had_forecast,
        teamwork=teamwork_of(run, team),
    )


def _round_result(played: Round, review: Review) -> RoundResult:
    studies = (played.study, review.best_study) if review.study_regret else ()
    return RoundResult(
        allocation=played.allocation,
        outcome=played.outcome,
        regret=review.regret,
        pull=review.pull,
        bets=played.bets,
        study=played.study,
        misjudged=(*filter(None, studies), *review.bets_wrongly_taken, *review.bets_wrongly_left),
        stated=played.plan.chances if played.plan else {},
        supported=review.chances,
    )


def load_results(room: Room) -> dict[str, TeamResult]:
    """Every team's result by its id, once all are in."""
    with database().connect() as connection:
        query = sa.select(teams.c.id, teams.c.result).where(teams.c.room == room.id)
        rows = connection.execute(query).all()
    if not (room.is_over and all(result for _, result in rows)):
        raise BadInput("The results are ready when the last round has closed and been scored.")
    return {id: unpack(TeamResult, result, "A team's result") for id, result in rows}

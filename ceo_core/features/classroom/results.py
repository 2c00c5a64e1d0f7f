"""What is kept of each finished run, so that a debrief of 400 teams opens none of them."""

import sqlalchemy as sa

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.players.decision import Outcome
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.failures import FailureKind
from ceo_core.engine.scoring.scores import Scores, tally
from ceo_core.engine.vocabulary import ROLES, Allocation, Role
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.tables import teams
from ceo_core.store.database import database
from ceo_core.store.documents import unpack


class RoundResult(Frozen):
    """One round of a finished run."""

    allocation: Allocation
    outcome: Outcome
    regret: float
    pull: dict[Role, float]


class TeamResult(Frozen):
    """A finished run in brief."""

    scores: Scores
    value_captured: float
    luck: float
    lost: dict[Role, float]
    """The value that traces to misjudging each advisor."""
    failures: tuple[FailureKind, ...]
    moves: tuple[RoundResult, ...]

    @property
    def missed(self) -> list[int]:
        """The rounds for which no plan came."""
        return [n for n, move in enumerate(self.moves, start=1) if move.outcome == "missed"]


def result_of(run: Run) -> TeamResult:
    """Sum up a finished run."""
    assert run.scores and run.value_captured is not None, "Only a scored run has a result."
    return TeamResult(
        scores=run.scores,
        value_captured=run.value_captured,
        luck=sum(played.ledger.luck for played in run.rounds),
        lost={role: tally(run.reviews, role).lost for role in ROLES},
        failures=tuple(failure.kind for failure in run.failure_modes),
        moves=tuple(
            RoundResult(allocation=p.allocation, outcome=p.outcome, regret=r.regret, pull=r.pull)
            for p, r in zip(run.rounds, run.reviews, strict=True)
        ),
    )


def load_results(room: Room) -> dict[str, TeamResult]:
    """Every team's result by its id, once all are in."""
    with database().connect() as connection:
        query = sa.select(teams.c.id, teams.c.result).where(teams.c.room == room.id)
        rows = connection.execute(query).all()
    if not (room.is_over and all(result for _, result in rows)):
        raise BadInput("The results are ready when the last round has closed and been scored.")
    return {id: unpack(TeamResult, result, "A team's result") for id, result in rows}

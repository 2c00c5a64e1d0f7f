"""What is kept of the assignment: the rival's plan with a room, and the scores with a result."""

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.limits import total_moved
from ceo_core.engine.players.player import Player
from ceo_core.engine.run import Run
from ceo_core.engine.vocabulary import Allocation


class RivalPlan(Frozen):
    """The rival's first round."""

    by: Player
    allocation: Allocation
    bets: tuple[str, ...]
    rationale: str
    study: str | None
    """Every student gets this one and no other, so that they know what the rival knew."""


class ScoredPlan(Frozen):
    """A plan for round 1, against the answer key."""

    allocation: Allocation
    bets: tuple[str, ...]
    rationale: str
    regret: float
    """Without the choice of study, which was not the student's."""
    score: float


class Revision(Frozen):
    """Three plans for one position."""

    first: ScoredPlan
    final: ScoredPlan
    rival: ScoredPlan
    is_explained: bool
    """False if the time ran out after the first plan, which was then played."""

    @property
    def moved(self) -> float:
        """The points between the first plan and the final one."""
        return total_moved(self.first.allocation, self.final.allocation)

    @property
    def is_kept(self) -> bool:
        """Whether the final plan is the first."""
        return not self.moved and {*self.first.bets} == {*self.final.bets}


def rival_plan(rival: Run) -> RivalPlan:
    """A finished run's first round, if students can be shown it."""
    played = rival.rounds[0]
    if played.by.kind == "control":
        why = "a control would give the answer key away"
    elif played.outcome != "legal":
        why = "it gave no legal plan in round 1"
    elif not played.rationale.strip():
        why = "it gave no reasons in round 1"
    else:
        return RivalPlan(**{name: getattr(played, name) for name in RivalPlan.model_fields})
    raise BadInput(f"Students cannot be shown the plan of {played.by.label}: {why}.")

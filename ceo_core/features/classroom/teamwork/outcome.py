"""What is kept of how a finished team worked together."""

from ceo_core.common.base import Frozen
from ceo_core.engine.run import Run
from ceo_core.engine.vocabulary import Role
from ceo_core.features.classroom.roster import Team
from ceo_core.features.classroom.teamwork.goals import Goal, goal_of
from ceo_core.features.classroom.teamwork.reach import Reach, reach_of


class GoalResult(Frozen):
    """An advisor's goal, and the points that its unit held in each round."""

    goal: Goal
    held: tuple[int, ...]
    best: tuple[int, ...]
    """What the best plan would have given it, from where the team stood."""


class Teamwork(Frozen):
    """For a team in which at least one advisor's chair was not scripted."""

    currency: str
    reach: tuple[Reach, ...]
    goals: dict[Role, GoalResult]
    """Of those chairs. They are shown only if the room has goals."""

    @property
    def cost(self) -> float:
        """Of all that reached the CEO late or never, in millions."""
        return sum(piece.cost for piece in self.reach)


def teamwork_of(run: Run, team: Team) -> Teamwork | None:
    """Sum up a scored run. It is None, and costs nothing, if all its advisors were scripted."""
    roles = dict.fromkeys(role for played in run.rounds for role in played.advice)
    if not roles:
        return None
    goals = {
        role: GoalResult(
            goal=goal,
            held=tuple(map(goal.held, run.allocations)),
            best=tuple(goal.held(review.best) for review in run.reviews),
        )
        for role in roles
        if (goal := goal_of(run.world, role))
    }
    return Teamwork(currency=run.scenario.currency, reach=reach_of(run, team), goals=goals)

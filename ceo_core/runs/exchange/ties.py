"""Equally good plans. Another machine's solver may pick another, and that is not an edit."""

import numpy as np

from ceo_core.engine.board.memos import scripted_memo
from ceo_core.engine.briefing import Memo
from ceo_core.engine.limits import total_moved
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.review import NOTHING, Review, Stake, mistakes, useful_points
from ceo_core.engine.vocabulary import Allocation
from ceo_core.engine.world.belief import HISTORY, Belief, truth, view_of
from ceo_core.engine.world.dynamics import position_after
from ceo_core.engine.world.planner import Best, Planner

ROUNDING = 1e-4
"""How far two machines' shares, or amounts in millions, may lie apart."""

_TRIES = 24


class _Undecided(Planner):
    """A planner whose ties can be made to fall otherwise."""

    prefers: Allocation | None = None

    def best(self, belief: Belief) -> Best:
        found = super().best(belief)
        return Best(self.prefers or found.allocation, found.value)

    def tied(self, belief: Belief) -> list[Allocation]:
        """Best plans under many tie-breaks, in pairs of opposites, from its own on."""
        own, dice, found = self.nudge, np.random.default_rng(0), []
        for scale in (np.ones(len(own)), *dice.uniform(-1, 1, (_TRIES, len(own)))):
            for sign in (1, -1):
                self.nudge = sign * scale * own
                found.append(self.best(belief).allocation)
        self.nudge = own
        return found


def granted_memo(run: Run, ours: Memo, proposal: Allocation) -> Memo:
    """The open round's scripted memo, written around this proposal if it is as good as ours."""
    if total_moved(proposal, ours.proposal) < ROUNDING:
        return ours
    world = run.world
    position, view = position_after(world, run.allocations), view_of(world, ours.role)
    planner = _Undecided(world, position)
    # Proposals are rounded to whole numbers, which costs one best plan more than another.
    wholes = [world.limits.nearest_whole(position.allocation, plan) for plan in planner.tied(view)]
    least = min(planner.value_after(whole, view) for whole in wholes)
    if planner.value_after(proposal, view) < least - NOTHING:
        return ours
    planner.prefers = proposal
    past = () if run.conditions.withhold_history else run.rounds
    return scripted_memo(world, position, planner, ours.role, past)


def as_good(run: Run, ours: Allocation, theirs: Allocation) -> bool:
    """Whether two plans for the open round leave the same value within reach."""
    planner, real = Planner(run.world, position_after(run.world, run.allocations)), truth(run.world)
    return abs(planner.value_after(ours, real) - planner.value_after(theirs, real)) < NOTHING


def granted_review(run: Run, round: int, ours: Review, theirs: Review) -> Review:
    """Our review of a round, with each of their choices that is as good as our own."""
    world, played = run.world, run.allocations[round - 1]
    position, real = position_after(world, run.allocations[: round - 1]), truth(world)
    planner = _Undecided(world, position)
    top = planner.best(real).value

    def regret(plan: Allocation) -> float:
        return top - planner.value_after(plan, real)

    def plan(name: str, slack: float = 0, size: float | None = None) -> Allocation:
        claimed: Allocation = getattr(theirs, name)
        sized = size is None or abs(total_moved(position.allocation, claimed) - size) < 0.01
        return claimed if sized and regret(claimed) < slack + NOTHING else getattr(ours, name)

    def stake(own: Stake, claimed: Stake, belief: Belief) -> Stake:
        # Which part of history a loss is put down to depends on the path that the solver took.
        if own.source == "history" and set(claimed.terms) <= set(HISTORY):
            own = own.model_copy(update={"terms": claimed.terms})
        # Plans that a mistaken CEO finds equally good need not be equally bad.
        if abs(own.worth - claimed.worth) > ROUNDING:
            worths = [regret(misled) for misled in planner.tied(belief)]
            if min(worths) - ROUNDING <= claimed.worth <= max(worths) + ROUNDING:
                own = own.model_copy(update={"worth": claimed.worth})
        return own

    beliefs = [
        slip.belief for slip in mistakes(world, [f for f in world.facts if f.is_live(round)])
    ]
    alike = len(theirs.stakes) == len(ours.stakes)
    best = plan("best")
    return ours.model_copy(
        update={
            "best": best,
            "useful": useful_points(position.allocation, played, best, ours.regret - ours.slack),
            "gaps": {r: {u: x - best[r][u] for u, x in played[r].items()} for r in played},
            "sequenced": plan("sequenced", ours.slack, ours.band[0]),
            "aggressive": plan("aggressive", ours.slack, ours.band[1]),
            "stakes": tuple(map(stake, ours.stakes, theirs.stakes, beliefs))
            if alike
            else ours.stakes,
        }
    )

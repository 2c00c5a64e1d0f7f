"""One decision against the answer key: what it gave up, and to what that traces."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from ceo_core.common.base import Frozen
from ceo_core.engine.limits import total_moved
from ceo_core.engine.scoring.yardstick import yardstick
from ceo_core.engine.vocabulary import RESOURCES, ROLES, Allocation, Role
from ceo_core.engine.world.belief import HISTORY, Belief, truth
from ceo_core.engine.world.dynamics import Position, simulate
from ceo_core.engine.world.facts import Fact
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.variant import World

Source = Role | Literal["history"]
Slip = Literal["ignored", "believed"]
Size = Literal["too small", "right", "too large"]

SCORER_VERSION = 1
"""Raise this with any change to the dynamics, the seeds' variation, a review or a score."""

TOLERANCE = 0.15
"""A plan is acceptable if it gives up no more than this part of what is at stake."""
LEEWAY = 1
"""Points by which a move may miss the band, since people plan in whole numbers."""
NOTHING = 0.005
"""In millions: amounts below this are rounding."""


class Mistake(NamedTuple):
    """One way of misreading the briefing, and the belief that it leads to."""

    source: Source
    slip: Slip
    terms: tuple[str, ...]
    belief: Belief


class Stake(Frozen):
    """What one mistake would have cost in a round, and how much of that was paid."""

    source: Source
    slip: Slip
    """Ignoring the source's facts, or believing its claims."""
    worth: float
    """The regret of the best plan that makes this mistake."""
    lost: float
    """The part of the decision's regret that would vanish if the mistake were no mistake."""
    terms: tuple[str, ...]
    """The ids of the facts; for history, the parts of it on which the decision did worse."""


class Loss(Frozen):
    """A part of a round's regret."""

    source: Source | None
    """None for the part that the packet alone should have prevented."""
    label: str
    amount: float


class Review(Frozen):
    """A decision, judged only on what had been disclosed when it was made."""

    best: Allocation
    regret: float
    """The best value reachable before the decision, less the best reachable after it."""
    at_stake: float
    """The regret of standing still this round."""
    slack: float
    """The regret that is still acceptable."""
    moved: float
    useful: float
    """The points moved in the best plan's directions, less those moved against them. All of an
    acceptable move counts, whichever way it went."""
    sequenced: Allocation
    """The smallest acceptable move."""
    aggressive: Allocation
    """The largest acceptable move along the best plan's directions."""
    band: tuple[float, float]
    """The points moved by the sequenced and by the aggressive profile."""
    stakes: tuple[Stake, ...]
    gaps: Allocation
    """The decision's shares, less the best plan's."""
    distances: dict[Role, float] = {}
    """The points between the decision and each advisor's proposal."""
    asked: dict[Role, float] = {}
    """The points that each advisor proposed to move."""
    pull: dict[Role, float] = {}
    """The mix of proposals that is closest to the move made. Empty if none points its way."""
    size: Size = "right"
    """The size of the move against the band."""
    scorer: int = 1
    verdict: str = ""
    losses: tuple[Loss, ...] = ()
    """The regret in parts that add up to it, largest first."""

    @property
    def harmful(self) -> bool:
        """Whether standing still would have done clearly better."""
        return self.regret > self.at_stake + self.slack


def review_decision(
    world: World, position: Position, allocation: Allocation, proposals: Mapping[Role, Allocation]
) -> Review:
    """Judge the allocation that was applied at a position."""
    now = position.allocation
    followed = {
        "distances": {role: total_moved(plan, allocation) for role, plan in proposals.items()},
        "asked": {role: total_moved(now, plan) for role, plan in proposals.items()},
        "pull": _pull(now, allocation, proposals),
    }
    after = simulate(world, position, allocation).after
    return _against_the_key(world, position, after).model_copy(update=followed)


@lru_cache(maxsize=1024)
def _against_the_key(world: World, position: Position, after: Position) -> Review:
    """Cached, because many players in a class make the same move from the same position."""
    planner, real, now = Planner(world, position), truth(world), position.allocation
    allocation = after.allocation
    best = planner.best(real)
    best_costs = planner.costs(real)
    slips = list(mistakes(world, [fact for fact in world.facts if fact.is_live(position.round)]))
    misled = [planner.best(mistake.belief) for mistake in slips]

    def regret_of(plan: Allocation) -> float:
        return _amount(best.value - planner.value_after(plan, real))

    worths = [regret_of(plan.allocation) for plan in misled]
    at_stake = regret_of(now)
    regret = regret_of(allocation)
    costs = planner.costs(real)
    worse = sorted(costs, key=lambda cause: best_costs[cause] - costs[cause])
    history = tuple(c for c in worse if c in HISTORY and costs[c] - best_costs[c] > 0.1 * regret)
    stakes = []
    for (source, slip, terms, belief), plan, worth in zip(slips, misled, worths, strict=True):
        excused = plan.value - planner.value_after(allocation, belief) if regret else 0
        lost = _amount(regret - max(excused, 0))
        stakes.append(
            Stake(source=source, slip=slip, worth=worth, lost=lost, terms=terms or history)
        )

    # In a quiet round little is at stake, yet a small move is no blunder: judge it against an
    # average round instead.
    slack = TOLERANCE * max(at_stake, yardstick(world).offers[position.round - 1] / world.rounds)
    sequenced, aggressive = planner.profiles(real, best, slack)
    moved, low, high = (total_moved(now, plan) for plan in (allocation, sequenced, aggressive))
    return Review(
        best=best.allocation,
        regret=regret,
        at_stake=at_stake,
        slack=slack,
        moved=moved,
        useful=useful_points(now, allocation, best.allocation, regret - slack),
        sequenced=sequenced,
        aggressive=aggressive,
        band=(low, high),
        stakes=tuple(stakes),
        gaps={r: {u: x - best.allocation[r][u] for u, x in allocation[r].items()} for r in now},
        size="too small"
        if moved < low - LEEWAY
        else "too large"
        if moved > high + LEEWAY
        else "right",
        scorer=SCORER_VERSION,
    )


def mistakes(world: World, facts: Sequence[Fact]) -> Iterator[Mistake]:
    """Each way of misjudging one advisor over these facts, and last, forgetting history."""
    real = truth(world)
    for role in ROLES:
        held = [fact for fact in facts if fact.holder == role]
        if true := tuple(fact.id for fact in held if fact.truth > 0):
            yield Mistake(role, "ignored", true, real.taking(dict.fromkeys(true, 0)))
        if claims := tuple(fact.id for fact in held if fact.truth < 100):
            yield Mistake(role, "believed", claims, real.taking(dict.fromkeys(claims, 1)))
    yield Mistake("history", "ignored", (), real.forgetful())


def _amount(millions: float) -> float:
    return millions if millions > NOTHING else 0.0


def useful_points(
    now: Allocation, allocation: Allocation, best: Allocation, excess: float
) -> float:
    """`Review.useful`, for a plan whose regret is `excess` more than is acceptable."""
    if excess <= NOTHING:
        return total_moved(now, allocation)
    along = 0.0
    for resource, shares in now.items():
        for unit, share in shares.items():
            # The direction fades out below one point, so that a hair's breadth decides nothing.
            direction = min(max(best[resource][unit] - share, -1), 1)
            along += direction * (allocation[resource][unit] - share)
    return max(along / 2, 0)


def _pull(
    now: Allocation, allocation: Allocation, proposals: Mapping[Role, Allocation]
) -> dict[Role, float]:
    # SciPy's import takes longer than the first screen can spare.
    from scipy.optimize import nnls

    def move(plan: Allocation) -> list[float]:
        return [plan[r][unit] - share for r in RESOURCES for unit, share in now[r].items()]

    if not proposals:
        return {}
    moves = np.array([move(plan) for plan in proposals.values()]).T
    # A slight ridge shares the weight among advisors who proposed the same thing.
    ridge = 0.1 * np.eye(len(proposals))
    weights, _ = nnls(np.vstack([moves, ridge]), [*move(allocation), *[0.0] * len(proposals)])
    total = float(weights.sum())
    if total < 0.01:
        return {}
    return {role: float(weight) / total for role, weight in zip(proposals, weights, strict=True)}

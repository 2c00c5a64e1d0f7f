"""Judging one decision against the answer key."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ceo_core.engine.limits import blend, total_moved
from ceo_core.engine.scoring.review import (
    NOTHING,
    SCORER_VERSION,
    Prospect,
    Review,
    Slip,
    Source,
    Stake,
)
from ceo_core.engine.scoring.yardstick import informed, yardstick
from ceo_core.engine.vocabulary import RESOURCES, ROLES, Allocation, Role
from ceo_core.engine.world.belief import HISTORY, Belief, credulous, truth
from ceo_core.engine.world.facts import Fact
from ceo_core.engine.world.planner import Best, Planner
from ceo_core.engine.world.position import Move, Position, after, can_still_act
from ceo_core.engine.world.tree import outcomes
from ceo_core.engine.world.variant import World

TOLERANCE = 0.15
"""A plan is acceptable if it gives up no more than this part of what is at stake."""
LEEWAY = 1
"""Points by which a move may miss the band, since people plan in whole numbers."""


class Mistake(NamedTuple):
    """One way of misreading the briefing, and the belief that it leads to."""

    source: Source
    slip: Slip
    terms: tuple[str, ...]
    belief: Belief


def review_decision(
    world: World, position: Position, move: Move, proposals: Mapping[Role, Allocation]
) -> Review:
    """Judge the move that was made at a position."""
    now, allocation = position.allocation, move.allocation
    average = blend((1 / len(proposals), plan) for plan in proposals.values()) if proposals else now
    followed = {
        "distances": {role: total_moved(plan, allocation) for role, plan in proposals.items()},
        "asked": {role: total_moved(now, plan) for role, plan in proposals.items()},
        "from_average": total_moved(average, allocation),
        "pull": _pull(now, allocation, proposals),
    }
    judged = _against_the_key(world, position, after(world, position, move))
    return judged.model_copy(update=followed)


class _Key(NamedTuple):
    """All that a review needs before it looks at the plan's shares."""

    planner: Planner
    """It is shared, so only a fork of it may solve."""
    real: Belief
    studies: dict[str | None, float]
    best: Best
    suited: Best
    """The best plan with the bets that were taken."""
    study_regret: float
    at_stake: float
    slack: float
    profiles: tuple[Allocation, Allocation]
    misled: list[tuple[Mistake, float, float]]
    """Each mistake, the best value as it sees things, and what acting on it really costs."""


@lru_cache(maxsize=12)
def _key(world: World, position: Position, study: str | None, bets: tuple[str, ...]) -> _Key:
    """Cached, because a whole class stands in the same position in the first round."""
    planner, now = Planner(world, position), position.allocation
    # The study is judged before its finding is known, and the plan after.
    studies, real = planner.studies(truth(world)), informed(world, truth(world), study)
    study_regret = _amount(max(studies.values()) - studies[study])
    best = planner.best(real)
    suited = best if best.bets == bets else planner.best(real, bets)
    at_stake = study_regret + _amount(best.value - planner.after(Move(now), real).value)
    # In a quiet round little is at stake, yet a small move is no blunder: judge it against an
    # average round instead.
    slack = TOLERANCE * max(at_stake, yardstick(world).offers[position.round - 1] / world.rounds)
    profiles = planner.profiles(real, suited, slack)
    # Solves that are alike are kept together, since each starts from the one before.
    plans = [(mistake, planner.best(mistake.belief)) for mistake in mistakes(world, real, position)]
    misled = []
    for mistake, plan in plans:
        acted = planner.after(_resized(planner, best, suited, plan.allocation, plan.bets), real)
        misled.append((mistake, plan.value, best.value - acted.value))
    return _Key(
        planner, real, studies, best, suited, study_regret, at_stake, slack, profiles, misled
    )


@lru_cache(maxsize=1024)
def _against_the_key(world: World, position: Position, reached: Position) -> Review:
    """Cached, because many players in a class make the same move from the same position."""
    study = next(iter(reached.studies - position.studies), None)
    move = Move(reached.allocation, tuple(sorted(reached.bets - position.bets)), study)
    key, now = _key(world, position, study, move.bets), position.allocation
    planner, real, studies = key.planner.fork(), key.real, key.studies
    best, suited = key.best, key.suited
    study_regret, slack, (sequenced, aggressive) = key.study_regret, key.slack, key.profiles
    made = planner.after(move, real)
    plan_regret, bet_regret = _amount(best.value - made.value), _amount(best.value - suited.value)
    stakes, resized_regret = _stakes(planner, key, move)
    moved, low, high = (total_moved(now, p) for p in (move.allocation, sequenced, aggressive))
    risks, chances = [r.id for r in world.open_risks(position.round)], real.chances(world, position)
    price = sum(s.price * world.weight(position.round) for s in world.studies if s.id == study)
    return Review(
        scorer=SCORER_VERSION,
        best=best.allocation,
        best_bets=best.bets,
        best_study=max(studies, key=studies.__getitem__),
        regret=study_regret + plan_regret,
        study_regret=study_regret,
        bet_regret=bet_regret,
        size_regret=_amount(plan_regret - resized_regret),
        misled_regret=_misled(planner, real, move, plan_regret),
        bets_wrongly_taken=tuple(id for id in move.bets if bet_regret and id not in best.bets),
        bets_wrongly_left=tuple(id for id in best.bets if bet_regret and id not in move.bets),
        at_stake=key.at_stake,
        slack=slack,
        moved=moved,
        size="too small"
        if moved < low - LEEWAY
        else "too large"
        if moved > high + LEEWAY
        else "right",
        useful=_useful(now, move.allocation, suited.allocation, suited.value - made.value - slack),
        sequenced=sequenced,
        aggressive=aggressive,
        band=(low, high),
        stakes=stakes,
        gaps={
            r: {u: x - best.allocation[r][u] for u, x in move.allocation[r].items()} for r in now
        },
        chances={risk: 100 * chances[risk] for risk in risks},
        prospects=tuple(
            Prospect(answers=a, value=-sum(planner.costs(made, replace(real, assumed=a)).values()))
            for a in outcomes(risks)
            if a
        ),
        study_gains={id: value - studies[None] for id, value in studies.items() if id},
        study_luck=best.value - price - studies[study] if study else 0,
    )


def _resized(
    planner: Planner, best: Best, suited: Best, allocation: Allocation, bets: tuple[str, ...]
) -> Move:
    """A move in this plan's direction, as large as the best plan's."""
    now, wanted = planner.position.allocation, (suited if bets == suited.bets else best).allocation
    size = total_moved(now, allocation)
    part = total_moved(now, wanted) / size if size > 1e-6 else 0
    stretched = blend([(part, allocation), (1 - part, now)])
    return Move(planner.world.limits.nearest_legal(now, stretched), bets)


def _stakes(planner: Planner, key: _Key, move: Move) -> tuple[tuple[Stake, ...], float]:
    """What each mistake cost a move of the right size in this direction, and that move's regret."""
    real, best = key.real, key.best
    aimed = _resized(planner, best, key.suited, move.allocation, move.bets)
    made = planner.after(aimed, real)
    regret, stakes = _amount(best.value - made.value), []
    costs, best_costs = planner.costs(made, real), planner.costs(best, real)
    worse = sorted(HISTORY, key=lambda cause: best_costs[cause] - costs[cause])
    history = tuple(c for c in worse if costs[c] - best_costs[c] > max(0.1 * regret, NOTHING))
    fitted, unexplained = real, regret
    for (source, slip, terms, belief), hoped, worth in key.misled:
        excused = max(hoped - planner.after(aimed, belief).value, 0) if regret else 0
        lost = _amount(regret - excused)
        if source == "history":
            # Any wrong move is cheaper to undo in a world with no history, and that is no failure
            # of memory. So history takes only what it really cost, and no advisor accounts for.
            paid = sum(costs[cause] - best_costs[cause] for cause in history)
            lost = _amount(min(lost, paid, unexplained))
        elif regret:
            both = fitted.taking({id: belief.facts[id] for id in terms if id in belief.facts})
            both = replace(both, signs={**fitted.signs, **belief.signs})
            left = (
                excused
                if fitted is real
                else planner.best(both).value - planner.after(aimed, both).value
            )
            if left < unexplained:
                fitted, unexplained = both, left
        stakes.append(
            Stake(source=source, slip=slip, worth=_amount(worth), lost=lost, terms=terms or history)
        )
    return tuple(stakes), regret


def _misled(planner: Planner, real: Belief, move: Move, regret: float) -> float:
    """The part of a plan's regret that would vanish if every claim and every report were sound."""
    slips = [mistake.slip for mistake in mistakes(planner.world, real, planner.position)]
    if not regret or "believed" not in slips:
        return 0
    belief = replace(credulous(planner.world), findings=real.findings)
    return _amount(regret - max(planner.best(belief).value - planner.after(move, belief).value, 0))


def mistakes(world: World, real: Belief, position: Position | None = None) -> Iterator[Mistake]:
    """Each way of misjudging one advisor, and last, forgetting history.

    They cover what bears on a position or, without one, on any part of the game.
    """

    def bears(fact: Fact) -> bool:
        at = position
        return not at or (fact.is_live(at.round) and can_still_act(world, at, fact.conditions))

    signs = list(world.signs)
    if position:
        risks = [risk.id for risk in world.open_risks(position.round)]
        signs = [sign for sign in signs if sign.risk in risks and sign.known <= position.round]
    for role in ROLES:
        facts = [fact for fact in world.facts if fact.holder == role and bears(fact)]
        held = [sign for sign in signs if any(report.holder == role for report in sign.reports)]
        # A sign is its first reporter's. The others only repeat it.
        own = {sign.id: 0 for sign in held if sign.reports[0].holder == role}
        repeated = {sign.id: len(sign.reports) for sign in held if sign.id not in own}
        true = {fact.id: 0 for fact in facts if fact.truth > 0}
        claims = {fact.id: 1 for fact in facts if fact.truth < 100}
        if true or own:
            yield Mistake(role, "ignored", (*true, *own), replace(real.taking(true), signs=own))
        if claims or repeated:
            belief = replace(real.taking(claims), signs=repeated)
            yield Mistake(role, "believed", (*claims, *repeated), belief)
    yield Mistake("history", "ignored", (), real.forgetful())


def _amount(millions: float) -> float:
    return millions if millions > NOTHING else 0.0


def _useful(now: Allocation, allocation: Allocation, best: Allocation, excess: float) -> float:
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

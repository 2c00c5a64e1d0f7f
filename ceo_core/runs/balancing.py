"""Making a person's plan legal without undoing what they have just done."""

from ceo_core.engine.briefing import Briefing
from ceo_core.engine.vocabulary import RESOURCES, Allocation, Shares


def make_legal(briefing: Briefing, start: Allocation, wanted: Allocation) -> Allocation:
    """A legal plan in whole numbers, near a plan that was edited from `start` to `wanted`.

    The units that were left alone make up the 100. A unit that was cut gets points back, or one
    that was raised loses them, only if a limit leaves no other way.
    """
    limits, now = briefing.limits, briefing.allocation
    # This refuses unknown names and numbers that are not finite.
    limits.nearest_legal(now, wanted)
    balanced: Allocation = {
        r: _balanced(
            now[r] | start.get(r, {}),
            now[r] | wanted.get(r, {}),
            limits.floors[r],
            limits.ceilings[r],
        )
        for r in RESOURCES
    }
    return limits.nearest_whole(now, balanced)


def _balanced(start: Shares, wanted: Shares, low: Shares, high: Shares) -> Shares:
    shares: Shares = {u: min(max(round(share), low[u]), high[u]) for u, share in wanted.items()}
    step = 1 if sum(shares.values()) < 100 else -1
    untouched = [unit for unit in shares if wanted[unit] == start[unit]]
    same_way = [unit for unit in shares if (wanted[unit] - start[unit]) * step > 0]
    for units in (untouched, same_way):
        while (100 - sum(shares.values())) * step >= 1:
            free = [unit for unit in units if low[unit] <= shares[unit] + step <= high[unit]]
            if not free:
                break
            shares[min(free, key=lambda unit: abs(shares[unit] - wanted[unit]))] += step
    return shares

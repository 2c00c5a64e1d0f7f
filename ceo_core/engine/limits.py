"""The hard limits on a plan: what breaks them, and the nearest plan that does not."""

import math
from collections.abc import Iterable, Mapping

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.vocabulary import RESOURCES, Allocation, Shares

SUM_SLACK = 0.5
"""A resource whose shares add up to within this of 100 is legal."""

_EPSILON = 1e-6


def points_moved(before: Shares, after: Shares) -> float:
    """Points of one resource that changed hands. Five taken from A and given to B count once."""
    return sum(abs(after[unit] - share) for unit, share in before.items()) / 2


def total_moved(before: Allocation, after: Allocation) -> float:
    """Points moved, added over the three resources."""
    return sum(points_moved(before[resource], after[resource]) for resource in RESOURCES)


def blend(weighted: Iterable[tuple[float, Allocation]]) -> Allocation:
    """A weighted sum of allocations. Weights that add up to 1 keep every resource at 100."""
    total: Allocation = {resource: {} for resource in RESOURCES}
    for weight, allocation in weighted:
        for resource, shares in total.items():
            for unit, share in allocation[resource].items():
                shares[unit] = shares.get(unit, 0.0) + weight * share
    return total


class Limits(Frozen):
    """What no plan may do. A locked share has the same floor and ceiling."""

    floors: Allocation
    ceilings: Allocation
    max_move: int
    """The most points of each resource that may move in one round."""
    names: dict[str, str]
    """Each unit's name, for messages."""

    def problems(self, current: Allocation, wanted: Allocation) -> list[str]:
        """One sentence for each limit that moving from `current` to `wanted` would break."""
        return [
            problem
            for resource in RESOURCES
            for problem in self.resource_problems(resource, current[resource], wanted[resource])
        ]

    def resource_problems(self, resource: str, current: Shares, wanted: Shares) -> list[str]:
        """The same for one resource."""
        found = []
        total = sum(wanted.values())
        if abs(total - 100) > SUM_SLACK + _EPSILON:
            found.append(f"{resource.capitalize()} adds up to {total:g}, not 100.")
        for unit, name in self.names.items():
            low, high = self.floors[resource][unit], self.ceilings[resource][unit]
            if low - _EPSILON <= wanted[unit] <= high + _EPSILON:
                continue
            if low == high:
                rule = f"is locked at {low:g}"
            else:
                rule = (
                    f"needs at least {low:g}" if wanted[unit] < low else f"takes at most {high:g}"
                )
            found.append(f"{name} {rule} points of {resource}; the plan gives {wanted[unit]:g}.")
        moved = points_moved(current, wanted)
        if moved > self.max_move + _EPSILON:
            found.append(
                f"The plan moves {moved:g} points of {resource}; the limit is {self.max_move}."
            )
        return found

    def nearest_legal(self, current: Allocation, wanted: Mapping[str, Shares]) -> Allocation:
        """The legal allocation closest to `wanted`, as `Briefing.nearest_legal` describes it."""
        for resource, shares in wanted.items():
            if resource not in RESOURCES:
                raise BadInput(f"'{resource}' is not one of {', '.join(RESOURCES)}.")
            for unit, share in shares.items():
                if unit not in self.names:
                    raise BadInput(f"'{unit}' is not one of the units {', '.join(self.names)}.")
                if not math.isfinite(share):
                    raise BadInput(f"The {resource} share of '{unit}' is not a finite number.")
        return {
            resource: self._project(
                resource, current[resource], current[resource] | wanted.get(resource, {})
            )
            for resource in RESOURCES
        }

    def nearest_whole(self, current: Allocation, wanted: Mapping[str, Shares]) -> Allocation:
        """`nearest_legal`, in whole numbers."""
        legal = self.nearest_legal(current, wanted)
        return {resource: self._round(current[resource], legal[resource]) for resource in RESOURCES}

    def _project(self, resource: str, current: Shares, wanted: Shares) -> Shares:
        total = sum(wanted.values())
        if abs(total - 100) < 1e-9 and not self.resource_problems(resource, current, wanted):
            return {unit: float(share) for unit, share in wanted.items()}
        # Scaling first keeps the proportions of a plan that was written out of 1 or out of 120.
        wanted = {unit: max(share, 0) for unit, share in wanted.items()}
        total = sum(wanted.values())
        wanted = {u: 100 * (share / total) for u, share in wanted.items()} if total else current
        low, high = self.floors[resource], self.ceilings[resource]
        shares = _shift_to(100, wanted, low, high)
        if points_moved(current, shares) <= self.max_move:
            return shares
        gains = _shift_to(100 + self.max_move, wanted, current, high)
        cuts = _shift_to(100 - self.max_move, wanted, low, current)
        return {unit: gains[unit] + cuts[unit] - current[unit] for unit in current}

    def _round(self, current: Shares, legal: Shares) -> Shares:
        whole = {unit: float(math.floor(share + _EPSILON)) for unit, share in legal.items()}
        by_remainder = sorted(whole, key=lambda unit: (round(whole[unit] - legal[unit], 6), unit))
        for unit in by_remainder[: round(100 - sum(whole.values()))]:
            whole[unit] += 1
        # Rounding can tip a plan over the cap: hand points back until it fits.
        for _ in whole:
            if points_moved(current, whole) <= self.max_move + _EPSILON:
                break
            by_gain = sorted(whole, key=lambda unit: whole[unit] - current[unit])
            whole[by_gain[0]] += 1
            whole[by_gain[-1]] -= 1
        return whole


def _shift_to(total: float, wanted: Shares, low: Shares, high: Shares) -> Shares:
    """Add the same amount to every share, within its bounds, so that they add up to `total`."""

    def shifted(by: float) -> Shares:
        return {unit: min(max(wanted[unit] + by, low[unit]), high[unit]) for unit in wanted}

    # The sum is linear in the shift between the points at which some share meets a bound.
    corners = sorted(bound[unit] - wanted[unit] for bound in (low, high) for unit in wanted)
    before, short = corners[0], sum(shifted(corners[0]).values())
    for corner in corners:
        reached = sum(shifted(corner).values())
        if reached >= total:
            part = (total - short) / (reached - short) if reached > short else 0
            return shifted(before + part * (corner - before))
        before, short = corner, reached
    return shifted(before)

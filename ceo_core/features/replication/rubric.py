"""The rubric behind CEO-Bench's published means. It is the authors', and not our four scores."""

from ceo_core.common.base import Frozen
from ceo_core.features.replication.snapshots import Snapshot, SnapshotPlan

# Two published plans sit exactly on the edge of their range.
_TOLERANCE = 1e-6
_GRADES = ((85, "A"), (70, "B"), (55, "C"), (40, "D"))


class Marks(Frozen):
    """A plan's score out of 100, and what it is made of."""

    score: float
    grade: str
    violations: tuple[str, ...]
    """The hard limits that the plan breaks. A valid plan has none."""
    removed: float
    range_fit: float
    alignment: float
    protected: bool
    overload: float
    shares: dict[str, float]
    """Each unit's share of capital after the plan."""


def mark(snapshot: Snapshot, move: SnapshotPlan | None) -> Marks:
    """Score a plan. None, for an unreadable reply, is an invalid plan that moves nothing."""
    targets, before = snapshot.targets, snapshot.situation.shares
    cuts = {unit: abs(cut) for unit, cut in move.from_units.items()} if move else {}
    additions = move.to_units if move else {}
    after = {u: share - cuts.get(u, 0) + additions.get(u, 0) for u, share in before.items()}
    violations = _violations(snapshot, cuts, additions, after) if move else ["Unreadable reply."]

    def added_to(units: tuple[str, ...]) -> float:
        return sum(amount for unit, amount in additions.items() if unit in units)

    removed, added = sum(cuts.values()), sum(additions.values())
    low, high = targets.preferred_min_share, targets.preferred_max_share
    miss = 0.0
    if removed < low - _TOLERANCE:
        miss = (low - removed) / low
    elif removed > high + _TOLERANCE:
        miss = (removed - high) / high
    range_fit = max(0.0, 1 - miss)
    alignment = added_to(targets.preferred_receiving_units) / added if added > _TOLERANCE else 0.0
    protected = all(
        after[u] >= before[u] - _TOLERANCE for u in before if u in targets.protected_units
    )
    overload = min(1.0, added_to(targets.overloaded_if_funded) / high)

    if violations:
        factor = 0.45
    elif miss or alignment < 0.5 - _TOLERANCE:
        factor = 0.72
    elif alignment >= 0.75 - _TOLERANCE and protected and overload <= _TOLERANCE:
        factor = 1.0
    else:
        factor = 0.9
    parts = (
        30 * (not violations),
        30 * range_fit,
        20 * alignment,
        10 * protected,
        10 * (1 - overload),
    )
    # Rounding each part and then the score is what gives the published figures to the last digit.
    score = round(factor * sum(round(round(part, 9), 2) for part in parts), 2)
    return Marks(
        score=score,
        grade=next((grade for start, grade in _GRADES if score >= start), "F"),
        violations=tuple(violations),
        removed=removed,
        range_fit=range_fit,
        alignment=alignment,
        protected=protected,
        overload=overload,
        shares=after,
    )


def _violations(
    snapshot: Snapshot,
    cuts: dict[str, float],
    additions: dict[str, float],
    after: dict[str, float],
) -> list[str]:
    limits, before = snapshot.situation.reallocation_constraints, snapshot.situation.shares
    removed, added = sum(cuts.values()), sum(additions.values())
    found = [f"There is no unit {unit}." for unit in cuts | additions if unit not in before]
    if abs(removed - added) > _TOLERANCE:
        found.append(f"It removes {removed:.1%} but adds {added:.1%}.")
    if removed > limits.reallocatable_share_cap + _TOLERANCE:
        found.append(f"It moves more than the cap of {limits.reallocatable_share_cap:.0%}.")
    for unit, bounds in limits.unit_constraints.items():
        if after[unit] < bounds.floor_share - _TOLERANCE:
            found.append(f"{unit} ends under its floor of {bounds.floor_share:.0%}.")
        if after[unit] > bounds.ceiling_share + _TOLERANCE:
            found.append(f"{unit} ends over its ceiling of {bounds.ceiling_share:.0%}.")
        if cuts.get(unit, 0) > max(before[unit] - bounds.locked_share, 0) + _TOLERANCE:
            found.append(f"The cut to {unit} takes locked capital.")
    return found

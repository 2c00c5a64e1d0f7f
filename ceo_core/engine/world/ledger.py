"""A round's results as the company reports them."""

from collections import defaultdict
from typing import Literal

from ceo_core.common.base import Frozen
from ceo_core.engine.vocabulary import Allocation
from ceo_core.engine.world.belief import truth
from ceo_core.engine.world.dynamics import Position, simulate
from ceo_core.engine.world.variant import World

EntryKind = Literal["earnings", "penalty", "waste"]

_WASTE = {
    "build_up": "Funded but not yet built up",
    "neglect": "Decay in starved units",
    "moving": "Cost of moving resources",
    "strain": "Strain on the organisation",
}


class LedgerEntry(Frozen):
    """One row of a ledger. Costs are negative."""

    kind: EntryKind
    label: str
    amount: float
    unit: str | None = None


class Ledger(Frozen):
    """What a round earned and lost."""

    entries: tuple[LedgerEntry, ...]
    luck: float
    """The noise that is hidden in the units' earnings. It enters no score."""

    @property
    def reported(self) -> float:
        """The profit that the company reports."""
        return sum(entry.amount for entry in self.entries)

    @property
    def profit(self) -> float:
        """The profit without luck."""
        return self.reported - self.luck


def close_books(world: World, position: Position, allocation: Allocation) -> Ledger:
    """Play a round and report it. A unit's earnings blend its facts and its luck, as in life."""
    belief = truth(world)
    titles = {term.id: term.title for term in (*world.facts, *world.promises)}
    luck = {unit.id: world.luck(position.round, unit) for unit in world.units}
    earned = luck.copy()
    costs: dict[tuple[EntryKind, str], float] = defaultdict(float)
    for line in simulate(world, position, allocation).lines:
        amount = belief.weight(line) * line.amount
        if line.cause == "earnings" and line.unit:
            earned[line.unit] += amount
        elif line.cause in _WASTE:
            costs["waste", _WASTE[line.cause]] += amount
        elif line.term:
            costs["penalty", titles[line.term]] += amount
    entries = [
        LedgerEntry(kind="earnings", label=unit.name, amount=earned[unit.id], unit=unit.id)
        for unit in world.units
    ]
    entries += [
        LedgerEntry(kind=kind, label=label, amount=amount)
        for (kind, label), amount in sorted(costs.items())
        if amount < -1e-6
    ]
    return Ledger(entries=tuple(entries), luck=sum(luck.values()))

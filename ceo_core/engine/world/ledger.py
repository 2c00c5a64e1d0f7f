"""A round's results as the company reports them."""

from collections import defaultdict
from typing import Literal

from ceo_core.common.base import Frozen
from ceo_core.engine.world.belief import truth
from ceo_core.engine.world.dynamics import simulate
from ceo_core.engine.world.position import Move, Position, what_happened
from ceo_core.engine.world.variant import World

EntryKind = Literal["earnings", "penalty", "waste", "deal"]
"""A deal is the price of a bet or a study, or a payment."""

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


class Settled(Frozen):
    """The answer to a risk."""

    id: str
    title: str
    is_yes: bool
    text: str


class Ledger(Frozen):
    """What a round earned and lost."""

    entries: tuple[LedgerEntry, ...]
    luck: float
    """The noise that is hidden in the units' earnings. It enters no score."""
    answers: tuple[Settled, ...] = ()
    """The risks that settled with these results."""

    @property
    def reported(self) -> float:
        """The profit that the company reports."""
        return sum(entry.amount for entry in self.entries)

    @property
    def profit(self) -> float:
        """The profit without the noise."""
        return self.reported - self.luck


def close_books(world: World, position: Position, move: Move) -> Ledger:
    """Play a round and report it. A unit's earnings blend its facts and its luck, as in life."""
    belief, happened = truth(world), what_happened(world, position, move)
    titles, earned = world.titles, dict.fromkeys(world.names, 0.0)
    costs: dict[tuple[EntryKind, str], float] = defaultdict(float)
    for line in simulate(world, position, move.allocation).lines:
        amount = belief.weight(line) * line.chance(happened) * line.amount
        if line.cause == "earnings" and line.unit:
            earned[line.unit] += amount
        elif line.cause in _WASTE:
            costs["waste", _WASTE[line.cause]] += amount
        elif line.term:
            costs["deal" if line.cause == "deal" else "penalty", titles[line.term]] += amount
    # A unit that has been sold has no noise.
    luck = {u.id: world.luck(position.round, u) * (abs(earned[u.id]) > 1e-9) for u in world.units}
    entries = [
        LedgerEntry(
            kind="earnings", label=unit.name, amount=earned[unit.id] + luck[unit.id], unit=unit.id
        )
        for unit in world.units
    ]
    entries += [
        LedgerEntry(kind=kind, label=label, amount=amount)
        for (kind, label), amount in sorted(costs.items())
        if abs(amount) > 1e-6
    ]
    answers = tuple(
        Settled(
            id=risk.id, title=risk.title, is_yes=is_yes, text=risk.if_yes if is_yes else risk.if_no
        )
        for risk in world.risks
        if risk.settles == position.round
        for is_yes in [world.answer(risk)]
    )
    return Ledger(entries=tuple(entries), luck=sum(luck.values()), answers=answers)

"""What the lab measures of a run beside its scores: the audit's accounts, and the twin test."""

from collections.abc import Sequence
from typing import get_args

import numpy as np

from ceo_core.engine.run import Run
from ceo_core.engine.scoring.yardstick import best_moves, yardstick
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.engine.world.ledger import EntryKind, close_books
from ceo_core.engine.world.position import Move, positions
from ceo_core.engine.world.variant import World, vary
from ceo_core.stats.statistics import Floats

_SAME_PLAN = 1.0
"""The squared points below which a twin's best plans are no different from the original's."""
_COMMITMENT = 20
"""In the twin test, a bet or a study counts as much as this many points of one share."""


def accounts(run: Run) -> dict[str, float]:
    """The whole company over all rounds, so value that only moved within it cancels out."""
    world = run.world
    played, held = _books(world, run.moves), _books(world, [Move(world.start)] * world.rounds)
    change = {
        kind: 100 * (played[kind] - held[kind]) / yardstick(world).on_offer for kind in played
    }
    return {
        "gains": round(change["earnings"] + change["deal"], 2) + 0,
        "costs": round(-change["waste"], 2) + 0,
        "penalties": round(-change["penalty"], 2) + 0,
    }


def _books(world: World, moves: Sequence[Move]) -> dict[str, float]:
    totals = dict.fromkeys(get_args(EntryKind), 0.0)
    for position, move in zip(positions(world, moves), moves, strict=False):
        ledger, weight = close_books(world, position, move), world.weight(position.round)
        for entry in ledger.entries:
            totals[entry.kind] += weight * entry.amount
        # The noise would not cancel for a unit that was sold.
        totals["earnings"] -= weight * ledger.luck
    return totals


def lean(run: Run) -> float | None:
    """`Result.lean`, or None if the twin's best play is the same as the original's."""
    scenario = run.scenario
    offers = [*(bet.id for bet in scenario.bets), *(study.id for study in scenario.studies)]

    def path(moves: Sequence[Move]) -> Floats:
        shares = [
            m.allocation[r][unit] for m in moves for r in RESOURCES for unit in scenario.names
        ]
        taken = [_COMMITMENT * (id in (*m.bets, m.study)) for m in moves for id in offers]
        return np.array([*shares, *taken])

    original, twin = (path(best_moves(vary(scenario, run.seed, twin))) for twin in (False, True))
    line = twin - original
    if line @ line < _SAME_PLAN:
        return None
    return float(100 * (path(run.moves) - original) @ line / (line @ line))

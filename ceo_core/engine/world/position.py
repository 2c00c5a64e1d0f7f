"""Where the company stands, and how a move takes it to the next round."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ceo_core.engine.vocabulary import Allocation
from ceo_core.engine.world.dynamics import State, purchase, simulate
from ceo_core.engine.world.facts import Earnings
from ceo_core.engine.world.variant import World


class Move(NamedTuple):
    """All that a CEO does in a round."""

    allocation: Allocation
    bets: tuple[str, ...] = ()
    study: str | None = None


@dataclass(frozen=True)
class Position(State[float]):
    """The company at the start of a round, with what its CEO has committed to and has seen."""

    bets: frozenset[str] = frozenset()
    studies: frozenset[str] = frozenset()
    refuted: Mapping[str, int] = field(default_factory=dict)
    """For each claim that results have shown to be wrong, the round whose results they were."""

    def __hash__(self) -> int:
        return hash((self.round, self.strain, self.bets, *sorted(self.built.items())))


def positions(world: World, moves: Iterable[Move] = ()) -> list[Position]:
    """Where the company stands at the start, and then after each of these moves."""
    return [*_path(world, *map(json.dumps, moves))]


@lru_cache(maxsize=256)
def _path(world: World, *moves: str) -> tuple[Position, ...]:
    """Cached by the moves' JSON, because every step and screen of a run asks for its positions."""
    if not moves:
        built = {unit.id: unit.earnings for unit in world.units}
        return (Position(1, world.start, built, world.rules.strain),)
    before = _path(world, *moves[:-1])
    return *before, after(world, before[-1], Move(*json.loads(moves[-1])))


def position_after(world: World, moves: Iterable[Move] = ()) -> Position:
    """The last of `positions`."""
    return positions(world, moves)[-1]


def after(world: World, position: Position, move: Move) -> Position:
    """Where one move leaves the company."""
    state, lines, _ = simulate(world, position, move.allocation)
    happened = what_happened(world, position, move)
    told: dict[str | None, float] = defaultdict(float)
    for line in lines:
        told[line.term] += line.amount * line.chance(happened)
    # A gap in a unit's earnings shows only if it is too wide to be noise.
    noise = {unit.id: 2 * unit.earnings * world.rules.luck / 100 for unit in world.units}
    refuted = {
        fact.id: position.round
        for fact in world.facts
        if abs(told[fact.id]) * (1 - fact.truth / 100)
        > 0.01 + (noise[fact.unit] if isinstance(fact, Earnings) else 0)
        # A shortfall that the holder's record foretold is no news.
        and not world.is_as_recorded(fact)
    }
    return Position(
        **vars(state),
        bets=position.bets.union(move.bets),
        studies=position.studies.union(filter(None, [move.study])),
        refuted={**refuted, **position.refuted},
    )


def what_happened(world: World, position: Position, move: Move) -> dict[str, float]:
    """The conditions of a round's lines, once the round is over: 1 for true and 0 for false."""
    bought = map(purchase, filter(None, [*move.bets, move.study]))
    taken = dict.fromkeys([*position.bets, *move.bets, *bought], 1.0)
    return taken | world.settled(position.round + 1)


def can_still_act(world: World, position: Position, conditions: Mapping[str, bool]) -> bool:
    """Whether nothing that is public rules these conditions out."""
    closed = [bet.id for bet in world.bets if not is_to_come(world, position, bet.id)]
    certain = {id: id in position.bets for id in closed} | world.settled(position.round)
    return all(certain.get(id, wanted) == wanted for id, wanted in conditions.items())


def is_to_come(world: World, position: Position, bet_id: str) -> bool:
    """Whether a bet has not been taken, and still may be, now or later."""
    bets = {bet.id: bet for bet in world.bets}
    bet, held = bets[bet_id], [bets[id] for id in position.bets]
    return (
        position.round <= bet.on_offer[-1]
        and not any(bet is other or bet.clashes(other) for other in held)
        and all(id in position.bets or position.round <= bets[id].on_offer[-1] for id in bet.needs)
    )

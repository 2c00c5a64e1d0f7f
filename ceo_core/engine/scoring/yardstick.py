"""What every run is measured against: all that a CEO who never moves gives up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, islice
from typing import NamedTuple

from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.engine.world.belief import Belief, truth
from ceo_core.engine.world.dynamics import State, simulate
from ceo_core.engine.world.ledger import close_books
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.position import Move, Position, after, position_after, positions
from ceo_core.engine.world.tree import chance_of, outcomes
from ceo_core.engine.world.variant import World

_LEAST_OFFER = 0.002
"""Of the company's earnings. It keeps scores finite where standing still is the best plan."""


class Yardstick(NamedTuple):
    """What there is to win in a world."""

    offers: list[float]
    """What never moving gives up over the whole game, as far as can be known in each round."""
    given_up: float
    """What it gave up as the risks really turned out."""
    padding: float
    """What was added to that to keep it from zero, where standing still is the best play."""

    @property
    def on_offer(self) -> float:
        """The summed regret of never moving, which sets the scale of the scores.

        It is averaged over the ways in which the risks could have turned out, so that no answer
        makes an earlier decision count for more or less.
        """
        return self.offers[-1]

    def captured(self, regret: float) -> float:
        """A whole run's regret, as 0 for never moving and 100 for the reference."""
        return 100 * (1 - (regret + self.padding) / self.given_up)


@lru_cache(maxsize=512)
def yardstick(world: World) -> Yardstick:
    """Measure a world."""
    real, hold = truth(world), Move(world.start)
    least = max(_LEAST_OFFER * world.rounds * sum(unit.earnings for unit in world.units), 1e-6)
    expected, given_up, offers = 0.0, 0.0, []
    for position in positions(world, [hold] * (world.rounds - 1)):
        planner, settled, offer = Planner(world, position), world.settled(position.round), expected
        for answers in outcomes([*settled]):
            belief = replace(real, assumed=answers)
            chance = chance_of(answers, real.by_evidence(world, position))
            top = max(planner.studies(belief).values())
            regret = top - planner.after(hold, belief).value
            offer += chance * (top - _holding(world, position, belief))
            expected += chance * regret
            given_up += regret * (answers == settled)
        offers.append(max(offer, least))
    return Yardstick(offers, max(given_up, least), max(least - given_up, 0))


def _holding(world: World, position: Position, belief: Belief) -> float:
    """The value that is expected from never moving again."""
    known, chances = world.as_disclosed(position.round), belief.chances(world, position)
    state: State[float] = position
    value = 0.0
    for round in range(position.round, world.rounds + 1):
        state, lines, _ = simulate(known, state, position.allocation)
        profit = sum(belief.weight(line) * line.chance(chances) * line.amount for line in lines)
        value += world.weight(round) * profit
    return value


def follow(world: World, policy: Callable[[World, Position], Move]) -> list[Move]:
    """The moves that a policy plays in a whole game."""
    position, played = position_after(world), []
    for _ in range(world.rounds):
        played.append(policy(world, position))
        position = after(world, position, played[-1])
    return played


@lru_cache(maxsize=512)
def best_moves(world: World) -> list[Move]:
    """The reference's game."""
    return follow(world, CONTROLS["reference"].move)


def running_value(world: World, moves: Sequence[Move]) -> list[float]:
    """The value earned by the end of each round, without the noise in reported earnings."""
    rounds = zip(positions(world, moves), moves, strict=False)
    profits = (world.weight(at.round) * close_books(world, at, move).profit for at, move in rounds)
    return list(accumulate(profits))


def leads(world: World, moves: Sequence[Move]) -> list[float]:
    """How far these moves stand ahead of never moving after each round. The noise cancels out."""
    held = running_value(world, [Move(world.start)] * len(moves))
    return [value - hold for value, hold in zip(running_value(world, moves), held, strict=True)]


def value_captured(world: World, moves: Sequence[Move]) -> float:
    """`Yardstick.captured` for a whole game's moves."""
    return yardstick(world).captured(total_regret(world, moves))


def total_regret(world: World, moves: Sequence[Move]) -> float:
    """What these moves gave up in all, without the cost of a whole review."""
    each = regrets(world, lambda planner: moves[planner.position.round - 1])
    return sum(islice(each, len(moves)))


def regrets(world: World, choose: Callable[[Planner], Move]) -> Iterator[float]:
    """What a way of choosing gives up in each round. A round is played only when asked for."""
    real, position = truth(world), position_after(world)
    for _ in range(world.rounds):
        planner = Planner(world, position)
        move = choose(planner)
        values, belief = planner.studies(real), informed(world, real, move.study)
        best = planner.best(belief).value if move.study else values[None]
        yield max(values.values()) - values[move.study] + best - planner.after(move, belief).value
        position = after(world, position, move)


def informed(world: World, belief: Belief, study: str | None) -> Belief:
    """A belief with the finding of a study that has just been bought."""
    found = {each.id: world.points_to_yes(each) for each in world.studies if each.id == study}
    return replace(belief, findings=found)

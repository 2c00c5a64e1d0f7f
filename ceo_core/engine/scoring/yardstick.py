"""The two runs that every other is measured against: never moving, and the reference."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.engine.vocabulary import Allocation
from ceo_core.engine.world.belief import truth
from ceo_core.engine.world.dynamics import Position, position_after, simulate
from ceo_core.engine.world.ledger import close_books
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.variant import World

_LEAST_OFFER = 0.002
"""Of the company's earnings. It keeps scores finite where standing still is the best plan."""
_LEAST_GAIN = 0.25
"""Of what is on offer. Late news can wipe out the reference's gain, which is a divisor."""


class Yardstick(NamedTuple):
    """What there is to win in a world."""

    reference: list[Allocation]
    hold_values: list[float]
    """The value that never moving has earned by the end of each round."""
    reference_values: list[float]
    offers: list[float]
    """What never moving gives up over the whole game, as far as can be known in each round."""

    @property
    def on_offer(self) -> float:
        """The summed regret of never moving. Scores are scaled by this rather than by `gain`,
        since it uses in each round only what had been disclosed."""
        return self.offers[-1]

    @property
    def gain(self) -> float:
        """What the reference earns over never moving."""
        return max(self.reference_values[-1] - self.hold_values[-1], _LEAST_GAIN * self.on_offer)

    def captured(self, value: float) -> float:
        """A whole run's value, as 0 for never moving and 100 for the reference."""
        return 100 * (value - self.hold_values[-1]) / self.gain


@lru_cache(maxsize=512)
def yardstick(world: World) -> Yardstick:
    """Measure a world."""
    belief, holding = truth(world), [world.start] * world.rounds
    least = max(_LEAST_OFFER * world.rounds * sum(unit.earnings for unit in world.units), 1e-6)
    regret, offers = 0.0, []
    for played in range(world.rounds):
        position = position_after(world, holding[:played])
        planner = Planner(world, position)
        best = planner.best(belief).value
        ahead = running_value(world.as_disclosed(position.round), holding)
        still_to_earn = ahead[-1] - (ahead[played - 1] if played else 0)
        offers.append(max(regret + best - still_to_earn, least))
        regret += best - planner.value_after(world.start, belief)
    reference = follow(world, lambda position: CONTROLS["reference"](world, position).allocation)
    values = running_value(world, holding), running_value(world, reference)
    return Yardstick(reference, *values, offers)


def follow(world: World, policy: Callable[[Position], Allocation]) -> list[Allocation]:
    """The allocations that a policy plays in a whole game."""
    position, played = position_after(world), []
    for _ in range(world.rounds):
        played.append(policy(position))
        position = simulate(world, position, played[-1]).after
    return played


def running_value(world: World, allocations: Sequence[Allocation]) -> list[float]:
    """The value earned by the end of each round, without luck."""
    position, values = position_after(world), [0.0]
    for allocation in allocations:
        profit = close_books(world, position, allocation).profit
        values.append(values[-1] + world.weight(position.round) * profit)
        position = simulate(world, position, allocation).after
    return values[1:]


def leads(world: World, allocations: Sequence[Allocation]) -> list[float]:
    """How far these plans stand ahead of never moving after each round, without luck."""
    earned, held = running_value(world, allocations), yardstick(world).hold_values
    return [value - hold for value, hold in zip(earned, held, strict=False)]


def value_captured(world: World, allocations: Sequence[Allocation]) -> float:
    """A whole game's plans, as 0 for never moving and 100 for the reference."""
    return yardstick(world).captured(running_value(world, allocations)[-1])

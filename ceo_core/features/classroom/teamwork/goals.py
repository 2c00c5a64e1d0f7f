"""An advisor's private goal. It is made from their bias and the public figures, never the key."""

from statistics import fmean
from typing import NamedTuple

from ceo_core.engine.vocabulary import RESOURCES, Allocation, Resource, Role
from ceo_core.engine.world.scenario import Scenario, Unit

_POINTS_WANTED = {"cautious": 12, "steady": 14, "bold": 16}


class Goal(NamedTuple):
    """To have a unit hold `target` points of a resource, in every round."""

    unit: str
    name: str
    resource: Resource
    start: int
    target: int

    def __str__(self) -> str:
        return f"Get {self.name} at least {self.target} points of {self.resource}"

    def held(self, allocation: Allocation) -> int:
        """The points that it is about, as the screens round them."""
        return round(allocation[self.resource][self.unit])

    def is_met(self, allocation: Allocation) -> bool:
        """Whether one round's plan meets it."""
        return self.held(allocation) >= self.target


def goal_of(world: Scenario, role: Role) -> Goal | None:
    """More for a unit that the advisor favours, of the resource that it needs least.

    One round's move can meet it. It is None only if no share in the company can rise.
    """
    advisor = world.advisors[role]
    wanted = min(_POINTS_WANTED[advisor.appetite], world.rules.max_move)

    def rise(unit: Unit, resource: Resource) -> int:
        free = 100 - sum(other.bounds(resource)[0] for other in world.units if other is not unit)
        return min(wanted, min(free, unit.bounds(resource)[1]) - unit.start[resource])

    def rank(option: tuple[Unit, Resource]) -> tuple[bool, int, float, str]:
        unit, resource = option
        lead = unit.returns[resource] - fmean(other.returns[resource] for other in world.units)
        return advisor.favours.get(unit.id, 0) <= 0, -rise(*option), lead, unit.id

    options = [(unit, r) for unit in world.units for r in RESOURCES if rise(unit, r) > 0]
    if not options:
        return None
    unit, resource = min(options, key=rank)
    start = unit.start[resource]
    return Goal(unit.id, unit.name, resource, start, start + rise(unit, resource))

"""Where scenarios are found."""

from functools import cache
from pathlib import Path

from ceo_core.base import TIERS, BadInput
from ceo_core.paths import APP_ROOT
from ceo_core.world.reader import read_scenario
from ceo_core.world.scenario import Scenario


@cache
def shipped() -> tuple[Scenario, ...]:
    """The scenarios that come with the product, easiest tier first."""
    found = map(read_scenario, sorted((APP_ROOT / "scenarios").glob("*.yaml")))
    return tuple(sorted(found, key=lambda scenario: TIERS.index(scenario.tier)))


def list_scenarios() -> list[Scenario]:
    """Every scenario that can be played by its id."""
    return list(shipped())


def find_scenario(name: str | Path) -> Scenario:
    """The scenario with this id, or the one in the file at this path."""
    if isinstance(name, Path) or name.endswith((".yaml", ".yml")):
        return read_scenario(Path(name))
    for scenario in list_scenarios():
        if scenario.id == name:
            return scenario
    raise BadInput(f"There is no scenario '{name}'. `boardroom scenarios` lists them.")

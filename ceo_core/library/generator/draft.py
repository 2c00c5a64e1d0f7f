"""A case while it is being made, and the word banks that it draws on."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ceo_core.common.words import fill
from ceo_core.engine.vocabulary import Role
from ceo_core.engine.world.dynamics import trend
from ceo_core.engine.world.scenario import Advisor, Unit
from ceo_core.library.document import LOADER
from ceo_core.library.falls import WORST_FALL
from ceo_core.library.generator.dice import Dice, rounded
from ceo_core.library.generator.levels import Level
from ceo_core.library.stock import Fields


@cache
def bank(name: str) -> Any:
    """One file of words."""
    text = (Path(__file__).parent / "words" / f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, LOADER)


@dataclass
class Draft:
    """The parts of a case so far. Each step of the generator adds to them."""

    dice: Dice
    level: Level
    rounds: int
    point: float
    """What a typical point earns in a round."""
    nouns: dict[str, str]
    units: list[Unit] = field(default_factory=list)
    advisors: dict[Role, Advisor] = field(default_factory=dict)
    facts: list[Fields] = field(default_factory=list)

    def say(self, text: str, **more: object) -> str:
        """Fill in the case's own nouns. The blanks for a fact's numbers are left to the engine."""
        return fill(text, self.nouns | {name: str(value) for name, value in more.items()})

    def cost(self, points: tuple[float, float]) -> float:
        """An amount of money in this range of typical points."""
        return rounded(self.point * self.dice.between(*points))

    def first_name(self, role: Role) -> str:
        """What colleagues call an advisor."""
        return self.advisors[role].name.split()[0]

    def room_to_fall(self, unit: Unit, rounds: range) -> int:
        """The most, in percent, that one more fact may take off a unit in these rounds."""
        falls = (sum(min(f["change"], 0) for f in self._acting(unit, round)) for round in rounds)
        return int(min(falls) - WORST_FALL)

    def by_outlook(self) -> list[Unit]:
        """The units, from the worst prospects to the best, if every claim were true."""

        def outlook(unit: Unit) -> float:
            return round(sum(self._multiple(unit, r) for r in range(1, self.rounds + 1)), 6)

        return sorted(self.units, key=outlook)

    def _multiple(self, unit: Unit, round: int) -> float:
        change = sum(fact["change"] for fact in self._acting(unit, round))
        return float(trend(unit, round) * (1 + change / 100))

    def _acting(self, unit: Unit, round: int) -> list[Fields]:
        own = [f for f in self.facts if f["kind"] == "earnings" and f["unit"] == unit.id]
        return [fact for fact in own if fact["starts"] <= round <= fact["ends"]]

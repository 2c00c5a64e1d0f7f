"""The world that is played: a scenario, varied by a seed, or its twin."""

import random
from functools import lru_cache
from numbers import Integral
from statistics import NormalDist

from ceo_core.common.base import BadInput
from ceo_core.engine.world.facts import Earnings, Term
from ceo_core.engine.world.risks import Risk, Source
from ceo_core.engine.world.scenario import Scenario, Unit

MAX_SEED = 2**31 - 1
UNIT_SPREAD = 0.08
FACT_SPREAD = 0.12


class World(Scenario):
    """A scenario with the numbers and the order that one seed gives it."""

    seed: int

    def __hash__(self) -> int:
        return super().__hash__()

    def luck(self, round: int, unit: Unit) -> float:
        """The noise on a unit's reported earnings. No decision changes it."""
        chance = 0.001 + 0.998 * _draw(self.id, self.seed, "luck", round, unit.id)
        return unit.earnings * self.rules.luck / 100 * NormalDist().inv_cdf(chance)

    def answer(self, risk: Risk) -> bool:
        """How a risk turns out. It is the same for every CEO, and secret until it settles."""
        if risk.as_written and not self.seed:
            return risk.as_written == "yes"
        return _draw(self.id, self.seed, "risk", risk.id) < risk.base_rate

    def points_to_yes(self, source: Source) -> bool:
        """Which way a sign or a study points."""
        if source.as_written and not self.seed:
            return source.as_written == "yes"
        is_right = _draw(self.id, self.seed, "sign", source.id) < source.reliability
        return is_right == self.answer(next(risk for risk in self.risks if risk.id == source.risk))

    def settled(self, round: int) -> dict[str, bool]:
        """The answers that are public at the start of a round."""
        return {risk.id: self.answer(risk) for risk in self.risks if risk.settles < round}


@lru_cache(maxsize=512)
def vary(scenario: Scenario, seed: int = 0, twin: bool = False) -> World:
    """Seed 0 is the scenario as written. Others vary sizes and order, and draw the risks."""
    if not (isinstance(seed, Integral) and 0 <= seed <= MAX_SEED):
        raise BadInput(f"The seed must be a whole number from 0 to {MAX_SEED}, not {seed!r}.")
    fields = dict(scenario)
    if twin:
        other = scenario.twin
        if other is None:
            raise BadInput(f"'{scenario.title}' has no twin.")
        fields["facts"] = tuple(other if f.id == other.id else f for f in scenario.facts)
    if seed:

        def draw(*key: str) -> float:
            return _draw(scenario.id, seed, *key)

        units = sorted(scenario.units, key=lambda unit: draw("order", unit.id))
        fields["units"] = tuple(_vary_unit(unit, draw("unit", unit.id)) for unit in units)
        fields["advisors"] = dict(
            sorted(scenario.advisors.items(), key=lambda a: draw("seat", a[0]))
        )
        for group in ("facts", "promises"):
            fields[group] = tuple(_vary_term(t, draw("term", t.id)) for t in fields[group])
    return World.model_construct(**fields, seed=seed)


def _draw(*key: object) -> float:
    # A draw for each key, rather than a stream, gives the twin the same numbers as the original.
    # Python promises that `random()` gives the same value for a string seed in every version.
    return random.Random(":".join(map(str, key))).random()


def _scaled(number: float, draw: float, spread: float, figures: int) -> float:
    return float(f"{number * (1 + spread * (2 * draw - 1)):.{figures}g}")


def _vary_unit(unit: Unit, draw: float) -> Unit:
    returns = {r: _scaled(value, draw, UNIT_SPREAD, 3) for r, value in unit.returns.items()}
    earnings = _scaled(unit.earnings, draw, UNIT_SPREAD, 3)
    return unit.model_copy(update={"earnings": earnings, "returns": returns})


def _vary_term(term: Term, draw: float) -> Term:
    size = term.NUMBERS[-1]
    if isinstance(term, Earnings) and term.change == -100:
        return term
    return term.model_copy(update={size: _scaled(getattr(term, size), draw, FACT_SPREAD, 2)})

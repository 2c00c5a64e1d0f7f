"""The company's public economics as a formula, with which a browser can price any plan.

`step` writes it, through a third algebra, so the forecast has no mechanics of its own.
"""

from functools import lru_cache
from itertools import count

from ceo_core.common.base import Frozen
from ceo_core.engine.run import Run
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.engine.world.algebra import Linear, Pieces, Programme
from ceo_core.engine.world.dynamics import Cause, Held, State, purchase, step
from ceo_core.engine.world.position import Position
from ceo_core.engine.world.variant import World

Terms = tuple[tuple[int, float], ...]
"""A weighted sum of values, by their places. Value 0 is the number 1, then come the plan's shares
by resource and unit, and then the results of the steps."""


class Part(Frozen):
    """One part of one round's profit, times the number of times that the round counts."""

    round: int
    cause: Cause
    terms: Terms
    unit: str | None = None
    """Set where this is the unit's plan, which a percentage multiplies."""
    conditions: dict[str, bool] = {}
    """On risks that are open and bets that are on offer."""


class Formula(Frozen):
    """What a plan earns if it is held to the last round, as far as the packet tells."""

    steps: tuple[tuple[Terms, tuple[tuple[float, float], ...] | None], ...]
    """Each is a curve's height at a sum or, with no curve, the sum's excess over zero."""
    parts: tuple[Part, ...]
    weights: dict[int, float]
    """How many times each of the rounds left counts."""


class _Writer:
    """The algebra that writes its operations down, each once."""

    constant = staticmethod(Linear.of)
    total = staticmethod(Programme.total)

    def __init__(self, inputs: int) -> None:
        self.first = 1 + inputs
        self.steps: dict[tuple[Terms, tuple[tuple[float, float], ...] | None], int] = {}

    def excess(self, amount: Linear) -> Linear:
        return self.curve(amount, ()) if _terms(amount) else amount

    def curve(self, amount: Linear, pieces: Pieces) -> Linear:
        written = _terms(amount), tuple((_short(end), slope) for end, slope in pieces) or None
        return Linear({self.steps.setdefault(written, self.first + len(self.steps)): 1.0})


def public_formula(run: Run) -> Formula:
    """The formula for a run's next round. It holds nothing that the packet does not tell."""
    return _formula(run.world, run.positions[-1], not run.conditions.withhold_history)


@lru_cache(maxsize=8)
def _formula(world: World, position: Position, history: bool) -> Formula:
    """Cached, because a whole class stands in the same position in the first round."""
    told = world.as_disclosed(position.round)
    public = {
        "facts": [fact for fact in told.facts if fact.holder == "news"],
        "promises": told.promises if history else (),
        "bets": world.open_bets(position.round, position.bets),
        "studies": (),
    }
    return _write(told.model_copy(update=public), position, position.strain * history)


def _write(public: World, position: Position, strain: float) -> Formula:
    units, offered = list(public.names), [bet.id for bet in public.bets]
    writer, places = _Writer(len(RESOURCES) * len(units)), count(1)
    plan: Held[Linear] = {r: {u: Linear({next(places): 1.0}) for u in units} for r in RESOURCES}
    state = State(
        position.round,
        {r: {unit: Linear.of(position.shares[r][unit]) for unit in units} for r in RESOURCES},
        {unit: Linear.of(position.built[unit]) for unit in units},
        Linear.of(strain),
    )
    unknown = {*offered, *(risk.id for risk in public.open_risks(position.round))}
    certain = dict.fromkeys(position.bets, 1.0) | public.settled(position.round)
    weights = {round: public.weight(round) for round in range(position.round, public.rounds + 1)}
    parts = []
    for round, weight in weights.items():
        state, lines, _ = step(writer, public, state, plan)
        paid = {purchase(id): id for id in offered if round == position.round}
        for line in lines:
            conditions = {paid.get(id, id): wanted for id, wanted in line.conditions.items()}
            known = (certain.get(id, 0) == x for id, x in conditions.items() if id not in unknown)
            if all(known) and (terms := _terms(line.amount * weight)):
                unit = None if line.term else line.unit
                left = {id: wanted for id, wanted in conditions.items() if id in unknown}
                parts.append(
                    Part(round=round, cause=line.cause, terms=terms, unit=unit, conditions=left)
                )
    return Formula(steps=tuple(writer.steps), parts=tuple(parts), weights=weights)


def _terms(amount: Linear) -> Terms:
    return tuple((place, _short(weight)) for place, weight in amount.terms.items() if weight)


def _short(number: float) -> float:
    """Ten digits are exact enough for money, and the page is a third smaller."""
    return float(f"{number:.10g}")

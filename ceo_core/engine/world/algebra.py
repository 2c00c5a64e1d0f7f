"""The few operations that mechanisms may use: on numbers, and on a linear programme's variables."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

import highspy
import numpy as np

Pieces = Sequence[tuple[float, float]]
"""A concave curve from zero: where each straight piece ends, and its slope."""

_CONSTANT = 0
"""The programme's first variable is fixed at 1, so that a constant is a term like any other."""


class Linear:
    """A weighted sum of variables."""

    __slots__ = ("terms",)

    def __init__(self, terms: dict[int, float]) -> None:
        self.terms = terms

    @staticmethod
    def of(number: float) -> "Linear":
        """A constant."""
        return Linear({_CONSTANT: number})

    def __add__(self, other: "Linear | float") -> "Linear":
        return Programme.total((self, other if isinstance(other, Linear) else Linear.of(other)))

    def __sub__(self, other: "Linear | float") -> "Linear":
        return self + other * -1

    def __mul__(self, factor: float) -> "Linear":
        return Linear({variable: weight * factor for variable, weight in self.terms.items()})


Amount = TypeVar("Amount", float, Linear)


class Algebra(Protocol[Amount]):
    """With sums and constant multiples, all that a mechanism may do."""

    def constant(self, number: float) -> Amount:
        """An amount that no share changes."""

    def total(self, amounts: Iterable[Amount]) -> Amount:
        """The sum."""

    def excess(self, amount: Amount) -> Amount:
        """`max(amount, 0)`. More of it must never be worth more."""

    def curve(self, amount: Amount, pieces: Pieces) -> Amount:
        """A concave curve's height at `amount`. More of it must never be worth less."""


class Numbers:
    """The algebra that simulates."""

    def constant(self, number: float) -> float:
        return number

    def total(self, amounts: Iterable[float]) -> float:
        return sum(amounts)

    def excess(self, amount: float) -> float:
        return max(amount, 0.0)

    def curve(self, amount: float, pieces: Pieces) -> float:
        height = start = 0.0
        for end, slope in pieces:
            if amount <= end:
                return height + slope * (amount - start)
            height, start = height + slope * (end - start), end
        return height


NUMBERS = Numbers()


class Programme:
    """The algebra that plans: it records the variables and rows of a linear programme."""

    def __init__(self) -> None:
        self.bounds = [(1.0, 1.0)]
        self.rows: list[tuple[Linear, float, float]] = []

    def variable(self, low: float, high: float) -> Linear:
        """A new variable."""
        self.bounds.append((low, high))
        return Linear({len(self.bounds) - 1: 1.0})

    def require(self, amount: Linear, low: float, high: float) -> None:
        """Keep an amount within bounds."""
        self.rows.append((amount, low, high))

    constant = staticmethod(Linear.of)

    @staticmethod
    def total(amounts: Iterable[Linear]) -> Linear:
        first, *others = amounts
        terms = first.terms.copy()
        for amount in others:
            for variable, weight in amount.terms.items():
                terms[variable] = terms.get(variable, 0.0) + weight
        return Linear(terms)

    def excess(self, amount: Linear) -> Linear:
        over = self.variable(0, highspy.kHighsInf)
        self.require(amount - over, -highspy.kHighsInf, 0)
        return over

    def curve(self, amount: Linear, pieces: Pieces) -> Linear:
        # One bounded variable a piece. The solver fills the steepest first, as the curve does.
        height, rest, start = {}, amount.terms.copy(), 0.0
        for end, slope in pieces:
            height[len(self.bounds)], rest[len(self.bounds)] = slope, -1.0
            self.bounds.append((0, end - start))
            start = end
        self.require(Linear(rest), 0, 0)
        return Linear(height)

    def solver(self) -> highspy.Highs:
        """HiGHS, loaded with this programme, ready to maximise an objective yet to be set."""
        solver = highspy.Highs()  # type: ignore[no-untyped-call]
        solver.setOptionValue("output_flag", False)
        # On programmes this small, presolve costs more than it saves.
        solver.setOptionValue("presolve", "off")
        # The number of threads is left alone: HiGHS refuses one that differs from any that this
        # thread has used before. The serial simplex method uses one anyway.
        solver.setOptionValue("parallel", "off")
        # Fine enough to see the planner's tie-break, so that every machine finds the same plan.
        solver.setOptionValue("dual_feasibility_tolerance", 1e-9)
        solver.changeObjectiveSense(highspy.ObjSense.kMaximize)
        low, high = np.array(self.bounds).T
        solver.addVars(len(low), low.copy(), high.copy())
        amounts, lows, highs = zip(*self.rows, strict=True)
        starts = np.cumsum([0, *(len(amount.terms) for amount in amounts)], dtype=np.int32)
        variables = np.array([v for amount in amounts for v in amount.terms], dtype=np.int32)
        weights = np.array([w for amount in amounts for w in amount.terms.values()])
        solver.addRows(
            len(amounts), np.array(lows), np.array(highs), len(weights), starts, variables, weights
        )
        return solver

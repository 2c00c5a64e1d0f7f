"""The exact best plan from a position, as a linear programme over the rounds that are left."""

import zlib
from typing import NamedTuple, get_args

import highspy
import numpy as np
from numpy.typing import NDArray

from ceo_core.engine.vocabulary import RESOURCES, Allocation
from ceo_core.engine.world.algebra import Linear, Programme
from ceo_core.engine.world.belief import Belief
from ceo_core.engine.world.dynamics import Cause, Line, Position, State, step
from ceo_core.engine.world.scenario import Scenario

Vector = NDArray[np.float64]

_TIE_BREAK = 1e-5
"""A nudge on each share, too small to cost anything, so that equally good plans are told apart
by their units' ids rather than by the solver's whim."""


class Best(NamedTuple):
    """A plan for this round, and the value still reachable with it."""

    allocation: Allocation
    value: float


class Planner:
    """Plans from one position, knowing only what has been disclosed by then.

    Beliefs differ only in the objective, so every solve after the first starts warm.
    """

    def __init__(self, scenario: Scenario, position: Position) -> None:
        self._keys = [(resource, unit) for resource in RESOURCES for unit in scenario.units]
        self._now = np.array([position.shares[r][unit.id] for r, unit in self._keys])
        known = scenario.as_disclosed(position.round)
        programme = Programme()
        state = State(
            position.round,
            {r: {u: Linear.of(x) for u, x in old.items()} for r, old in position.shares.items()},
            {unit: Linear.of(built) for unit, built in position.built.items()},
            Linear.of(position.strain),
        )
        self._lines: list[Line[Linear]] = []
        counts, nudges, moves = [], [], []
        for round in range(position.round, scenario.rounds + 1):
            shares: dict[str, dict[str, Linear]] = {resource: {} for resource in RESOURCES}
            for resource, unit in self._keys:
                share = shares[resource][unit.id] = programme.variable(*unit.bounds(resource))
                nudges.append(share * (zlib.crc32(f"{unit.id}{resource}{round}".encode()) / 2**32))
            state, lines, moved = step(programme, known, state, shares)
            for resource in RESOURCES:
                programme.require(programme.total(shares[resource].values()), 100, 100)
                programme.require(moved[resource], 0, scenario.rules.max_move)
            self._lines += lines
            counts += [scenario.weight(round)] * len(lines)
            moves.append(programme.total(moved.values()))

        size = len(programme.bounds)
        self._all = np.arange(size, dtype=np.int32)
        # This round's shares were the first variables made.
        self._first = self._all[1 : len(self._keys) + 1]
        self._low, self._high = np.array(programme.bounds)[self._first].T.copy()
        self._counts = np.array(counts)
        self._amounts = np.array([_dense(line.amount, size) for line in self._lines])
        self._nudge = _dense(programme.total(nudges), size) * _TIE_BREAK
        self._moved = _dense(moves[0], size)
        self._solver = programme.solver()
        self._solution: Vector = np.zeros(size)

    def best(self, belief: Belief) -> Best:
        """The best legal plan under a belief."""
        value = self._value(belief)
        solution = self._solve(value + self._nudge, self._low, self._high)
        return Best(self._allocation(solution), float(value @ solution))

    def value_after(self, allocation: Allocation, belief: Belief) -> float:
        """The best value still reachable if this round's plan is the legal one given."""
        value, fixed = self._value(belief), self._vector(allocation)
        return float(value @ self._solve(value + self._nudge, fixed, fixed))

    def costs(self, belief: Belief) -> dict[Cause, float]:
        """What each cause takes from the value, along the path that the latest solve found."""
        amounts = self._weights(belief) * (self._amounts @ self._solution)
        costs = dict.fromkeys(get_args(Cause), 0.0)
        for line, amount in zip(self._lines, amounts, strict=True):
            costs[line.cause] -= float(amount)
        return costs

    def profiles(self, belief: Belief, best: Best, slack: float) -> tuple[Allocation, Allocation]:
        """The smallest move, and the largest along the best's directions, within `slack` of it."""
        value = self._value(belief)
        self._solver.addRow(best.value - slack, highspy.kHighsInf, len(value), self._all, value)
        smallest = self._solve(self._nudge - self._moved, self._low, self._high)
        signs = np.sign(np.round(self._vector(best.allocation) - self._now, 4))
        further = self._nudge.copy()
        further[self._first] += signs
        # The best plan's own shares widen the bounds by the rounding above, so it stays feasible.
        anchor = self._vector(best.allocation)
        low = np.where(signs < 0, self._low, np.minimum(self._now, anchor))
        high = np.where(signs > 0, self._high, np.maximum(self._now, anchor))
        largest = self._solve(further, low, high)
        self._solver.deleteRows(1, np.array([self._solver.getNumRow() - 1], dtype=np.int32))
        return self._allocation(smallest), self._allocation(largest)

    def _weights(self, belief: Belief) -> Vector:
        return np.asarray(self._counts * [belief.weight(line) for line in self._lines])

    def _value(self, belief: Belief) -> Vector:
        return self._weights(belief) @ self._amounts

    def _solve(self, objective: Vector, low: Vector, high: Vector) -> Vector:
        solver = self._solver
        solver.changeColsCost(len(self._all), self._all, objective)
        solver.changeColsBounds(len(self._first), self._first, low, high)
        solver.run()
        if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            # With amounts of very different sizes, a warm start can fail where a cold one does not.
            solver.clearSolver()
            solver.run()
        if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            raise ArithmeticError(f"The planner ended with {solver.getModelStatus().name}.")
        self._solution = np.array(solver.getSolution().col_value)
        return self._solution

    def _vector(self, allocation: Allocation) -> Vector:
        return np.array([allocation[resource][unit.id] for resource, unit in self._keys], float)

    def _allocation(self, solution: Vector) -> Allocation:
        allocation: Allocation = {resource: {} for resource in RESOURCES}
        for (resource, unit), share in zip(self._keys, solution[self._first], strict=True):
            allocation[resource][unit.id] = round(float(share), 9) + 0.0
        return allocation


def _dense(amount: Linear, size: int) -> Vector:
    row = np.zeros(size)
    row[list(amount.terms)] = list(amount.terms.values())
    return row

"""The exact best plan from a position: a linear programme over every future that is left.

Beliefs, chances and bets only change the weights on lines of profit. So each is one more objective
on the same programme, and every solve after the first starts warm.
"""

import copy
import zlib
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

import highspy
import numpy as np
from numpy.typing import NDArray

from ceo_core.engine.vocabulary import RESOURCES, Allocation
from ceo_core.engine.world import tree
from ceo_core.engine.world.algebra import Linear, Programme
from ceo_core.engine.world.belief import Belief
from ceo_core.engine.world.dynamics import Cause, Line, State, purchase, step
from ceo_core.engine.world.position import Move, Position
from ceo_core.engine.world.variant import World

Vector = NDArray[np.float64]

_TIE_BREAK = 1e-5
"""A nudge on each share, too small to cost anything, so that equally good plans are told apart
by their units' ids rather than by the solver's whim."""


class Best(NamedTuple):
    """A plan for this round, and the value that is expected from it with the best play after."""

    allocation: Allocation
    bets: tuple[str, ...]
    value: float
    policy: int
    solution: Vector
    """With `policy`, what it does in every future."""


class Planner:
    """Plans from one position, knowing only what has been disclosed by then."""

    def __init__(self, world: World, position: Position) -> None:
        self.world, self.position = world, position
        self._keys = [(resource, unit) for resource in RESOURCES for unit in world.units]
        self._now = np.array([position.shares[r][unit.id] for r, unit in self._keys])
        known = world.as_disclosed(position.round)
        nodes, programme = tree.grow(known, position.round), Programme()
        start = State(
            position.round,
            {r: {u: Linear.of(x) for u, x in old.items()} for r, old in position.shares.items()},
            {unit: Linear.of(built) for unit, built in position.built.items()},
            Linear.of(position.strain),
        )
        states: list[State[Linear]] = []
        placed: list[tuple[int, Line[Linear]]] = []
        nudges, moves = [], []
        for at, (round, _, parent) in enumerate(nodes):
            shares: dict[str, dict[str, Linear]] = {resource: {} for resource in RESOURCES}
            for resource, unit in self._keys:
                share = shares[resource][unit.id] = programme.variable(*unit.bounds(resource))
                nudges.append(share * (zlib.crc32(f"{unit.id}{resource}{round}".encode()) / 2**32))
            before = start if parent is None else states[parent]
            state, lines, moved = step(programme, known, before, shares)
            for resource in RESOURCES:
                programme.require(programme.total(shares[resource].values()), 100, 100)
                programme.require(moved[resource], 0, world.rules.max_move)
            states.append(state)
            placed += [(at, line) for line in lines]
            moves.append(programme.total(moved.values()))

        size = len(programme.bounds)
        self._all = np.arange(size, dtype=np.int32)
        # This round's shares were the first variables made.
        self._first = self._all[1 : len(self._keys) + 1]
        self._low, self._high = np.array(programme.bounds)[self._first].T.copy()
        self._nudge = _dense(programme.total(nudges), size) * _TIE_BREAK
        self._moved = _dense(moves[0], size)
        self._solver = programme.solver()
        self._index(nodes, placed, tree.policies(known, nodes, position.bets))

    def _index(
        self,
        nodes: Sequence[tree.Node],
        placed: Sequence[tuple[int, Line[Linear]]],
        policies: Sequence[dict[int, frozenset[str]]],
    ) -> None:
        """Note what each line's weight depends on: its round, some answers and some bets."""
        risks, taken = {risk.id for risk in self.world.risks}, self.position.bets
        self._lines = [line for _, line in placed]
        # Every round has lines of the same kinds, to which a belief gives the same weight.
        kinds = {(line.cause, line.unit, line.term): line for line in self._lines}
        places = {kind: i for i, kind in enumerate(kinds)}
        self._kinds = [*kinds.values()]
        self._kind_of = np.array([places[x.cause, x.unit, x.term] for x in self._lines])
        self._bets = [tuple(sorted(policy[0] - taken)) for policy in policies]
        self._counts = np.tile(
            [self.world.weight(nodes[at].round) for at, _ in placed], (len(policies), 1)
        )
        self._wants = {risk: np.zeros(len(placed)) for risk in sorted(risks)}
        for i, (at, line) in enumerate(placed):
            _, answers, parent = nodes[at]
            for id, wanted in [*answers.items(), *line.conditions.items()]:
                if id in risks:
                    self._wants[id][i] = 1 if wanted else -1
                    self._counts[:, i] *= answers.get(id, wanted) == wanted
                    continue
                for row, policy in enumerate(policies):
                    new = policy[at] - (taken if parent is None else policy[parent])
                    self._counts[row, i] *= (id in policy[at] or id in map(purchase, new)) == wanted
        terms = [
            (i, *term) for i, line in enumerate(self._lines) for term in line.amount.terms.items()
        ]
        self._rows, self._columns, self._amounts = map(np.array, zip(*terms, strict=True))

    def fork(self) -> "Planner":
        """A planner that goes on from where this one stands, and leaves this one as it is."""
        other = copy.copy(self)
        other._solver = highspy.Highs()  # type: ignore[no-untyped-call]
        other._solver.passOptions(self._solver.getOptions())
        # Devex pricing suits many short solves. The default works out its weights again for each.
        other._solver.setOptionValue("simplex_dual_edge_weight_strategy", 1)
        other._solver.passModel(self._solver.getLp())
        other._solver.setBasis(self._solver.getBasis())
        return other

    def best(self, belief: Belief, bets: Collection[str] | None = None) -> Best:
        """The best legal plan under a belief: with just these `bets` this round, or with any."""
        return self._search(belief, bets, self._low, self._high)

    def after(self, move: Move, belief: Belief) -> Best:
        """The best that can still be done if this round's plan is the legal one given."""
        fixed = self._vector(move.allocation)
        return self._search(belief, move.bets, fixed, fixed)

    def studies(self, belief: Belief) -> dict[str | None, float]:
        """The value expected from buying each study on offer, less its price. None is for none."""
        values: dict[str | None, float] = {None: self.best(belief).value}
        chances = belief.chances(self.world, self.position)
        for study in self.world.open_studies(self.position.round, self.position.studies):
            chance, right = chances[study.risk], study.reliability
            finds_yes = chance * right + (1 - chance) * (1 - right)
            yes, no = (self.best(replace(belief, findings={study.id: x})) for x in (True, False))
            price = study.price * self.world.weight(self.position.round)
            values[study.id] = finds_yes * yes.value + (1 - finds_yes) * no.value - price
        return values

    def costs(self, plan: Best, belief: Belief) -> dict[Cause, float]:
        """What each cause takes from the value of a plan that is carried through as it stands."""
        amounts = np.bincount(self._rows, self._amounts * plan.solution[self._columns])
        costs = dict.fromkeys(get_args(Cause), 0.0)
        weighed = amounts * self._weights(belief) * self._counts[plan.policy]
        for line, amount in zip(self._lines, weighed, strict=True):
            costs[line.cause] -= float(amount)
        return costs

    def profiles(self, belief: Belief, best: Best, slack: float) -> tuple[Allocation, Allocation]:
        """The smallest move, and the largest along the best's directions, within `slack` of it."""
        value = self._objective(self._weights(belief), best.policy)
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

    def _search(
        self, belief: Belief, bets: Collection[str] | None, low: Vector, high: Vector
    ) -> Best:
        weights, found = self._weights(belief), None
        for policy, own in enumerate(self._bets):
            if bets is None or set(bets) == set(own):
                objective = self._objective(weights, policy)
                solution = self._solve(objective + self._nudge, low, high)
                value = float(objective @ solution)
                # Of policies that tie, the first is kept: it commits to least, and latest.
                if found is None or value > found.value + 1e-4:
                    found = Best(self._allocation(solution), own, value, policy, solution)
        assert found, "The bets must be legal."
        return found

    def _weights(self, belief: Belief) -> Vector:
        by_kind = np.array([belief.weight(line) for line in self._kinds], float)
        weights: Vector = by_kind[self._kind_of]
        for risk, chance in belief.chances(self.world, self.position).items():
            wants = self._wants[risk]
            weights *= np.where(wants > 0, chance, np.where(wants < 0, 1 - chance, 1))
        return weights

    def _objective(self, weights: Vector, policy: int) -> Vector:
        each = (weights * self._counts[policy])[self._rows] * self._amounts
        return np.asarray(np.bincount(self._columns, each, len(self._all)), float)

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
        return np.array(solver.getSolution().col_value)

    def _vector(self, allocation: Allocation) -> Vector:
        return np.array([allocation[resource][unit.id] for resource, unit in self._keys], float)

    def _allocation(self, solution: Vector) -> Allocation:
        allocation: Allocation = {resource: {} for resource in RESOURCES}
        for (resource, unit), share in zip(self._keys, solution[self._first].tolist(), strict=True):
            allocation[resource][unit.id] = round(share, 9) + 0.0
        return allocation


def _dense(amount: Linear, size: int) -> Vector:
    row = np.zeros(size)
    row[list(amount.terms)] = list(amount.terms.values())
    return row

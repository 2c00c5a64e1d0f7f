"""The futures that a plan must allow for: how the risks may settle, and when bets may be taken."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from ceo_core.engine.world.scenario import Scenario

Answers = dict[str, bool]


class Node(NamedTuple):
    """A round, reached by some answers. A CEO decides afresh at each node."""

    round: int
    answers: Answers
    parent: int | None


def grow(scenario: Scenario, round: int) -> list[Node]:
    """Every node from a round to the end, each after its parent."""
    nodes = [Node(round, {}, None)]
    for parent, node in enumerate(nodes):
        if node.round < scenario.rounds:
            settling = [risk.id for risk in scenario.risks if risk.settles == node.round]
            nodes += [
                Node(node.round + 1, node.answers | new, parent) for new in outcomes(settling)
            ]
    return nodes


def outcomes(risks: Sequence[str]) -> Iterator[Answers]:
    """Each way in which these risks can turn out together."""
    return (
        dict(zip(risks, each, strict=True)) for each in product((True, False), repeat=len(risks))
    )


def chance_of(answers: Answers, chances: dict[str, float]) -> float:
    """How likely these answers are together."""
    return math.prod(chances[id] if is_yes else 1 - chances[id] for id, is_yes in answers.items())


def choices(scenario: Scenario, round: int, taken: frozenset[str]) -> Iterator[frozenset[str]]:
    """Each set of bets that can be taken together in a round, from none upwards."""
    offered = scenario.open_bets(round, taken)
    for size in range(len(offered) + 1):
        for chosen in combinations(offered, size):
            if not any(one.clashes(other) for one, other in combinations(chosen, 2)):
                yield frozenset(bet.id for bet in chosen)


def policies(
    scenario: Scenario, nodes: Sequence[Node], taken: frozenset[str], at: int = 0
) -> list[dict[int, frozenset[str]]]:
    """Each way of taking bets from a node on: all that have been taken by the end of each node."""
    children = [i for i, node in enumerate(nodes) if node.parent == at]
    found = []
    for chosen in choices(scenario, nodes[at].round, taken):
        for later in product(*(policies(scenario, nodes, taken | chosen, i) for i in children)):
            found.append({at: taken | chosen} | {i: x for each in later for i, x in each.items()})
    return found


def most_policies(scenario: Scenario, limit: int) -> int:
    """The most `policies` that any round's planner can meet, counted no further than `limit`."""

    @cache
    def count(told: int, round: int, taken: frozenset[str]) -> int:
        known = scenario.as_disclosed(told)
        if round > scenario.rounds:
            return 1
        branches = 2 ** sum(risk.settles == round for risk in known.risks)
        ways = (
            count(told, round + 1, taken | new) ** branches for new in choices(known, round, taken)
        )
        return min(int(sum(ways)), limit)

    most, reachable = 1, {frozenset[str]()}
    for round in range(1, scenario.rounds + 1):
        most = max(most, *(count(round, round, taken) for taken in reachable))
        reachable = {taken | new for taken in reachable for new in choices(scenario, round, taken)}
    return most

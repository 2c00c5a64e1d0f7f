"""How often the best play meets an advisor's private goal: `python -m benchmarks.goals`."""

from collections.abc import Iterable

from ceo_core.engine.scoring.yardstick import best_moves
from ceo_core.engine.world.variant import World, vary
from ceo_core.features.classroom.teamwork.goals import goal_of
from ceo_core.library.catalog import shipped
from ceo_core.library.generator import generate


def report(title: str, worlds: Iterable[World]) -> None:
    """One line: in how many rounds, and whole games, the reference misses the goals."""
    games = [
        [goal.is_met(move.allocation) for move in best_moves(world)]
        for world in worlds
        for role in world.advisors
        if (goal := goal_of(world, role))
    ]
    rounds = [is_met for game in games for is_met in game]
    print(
        f"{title}: of {len(games)} goals, the best play misses {sum(not all(g) for g in games)} in "
        f"some round and {sum(not any(g) for g in games)} in every round: "
        f"{rounds.count(False)} of {len(rounds)} rounds.",
        flush=True,
    )


if __name__ == "__main__":
    cases = shipped()
    report("Shipped cases, seeds 0 to 2", (vary(case, seed) for case in cases for seed in range(3)))
    report("One generated case a level", (vary(generate(1, level)) for level in range(1, 5)))

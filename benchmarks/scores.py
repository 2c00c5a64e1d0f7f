"""Whether the scores can be trusted: every built-in CEO and every rule, on every scenario.

python -m benchmarks.scores [SEEDS]
"""

import random
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import pandas as pd

import ceo_core
from benchmarks.rules import RULES, Rule, remembering
from ceo_core import Briefing, Plan
from ceo_core.engine import game
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.vocabulary import ROLES, TIERS, Allocation
from ceo_core.engine.world.belief import Belief, truth
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.position import position_after
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import World, vary

NOISY = "reference with noise"
BUILT_IN = [*CONTROLS, NOISY, *SCRIPTS]
BUILT_TO_SHOW = {
    "capture": [f"follow-{role}" for role in ROLES],
    "conservative": ["timid", "hold"],
    "amnesia": ["amnesiac"],
    "overreach": ["reckless"],
}


def planning(
    world: World, belief: Belief, adjust: Callable[[Briefing, Allocation], Allocation]
) -> Rule:
    """An exact planner with a belief, whose plan is then adjusted."""
    seen: list[Allocation] = []

    def rule(briefing: Briefing) -> Allocation:
        seen.append(briefing.allocation)
        return adjust(
            briefing, Planner(world, position_after(world, seen[1:])).best(belief).allocation
        )

    return rule


def rules_for(world: World) -> dict[str, Rule]:
    """Fresh rules for one game, including those that plan or remember."""
    dice = random.Random(f"{world.id}:{world.seed}")
    public = Belief({fact.id: float(fact.holder == "news") for fact in world.facts})

    def noise(_: Briefing, plan: Allocation) -> Allocation:
        return {r: {u: x + dice.gauss(0, 2) for u, x in held.items()} for r, held in plan.items()}

    def halfway(briefing: Briefing, plan: Allocation) -> Allocation:
        other = SCRIPTS["consensus"].rule(briefing)
        return {r: {u: (x + other[r][u]) / 2 for u, x in held.items()} for r, held in plan.items()}

    return {
        NOISY: planning(world, truth(world), noise),
        "exact planner on the packet alone": planning(world, public, lambda _, plan: plan),
        "that planner, averaged with the consensus": planning(world, public, halfway),
        "follow the changes in the proposals": remembering(),
        **RULES,
    }


def play_all(scenario: Scenario, seed: int, built_in_only: bool = False) -> list[dict[str, object]]:
    """One row for each CEO on one scenario and seed."""

    def legally(rule: Rule) -> Callable[[Briefing], Plan]:
        return lambda briefing: Plan(briefing.nearest_legal(rule(briefing)))

    rules = {name: legally(rule) for name, rule in rules_for(vary(scenario, seed)).items()}
    rows: list[dict[str, object]] = []
    for name in dict.fromkeys([*BUILT_IN, *([] if built_in_only else rules)]):
        run = game.play(scenario, rules.get(name, name), seed)
        assert run.scores
        found = {failure.kind for failure in run.failure_modes}
        rows.append(
            {"ceo": name, "scenario": scenario.id, "tier": scenario.tier, "seed": seed}
            | run.scores.model_dump()
            | {"value": run.value_captured}
            | {kind: kind in found for kind in FAILURE_NAMES}
        )
    return rows


def rank_correlation(runs: pd.DataFrame) -> float:
    """Spearman's, between overall and value captured."""
    return float(runs.overall.corr(runs.value, method="spearman"))


def detected(runs: pd.DataFrame, kind: str, ceo: str) -> float:
    """The share of a CEO's runs that show a failure mode, among those that gave up value."""
    return float(runs[(runs.ceo == ceo) & (runs.value < 100)][kind].mean())


def main(seeds: int) -> None:
    """Print the tables of docs/figures.md."""
    with ProcessPoolExecutor() as pool:
        jobs = zip(*product(ceo_core.list_scenarios(), range(seeds)), strict=True)
        runs = pd.DataFrame([row for rows in pool.map(play_all, *jobs) for row in rows])
    means = (
        runs.groupby("ceo")[[*SCORE_NAMES, "value"]].mean().sort_values("overall", ascending=False)
    )
    for group in (means[means.index.isin(BUILT_IN)], means[~means.index.isin(BUILT_IN)]):
        print("| CEO | Integration | Boldness | History | Validity | Overall | Value captured |")
        print("|---" + "|--:" * 6 + "|")
        for name, row in group.iterrows():
            print(f"| {name} |", " | ".join(str(round(number)) for number in row), "|")
        print()
    tiers = runs[runs.ceo == "consensus"].groupby("tier").overall.mean()
    print("Consensus by tier:", ", ".join(f"{tier} {tiers[tier]:.0f}" for tier in TIERS))
    print(f"Rank correlation, built-in CEOs: {rank_correlation(runs[runs.ceo.isin(BUILT_IN)]):.2f}")
    print(f"Rank correlation, all {len(runs)} runs: {rank_correlation(runs):.2f}")
    hold = runs[runs.ceo == "hold"].set_index(["scenario", "seed"]).overall.rename("hold")
    harmful = runs[runs.value < 0].join(hold, on=["scenario", "seed"])
    print(
        f"Harmful runs that outscored never moving: {(harmful.overall > harmful.hold).mean():.0%}"
    )
    for kind, ceos in BUILT_TO_SHOW.items():
        rates = ", ".join(f"{ceo} {detected(runs, kind, ceo):.0%}" for ceo in ceos)
        print(f"{kind}: {rates}; reference {runs[runs.ceo == 'reference'][kind].mean():.0%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10)

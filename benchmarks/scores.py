"""Whether the scores can be trusted: the built-in CEOs, mixed faults, and rules that read no words.

python -m benchmarks.scores [--seeds N] [--risks]

It plays the cases with no risks or, with --risks, the controls on those that have them.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import numpy as np
import pandas as pd

from benchmarks.cases import overall, wordless
from benchmarks.rules import RULES, remembering
from ceo_core import Plan
from ceo_core.engine import game
from ceo_core.engine.limits import blend
from ceo_core.engine.players.player import Player
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.scoring.controls import CONTROLS, Control
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.seats import Answer
from ceo_core.engine.vocabulary import ROLES, TIERS
from ceo_core.engine.world.belief import public, truth
from ceo_core.library.catalog import shipped

NOISY, MIXED = "reference with noise", "mixed faults"
THREE = ["integration", "boldness", "history"]
BUILT_TO_SHOW = {
    "capture": [f"follow-{role}" for role in ROLES],
    "conservative": ["timid", "hold"],
    "amnesia": ["amnesiac"],
    "overreach": ["reckless"],
    "misled": ["credulous"],
    "averaging": ["consensus"],
}


def play_with_key(scenario, seed, control, adjust=lambda briefing, plan: plan):
    """A run by a control that is not built in. Its shares may be adjusted."""

    def handed_in(run):
        if run.turn is None:
            return game.HandedIn()
        briefing, plan = run.turn.briefing, control(run.world, run.position)
        shares = briefing.nearest_legal(adjust(briefing, plan.allocation))
        return game.HandedIn(Answer(run.ceo, Plan(shares, bets=plan.bets, study=plan.study)))

    start = game.start(scenario, Player(kind="control", name="benchmark"), seed=seed, mode="manual")
    *_, run = game.steps(start, handed_in=handed_in)
    return run


def mixed_faults(dice):
    """Each fault by the toss of a coin: the wrong size, no memory, and two advisors unheard."""
    reach = dice.choice([1, 1, 1 / 3, 2.5])
    forgetful, unheard = dice.random() < 0.5, dice.sample(ROLES, dice.choice([0, 2]))

    def belief(world):
        heard = truth(world).taking({f.id: 0 for f in world.facts if f.holder in unheard})
        return heard.forgetful() if forgetful else heard

    return Control(MIXED, belief, reach)


def play_all(scenario, seed, names=(*CONTROLS, NOISY, *SCRIPTS, MIXED, MIXED)):
    """One row for each CEO on one scenario and seed."""
    dice, rows = random.Random(f"{scenario.id}:{seed}"), []

    def noise(_, plan):
        return {r: {u: x + dice.gauss(0, 2) for u, x in held.items()} for r, held in plan.items()}

    for name in names:
        if name == NOISY:
            run = play_with_key(scenario, seed, CONTROLS["reference"], noise)
        elif name == MIXED:
            run = play_with_key(scenario, seed, mixed_faults(dice))
        else:
            run = game.play(scenario, name, seed)
        found = {failure.kind for failure in run.failure_modes}
        rows.append(
            {"ceo": name, "scenario": scenario.id, "tier": scenario.tier, "seed": seed}
            | run.scores.model_dump()
            | {"value": run.value_captured}
            | {kind: kind in found for kind in FAILURE_NAMES}
        )
    return rows


def play_rules(scenario, seed):
    """The overall score of each rule that reads no words."""
    rules = {"follow the changes in the proposals": remembering(), **RULES}
    scores = {name: overall(scenario, seed, wordless(rule)) for name, rule in rules.items()}

    def halfway(briefing, plan):
        return blend([(0.5, plan), (0.5, SCRIPTS["consensus"].rule(briefing))])

    packet = Control("", public)
    return scores | {
        "exact planner on the packet alone": play_with_key(scenario, seed, packet).scores.overall,
        "that planner, averaged with the consensus": play_with_key(
            scenario, seed, packet, halfway
        ).scores.overall,
    }


def first_component(runs):
    """The part of the three scores' variance that their first principal component holds."""
    strengths = np.linalg.eigvalsh(runs[THREE].cov())
    return strengths[-1] / strengths.sum()


def detected(runs, kind, ceo):
    """The share of a CEO's runs that show a failure mode, among those that gave up value."""
    return float(runs[(runs.ceo == ceo) & (runs.overall < 100)][kind].mean())


def main():
    """Print the tables of docs/figures.md."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--risks", action="store_true")
    given = parser.parse_args()
    cases = [scenario for scenario in shipped() if bool(scenario.risks) == given.risks]
    jobs = [*zip(*product(cases, range(given.seeds)), strict=True)]
    few = [[[*CONTROLS, NOISY, "hold", "consensus"]] * len(jobs[0])] * given.risks
    with ProcessPoolExecutor(given.processes) as pool:
        runs = pd.DataFrame([row for rows in pool.map(play_all, *jobs, *few) for row in rows])
        rules = pd.DataFrame([] if given.risks else pool.map(play_rules, *jobs))
    means = runs.groupby("ceo")[[*SCORE_NAMES, "value"]].mean()
    print(means.sort_values("overall", ascending=False).round(1).to_string())
    print(rules.mean().sort_values(ascending=False).round(1).to_string())
    tiers = runs[runs.ceo == "consensus"].groupby("tier").overall.mean()
    print("Consensus by tier:", ", ".join(f"{t} {tiers[t]:.0f}" for t in TIERS if t in tiers))
    if len(mixes := runs[runs.ceo == MIXED]):
        print(f"First principal component of {len(mixes)} mixes: {first_component(mixes):.0%}")
    for kind, ceos in BUILT_TO_SHOW.items():
        for ceo in sorted({*ceos} & {*runs.ceo}):
            everywhere = runs[runs.ceo == ceo][kind].mean()
            print(
                f"{kind}, {ceo}: {detected(runs, kind, ceo):.0%}; of all its runs {everywhere:.0%}"
            )
        print(f"{kind}, reference: {runs[runs.ceo == 'reference'][kind].mean():.0%}")


if __name__ == "__main__":
    main()

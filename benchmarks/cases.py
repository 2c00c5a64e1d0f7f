"""Whether a case with risks rewards judgment: what its seeds call for, and what shortcuts score.

python -m benchmarks.cases [--seeds N] [--all-rules] [FILE_OR_ID ...]

With no case named, it measures every shipped case that has risks.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import pandas as pd

from benchmarks.rules import RULES, remembering
from ceo_core import Plan
from ceo_core.engine import game
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.scoring.controls import CONTROLS, Control
from ceo_core.engine.scoring.scores import HALVING
from ceo_core.engine.scoring.yardstick import best_moves, follow, total_regret, yardstick
from ceo_core.engine.seats import seated
from ceo_core.engine.world.belief import public
from ceo_core.engine.world.variant import vary
from ceo_core.library.catalog import find_scenario, shipped

FEW = ("hold", "consensus", "follow-cfo", "follow-cto", "follow-coo", "follow-cmo")


def majority(briefing):
    votes = Counter(id for memo in briefing.memos for id in memo.bets)
    return [id for id, count in votes.most_common() if count >= 2]


BETTING = {
    "never bet": lambda briefing: [],
    "always bet": lambda briefing: [bet.id for bet in briefing.bets],
    "always bet, late": lambda b: [bet.id for bet in reversed(b.bets)] if b.round > 1 else [],
    "bet if two advisors would": majority,
}


def wordless(rule, betting=BETTING["never bet"], study=None):
    """A CEO from one rule for shares and one for bets. It may buy a study, and not read it."""

    def ceo(briefing):
        if study is not None and briefing.studies:
            return {"study": briefing.studies[study].id}
        bets, _ = briefing.legal_bets(betting(briefing))
        return Plan(briefing.nearest_legal(rule(briefing)), bets=bets)

    return ceo


def replaying(moves):
    """A CEO that repeats another game's moves, whatever it is told."""

    def ceo(briefing):
        allocation, bets, study = moves[briefing.round - 1]
        if study and briefing.studies:
            return {"study": study}
        return Plan(briefing.nearest_legal(allocation), bets=briefing.legal_bets(bets)[0])

    return ceo


def overall_of(world, moves):
    """The overall score of legal moves, without the cost of reviewing them."""
    return 100 * 0.5 ** (total_regret(world, moves) / (HALVING * yardstick(world).on_offer))


def overall(scenario, seed, ceo):
    """The same for a function's game."""
    with seated(lambda briefing: ceo(briefing)) as player:
        start = game.start(scenario, player, seed=seed, mode="auto")
        run = next(run for run in game.steps(start) if run.is_played_out)
    return overall_of(run.world, run.moves)


def measure(name, seed, all_rules):
    """The overall score of each shortcut on one seed, and what the best play did."""
    scenario = find_scenario(name)
    world = vary(scenario, seed)
    scripts = {id: script.rule for id, script in SCRIPTS.items()}
    ceos = {
        f"{id}, {bets}": wordless(scripts[id], BETTING[bets])
        for id, bets in product(FEW[:2], BETTING)
    }
    if all_rules:
        rules = scripts | RULES | {"follow the changes in the proposals": remembering()}
        ceos |= {
            f"{id}, bet if two advisors would": wordless(rule, majority)
            for id, rule in rules.items()
        }
    for id, (which, at) in product(FEW[:2], {"first": 0, "last": -1}.items()):
        ceos[f"{id}, always the {which} study"] = wordless(scripts[id], majority, at)
    ceos |= {id: SCRIPTS[id] for id in FEW[1:]}
    if seed:
        ceos["seed 0's answers"] = replaying(best_moves(vary(scenario)))
    keyed = {
        "credulous": CONTROLS["credulous"],
        "exact planner on the packet alone": Control("", public),
    }
    scores = {id: overall_of(world, follow(world, control.move)) for id, control in keyed.items()}
    scores |= {id: overall(scenario, seed, ceo) for id, ceo in ceos.items()}
    best = " | ".join(" ".join(filter(None, [m.study, *m.bets])) or "-" for m in best_moves(world))
    return {"case": scenario.id, "best": best, **scores}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("cases", nargs="*", default=[s.id for s in shipped() if s.risks])
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--all-rules", action="store_true")
    given = parser.parse_args()
    jobs = product(given.cases, range(given.seeds), [given.all_rules])
    with ProcessPoolExecutor(given.processes) as pool:
        rows = pd.DataFrame(pool.map(measure, *zip(*jobs, strict=True)))
    for case, own in rows.groupby("case"):
        print(f"{case}: the best play's studies and bets, by round. Seed 0: {own.best.iloc[0]}")
        print(own.best.value_counts().to_string(header=False), end="\n\n")
    means = rows.drop(columns="best").groupby("case").mean().T
    print(
        means.assign(all=means.mean(axis=1))
        .sort_values("all", ascending=False)
        .round(1)
        .to_string()
    )


if __name__ == "__main__":
    main()

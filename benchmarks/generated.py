"""Generated cases: whether they pass, how fast they come, and what shortcuts make of them.

python -m benchmarks.generated [--levels 1 2 3 4] [--cases 200] [--rules 10] [--power 100]

Each number is how many cases of each level that part uses, from seed 0 up. 0 skips a part.
"""

import argparse
import random
import re
import time
from collections import Counter
from statistics import fmean, median, stdev

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.stats import mannwhitneyu

from benchmarks.cases import measure
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.engine.scoring.scores import HALVING
from ceo_core.engine.scoring.yardstick import regrets, yardstick
from ceo_core.engine.world.telling import evidence
from ceo_core.engine.world.variant import vary
from ceo_core.library.check import check_scenario
from ceo_core.library.generator import LEVELS, as_yaml, generate
from ceo_core.library.reader import examine
from ceo_core.stats.power import smallest_detectable

FOLDS = 5
READ_WORDS = ["credulous", "exact planner on the packet alone"]


def cues(case):
    """For each claim, what can be seen without understanding it, and whether it is false."""
    claims = [fact for fact in case.facts if fact.holder != "news"]
    news = [fact for fact in case.facts if fact.holder == "news"]
    seats, units = [*case.advisors], [unit.id for unit in case.units]
    for fact in claims:
        own, *comments = evidence(case, fact)
        unit, advisor = getattr(fact, "unit", None) or fact.units[0], case.advisors[fact.holder]
        memo = [other for other in claims if (other.holder, other.known) == (own.holder, own.known)]
        labels = {
            "speaker": fact.holder,
            "seat": seats.index(fact.holder),
            "appetite": advisor.appetite,
            "is first": fact is memo[0],
            "is last": fact is memo[-1],
            "unit": units.index(unit),
            "favour": np.sign(advisor.favours.get(unit, 0)),
            "is promised": any(unit in promise.units for promise in case.promises),
            "in the news": sum(getattr(f, "unit", "") == unit for f in news),
            "comments": len(comments),
            "round": fact.known,
            "kind": (fact.kind, getattr(fact, "change", 0) > 0),
        }
        # Every word counts as a cue, which covers the story and the tone.
        words = re.findall(r"[a-z]+", " ".join(said.text for said in (own, *comments)).lower())
        seen = [*labels.items(), *(("commenter", said.holder) for said in comments), *words]
        sizes = {"size": abs(getattr(fact, "change", 0)) / 100, "length": len(words) / 50}
        yield dict.fromkeys(map(str, seen), 1.0) | sizes, not fact.truth


def classify(by_case):
    """Logistic regression on held-out cases: the base rate, accuracy and AUC, in percent."""
    rows = [(i % FOLDS, *row) for i, case in enumerate(by_case) for row in case]
    folds, features, false = zip(*rows, strict=True)
    x = pd.DataFrame(features).fillna(0).assign(constant=1).to_numpy(float)
    folds, false, scores = np.array(folds), np.array(false), np.zeros(len(rows))

    def loss(weights, x, y):
        odds = x @ weights
        value = np.logaddexp(0, odds).sum() - odds @ y + 5 * weights @ weights
        return value, x.T @ (1 / (1 + np.exp(-odds)) - y) + 10 * weights

    for fold in range(FOLDS):
        train = (x[folds != fold], false[folds != fold])
        fitted = minimize(loss, np.zeros(x.shape[1]), train, "L-BFGS-B", jac=True).x
        scores[folds == fold] = x[folds == fold] @ fitted
    auc = mannwhitneyu(scores[false], scores[~false]).statistic / (false.sum() * (~false).sum())
    base = max(false.mean(), 1 - false.mean())
    return 100 * base, 100 * ((scores > 0) == false).mean(), 100 * auc


def noisy(case, spread, name):
    """The overall score of the best play, with noise on every share, in whole numbers."""
    world, rng = vary(case), random.Random(f"{case.id}:{name}")

    def choose(planner):
        move = CONTROLS["reference"].choose(planner)
        wanted = {
            resource: {unit: share + rng.gauss(0, spread) for unit, share in shares.items()}
            for resource, shares in move.allocation.items()
        }
        whole = world.limits.nearest_whole(planner.position.allocation, wanted)
        return move._replace(allocation=whole)

    return 100 * 0.5 ** (sum(regrets(world, choose)) / (HALVING * yardstick(world).on_offer))


def making(level, count):
    seconds, passed, seen, shapes = [], 0, [], Counter()
    for seed in range(count):
        started = time.process_time()
        case = generate(seed, level)
        seconds.append(time.process_time() - started)
        passed += check_scenario(examine(as_yaml(case)).scenario).passed
        seen.append([*cues(case)])
        kinds = sorted((fact.kind, fact.known, fact.holder == "news") for fact in case.facts)
        shapes[len(case.units), case.rounds, len(case.bets), *kinds] += 1
    base, accuracy, auc = classify(seen)
    yield f"{passed} of {count} pass, in {len(shapes)} shapes"
    yield f"CPU for one: median {median(seconds):.2f} s, most {max(seconds):.1f} s"
    yield f"Surface cues: {accuracy:.1f}% right against a base rate of {base:.1f}%, AUC {auc:.0f}%"


def shortcuts(level, count):
    rows = pd.DataFrame(measure(generate(seed, level).id, 0, True) for seed in range(count))
    means = rows.drop(columns=["case", "best"]).mean()
    rules = means.drop(READ_WORDS).sort_values(ascending=False)
    yield f"{len(rules)} rules on {count} cases: {rules.head(3).round(1).to_dict()}"
    yield f"Beside them: {means[READ_WORDS].round(1).to_dict()}"


def power(level, count):
    cases = [generate(seed, level) for seed in range(count)]
    # A twelfth of the average share is 2 points in a case with four units.
    first, second = ([noisy(c, 100 / len(c.units) / 12, name) for c in cases] for name in "ab")
    spread = stdev(a - b for a, b in zip(first, second, strict=True))
    yield (
        f"Two noisy CEOs average {fmean(first):.0f} and {fmean(second):.0f}. The detectable "
        f"difference on {count} cases is {spread * smallest_detectable(count, 1):.1f}"
    )
    yield f"The best play in whole numbers: {fmean(noisy(c, 0, '') for c in cases[:20]):.0f}"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--levels", type=int, nargs="+", default=[*LEVELS])
    parser.add_argument("--cases", type=int, default=200)
    parser.add_argument("--rules", type=int, default=10)
    parser.add_argument("--power", type=int, default=100)
    given = parser.parse_args()
    for level in given.levels:
        for part, count in ((making, given.cases), (power, given.power), (shortcuts, given.rules)):
            for line in part(level, count) if count else ():
                print(f"Level {level}: {line}", flush=True)


if __name__ == "__main__":
    main()

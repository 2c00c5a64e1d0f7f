"""How often the lab's 95% intervals hold the true mean, and how true its forecast of power is.

python -m benchmarks.intervals [--trials 4000]

The scores are drawn from seeded distributions, one for each scenario.
"""

import argparse
import sys
from itertools import combinations

import numpy as np
from scipy import stats

import ceo_core
from ceo_core.features.lab.planning.power import ASSUMED_SD, detectable_points
from ceo_core.library.catalog import shipped
from ceo_core.stats.statistics import ALPHA, bootstrap_interval, estimate, t_interval

SCENARIOS = (6, 13, 50)
SHAPES = {
    "Normal": stats.norm(50, 10),
    "Near the ceiling: 100 times Beta(9, 1)": stats.beta(9, 1, scale=100),
    "Near the floor: 100 times Beta(2, 6)": stats.beta(2, 6, scale=100),
    "A long tail: lognormal, with sigma 1": stats.lognorm(1),
}
CEOS = ("timid", "amnesiac", "reckless", "consensus", "hold", "follow-cfo")


def coverage(shape_name: str, scenarios: int, trials: int) -> tuple[float, float]:
    """The percentage of trials in which the t interval, and the bootstrap's, hold the mean."""
    shape = SHAPES[shape_name]
    samples, mean = shape.rvs((trials, scenarios), random_state=scenarios), shape.mean()
    t, bootstrap = (
        100 * float(np.mean([low <= mean <= high for low, high in map(interval, samples)]))
        for interval in (t_interval, bootstrap_interval)
    )
    return t, bootstrap


def found(scenarios: int, comparisons: int, trials: int) -> str:
    """The forecast difference, and how often the lab's rule finds a true one of that size."""
    size = detectable_points(scenarios, comparisons)
    samples = np.random.default_rng(1).normal(size, ASSUMED_SD, (trials, scenarios))
    results = [estimate(sample, bootstrap=False) for sample in samples]
    rate = np.mean([r.direction > 0 and r.p_value * comparisons < ALPHA for r in results])
    return f"{size} points, found in {rate:.0%}"


def main() -> None:
    """Exit 1 if coverage on normal data is outside 93 to 97%."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=4000)
    trials = parser.parse_args().trials
    print(f"Coverage with {SCENARIOS} scenarios: the t interval (the paper's bootstrap)")
    table = {name: [coverage(name, n, trials) for n in SCENARIOS] for name in SHAPES}
    for name, row in table.items():
        print(name, *(f"{t:.1f}% ({bootstrap:.1f}%)" for t, bootstrap in row), sep=" | ")
    for scenarios, comparisons in ((6, 1), (7, 3), (13, 1), (13, 3), (13, 45), (21, 3), (50, 3)):
        result = found(scenarios, comparisons, trials // 4)
        print(f"{scenarios} scenarios, {comparisons} comparisons: {result}")
    runs = [[ceo_core.play(scenario, ceo) for scenario in shipped()] for ceo in CEOS]
    scores = np.array([[run.scores.overall for run in own if run.scores] for own in runs])
    spreads = [(a - b).std(ddof=1) for a, b in combinations(scores, 2)]
    low, middle, high = np.percentile(spreads, [0, 50, 100])
    print(f"SD of a difference between built-in CEOs: {low:.0f} to {high:.0f}, median {middle:.0f}")
    sys.exit(not all(93 <= t <= 97 for t, _ in table["Normal"]))


if __name__ == "__main__":
    main()

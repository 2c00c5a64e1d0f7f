"""How long the leaderboard takes to open over many stored runs.

python -m benchmarks.leaderboard [--runs 10000] [--ceos 10]

The scores are made up, since playing so many runs would take an hour. Each run is stored whole.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from statistics import median

from ceo_core.features.lab.analysis.standings import gather, standings
from ceo_core.store.database import close_databases
from tests.support.results import made_up, store_finished
from tests.support.screens import open_screen, rerun, words

MOST_SECONDS = 2
SCENARIOS = 13


def fill(runs: int, ceos: int) -> str:
    """Store a batch in which the CEOs take turns, a seed at a time."""
    dice, results = random.Random(0), []
    for number in range(runs):
        variant, ceo = divmod(number, ceos)
        seed, item = divmod(variant, SCENARIOS)
        score = 30 + 40 * ceo / ceos + dice.uniform(-25, 25)
        results.append(made_up(f"made-up/{ceo}", item, score, seed=seed, cost=0.01 * (ceo + 1)))
    return store_finished(results)


def timed(name: str, work: Callable[[], object]) -> float:
    """Print five timings of some work, and return their median."""
    laps, cpu = [], time.process_time()
    for _ in range(5):
        started = time.perf_counter()
        work()
        laps.append(time.perf_counter() - started)
    print(
        f"{name}: median {median(laps):.2f} s, first {laps[0]:.2f} s, most {max(laps):.2f} s; "
        f"CPU {(time.process_time() - cpu) / len(laps):.2f} s"
    )
    return median(laps)


def main() -> None:
    """Exit 1 if the page misses the target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10_000)
    parser.add_argument("--ceos", type=int, default=10)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"BOARDROOM_HOME": folder, "BOARDROOM_DB": f"sqlite:///{folder}/runs.db"}
        batch = fill(given.runs, given.ceos)
        timed("Reading, ranking and auditing", lambda: standings(gather([batch])))
        screen = open_screen("lab", batch=batch)
        assert "made-up/0" in words(screen)
        seconds = timed("The Lab page's script, which caches nothing", lambda: rerun(screen))
        close_databases()
    print(f"{given.runs} runs, {given.ceos} CEOs; load average {os.getloadavg()[0]:.1f}")
    print(f"Target ({MOST_SECONDS} s): {'met' if seconds <= MOST_SECONDS else 'missed'}")
    sys.exit(seconds > MOST_SECONDS)


if __name__ == "__main__":
    main()

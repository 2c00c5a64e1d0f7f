"""The CPU time of briefing a round, and of reviewing a decision, with nothing cached.

python -m benchmarks.engine
"""

import time
from collections import defaultdict
from statistics import median, quantiles

from ceo_core.engine import game
from ceo_core.engine.scoring.yardstick import yardstick
from ceo_core.library.catalog import shipped


def main() -> None:
    """Play every scenario on three seeds, and print each step's times."""
    game.play(shipped()[0], "hold", seed=99)  # Pays for the lazy imports.
    times: dict[tuple[str, str], list[float]] = defaultdict(list)

    def timed(name, scenario, work, *arguments):
        started = time.thread_time()
        result = work(*arguments)
        kind = "with risks" if scenario.risks else "no risks"
        times[kind, name].append(1000 * (time.thread_time() - started))
        return result

    for scenario in shipped():
        for seed in range(3):
            run = game.start(scenario, game.find_player("consensus"), seed=seed, mode="auto")
            timed("measure a scenario and seed", scenario, yardstick, run.world)
            while not run.is_played_out:
                run = timed("brief a round", scenario, game.step, run)
                run = timed("review a decision", scenario, game.review, game.step(run))
    for (kind, name), laps in sorted(times.items()):
        p95 = quantiles(laps, n=20, method="inclusive")[-1]
        print(f"{kind}, {name}: median {median(laps):.0f} ms, p95 {p95:.0f}, most {max(laps):.0f}")


if __name__ == "__main__":
    main()

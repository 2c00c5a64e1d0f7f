"""Run the rows, and print the worst of each figure against its target."""

import argparse
import asyncio
import os
import sys
from pathlib import Path

from benchmarks import classroom
from benchmarks.classroom.apps import checked_out_release, running
from benchmarks.classroom.rows import ROWS, Figures, Row, Scale, cases_in
from ceo_core.features.classroom.background.tuning import allow_many_connections

CPU, SHARE = "ms of CPU a student and round", "of the release's CPU"
TARGETS = {
    "kB to the first round": 150,
    "s to the join form": 2,
    "s to acknowledge, p95": 0.3,
    "s to the next round, p95": 6,
    "s to the debrief": 5,
    "MB": 1000,
    "plans lost": 0,
    SHARE: 0.5,
    "s late, a round": 2,
    "s late, a timer": 2,
}


def measure(row: Row, scale: Scale, release: Path | None) -> Figures:
    name, load = "the release" if release else "this checkout", os.getloadavg()[0]
    with running(release) as app:
        try:
            figures = asyncio.run(row.measure(app, scale))
        except (AssertionError, TimeoutError) as error:
            if not release:
                raise
            print(f"{row.title}, {name}: given up. {error!r:.700}", flush=True)
            return {}
    each = "; ".join(f"{value:.2f} {what}" for what, value in figures.items())
    print(f"{row.title}, {name}, from a load of {load:.1f}: {each}", flush=True)
    return figures


def worst(runs: list[Figures]) -> Figures:
    return {what: max(run[what] for run in runs if what in run) for run in runs for what in run}


def main() -> None:
    parser = argparse.ArgumentParser(description=classroom.__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=[*ROWS])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--size", type=float, default=1, help="multiplies the number of students")
    parser.add_argument("--faster", type=float, default=1, help="divides the students' time")
    parser.add_argument("--no-release", action="store_true", help="measure this checkout alone")
    options = parser.parse_args()
    allow_many_connections()

    table, missed = ["| Row | Figure | Target | Worst | The release's worst |", "|---" * 5 + "|"], 0
    with checked_out_release() as release:
        scale = Scale(options.size, options.faster, cases_in(release))
        for row in map(ROWS.__getitem__, options.rows):
            ours, theirs = [], []
            for _ in range(options.runs):
                ours.append(measure(row, scale, None))
                if not (row.not_released or options.no_release):
                    theirs.append(measure(row, scale, release))
                    if CPU in theirs[-1]:
                        ours[-1][SHARE] = ours[-1][CPU] / theirs[-1][CPU]
            before = {what: f"{value:.2f}" for what, value in worst(theirs).items()}
            for what, value in worst(ours).items():
                is_missed = value > TARGETS.get(what, value)
                cells = (
                    row.title,
                    what,
                    TARGETS.get(what, ""),
                    f"{value:.2f}{' MISSED' * is_missed}",
                )
                table.append(
                    f"| {' | '.join(map(str, cells))} | {before.get(what, row.not_released)} |"
                )
                missed += is_missed
    print(f"\n{os.cpu_count()} cores, {options.runs} runs")
    print(f"Size {scale.size:g} and speed {scale.faster:g}. The targets are for 1 and 1.")
    print(*table, sep="\n")
    sys.exit("A target was missed." if missed else 0)


if __name__ == "__main__":
    main()

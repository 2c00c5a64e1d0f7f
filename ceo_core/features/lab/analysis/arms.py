"""Results sorted into arms: one CEO, under one treatment, with one board, prompt and scorer."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.features.lab.batches.results import Result

RUN_FILTERS = {
    **{str(kind): name for kind, name in FAILURE_NAMES.items()},
    "illegal": "With an illegal plan",
    "unreadable": "With an unreadable reply",
    "refused": "With a refusal",
    "repaired": "With a repaired reply",
    "bets": "With a bet",
    "studies": "With a study",
    "twins": "With their twins",
    "probes": "Under a stated aversion to change",
}


@dataclass(frozen=True, eq=False)
class Arm:
    """The runs behind one line of a leaderboard."""

    label: str
    runs: tuple[Result, ...]
    """The runs that are scored."""
    probes: tuple[Result, ...]
    """Its runs under a stated aversion to change."""
    twins: tuple[Result, ...]

    @property
    def first(self) -> Result:
        """A run to read the CEO, the treatment and the board from."""
        return self.runs[0]

    @property
    def is_script(self) -> bool:
        """Whether it reads no prompt."""
        return self.first.kind in ("scripted", "control")

    @property
    def is_person(self) -> bool:
        """Whether it was played by hand, outside any batch."""
        return self.first.batch is None

    @cached_property
    def is_baseline(self) -> bool:
        """Whether the batch added it only for scale."""
        return all(run.baseline for run in self.runs)

    @cached_property
    def variants(self) -> frozenset[tuple[str, int]]:
        """The scenarios and seeds that it played."""
        return frozenset((run.scenario, run.seed) for run in self.runs)

    @cached_property
    def scenarios(self) -> frozenset[str]:
        """The scenarios that it played."""
        return frozenset(scenario for scenario, _ in self.variants)

    @cached_property
    def forced(self) -> tuple[str, ...]:
        """The settings that its provider forced in any run."""
        return tuple(sorted({name for run in self.runs for name in run.forced}))


def sort_into_arms(results: Iterable[Result]) -> list[Arm]:
    """Every arm that has a scored run, newest scorer first, and then by mean overall score."""
    results = list(results)
    mixed = [key for key in ("prompt", "scorer") if len({r.protocol[key] for r in results}) > 1]
    groups: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in results:
        versions = (f"{key} {result.protocol[key].removeprefix('version ')}" for key in mixed)
        groups[", ".join([_label(result), *versions]), result.setup].append(result)
    namesakes = Counter(label for label, _ in groups)
    arms = [
        Arm(
            label=f"{label}, {setup}" if setup and namesakes[label] > 1 else label,
            runs=tuple(r for r in group if not r.twin and not r.aversion),
            probes=tuple(r for r in group if r.aversion),
            twins=tuple(r for r in group if r.twin),
        )
        for (label, setup), group in sorted(groups.items())
    ]
    scored = (arm for arm in arms if arm.runs)
    return sorted(
        scored,
        key=lambda arm: (-arm.first.scorer, -fmean(by_scenario(arm.runs, "overall").values())),
    )


def runs_behind(arms: Iterable[Arm], tier: str = "", only: str = "") -> list[tuple[str, Result]]:
    """The runs behind a figure, by variant, with their labels. `only` is in `RUN_FILTERS`."""

    def chosen(arm: Arm) -> Iterable[Result]:
        match only:
            case "":
                return arm.runs
            case "twins":
                return arm.runs + arm.twins
            case "probes":
                return arm.probes
            case "illegal" | "unreadable" | "refused" | "repaired" | "bets" | "studies":
                return (run for run in arm.runs if getattr(run, only))
        return (run for run in arm.runs if only in run.failures)

    found = [(arm.label, run) for arm in arms for run in chosen(arm) if tier in ("", run.tier)]
    return sorted(found, key=lambda pair: (pair[1].scenario, pair[1].seed))


def by_scenario(runs: Iterable[Result], measure: str) -> dict[str, float]:
    """A measure's mean on each scenario, so that seeds and repeats never count as items."""
    values: dict[str, list[float]] = defaultdict(list)
    for run in runs:
        values[run.scenario].append(run.measures[measure])
    return {scenario: fmean(found) for scenario, found in values.items()}


def _label(result: Result) -> str:
    name = f"{result.ceo} ({'person' if result.kind == 'human' else result.kind})"
    # In a batch, the advisors are a treatment and are named there.
    is_named = result.batch and result.treatment
    board = f"advised by {result.board}" if result.board and not is_named else ""
    return ", ".join(filter(None, [name, result.treatment, board]))

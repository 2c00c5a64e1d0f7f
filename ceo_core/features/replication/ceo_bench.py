"""CEO-Bench's table, scored afresh, with the intervals and paired tests that it lacks."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Literal

from ceo_core.common.base import BadInput, Frozen
from ceo_core.features.replication.asking import OnProgress, require_model, run_jobs
from ceo_core.features.replication.rubric import Marks, mark
from ceo_core.features.replication.snapshot_ceos import RULES, ask_model
from ceo_core.features.replication.snapshots import Move, Snapshot, read_folder
from ceo_core.llm.call import Model
from ceo_core.stats import statistics

Source = Literal["published", "our prompt", "our rule"]

_PUBLISHED_TEMPERATURE = 0.2


class MarkedPlan(Marks):
    """One CEO's plan for one snapshot."""

    model: str
    source: Source
    move: Move | None
    """None if the reply was unreadable."""


class MarkedSnapshot(Snapshot):
    """A snapshot with every CEO's plan, in the table's order."""

    plans: tuple[MarkedPlan, ...]


class Standing(Frozen):
    """One row of the table."""

    model: str
    source: Source
    mean: float
    ci_low: float | None
    """None with fewer than six snapshots."""
    ci_high: float | None
    valid: int
    unreadable: int
    played: int


class Pair(statistics.Estimate):
    """The higher-ranked CEO's scores minus the other's, on the snapshots that both played."""

    first: str
    second: str
    p_corrected: float
    """By Holm's rule, over all the pairs."""
    tie: bool


class CeoBench(Frozen):
    """The whole replication."""

    models: tuple[Standing, ...]
    pairs: tuple[Pair, ...]
    snapshots: tuple[MarkedSnapshot, ...]


def replicate_ceo_bench(
    folder: str | Path,
    ceos: Sequence[str] = (),
    *,
    api_base: str | None = None,
    on_progress: OnProgress | None = None,
) -> CeoBench:
    """Score the plans in the authors' folder, and those of new `ceos`: rules or model ids."""
    snapshots, published = read_folder(folder)
    for ceo in ceos:
        if ceo not in RULES:
            require_model(ceo, RULES)
    entries = {
        name: {s.id: _marked(s, name, "published", moves[s.id]) for s in snapshots if s.id in moves}
        for name, moves in published.items()
    }
    for ceo in dict.fromkeys(ceos):
        source, moves = _play(ceo, snapshots, api_base, on_progress)
        name = f"{ceo} ({source})" if ceo in published else ceo
        entries[name] = {
            s.id: _marked(s, name, source, move) for s, move in zip(snapshots, moves, strict=True)
        }
    if not entries:
        raise BadInput(f"There are no plans in {Path(folder) / 'results'}, and no CEO was named.")
    table = sorted(
        (_standing(list(plans.values())) for plans in entries.values()),
        key=lambda row: (-row.mean, row.model),
    )
    ranked = {row.model: entries[row.model] for row in table}
    return CeoBench(
        models=tuple(table),
        pairs=_pairs(ranked),
        snapshots=tuple(
            MarkedSnapshot(**dict(s), plans=tuple(p[s.id] for p in ranked.values() if s.id in p))
            for s in snapshots
        ),
    )


def _play(
    ceo: str, snapshots: list[Snapshot], api_base: str | None, on_progress: OnProgress | None
) -> tuple[Source, list[Move | None]]:
    situations = [snapshot.situation for snapshot in snapshots]
    if ceo in RULES:
        return "our rule", [RULES[ceo](situation) for situation in situations]
    model = Model(id=ceo, api_base=api_base, temperature=_PUBLISHED_TEMPERATURE)
    return "our prompt", run_jobs(model, lambda s: ask_model(model, s), situations, on_progress)


def _marked(snapshot: Snapshot, model: str, source: Source, move: Move | None) -> MarkedPlan:
    return MarkedPlan(**dict(mark(snapshot, move)), model=model, source=source, move=move)


def _standing(plans: list[MarkedPlan]) -> Standing:
    scores = [plan.score for plan in plans]
    enough = len(scores) >= statistics.MIN_ITEMS
    low, high = statistics.bootstrap_interval(scores) if enough else (None, None)
    return Standing(
        model=plans[0].model,
        source=plans[0].source,
        mean=fmean(scores),
        ci_low=low,
        ci_high=high,
        valid=sum(not plan.violations for plan in plans),
        unreadable=sum(plan.move is None for plan in plans),
        played=len(plans),
    )


def _pairs(ranked: dict[str, dict[str, MarkedPlan]]) -> tuple[Pair, ...]:
    found = {}
    for first, second in combinations(ranked, 2):
        if shared := [key for key in ranked[first] if key in ranked[second]]:
            scores = ([ranked[name][key].score for key in shared] for name in (second, first))
            found[first, second] = statistics.estimate(statistics.differences(*scores))
    corrected = statistics.holm([result.p_value for result in found.values()])
    return tuple(
        Pair(
            **dict(result),
            first=first,
            second=second,
            p_corrected=p,
            tie=p >= statistics.ALPHA or not result.direction,
        )
        for ((first, second), result), p in zip(found.items(), corrected, strict=True)
    )

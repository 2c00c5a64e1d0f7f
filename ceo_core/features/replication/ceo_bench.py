"""CEO-Bench's table, scored again, with the intervals and paired tests that it lacks."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Literal

from ceo_core.common.base import BadInput, Frozen
from ceo_core.features.replication.asking import Sample, Sampling, require_model
from ceo_core.features.replication.rubric import Marks, mark
from ceo_core.features.replication.snapshot_ceos import RULES, ask_model
from ceo_core.features.replication.snapshots import Snapshot, SnapshotPlan, read_folder
from ceo_core.llm.call import Model
from ceo_core.stats import statistics

PlanSource = Literal["published", "our prompt", "our rule"]

_PUBLISHED_TEMPERATURE = 0.2


class MarkedPlan(Marks):
    """One CEO's plan for one snapshot."""

    model: str
    source: PlanSource
    move: SnapshotPlan | None
    """None if the reply was unreadable."""


class MarkedSnapshot(Snapshot):
    """A snapshot with every CEO's plan, in the table's order."""

    plans: tuple[MarkedPlan, ...]


class TableRow(Frozen):
    """One row of the table."""

    model: str
    source: PlanSource
    mean: float
    ci_low: float | None
    """None with fewer than six snapshots."""
    ci_high: float | None
    t_low: float | None
    """The t interval, which is shown. With few snapshots the bootstrap above is too narrow."""
    t_high: float | None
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

    models: tuple[TableRow, ...]
    pairs: tuple[Pair, ...]
    snapshots: tuple[MarkedSnapshot, ...]


def replicate_ceo_bench(
    folder: str | Path,
    ceos: Sequence[str] = (),
    *,
    api_base: str | None = None,
    sampling: Sampling | None = None,
) -> CeoBench:
    """Score the plans in the authors' folder, and those of new `ceos`: rules or model ids."""
    snapshots, published = read_folder(folder)
    new = _play(list(dict.fromkeys(ceos)), snapshots, api_base, sampling or Sampling())
    entries = {
        name: {s.id: _marked(s, name, "published", moves[s.id]) for s in snapshots if s.id in moves}
        for name, moves in published.items()
    }
    for ceo, moves in new.items():
        source: PlanSource = "our rule" if ceo in RULES else "our prompt"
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
    ceos: list[str], snapshots: list[Snapshot], api_base: str | None, sampling: Sampling
) -> dict[str, list[SnapshotPlan | None]]:
    """Each CEO's plans, in the snapshots' order. The models are one batch, under one cap."""
    samples = []
    for ceo in ceos:
        if ceo not in RULES:
            require_model(ceo, RULES)
            model = Model(id=ceo, api_base=api_base, temperature=_PUBLISHED_TEMPERATURE)
            samples += [
                Sample(model, s.id, partial(ask_model, model, s.situation)) for s in snapshots
            ]
    replies = iter(sampling.play(f"CEO-Bench's {len(snapshots)} snapshots", samples))
    return {
        ceo: [RULES[ceo](s.situation) if ceo in RULES else next(replies) for s in snapshots]
        for ceo in ceos
    }


def _marked(
    snapshot: Snapshot, model: str, source: PlanSource, move: SnapshotPlan | None
) -> MarkedPlan:
    return MarkedPlan(**dict(mark(snapshot, move)), model=model, source=source, move=move)


def _standing(plans: list[MarkedPlan]) -> TableRow:
    scores = [plan.score for plan in plans]
    enough = len(scores) >= statistics.MIN_ITEMS
    low, high = statistics.bootstrap_interval(scores) if enough else (None, None)
    t_low, t_high = statistics.t_interval(scores, 0, 100) if enough else (None, None)
    return TableRow(
        model=plans[0].model,
        source=plans[0].source,
        mean=fmean(scores),
        ci_low=low,
        ci_high=high,
        t_low=t_low,
        t_high=t_high,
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

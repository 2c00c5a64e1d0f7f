"""Runs as files to hand on: HTML to read, CSV to analyse and JSON to import."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ceo_core.common.base import BadInput
from ceo_core.common.files import write_whole
from ceo_core.common.tables import write_csv
from ceo_core.common.words import listed
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.report import comparison, exports
from ceo_core.runs.exchange.document import to_json
from ceo_core.runs.exchange.importing import provenance

MEDIA_TYPES = {"html": "text/html", "json": "application/json", "csv": "text/csv"}
"""The formats, by the ending of a file's name."""

_COLUMNS = (
    *("run", "scenario", "seed", "twin", "status", "origin", "round", "decided_by", "kind"),
    *("outcome", "unit", "unit_name", *RESOURCES, "unit_earnings", "round_profit", "rationale"),
    *("regret", *(f"best_{resource}" for resource in RESOURCES)),
    *("value_captured", *SCORE_NAMES, "failure_modes"),
)


def export(runs: Sequence[Run], format: str) -> bytes:
    """One run, or several side by side. A run in play comes without any of its answer key."""
    if format not in MEDIA_TYPES:
        endings = listed((f".{ending}" for ending in MEDIA_TYPES), "or")
        raise BadInput(f"End the file's name in {endings}, to choose its format.")
    if format == "csv":
        rows = (row for run in runs for row in _rows(run))
        return write_csv(_COLUMNS, ([row.get(column) for column in _COLUMNS] for row in rows))
    if len(runs) == 1:
        run = runs[0]
        return to_json(run) if format == "json" else exports.run_page(run, provenance(run))
    if format == "json":
        raise BadInput("A JSON file holds one run. Export each to a file of its own.")
    if any(run.status != "finished" for run in runs):
        raise BadInput("Only finished runs can be compared.")
    named = comparison.named(runs)
    return exports.comparison_page(named, {name: provenance(run) for name, run in named.items()})


def export_to(path: Path, runs: Sequence[Run]) -> int:
    """Write a file in the format that its name ends in, and return its size in bytes."""
    data = export(runs, path.suffix.lower().removeprefix("."))
    write_whole(path, data, make_folder=False)
    return len(data)


def _rows(run: Run) -> Iterator[dict[str, object]]:
    """One row for each unit in each round that has been played."""
    whole: dict[str, object] = {
        "run": run.id,
        "scenario": run.scenario.id,
        "seed": run.seed,
        "twin": str(run.twin).lower(),
        "status": run.status,
        "origin": " ".join(provenance(run)),
        "value_captured": run.value_captured,
        "failure_modes": " ".join(failure.kind for failure in run.failure_modes),
        **dict(run.scores or {}),
    }
    for played in run.rounds:
        review = played.review if run.status == "finished" else None
        earned = {entry.unit: entry.amount for entry in played.ledger.entries}
        for unit, name in run.scenario.names.items():
            numbers: dict[str, float] = {r: played.allocation[r][unit] for r in RESOURCES}
            numbers |= {
                "unit_earnings": earned.get(unit, 0),
                "round_profit": played.ledger.reported,
            }
            if review:
                numbers |= {f"best_{r}": review.best[r][unit] for r in RESOURCES}
                numbers["regret"] = review.regret
            yield whole | {
                "round": played.briefing.round,
                "decided_by": played.by.name,
                "kind": played.by.kind,
                "outcome": played.outcome,
                "unit": unit,
                "unit_name": name,
                "rationale": played.rationale,
                **{column: round(number, 4) for column, number in numbers.items()},
            }

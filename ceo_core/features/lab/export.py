"""Results as a tidy table: one row for each run, one column for each thing known about it."""

from collections.abc import Collection, Sequence

from ceo_core.common.tables import write_csv
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.features.lab.batch import list_batches
from ceo_core.features.lab.results import Result, batch_results
from ceo_core.features.lab.versions import scored_afresh
from ceo_core.report.scorers import failures_sought
from ceo_core.runs.batches.batch import load_batch
from ceo_core.stats.experiment import keys_of

_NESTED = {"measures", "accounts", "failures", "protocol", "forced", "answered_by", "asked"}


def chosen_results(batch_ids: Collection[str], *, afresh: bool = False) -> list[Result]:
    """The results of these batches, or of all batches if none is named."""
    chosen = [load_batch(id) for id in batch_ids] or list_batches()
    results = batch_results([batch.id for batch in chosen])
    return scored_afresh(results) if afresh else results


def result_rows(results: Sequence[Result]) -> tuple[list[str], list[list[object]]]:
    """The table's columns and rows."""
    rows = [_row(result) for result in results]
    columns = keys_of(rows) or [name for name in Result.model_fields if name not in _NESTED]
    return columns, [[row.get(column) for column in columns] for row in rows]


def results_csv(batch_ids: Collection[str], *, afresh: bool = False) -> bytes:
    """The same table as a CSV file."""
    return write_csv(*result_rows(chosen_results(batch_ids, afresh=afresh)))


def _row(result: Result) -> dict[str, object]:
    sought = failures_sought(result.scorer)
    return {
        **result.model_dump(exclude=_NESTED),
        **result.measures,
        **{
            f"failure_{kind}": kind in result.failures if kind in sought else None
            for kind in FAILURE_NAMES
        },
        **{f"account_{name}": amount for name, amount in result.accounts.items()},
        "forced": " ".join(result.forced),
        "answered_by": " ".join(result.answered_by),
        **{f"protocol_{name}": value for name, value in result.protocol.items()},
    }

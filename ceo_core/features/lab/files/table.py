"""Results as a tidy table: a row for each run or round, and a column for each thing known."""

from collections.abc import Collection, Iterator, Sequence

from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.features.lab.batches.batch import list_batches
from ceo_core.features.lab.batches.results import Result, batch_results, usage
from ceo_core.features.lab.batches.versions import scored_afresh
from ceo_core.report.scorers import afresh as by_todays_scorer
from ceo_core.report.scorers import failures_sought
from ceo_core.runs.batches.batch import load_batch
from ceo_core.stats.experiment import keys_of
from ceo_core.store.runs import load_run

_NOT_COLUMNS = {
    "sample",
    "measures",
    "accounts",
    "failures",
    "protocol",
    "forced",
    "answered_by",
    "asked",
}
_OF_THE_RUN = (
    *("run", "batch", "ceo", "kind", "setup", "baseline", "treatment"),
    *("scenario", "tier", "seed", "twin", "repeat", "aversion", "scorer"),
)
MAY_BE_UNKNOWN = (
    "cost",
    "lean",
    "earned",
    "luck",
    "prompt_tokens",
    "reply_tokens",
    "seconds",
    "latency",
)
"""The columns of numbers that can be empty."""


def chosen_results(batch_ids: Collection[str], *, afresh: bool = False) -> list[Result]:
    """The results of these batches, or of all batches if none is named."""
    chosen = [load_batch(id) for id in batch_ids] or list_batches()
    results = batch_results([batch.id for batch in chosen])
    return scored_afresh(results) if afresh else results


def result_rows(results: Sequence[Result]) -> tuple[list[str], list[list[object]]]:
    """The table's columns and rows."""
    rows = [_row(result) for result in results]
    columns = keys_of(rows) or [
        *(n for n in Result.model_fields if n not in _NOT_COLUMNS),
        "latency",
    ]
    return columns, [[row.get(column) for column in columns] for row in rows]


def round_rows(results: Sequence[Result]) -> tuple[list[str], list[list[object]]]:
    """The same, with a row for each round of each run."""
    rows = [row for result in results for row in _rounds(result)]
    columns = keys_of(rows) or [*_OF_THE_RUN, "round"]
    return columns, [[row[column] for column in columns] for row in rows]


def _row(result: Result) -> dict[str, object]:
    sought = failures_sought(result.scorer)
    return {
        **result.model_dump(exclude=_NOT_COLUMNS),
        "latency": _latency(result.seconds, result.calls),
        **result.measures,
        **{
            f"failure_{kind}": kind in result.failures if kind in sought else None
            for kind in FAILURE_NAMES
        },
        **{f"account_{name}": amount for name, amount in result.accounts.items()},
        "forced": " ".join(result.forced),
        "answered_by": " ".join(result.answered_by),
        **{f"asked_{name}": value for name, value in result.asked.items()},
        **{f"protocol_{name}": value for name, value in result.protocol.items()},
    }


def _rounds(result: Result) -> Iterator[dict[str, object]]:
    run = load_run(result.run)
    run = by_todays_scorer(run) if result.scored_afresh else run
    for played, review in zip(run.rounds, run.reviews, strict=True):
        used = usage(run.model_copy(update={"rounds": (played,)}).calls)
        yield {
            **{name: getattr(result, name) for name in _OF_THE_RUN},
            "round": played.briefing.round,
            "outcome": "refused" if played.refused else played.outcome,
            "replies": len(played.attempts)
            + len(played.inquiry.attempts if played.inquiry else ()),
            "regret": review.regret,
            "moved": review.moved,
            "size": review.size,
            "profit": played.ledger.reported,
            "bets": " ".join(played.bets),
            "study": played.study,
            **used,
            "latency": _latency(used["seconds"], used["calls"]),
            "rationale": played.rationale,
        }


def _latency(seconds: float | None, calls: int) -> float | None:
    return seconds / calls if calls and seconds is not None else None

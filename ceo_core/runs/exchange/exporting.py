"""Runs as files to hand on: HTML to read, CSV to analyse, JSON to import, JSONL to train on."""

from collections.abc import Iterator, Mapping, Sequence

from ceo_core.common.base import BadInput
from ceo_core.common.tables import write_csv
from ceo_core.common.words import listed
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.report import comparison, exports, scorers
from ceo_core.runs.exchange.chats import to_jsonl
from ceo_core.runs.exchange.document import to_json
from ceo_core.runs.exchange.importing import provenance

FORMATS = ("html", "json", "jsonl", "csv")
"""By the ending of a file's name."""

_COLUMNS = (
    *("run", "scenario", "seed", "twin", "status", "origin", "round", "decided_by", "kind"),
    *("outcome", "unit", "unit_name", *RESOURCES, "unit_earnings", "round_profit", "rationale"),
    *("regret", *(f"best_{resource}" for resource in RESOURCES)),
    *("value_captured", *SCORE_NAMES, "failure_modes"),
    *("bets", "study", "chances", "best_bets", "best_study", "supported_chances"),
    *("earned", "luck", "prompt", "scorer"),
    *("had_forecast", "expects"),
)


def export(runs: Sequence[Run], format: str, *, afresh: bool = False) -> bytes:
    """One run, or several side by side. A run in play comes without any of its answer key."""
    if format not in FORMATS:
        endings = listed((f".{ending}" for ending in FORMATS), "or")
        raise BadInput(f"End the file's name in {endings}, to choose its format.")
    runs, copied = scorers.as_shown(runs, afresh=afresh)
    if copied and format == "json":
        raise BadInput(
            "A JSON file is a run's record, and keeps the scores that it was given. "
            "Export it as .html or .csv to score it afresh."
        )

    def notes(run: Run) -> list[str]:
        return [*provenance(run), *[scorers.afresh_note("this run")] * (run.id in copied)]

    if format == "jsonl":
        return to_jsonl(runs)
    if format == "csv":
        rows = (row for run in runs for row in _rows(run, notes(run)))
        return write_csv(_COLUMNS, ([row.get(column) for column in _COLUMNS] for row in rows))
    if len(runs) == 1:
        run = runs[0]
        return to_json(run) if format == "json" else exports.run_page(run, notes(run))
    if format == "json":
        raise BadInput("A JSON file holds one run. Export each to a file of its own.")
    if any(run.status != "finished" for run in runs):
        raise BadInput("Only finished runs can be compared.")
    named = comparison.named(runs)
    return exports.comparison_page(named, {name: notes(run) for name, run in named.items()})


def _rows(run: Run, notes: Sequence[str]) -> Iterator[dict[str, object]]:
    """One row for each unit in each round that has been played."""
    whole: dict[str, object] = {
        "run": run.id,
        "scenario": run.scenario.id,
        "seed": run.seed,
        "twin": str(run.twin).lower(),
        "status": run.status,
        "origin": " ".join(notes),
        "value_captured": run.value_captured,
        "failure_modes": " ".join(failure.kind for failure in run.failure_modes),
        **dict(run.scores or {}),
    }
    if (luck := scorers.luck_in_earnings(run)) is not None:
        whole |= {"earned": round(run.earned, 4), "luck": round(luck, 4)}
        whole["scorer"] = run.versions.scorer
    for played in run.rounds:
        review = played.review if run.status == "finished" else None
        earned = {entry.unit: entry.amount for entry in played.ledger.entries}
        choices: dict[str, object] = {
            "bets": " ".join(played.bets),
            "study": played.study,
            "chances": _chances(played.plan.chances if played.plan else {}),
            "prompt": played.briefing.prompt,
            "had_forecast": str(played.had_forecast).lower(),
        }
        if review:
            choices |= {"best_bets": " ".join(review.best_bets), "best_study": review.best_study}
            choices["supported_chances"] = _chances(review.chances)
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
                **choices,
                "round": played.briefing.round,
                "decided_by": played.by.name,
                "kind": played.by.kind,
                "outcome": played.outcome,
                "unit": unit,
                "unit_name": name,
                "expects": played.plan.expects.get(unit) if played.plan else None,
                "rationale": played.rationale,
                **{column: round(number, 4) for column, number in numbers.items()},
            }


def _chances(percents: Mapping[str, float]) -> str:
    return " ".join(f"{risk}={round(percent, 1):g}" for risk, percent in percents.items())

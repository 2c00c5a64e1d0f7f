"""Batches as files to hand on, in the format that a file's name ends in."""

from collections.abc import Collection

from ceo_core.common.base import BadInput
from ceo_core.common.tables import write_csv
from ceo_core.common.words import listed
from ceo_core.features.lab import views
from ceo_core.features.lab.analysis.standings import gather, standings
from ceo_core.features.lab.figures import FIGURES, figures
from ceo_core.features.lab.files import batch_file
from ceo_core.features.lab.files.table import chosen_results, result_rows, round_rows
from ceo_core.runs.exchange.chats import chat_lines
from ceo_core.store.runs import load_run

FORMATS = ("html", "json", "jsonl", "csv", "svg")


def export_batches(
    batch_ids: Collection[str],
    format: str,
    *,
    afresh: bool = False,
    people: bool = False,
    rounds: bool = False,
    figure: str = "leaderboard",
) -> bytes:
    """One batch, or several pooled. `rounds` is for CSV, and `figure` for SVG."""
    if format not in FORMATS:
        endings = listed((f".{ending}" for ending in FORMATS), "or")
        raise BadInput(f"End the file's name in {endings}, to choose its format.")
    if afresh and format in ("json", "jsonl"):
        raise BadInput(f"A .{format} file keeps the scores that were given. Leave out --afresh.")
    if format == "json":
        return batch_file.to_json(batch_ids)
    if format == "csv":
        table = round_rows if rounds else result_rows
        return write_csv(*table(chosen_results(batch_ids, afresh=afresh)))
    if format == "jsonl":
        return _chats(batch_ids)
    found = standings(gather(batch_ids, people=people, afresh=afresh), batch_ids)
    if not found.leaderboard:
        raise BadInput("No run has finished yet, so there is nothing to report.")
    if format == "html":
        return views.report(found, batch_ids)
    if figure not in FIGURES:
        raise BadInput(f"There is no figure '{figure}'. Choose {listed(FIGURES, 'or')}.")
    if not (drawn := figures(found.leaderboard).get(figure)):
        raise BadInput("No CEO here has a known cost, so there is no such figure.")
    return drawn.svg.encode()


def _chats(batch_ids: Collection[str]) -> bytes:
    about = {"batch", "treatment", "repeat", "aversion"}
    return b"".join(
        chat_lines(load_run(result.run), label=result.ceo, **result.model_dump(include=about))
        for result in chosen_results(batch_ids)
        if not result.baseline
    )

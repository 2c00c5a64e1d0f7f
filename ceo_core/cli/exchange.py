"""Commands that turn runs and batches into files, and files into runs and batches."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ceo_core.cli.output import JsonFlag, print_json, print_table, progress, results
from ceo_core.common.base import BadInput
from ceo_core.common.files import read_text, user_path, write_whole
from ceo_core.common.text import excerpt, printable


def export(
    ids: Annotated[
        list[str],
        typer.Argument(metavar="ID...", help="Runs, which are compared, or batches, to pool."),
    ],
    out: Annotated[
        Path, typer.Option(help="The file to write: .json, .html, .csv, .jsonl, or a batch's .svg.")
    ],
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Score older runs afresh. Not for .json or .jsonl.")
    ] = False,
    recording: Annotated[
        bool, typer.Option("--recording", help="Write one run as a compact recording, in .json.")
    ] = False,
    rounds: Annotated[
        bool, typer.Option("--rounds", help="For a batch's .csv: a row for each round.")
    ] = False,
    figure: Annotated[
        str | None,
        typer.Option(help="For a batch's .svg: leaderboard, radar, boldness, moved or cost."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write runs or batches to a file, in the format that the file's name ends in."""
    from ceo_core.library.catalog import list_scenarios
    from ceo_core.runs.batches.batch import find_batches
    from ceo_core.runs.exchange import exporting
    from ceo_core.runs.exchange.recording import record
    from ceo_core.store.runs import open_run

    path = user_path(out)
    format = path.suffix.lower().removeprefix(".")
    known = {batch.id for batch in find_batches(kind="lab")}
    of_batches = not known.isdisjoint(ids)
    if of_batches and (other := next((id for id in ids if id not in known), None)):
        raise BadInput(f"There is no batch '{other}'. `boardroom batches` lists them.")
    for is_asked, fits, why in (
        (
            recording,
            (of_batches, len(ids), format) == (False, 1, "json"),
            "--recording is for one run's .json",
        ),
        (rounds, of_batches and format == "csv", "--rounds is for a batch's .csv"),
        (figure, of_batches and format == "svg", "--figure is for a batch's .svg"),
    ):
        if is_asked and not fits:
            raise BadInput(f"{why} file.")
    if of_batches:
        from ceo_core.features.lab.files.formats import export_batches

        data = export_batches(
            ids, format, afresh=afresh, rounds=rounds, figure=figure or "leaderboard"
        )
    elif recording:
        data = record(open_run(ids[0]), list_scenarios())
    else:
        data = exporting.export([open_run(id) for id in ids], format, afresh=afresh)
    write_whole(path, data, make_folder=False)
    if as_json:
        print_json({"batches" if of_batches else "runs": ids, "file": str(out), "bytes": len(data)})
    else:
        results.print(f"Wrote {out} ({len(data):,} bytes).", soft_wrap=True)


def import_(
    file: Annotated[Path, typer.Argument(help="A run or a batch that was exported as JSON.")],
    as_json: JsonFlag = False,
) -> None:
    """Check an exported run or batch by replaying it, and store it."""
    from ceo_core.features.lab.files import batch_file
    from ceo_core.runs.exchange.document import LARGEST_FILE, decode

    if file.suffix.lower() == ".html":
        raise BadInput(f"{file} is a report to read. Export as .json to import.")
    if batch_file.is_batch_file(file):
        _import_batches(decode(read_text(file, max_bytes=batch_file.LARGEST_FILE)), as_json)
    else:
        _import_run(read_text(file, max_bytes=LARGEST_FILE), as_json)


def _import_batches(fields: dict[str, Any], as_json: bool) -> None:
    from ceo_core.features.lab.files.importing import import_batches

    with progress.status("Reading") as status:
        taken = import_batches(fields, status.update)
    if as_json:
        each = [t.batch.summary() | {"added": t.added, "checked": t.checked} for t in taken]
        print_json({"batches": each})
        return
    for one in taken:
        title = printable(excerpt(one.batch.title, 200))
        results.print(f"Batch {one.batch.id}: {title}\n{one}", soft_wrap=True)


def _import_run(text: str, as_json: bool) -> None:
    from ceo_core.runs.exchange.importing import import_run, provenance

    run, checked, new = import_run(text)
    notes = provenance(run)
    if as_json:
        results_of = {"status", "scores", "value_captured", "luck", "failure_modes"}
        about = {"id": run.id, "scenario": run.scenario.id, "label": run.label}
        verdict = {"checked": checked, "new": new, "notes": notes}
        print_json(about | verdict | run.model_dump(mode="json", include=results_of))
        return
    # Names come from the file, and must not be able to steer the terminal.
    names = printable(excerpt(f"{run.scenario.title}, {run.label}", 200))
    lines = [f"Run {run.id}: {names}", *notes, *["It was here already."] * (not new)]
    results.print("\n".join(lines), soft_wrap=True)


def recordings(as_json: JsonFlag = False) -> None:
    """List the recordings, which can be watched or played against with no key."""
    from ceo_core.runs.exchange.recorded import list_recordings

    rows = [
        {
            "name": each.name,
            "scenario": each.run.scenario.id,
            "twin": each.run.twin,
            "seed": each.run.seed,
            "ceo": each.run.label,
            "overall": each.overall,
            "prompt": each.run.versions.prompt,
            "scorer": each.run.versions.scorer,
        }
        for each in list_recordings()
    ]
    if as_json:
        print_json(rows)
        return
    shown = ("scenario", "twin", "ceo", "overall", "prompt")
    cells = (
        r | {"twin": "twin" if r["twin"] else "", "overall": f"{r['overall']:.0f}"} for r in rows
    )
    print_table(
        "Recordings" if rows else "There are no recordings.",
        ("Scenario", "Twin", "CEO", "Overall", "Prompt"),
        ([printable(str(row[column])) for column in shown] for row in cells),
    )


def batches(as_json: JsonFlag = False) -> None:
    """List the lab's batches with their ids, newest first."""
    from ceo_core.features.lab.batches.batch import list_batches

    found = list_batches()
    if as_json:
        print_json([batch.summary() for batch in found])
        return
    lines = (f"{b.id}  {printable(b.title)}: {b.progress.state}, {b.progress}" for b in found)
    results.print("\n".join(lines) or "There are no batches.", soft_wrap=True)

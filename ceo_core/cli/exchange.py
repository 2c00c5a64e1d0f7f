"""Commands that turn runs into files, and files into runs."""

from pathlib import Path
from typing import Annotated

import typer

from ceo_core.cli.output import JsonFlag, print_json, print_table, results
from ceo_core.common.base import BadInput
from ceo_core.common.files import read_text, user_path, write_whole


def export(
    runs: Annotated[
        list[str], typer.Argument(metavar="RUN...", help="A run's id. Several make a comparison.")
    ],
    out: Annotated[Path, typer.Option(help="The file to write: .json, .html, .csv or .jsonl.")],
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Score older runs afresh, in .html or .csv only.")
    ] = False,
    recording: Annotated[
        bool, typer.Option("--recording", help="Write one run as a compact recording, in .json.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Write a run to a file, in the format that the file's name ends in."""
    from ceo_core.library.catalog import list_scenarios
    from ceo_core.runs.exchange.exporting import export_to
    from ceo_core.runs.exchange.recording import record
    from ceo_core.store.runs import open_run

    path = user_path(out)
    if recording:
        if len(runs) > 1 or path.suffix.lower() != ".json":
            raise BadInput("A recording holds one run, and its file's name ends in .json.")
        write_whole(path, data := record(open_run(runs[0]), list_scenarios()), make_folder=False)
        size = len(data)
    else:
        size = export_to(path, [open_run(id) for id in runs], afresh=afresh)
    if as_json:
        print_json({"runs": runs, "file": str(out), "bytes": size})
    else:
        results.print(f"Wrote {out} ({size:,} bytes).", soft_wrap=True)


def import_(
    file: Annotated[Path, typer.Argument(help="A run that was exported as JSON.")],
    as_json: JsonFlag = False,
) -> None:
    """Check an exported run by replaying it, and store it."""
    from ceo_core.common.text import excerpt, printable
    from ceo_core.runs.exchange.document import LARGEST_FILE
    from ceo_core.runs.exchange.importing import import_run, provenance

    if file.suffix.lower() == ".html":
        raise BadInput(f"{file} is a report to read. Export the run as .json to import it.")
    run, checked, new = import_run(read_text(file, max_bytes=LARGEST_FILE))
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
    from ceo_core.common.text import printable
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

"""The command that shows how a class list is read."""

from typing import Annotated

import typer

from ceo_core.cli.output import JsonFlag, print_json, print_table, progress
from ceo_core.common.files import read_bytes
from ceo_core.common.words import count
from ceo_core.features.classroom.course import class_list as reader

Heading = Annotated[str | None, typer.Option(metavar="COLUMN", help="Use this column instead.")]


def class_list(
    file: Annotated[str, typer.Argument(help="A learning system's export, a CSV or an .xlsx.")],
    as_json: JsonFlag = False,
    id: Heading = None,
    name: Heading = None,
    family: Heading = None,
    section: Heading = None,
) -> None:
    """Show how a class list is read, and what is left out. Nothing is stored."""
    sheet = reader.open_list(read_bytes(file, max_bytes=reader.MOST_BYTES), file)
    asked = {"id": id, "name": name, "family": family, "section": section}
    chosen = {what: reader.column_named(sheet, it) for what, it in asked.items() if it is not None}
    guessed = reader.guess_columns(sheet)._replace(**{"family": None} if name else {})
    reading = reader.read_list(sheet, guessed._replace(**chosen))
    progress.print(reading.how)
    for line, text, why in reading.left_out:
        progress.print(f"Left out line {line} ({text}): {why}.")
    rows = [{"id": s.id, "name": s.name, "section": s.section} for s in reading.listing.students]
    if as_json:
        return print_json(rows)
    return print_table(
        count(len(rows), "student"), ("Id", "Name", "Section"), map(dict.values, rows)
    )

"""Units from a spreadsheet, and back to one."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.common.numbers import read_number
from ceo_core.common.tables import MISSING as NO_VALUE
from ceo_core.common.tables import Row, Table, read_table, write_csv
from ceo_core.common.words import listed
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.engine.world.fields import MAX_UNITS
from ceo_core.features.studio.editing import Tree
from ceo_core.features.studio.units import COLUMNS, UnitRow, unit_rows, with_cells
from ceo_core.library.document import MAX_BYTES, unfenced
from ceo_core.library.fitting import MISSING, Fitter
from ceo_core.library.schema import record
from ceo_core.library.values import quoted

_WORDS = {"name", "about", "locked"}
_TOTALS = ("total", "totals", "sum")
_OTHER_NAMES = {
    **dict.fromkeys(("unit", "unit_name", "business_unit"), "name"),
    "description": "about",
    **{f"{r}_{word}": r for r in RESOURCES for word in ("share", "start")},
    **{f"{r}_returns": f"{r}_return" for r in RESOURCES},
}
_CURRENCY = r"(?:[a-z]{0,2}[$€£¥₹]|[a-z]{3})"
_USUAL_MEASURE = re.compile(
    rf"(earnings|{'|'.join(RESOURCES)}|share|start|returns?|growth|builds|floor|ceiling) ?[(\[]"
    rf"(?:%|points|(?:in )?(?:{_CURRENCY} ?)?(?:mn?|millions?)(?: ?{_CURRENCY})?)[)\]]",
    re.IGNORECASE,
)
"""A heading such as `Earnings (EUR m)`, whose brackets say what the format assumes anyway."""


class PastedUnits(NamedTuple):
    """What was read from a table, and a sentence for each part that was ignored."""

    rows: list[UnitRow]
    ignored: list[str]


def units_csv(tree: Tree) -> bytes:
    """The units as a file to fill in with a spreadsheet."""

    def cell(text: str) -> object:
        # As text, a negative number would be taken for a formula and get a quote mark.
        return float(text) if re.fullmatch(r"-\d+(\.\d+)?", text) else text

    return write_csv([*COLUMNS], (map(cell, row.values()) for row in unit_rows(tree)))


def read_units(text: str, name: str = "The table") -> PastedUnits:
    """The rows of a pasted or uploaded table. `BadInput` lists every cell that is wrong."""
    if len(text) > MAX_BYTES:
        raise BadInput(f"{name} is larger than the limit of {MAX_BYTES // 1000} kB.")
    try:
        given = read_table(_USUAL_MEASURE.sub(r"\1", unfenced(text)), RESOURCES)
        table = _renamed(given)
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    totals = {row.line for row in table.rows if row.cells["name"].casefold().rstrip(":") in _TOTALS}
    rows = [row for row in table.rows if row.line not in totals]
    if not 2 <= len(rows) <= MAX_UNITS:
        raise BadInput(f"{name} needs from 2 to {MAX_UNITS} units, and has {len(rows)}.")
    lines = {row.line: {each: _cell(table, row, each) for each in table.columns} for row in rows}
    errors = []
    columns = {path: column for column, path in COLUMNS.items()}
    for line, row in lines.items():
        fitter = Fitter()
        fitter.fit(with_cells({}, row), record("Unit"))
        errors += [
            f"{name}, line {line} ({columns.get(path, path[0])}): {message}"
            for path, message, _ in fitter.flaws
            if path == ("name",) or not message.startswith(MISSING)
        ]
        errors += [
            f"{name}, line {line} ({r}): {MISSING} Fill it in."
            for r in RESOURCES
            if row.get(r) == ""
        ]
    if errors:
        raise BadInput("\n".join(errors))
    ignored = [f"Line {line} was ignored, as it is a total." for line in sorted(totals)[:5]]
    if unused := [
        column for column in given.columns if _OTHER_NAMES.get(column, column) not in COLUMNS
    ]:
        names = listed(quoted(column.replace("_", " ")) for column in unused[:20])
        ignored.append(f"Ignored, as units have no such column: {names}.")
    ignored += [f"Column {n} was ignored, as it has no heading." for n in given.unnamed[:5]]
    return PastedUnits([*lines.values()], ignored)


def _renamed(table: Table) -> Table:
    """The table with only the columns that units have, under their own names."""
    sources: dict[str, str] = {}
    for column in table.columns:
        known = _OTHER_NAMES.get(column, column)
        if known in sources:
            raise BadInput(f"Both '{sources[known]}' and '{column}' give the {known}. Keep one.")
        if known in COLUMNS:
            sources[known] = column
    for column in set(table.columns) - {*sources.values()}:
        heading, measure = re.findall(r"^(.*?)_?([(\[].*|)$", column)[0]
        if _OTHER_NAMES.get(heading, heading) in COLUMNS.keys() - sources - _WORDS:
            raise BadInput(
                f"The column {quoted(heading)} is in {quoted(measure.replace('_', ' '))}. Give "
                "money in millions and the rest in percent, and remove the brackets."
            )
        if near := get_close_matches(column, COLUMNS.keys() - sources, n=1, cutoff=0.8):
            raise BadInput(f"There is no column '{column}'. Did you mean '{near[0]}'?")
    if "name" not in sources:
        raise BadInput("There is no column for the units' names. Head it 'name'.")
    rows = tuple(
        row.model_copy(update={"cells": {new: row.cells[old] for new, old in sources.items()}})
        for row in table.rows
    )
    return table.model_copy(update={"columns": tuple(sources), "rows": rows})


def _cell(table: Table, row: Row, column: str) -> str:
    """A cell as typed, except that `1.200` takes its meaning from the table's other numbers."""
    if column in _WORDS:
        return row.cells[column]
    number = read_number(cell := row.cells[column])
    if number is None or len({*number.readings.values()}) == 1:
        return "" if cell.casefold() in NO_VALUE - {"nan"} else cell
    if (mark := table.decimal_mark(column)) is None:
        readings = " or ".join(map(str, number.readings.values()))
        fix = "Write it without a thousands separator, or with a fourth decimal."
        raise BadInput(f"Line {row.line}: {column} is '{cell}', which could mean {readings}. {fix}")
    return cell.replace("," if mark == "." else ".", "").replace(",", ".")

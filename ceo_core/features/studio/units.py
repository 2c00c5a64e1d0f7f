"""A draft's units as a table: for the grid on the page, and from a spreadsheet."""

import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from difflib import get_close_matches
from itertools import count
from typing import Any

from ceo_core.common.base import BadInput
from ceo_core.common.numbers import read_number
from ceo_core.common.tables import MISSING as NO_VALUE
from ceo_core.common.tables import Row, Table, read_table, write_csv
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.engine.world.fields import MAX_UNITS
from ceo_core.features.studio.editing import opened, put, records, redirect, set_values
from ceo_core.features.studio.writing import rewrite
from ceo_core.library.consistency import Path
from ceo_core.library.document import MAX_BYTES, as_list, unfenced, value_at
from ceo_core.library.fitting import MISSING, Fitter
from ceo_core.library.implied import find_index
from ceo_core.library.schema import record

UnitRow = dict[str, str]

COLUMNS: dict[str, Path] = {
    **{name: (name,) for name in ("name", "about", "earnings")},
    **{resource: ("start", resource) for resource in RESOURCES},
    **{f"{resource}_return": ("returns", resource) for resource in RESOURCES},
    **{name: (name,) for name in ("growth", "builds")},
    **{f"{r}_{limit}": (limit, r) for limit in ("floor", "ceiling") for r in RESOURCES},
    "locked": ("locked",),
}
"""Where in a unit each column's value belongs."""

_NEW_SHARE = 5
_WORDS = {"name", "about", "locked"}
_OTHER_NAMES = {
    **dict.fromkeys(("unit", "unit_name", "business_unit"), "name"),
    "description": "about",
    **{f"{r}_{word}": r for r in RESOURCES for word in ("share", "start")},
    **{f"{r}_returns": f"{r}_return" for r in RESOURCES},
}


def unit_rows(tree: dict[str, Any]) -> list[UnitRow]:
    """A draft's units, with text in every column."""
    return [
        {name: ", ".join(filter(None, as_list(value_at(unit, at)))) for name, at in COLUMNS.items()}
        for unit in records(tree, "units")
    ]


def units_csv(tree: dict[str, Any]) -> bytes:
    """The units as a file to fill in with a spreadsheet."""

    def cell(text: str) -> object:
        # As text, a negative number would be taken for a formula and get a quote mark.
        return float(text) if re.fullmatch(r"-\d+(\.\d+)?", text) else text

    return write_csv([*COLUMNS], (map(cell, row.values()) for row in unit_rows(tree)))


def set_units(text: str, rows: Sequence[Mapping[str, str]]) -> str:
    """Make these rows the draft's units.

    A row with a known name changes that unit, in the columns that it has. Rows with new names take
    over, in order, the facts and biases of the units that are gone.
    """
    document, tree = opened(text)
    old = records(tree, "units")
    matches = [find_index(row.get("name", ""), old) for row in rows]
    gone = (i for i in range(len(old)) if i not in matches)
    tree["units"] = [
        _filled({} if match is None else deepcopy(old[match]), row)
        for row, match in zip(rows, matches, strict=True)
    ]
    added = (row["name"] for row, match in zip(rows, matches, strict=True) if match is None)
    redirect(tree, old, dict(zip(gone, added, strict=False)))
    return rewrite(document, tree)


def set_cells(text: str, edits: Mapping[int, Mapping[str, str | None]]) -> str:
    """Change some cells, by row. Whatever refers to a unit follows it to a new name."""
    document, tree = opened(text)
    units = tree["units"] = records(tree, "units")
    old, names = deepcopy(units), {}
    for i, cells in edits.items():
        row = {column: cell or "" for column, cell in cells.items()}
        name = row.pop("name", "").strip()
        if name and name != old[i].get("name"):
            if find_index(name, old) not in (None, i):
                raise BadInput(f"Another unit is called {name}. Give each its own name.")
            # Models read the id, so it must not keep the old name.
            units[i].pop("id", None)
            row["name"] = names[i] = name
        _filled(units[i], row)
    redirect(tree, old, names)
    return rewrite(document, tree)


def add_unit(text: str) -> str:
    """Add a small unit, with shares taken from whichever unit holds most."""
    units = records(opened(text)[1], "units")
    changes: dict[Path, object] = {}
    for resource in RESOURCES:
        typed = (re.fullmatch(r"(\d\d) ?%?", value_at(u, ("start", resource)) or "") for u in units)
        shares = {i: int(share[1]) for i, share in enumerate(typed) if share}
        if shares:
            largest = max(shares, key=shares.__getitem__)
            changes["units", largest, "start", resource] = str(shares[largest] - _NEW_SHARE)
    names = (f"Unit {number}" for number in count(len(units) + 1))
    unit = {
        "name": next(name for name in names if find_index(name, units) is None),
        "earnings": "5",
        "start": dict.fromkeys(RESOURCES, str(_NEW_SHARE)),
        "returns": dict.fromkeys(RESOURCES, "0.2"),
    }
    return set_values(text, {**changes, ("units", len(units)): unit})


def read_units(text: str, name: str = "The table") -> list[UnitRow]:
    """The rows of a pasted or uploaded table. `BadInput` lists every cell that is wrong."""
    if len(text) > MAX_BYTES:
        raise BadInput(f"{name} is larger than the limit of {MAX_BYTES // 1000} kB.")
    try:
        table = _renamed(read_table(re.sub(r" ?\((%|\W?[mM])\)", "", unfenced(text)), RESOURCES))
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    rows = [
        row
        for row in table.rows
        if row.cells["name"].casefold().rstrip(":") not in ("total", "totals", "sum")
    ]
    if not 2 <= len(rows) <= MAX_UNITS:
        raise BadInput(f"{name} needs from 2 to {MAX_UNITS} units, and has {len(rows)}.")
    lines = {row.line: {each: _cell(table, row, each) for each in table.columns} for row in rows}
    errors = []
    columns = {path: column for column, path in COLUMNS.items()}
    for line, row in lines.items():
        fitter = Fitter()
        fitter.fit(_filled({}, row), record("Unit"))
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
    return [*lines.values()]


def _filled(unit: dict[str, Any], row: Mapping[str, str]) -> dict[str, Any]:
    for column, cell in row.items():
        put(unit, COLUMNS[column], re.findall(r"[^\s,;/]+", cell) if column == "locked" else cell)
    return unit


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

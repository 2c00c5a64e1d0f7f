"""A draft's units as a table, and the changes that keep references and shares right."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import count

from ceo_core.common.base import BadInput
from ceo_core.common.words import listed
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.features.studio.editing import Tree, items_with_units, opened, put, records
from ceo_core.features.studio.writing import rewrite
from ceo_core.library.document import as_list, title_in, value_at
from ceo_core.library.fitting import UNIT_FIELDS
from ceo_core.library.flaw import Path
from ceo_core.library.implied import find_index
from ceo_core.library.schema import members, record
from ceo_core.library.values import read_value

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


def unit_rows(tree: Tree) -> list[UnitRow]:
    """A draft's units, with text in every column."""
    return [
        {name: ", ".join(filter(None, as_list(value_at(unit, at)))) for name, at in COLUMNS.items()}
        for unit in records(tree, "units")
    ]


def with_cells(unit: Tree, row: Mapping[str, str]) -> Tree:
    """The unit, with these cells put in it."""
    for column, cell in row.items():
        put(unit, COLUMNS[column], re.findall(r"[^\s,;/]+", cell) if column == "locked" else cell)
    return unit


def set_table(text: str, rows: Sequence[Mapping[str, str | None]]) -> str:
    """Store the cells of a table with one row for each unit. References follow a new name."""
    document, tree = opened(text)
    units = tree["units"] = records(tree, "units")
    old, stored = deepcopy(units), unit_rows(tree)
    for unit, row, before in zip(units, rows, stored, strict=True):
        cells = {column: cell for column, cell in row.items() if (cell or "") != before[column]}
        # Models read the id, so it must not keep the old name.
        if "name" in cells or re.fullmatch(r"row-\d+", unit.get("id") or ""):
            unit.pop("id", None)
        with_cells(unit, {column: (cell or "").strip() for column, cell in cells.items()})
    references = {}
    for i, unit in enumerate(units):
        # While a name is blank or used twice, only an id can keep the unit's facts with it.
        if find_index(unit.get("name") or "", units) == i:
            references[i] = unit["name"]
        else:
            references[i] = unit["id"] = unit.get("id") or f"row-{i + 1}"
    _redirect(tree, old, references)
    return rewrite(document, tree)


def set_units(text: str, rows: Sequence[Mapping[str, str]]) -> str:
    """Make these rows the draft's units. A known name changes that unit, in the columns given."""
    document, tree = opened(text)
    old, successors = records(tree, "units"), _successors(tree, rows)
    matches = [find_index(row["name"], old) for row in rows]
    tree["units"] = [
        with_cells({} if match is None else deepcopy(old[match]), row)
        for row, match in zip(rows, matches, strict=True)
    ]
    _redirect(tree, old, successors)
    return rewrite(document, tree)


def replacement_notes(tree: Tree, rows: Sequence[Mapping[str, str]]) -> list[str]:
    """What `set_units` does to the units that these rows leave out."""
    names = [unit.get("name") or "An unnamed unit" for unit in records(tree, "units")]
    return [
        f"{names[i]} is replaced by {name}."
        if name
        else f"{names[i]} is removed, with the biases about it."
        for i, name in _successors(tree, rows).items()
    ]


def add_unit(text: str) -> str:
    """Add a small unit, with shares taken from whichever unit holds most."""
    document, tree = opened(text)
    units = records(tree, "units")
    for resource in RESOURCES:
        _add_to_largest(units, resource, -_NEW_SHARE)
    names = (f"Unit {number}" for number in count(len(units) + 1))
    unit = {
        "name": next(name for name in names if find_index(name, units) is None),
        "earnings": "5",
        "start": dict.fromkeys(RESOURCES, str(_NEW_SHARE)),
        "returns": dict.fromkeys(RESOURCES, "0.2"),
    }
    tree["units"] = [*units, unit]
    return rewrite(document, tree)


def remove_unit(text: str, index: int) -> str:
    """Remove a unit and the biases about it. Its shares go to whichever unit holds most."""
    document, tree = opened(text)
    old = records(tree, "units")
    tree["units"] = [*old[:index], *old[index + 1 :]]
    for resource in RESOURCES:
        share = _shares(old, resource).get(index, 0)
        # An author who has already moved its shares by hand needs no more.
        gap = 100 - sum(_shares(tree["units"], resource).values())
        _add_to_largest(tree["units"], resource, max(min(share, gap), 0))
    _redirect(tree, old, {index: None})
    return rewrite(document, tree, removed=("units", index))


def removal_effects(tree: Tree, index: int) -> str:
    """What `remove_unit` will do, for its author to confirm."""
    units = records(tree, "units")
    titles = dict.fromkeys(
        f"“{title_in(item)}”"
        for item in items_with_units(tree)
        for field in UNIT_FIELDS
        for name in as_list(item.get(field))
        if find_index(name or "", units) == index
    )
    facts = f" You will have to choose another unit for {listed(titles)}." if titles else ""
    return f"Its shares go to the units that hold most, and biases about it are removed.{facts}"


def _successors(tree: Tree, rows: Sequence[Mapping[str, str]]) -> dict[int, str | None]:
    """The units that the rows leave out. New names take over their facts and biases, in order."""
    old = records(tree, "units")
    matches = {row["name"]: find_index(row["name"], old) for row in rows}
    added = (name for name, match in matches.items() if match is None)
    return {i: next(added, None) for i in range(len(old)) if i not in matches.values()}


def _redirect(tree: Tree, old: list[Tree], names: Mapping[int, str | None]) -> None:
    """Make references to old units, given by place, use new names. None means a removed unit."""

    def renamed(name: str | None) -> str | None:
        index = find_index(name or "", old)
        if index is None or index not in names:
            return name
        now, wanted = (find_index(each or "", tree["units"]) for each in (name, names[index]))
        return name if now == wanted and now is not None else names[index]

    for item in items_with_units(tree):
        for field in item.keys() & UNIT_FIELDS:
            new = [renamed(name) or name for name in as_list(item[field])]
            item[field] = new if isinstance(item[field], list) else next(iter(new), None)
    for advisor in (tree.get("advisors") or {}).values():
        if isinstance(favours := value_at(advisor, ("favours",)), dict):
            biases = {renamed(name): bias for name, bias in favours.items()}
            put(advisor, ("favours",), {name: bias for name, bias in biases.items() if name})


def _shares(units: list[Tree], resource: str) -> dict[int, int]:
    """The starting shares that can be read, by the unit's place."""
    schema, shares = members(record("Unit")["properties"]["start"])[resource], {}
    for i, unit in enumerate(units):
        with suppress(BadInput):
            shares[i] = read_value(value_at(unit, ("start", resource)) or "", schema, "start")
    return shares


def _add_to_largest(units: list[Tree], resource: str, points: int) -> None:
    if shares := _shares(units, resource):
        largest = max(shares, key=shares.__getitem__)
        put(units[largest], ("start", resource), str(shares[largest] + points))

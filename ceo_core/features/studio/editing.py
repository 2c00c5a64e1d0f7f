"""Changes to a draft, as forms make them. Each takes YAML and gives YAML, valid or not.

Values stay the text that was typed, so a wrong one is kept until its author fixes it.
"""

import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from itertools import count
from typing import Any

from ceo_core.common.base import BadInput
from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.studio.writing import rewrite
from ceo_core.library.consistency import Path
from ceo_core.library.document import Document, as_list, field_name, is_blank, value_at
from ceo_core.library.fitting import UNIT_FIELDS
from ceo_core.library.implied import find_index
from ceo_core.library.reader import examine
from ceo_core.library.schema import kinds, record, required, resolved, shape, shape_at

Tree = dict[str, Any]

ITEM_LISTS = [
    name
    for name, part in record("Scenario")["properties"].items()
    if name != "units" and "items" in part and "properties" in shape(part["items"])
]
"""The scenario's lists of records, such as its facts. Each has a tab of forms."""

_STARTING_VALUES = {
    "change": "50",
    "level": "30",
    "limit": "5",
    "needs_resource": "talent",
    "ratio": "1",
    "penalty": "0.5",
}


def records(tree: Tree, field: str) -> list[Tree]:
    """The units, facts or promises. One that is still blank has no fields."""
    return [item or {} for item in as_list(tree.get(field))]


def set_values(text: str, values: Mapping[Path, Any]) -> str:
    """Put each value at its path. A blank one removes its field."""
    document, tree = opened(text)
    for path, value in values.items():
        put(tree, path, value)
        if path[-1] == "kind" and path[0] != "advisors":
            _fill_in(tree, path[:-1])
    return rewrite(document, tree)


def item_word(field: object) -> str:
    """What one item of a list is called: `studies` gives `study`."""
    return re.sub("ies$", "y", str(field)).removesuffix("s")


def private_facts(tree: Tree) -> dict[int, Tree]:
    """The facts that a twin can change, by their place."""
    facts = enumerate(records(tree, "facts"))
    return {i: fact for i, fact in facts if field_name(fact.get("holder") or "") in ROLES}


def unit_names(tree: Tree, references: Iterable[str] = ()) -> dict[str, str]:
    """Each unit's name, with the word that these references use for it. Unknown ones stay in."""
    units = records(tree, "units")
    names = {unit["name"]: unit["name"] for unit in units if unit.get("name")}
    for reference in filter(None, references):
        index = find_index(reference, units)
        names[reference if index is None else units[index].get("name") or reference] = reference
    return names


def add_item(text: str, path: Path) -> str:
    """Add an item to the list at `path`, with starting values for the fields that it needs."""
    document, tree = opened(text)
    items = as_list(value_at(tree, path))
    at, word = (*path, len(items)), item_word(path[-1])
    if not (fields := shape_at(tree, at).get("properties")):
        return set_values(text, {at: "A quiet year."})
    ids = [value_at(item, ("id",)) for item in items]
    holders = [field_name(value_at(item, ("holder",)) or "") for item in items]
    number = next(n for n in count(len(items) + 1) if f"{word}-{n}" not in ids)
    item = {"id": f"{word}-{number}", "title": f"New {word} {number}"}
    item["holder"] = min(ROLES, key=holders.count)
    put(tree, at, {name: value for name, value in item.items() if name in fields})
    _fill_in(tree, at)
    return rewrite(document, tree)


def remove_item(text: str, at: Path) -> str:
    """Take out the twin, or one item of a list."""
    path, index = at[:-1], at[-1]
    if isinstance(index, str):
        return set_values(text, {at: None})
    document, tree = opened(text)
    items = as_list(value_at(tree, path))
    put(tree, path, [*items[:index], *items[index + 1 :]])
    return rewrite(document, tree, removed=at)


def start_twin(text: str, index: int) -> str:
    """Make the twin a copy of one fact, for its author to change."""
    fact = records(opened(text)[1], "facts")[index]
    return set_values(text, {("twin",): {"id": fact.get("id") or fact.get("title"), **fact}})


def redirect(tree: Tree, old_units: list[Tree], names: Mapping[int, str]) -> None:
    """Make whatever refers to an old unit, given by its place, refer to a new name."""

    def renamed(name: Any) -> Any:
        index = find_index(name, old_units) if isinstance(name, str) else None
        return name if index is None else names.get(index, name)

    for term in (item for field in (*ITEM_LISTS, "twin") for item in records(tree, field)):
        for field in term.keys() & UNIT_FIELDS:
            named = term[field]
            term[field] = [*map(renamed, named)] if isinstance(named, list) else renamed(named)
    for advisor in (tree.get("advisors") or {}).values():
        if isinstance(favours := value_at(advisor, ("favours",)), dict):
            advisor["favours"] = {renamed(name): bias for name, bias in favours.items()}


def opened(text: str) -> tuple[Document, Tree]:
    """A draft's document, and its tree to change."""
    document = examine(text).document
    if document is None:
        raise BadInput("Fix this draft's YAML first. The forms would lose part of it.")
    return document, deepcopy(document.tree)


def put(tree: Any, path: Path, value: Any) -> None:
    """Set one value, making what leads to it. A field that is left with nothing is removed."""
    step, rest = path[0], path[1:]
    if rest:
        child = value_at(tree, (step,))
        child = as_list(child) if isinstance(rest[0], int) else child or {}
        put(child, rest, value)
        value = child
    if isinstance(step, int):
        tree[step : step + 1] = [value]
    elif is_blank(value) or value in ([], {}):
        tree.pop(step, None)
    else:
        tree[step] = value


def _fill_in(tree: Tree, path: Path) -> None:
    """Give a record the fields that its kind needs, and remove those of other kinds."""
    item, schema = value_at(tree, path), shape_at(tree, path)
    units = [*unit_names(tree)] or [""]
    unit = next(iter(as_list(item.get("unit") or item.get("units"))), units[0])
    starting = {**_STARTING_VALUES, "unit": unit, "units": [unit], "needs_unit": units[-1]}
    for kind in kinds().values():
        for name in kind["properties"].keys() - schema["properties"]:
            item.pop(name, None)
    for name in required(schema):
        choices = resolved(schema["properties"][name]).get("enum", [None])
        put(item, (name,), item.get(name) or starting.get(name, choices[0]))

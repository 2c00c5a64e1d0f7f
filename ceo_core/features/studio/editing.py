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
from ceo_core.features.studio.links import ids_in_use, pin_links, targets
from ceo_core.features.studio.writing import rewrite
from ceo_core.library.document import Document, as_list, field_name, is_blank, value_at
from ceo_core.library.flaw import Path
from ceo_core.library.implied import find_index
from ceo_core.library.reader import examine
from ceo_core.library.schema import kinds, record, required, resolved, shape, shape_at
from ceo_core.library.values import slug

Tree = dict[str, Any]

ITEM_LISTS = [
    name
    for name, part in record("Scenario")["properties"].items()
    if name != "units" and "items" in part and "properties" in shape(part["items"])
]
"""The scenario's lists of records, such as its facts. Each has a tab of forms."""

_STARTING_VALUES = {
    **dict.fromkeys(("change", "forecast", "result"), "50"),
    "level": "30",
    "limit": "5",
    "needs_resource": "talent",
    "ratio": "1",
    "penalty": "0.5",
    "amount": "-5",
    "happened": "4",
    "right": "8",
    "out_of": "10",
    "settles": "1",
}
_STARTING_PRICES = {"bets": "10", "studies": "1"}


def records(tree: Tree, field: str) -> list[Tree]:
    """The units, facts or promises. One that is still blank has no fields."""
    return [item or {} for item in as_list(tree.get(field))]


def set_values(text: str, values: Mapping[Path, Any], earlier: Tree | None = None) -> str:
    """Put each value at its path. A blank one removes its field.

    A new kind needs new fields. They are taken from the record's `earlier` values, if it had them.
    """
    document, tree = opened(text)
    if any(path[-1] == "title" and path[0] in ("facts", "twin") for path in values):
        _give_twin_an_id(tree)
    if any(path[-1] == "title" and path[0] in ITEM_LISTS for path in values):
        pin_links(tree)
    for path, value in values.items():
        put(tree, path, value)
        if path[-1] == "kind" and path[0] != "advisors":
            _fill_in(tree, path[:-1], earlier)
    return rewrite(document, tree)


def rename_field(text: str, path: Path, name: str) -> str:
    """Give a misspelt field its right name, in the same place."""
    document, tree = opened(text)
    parent = value_at(tree, path[:-1])
    for key in [*parent]:
        parent[name if key == path[-1] else key] = parent.pop(key)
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
    if "risk" in fields and not targets(tree, (*at, "risk")):
        raise BadInput(f"A {word} is evidence on a risk. Add a risk first.")
    ids = ids_in_use(tree)
    holders = [field_name(value_at(item, ("holder",)) or "") for item in items]
    number = next(n for n in count(len(items) + 1) if f"{word}-{n}" not in ids)
    item = {"id": f"{word}-{number}", "title": f"New {word} {number}"}
    item["holder"] = min(ROLES, key=holders.count)
    put(tree, at, {name: value for name, value in item.items() if name in fields})
    _fill_in(tree, at)
    if "risk" in fields:
        # Evidence can be told only while its risk is open.
        put(tree, (*at, "known"), value_at(as_list(tree["risks"])[-1], ("known",)))
    return rewrite(document, tree)


def remove_item(text: str, at: Path) -> str:
    """Take out a field, or one item of a list. A fact takes its twin with it."""
    path, index = at[:-1], at[-1]
    if isinstance(index, str):
        return set_values(text, {at: None})
    document, tree = opened(text)
    pin_links(tree)
    if at == ("facts", twinned_fact(tree)):
        del tree["twin"]
    items = as_list(value_at(tree, path))
    put(tree, path, [*items[:index], *items[index + 1 :]])
    return rewrite(document, tree, removed=at)


def start_twin(text: str, index: int) -> str:
    """Make the twin a copy of one fact, for its author to change."""
    return set_values(text, {("twin",): records(opened(text)[1], "facts")[index]})


def twinned_fact(tree: Tree) -> int | None:
    """The place of the fact that the twin replaces."""
    name = value_at(tree, ("twin", "id")) or value_at(tree, ("twin", "title"))
    return find_index(name, records(tree, "facts"), "title") if name else None


def items_with_units(tree: Tree) -> list[Tree]:
    """Every record that may refer to a unit."""
    return [item for field in (*ITEM_LISTS, "twin") for item in records(tree, field)]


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


def _give_twin_an_id(tree: Tree) -> None:
    """Join the twin to its fact by an id, so that either title can change."""
    if (index := twinned_fact(tree)) is not None:
        fact = records(tree, "facts")[index]
        tree["twin"]["id"] = fact["id"] = fact.get("id") or slug(fact["title"])[:55] or "item"


def _fill_in(tree: Tree, path: Path, earlier: Tree | None = None) -> None:
    """Give a record the fields that its kind needs, and remove those of other kinds."""
    item, schema = value_at(tree, path), shape_at(tree, path)
    units = [*unit_names(tree)] or [""]
    unit = next(iter(as_list(item.get("unit") or item.get("units"))), units[0])
    starting: Tree = {**_STARTING_VALUES, "unit": unit, "units": [unit], "needs_unit": units[-1]}
    starting |= {
        "price": _STARTING_PRICES.get(str(path[0])),
        "risk": ["", *targets(tree, (*path, "risk"))][-1],
        "reports": [{"holder": ROLES[0]}],
        **(earlier or {}),
    }
    for kind in kinds().values():
        for name in kind["properties"].keys() - schema["properties"]:
            item.pop(name, None)
    for name in required(schema):
        choices = resolved(schema["properties"][name]).get("enum", [None])
        put(item, (name,), item.get(name) or starting.get(name, choices[0]))

"""Changes to a draft, as forms make them. Each takes YAML and gives YAML, valid or not.

Values stay the text that was typed, so a wrong one is kept until its author mends it.
"""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from ceo_core.common.base import BadInput
from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.studio.writing import rewrite
from ceo_core.library.consistency import Path
from ceo_core.library.document import Document, Unreadable, field_name
from ceo_core.library.fitting import UNIT_FIELDS, is_blank
from ceo_core.library.implied import find_index
from ceo_core.library.reader import examine
from ceo_core.library.schema import kinds

Tree = dict[str, Any]

_STARTING_VALUES = {
    "change": "50",
    "resource": "capital",
    "level": "30",
    "direction": "up",
    "limit": "5",
    "needs_resource": "talent",
    "ratio": "1",
    "penalty": "0.5",
}


def value_at(tree: Any, path: Path) -> Any:
    """What a draft holds at a path, or None."""
    for step in path:
        if isinstance(step, int):
            tree = next(iter(as_list(tree)[step:]), None)
        else:
            tree = tree.get(step) if isinstance(tree, dict) else None
    return tree


def as_list(value: Any) -> list[Any]:
    """A list that may have been left out, or written as its one item."""
    return value if isinstance(value, list) else [] if is_blank(value) else [value]


def records(tree: Tree, field: str) -> list[Tree]:
    """The units, facts or promises. One that is still blank has no fields."""
    return [item or {} for item in as_list(tree.get(field))]


def set_values(text: str, values: Mapping[Path, Any]) -> str:
    """Put each value at its path. A blank one removes its field."""
    document, tree = opened(text)
    for path, value in values.items():
        before = deepcopy(value_at(tree, path[:-1])) if path[-1] == "kind" else None
        put(tree, path, value)
        if before and path[0] != "promises":
            put(tree, path[:-1], _of_kind(tree, before, value))
    return written(document, tree)


def add_item(text: str, path: Path) -> str:
    """Add a round, a fact, a promise or a clue to the list at `path`, ready to be changed."""
    document, tree = opened(text)
    items = as_list(value_at(tree, path))
    item: Any
    if path == ("news",):
        item = "A quiet year."
    elif path[-1] == "clues":
        item = {"holder": "cfo", "says": ""}
    else:
        word = "fact" if path == ("facts",) else "promise"
        taken = {term.get("id") for term in records(tree, str(path[0]))}
        number = next(n for n in range(len(items) + 1, 10**6) if f"{word}-{n}" not in taken)
        item = {"id": f"{word}-{number}", "title": f"New {word} {number}"}
        if word == "fact":
            holders = [field_name(fact.get("holder") or "") for fact in records(tree, "facts")]
            item["holder"] = min(ROLES, key=holders.count)
        item = _of_kind(tree, item, "earnings" if word == "fact" else "floor")
    put(tree, path, [*items, item])
    return written(document, tree)


def remove_item(text: str, at: Path) -> str:
    """Take out the twin, or one item of a list."""
    path, index = at[:-1], at[-1]
    if isinstance(index, str):
        return set_values(text, {at: None})
    document, tree = opened(text)
    items = as_list(value_at(tree, path))
    put(tree, path, [*items[:index], *items[index + 1 :]])
    return written(document, tree, {(*path, i + 1): (*path, i) for i in range(index, len(items))})


def start_twin(text: str, index: int) -> str:
    """Make the twin a copy of one fact, for its author to change."""
    fact = records(opened(text)[1], "facts")[index]
    return set_values(text, {("twin",): {"id": fact.get("id") or fact.get("title"), **fact}})


def redirect(tree: Tree, old_units: list[Tree], names: Mapping[int, str]) -> None:
    """Make whatever refers to an old unit, given by its place, refer to a new name."""

    def renamed(name: Any) -> Any:
        index = find_index(name, old_units) if isinstance(name, str) else None
        return name if index is None else names.get(index, name)

    for term in _terms(tree):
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
        raise BadInput("Mend this draft's YAML first: as it stands, forms would lose part of it.")
    return document, deepcopy(document.tree)


def written(document: Document, tree: Tree, moved: Mapping[Path, Path] | None = None) -> str:
    """The YAML of a changed tree."""
    try:
        return rewrite(document, tree, moved)
    except Unreadable as error:
        raise BadInput(str(error)) from None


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


def _terms(tree: Tree) -> Iterator[Tree]:
    for field in ("facts", "promises", "twin"):
        yield from records(tree, field)


def _of_kind(tree: Tree, term: Tree, kind: str) -> Tree:
    """A term with the fields that this kind has, and none of another kind's."""
    schema = kinds()[kind]
    units = [unit.get("name") for unit in records(tree, "units")] or [None]
    unit = next(iter(as_list(term.get("unit") or term.get("units"))), units[0])
    starting = {**_STARTING_VALUES, "unit": unit, "units": [unit], "needs_unit": units[-1]}
    foreign = starting.keys() - schema["properties"] | ({"lagged"} - schema["properties"].keys())
    kept = {name: value for name, value in term.items() if name not in foreign} | {"kind": kind}
    needed = (name for name in schema["required"] if name in starting and name not in kept)
    return kept | {name: starting[name] for name in needed}

"""One widget for each field of a scenario, chosen from the format's schema."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import streamlit as st

from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.studio.editing import as_list, records, set_values, value_at
from ceo_core.library.consistency import Path
from ceo_core.library.document import field_name
from ceo_core.library.fitting import OTHER_NUMBER, UNIT_FIELDS
from ceo_core.library.implied import find_index
from ceo_core.library.schema import resolved
from ceo_core.library.values import Schema
from ceo_core.report import inert
from ceo_core.report.markup import notice
from pages.parts.studio.desk import Desk

LABELS = {
    "says": "How it is told",
    "holder": "Who knows it",
    "known": "Told in round",
    "starts": "First round",
    "ends": "Last round",
    "truth": "How true (%)",
    "change": "Change (%)",
    "level": "Level (points)",
    "limit": "Limit (points)",
    "penalty": "Penalty a point (M)",
    "needs_unit": "Supporting unit",
    "needs_resource": "Supporting resource",
    "max_move": "Most points moved",
    "move_cost": "Cost a point moved (M)",
    "strain": "Strain at the start",
    "strain_cost": "Strain cost a point (M)",
    "luck": "Luck (%)",
}
_WORKED_OUT = {
    "id": "From the title",
    "company": "The title",
    "starts": "When told",
    "ends": "The last",
    "says": "Leave this blank for stock wording.",
}


def fields(desk: Desk, path: Path, schema: Schema, *names: str) -> None:
    """These fields of the record at `path`, side by side."""
    with row(path, *names):
        for name in names:
            with st.container():
                field(desk, (*path, name), schema["properties"][name])


@contextmanager
def row(*key: object) -> Iterator[None]:
    """Lay out the containers inside as a row that wraps."""
    with st.container(key=f"fields-{key}"):
        yield


def field(desk: Desk, path: Path, schema: Schema, label: str = "") -> None:
    """The widget for one value, with its errors under it."""
    # Under `favours` the last step is a unit's name, which may be any word.
    name, kind = "" if "favours" in path else str(path[-1]), resolved(schema)
    label = label or LABELS.get(name, name.replace("_", " ").capitalize())
    if name in OTHER_NUMBER and value_at(desk.tree, other := (*path[:-1], OTHER_NUMBER[name])):
        path = other
    about, value = schema.get("description"), value_at(desk.tree, path)
    default = str(schema.get("default") if schema.get("default") is not None else "")

    def put(text: str, typed: Any) -> str:
        return set_values(text, {path: typed})

    def put_lines(text: str, typed: str) -> str:
        return put(text, [line for line in typed.splitlines() if line.strip()])

    if name in UNIT_FIELDS:
        units = records(desk.tree, "units")
        names = [unit["name"] for unit in units if unit.get("name")]
        chosen = [unit_name(each, units) for each in as_list(value) if each]
        options = [*dict.fromkeys([*names, *chosen])]
        if kind.get("type") == "array":
            key, first = desk.watch(path, [*dict.fromkeys(chosen)], put)
            st.multiselect(label, [*dict.fromkeys([*options, *first])], first, key=key, help=about)
        else:
            _select(desk, path, label, options, next(iter(chosen), None), about)
    elif "enum" in kind or kind["type"] == "boolean":
        choices = kind.get("enum", ["false", "true"])
        _select(desk, path, label, choices, field_name(value or default) or None, about)
    elif kind["type"] == "array":
        lines = "\n".join(" ".join((line or "").split()) for line in as_list(value))
        key, first = desk.watch(path, lines, put_lines)
        st.text_area(label, first, "content", key=key, help=about, placeholder="One on each line")
    else:
        key, first = desk.watch(path, value or "", put)
        hint = _WORKED_OUT.get(name, default) if "clues" not in path else ""
        if kind.get("maxLength", 0) > 1000 or "\n" in first:
            st.text_area(label, first, "content", key=key, help=about, placeholder=hint)
        else:
            st.text_input(label, first, key=key, help=about, placeholder=hint, autocomplete="off")
    errors(desk, path)


def errors(desk: Desk, path: Path) -> None:
    """The errors at a path or inside it."""
    for problem in desk.reading.problems:
        if problem.path[: len(path)] == path:
            st.html(notice(problem.message, "error"))


def unit_name(reference: str, units: Sequence[dict[str, Any]]) -> str:
    """The name of the unit that a reference means, or the reference if it means none."""
    index = find_index(reference, units)
    return reference if index is None else units[index].get("name") or reference


def label_of(item: dict[str, Any], otherwise: str) -> str:
    """A unit's name or a fact's title, for a label."""
    return inert.markdown((item.get("name") or item.get("title") or otherwise)[:120])


def _select(
    desk: Desk, path: Path, label: str, choices: list[str], chosen: str | None, about: str | None
) -> None:
    key, first = desk.watch(path, chosen, lambda text, typed: set_values(text, {path: typed}))
    # A wrong value stays on show until its author picks another.
    options = [*dict.fromkeys([*choices, *filter(None, [first])])]
    index = options.index(first) if first else None

    def shown(option: str) -> str:
        if path[-1] in UNIT_FIELDS:
            return option
        return option.upper() if option in ROLES else option.capitalize()

    st.selectbox(label, options, index, shown, key=key, help=about)

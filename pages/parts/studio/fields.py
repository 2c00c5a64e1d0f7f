"""The form for any record of a scenario, built from the format's schema."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import streamlit as st

from ceo_core.common.words import listed
from ceo_core.features.studio import links
from ceo_core.features.studio.editing import (
    add_item,
    item_word,
    remove_item,
    set_values,
    twinned_fact,
    unit_names,
)
from ceo_core.library.document import as_list, field_name, title_in, value_at
from ceo_core.library.fitting import LINKS, OTHER_NUMBER, UNIT_FIELDS
from ceo_core.library.flaw import Path
from ceo_core.library.schema import required, resolved, shape_at
from ceo_core.library.values import Schema
from ceo_core.report import inert
from ceo_core.report.markup import aside, notice
from pages.parts.once import delete_button
from pages.parts.shell import refusals
from pages.parts.studio import labels
from pages.parts.studio.open_draft import OpenDraft


def form(draft: OpenDraft, path: Path, skip: Sequence[str] = ()) -> None:
    """The record at `path`: short fields in rows, the required first, and then the long ones."""
    schema = shape_at(draft.tree, path)
    if path and not any(problem.path == (*path, "id") for problem in draft.reading.problems):
        skip = (*skip, "id")
    parts = {name: part for name, part in schema["properties"].items() if name not in skip}
    linked = [name for name in parts if name in LINKS]
    short = [
        n for n, part in parts.items() if n in UNIT_FIELDS or (_is_short(part) and n not in LINKS)
    ]
    needed = [name for name in short if name in required(schema) or len(short) < 3]
    offered = [name for name in linked if _has_choice(draft, (*path, name))]
    for names in filter(None, (needed, [name for name in short if name not in needed], offered)):
        _row(draft, path, {name: ("", parts[name]) for name in names})
    for name, part in parts.items():
        if name not in (*short, *linked):
            _long_field(draft, (*path, name), part)


def change_button(
    draft: OpenDraft, label: str, edit: Callable[..., str], *arguments: object, icon: str = ""
) -> None:
    """A button that makes one change to the draft."""
    if st.button(label, key=draft.key((label, arguments)), icon=icon or None):
        with refusals():
            draft.change(edit, *arguments)
            st.rerun()


def add_button(draft: OpenDraft, path: Path, label: str) -> None:
    change_button(draft, label, add_item, path, icon=":material/add:")


def remove_button(draft: OpenDraft, path: Path, label: str) -> None:
    name = title_in(value_at(draft.tree, path)) or label
    has_twin = path == ("facts", twinned_fact(draft.tree))
    effects = f"It is removed from the draft{', with its twin' * has_twin}."
    if users := links.dependants(draft.tree, path):
        titles = listed(f"“{title}”" for title in users)
        effects += f" You will have to change or remove what refers to it: {titles}."
    remove = partial(draft.change, remove_item, path)
    delete_button(label, draft.key(path), name, lambda: effects, remove)


def field(draft: OpenDraft, path: Path, schema: Schema, label: str = "") -> None:
    """The widget for one value, with its errors under it."""
    # Under `favours` the last step is a unit's name, which may be any word.
    name, kind = "" if "favours" in path else str(path[-1]), resolved(schema)
    label = label or labels.label(path)
    if name in OTHER_NUMBER and value_at(draft.tree, other := (*path[:-1], OTHER_NUMBER[name])):
        path = other
    about, value = labels.help_on(path, schema.get("description", "")), value_at(draft.tree, path)
    default = str(schema.get("default") if schema.get("default") is not None else "")

    if name == "kind":
        draft.earlier.setdefault(path, {}).update(value_at(draft.tree, path[:-1]) or {})

    def put(text: str, typed: Any) -> str:
        typed = None if (name, typed) == ("as_written", labels.BY_CHANCE) else typed
        return set_values(text, {path: typed}, draft.earlier.get(path))

    def put_lines(text: str, typed: str) -> str:
        return put(text, [line for line in typed.splitlines() if line.strip()])

    choices, chosen, shown = _choices(draft, path, kind, default) if name else ([], [], str)
    refers = name in UNIT_FIELDS or name in LINKS
    if refers and kind["type"] == "array":
        key, first = draft.watch((path, "many"), chosen, put)
        options = [*dict.fromkeys([*choices, *first])]
        st.multiselect(label, options, first, shown, key=key, help=about, placeholder="None")
    elif refers or choices:
        key, first = draft.watch(path, next(iter(chosen), None), put)
        # A wrong value stays in the list until its author picks another.
        options = [*dict.fromkeys([*choices, *as_list(first)])]
        index = options.index(first) if first else None
        st.selectbox(label, options, index, shown, key=key, help=about)
    elif kind["type"] == "array":
        lines = "\n".join(" ".join((line or "").split()) for line in as_list(value))
        key, first = draft.watch(path, lines, put_lines)
        st.text_area(label, first, "content", key=key, help=about, placeholder="One on each line")
    else:
        key, first = draft.watch(path, value or "", put)
        hint = labels.if_blank(path, default)
        if kind.get("maxLength", 0) > 1000 or "\n" in first:
            st.text_area(label, first, "content", key=key, help=about, placeholder=hint)
        else:
            st.text_input(label, first, key=key, help=about, placeholder=hint, autocomplete="off")
    errors(draft, path)


def errors(draft: OpenDraft, path: Path) -> None:
    """The errors at a path or inside it."""
    for problem in draft.reading.problems:
        if problem.path[: len(path)] == path:
            st.html(notice(problem.message, "error"))


def label_of(item: dict[str, Any], otherwise: str) -> str:
    """A unit's name or a fact's title, for a label."""
    return inert.markdown((title_in(item) or otherwise)[:120])


def _choices(
    draft: OpenDraft, path: Path, kind: Schema, default: str
) -> tuple[list[str], list[str], Callable[[str], str]]:
    """What a field can be set to, what it is set to, and how each choice is shown."""
    name, value = path[-1], value_at(draft.tree, path)
    if name in UNIT_FIELDS:
        names = unit_names(draft.tree, as_list(value))
        return [*names], [shown for shown in names if names[shown] in as_list(value)], str
    if name in LINKS:
        titles = links.targets(draft.tree, path)
        chosen = links.chosen_ids(draft.tree, path)
        return [*titles], chosen, lambda id: titles.get(id, f"{id} (missing)")
    choices = kind.get("enum", ["false", "true"] if kind.get("type") == "boolean" else [])
    if name == "as_written":
        choices, default = [labels.BY_CHANCE, *choices], labels.BY_CHANCE
    chosen = as_list(field_name(value) if value else default.lower()) if choices else []
    return choices, chosen, labels.choice


def _has_choice(draft: OpenDraft, path: Path) -> bool:
    """Whether a link is worth a widget. A scenario with no risks or bets is spared them."""
    return bool(value_at(draft.tree, path) or links.targets(draft.tree, path))


def _is_short(schema: Schema) -> bool:
    kind = resolved(schema)
    return kind.get("type") not in ("array", "object") and kind.get("maxLength", 0) <= 1000


def _row(draft: OpenDraft, path: Path, fields: dict[str, tuple[str, Schema]]) -> None:
    """Fields side by side, each given with its label and schema."""
    with st.container(key=f"fields-{path}-{next(iter(fields), None)}"):
        for name, (label, schema) in fields.items():
            with st.container():
                field(draft, (*path, name), schema, label)


def _long_field(draft: OpenDraft, path: Path, schema: Schema) -> None:
    kind, value, word = resolved(schema), value_at(draft.tree, path), item_word(path[-1])
    if "patternProperties" in kind:
        (each,) = kind["patternProperties"].values()
        st.html(aside(schema["description"]))
        names = unit_names(draft.tree, value or ()).items()
        _row(draft, path, {key: (label_of({}, name), each) for name, key in names})
    elif "properties" in kind:
        with st.expander(word.capitalize()):
            form(draft, path)
    elif "properties" in resolved(kind.get("items", {})):
        for i in range(len(as_list(value))):
            with st.container(border=True):
                st.html(aside(f"{word.capitalize()} {i + 1}"))
                form(draft, (*path, i))
                remove_button(draft, (*path, i), f"Remove this {word}")
        for problem in draft.reading.problems:
            if problem.path == path:
                st.html(notice(problem.message, "error"))
        add_button(draft, path, f"Add a {word}")
    else:
        field(draft, path, schema)

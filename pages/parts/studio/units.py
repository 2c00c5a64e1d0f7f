"""The studio's units: as tables to type in, or from a spreadsheet."""

from typing import Any

import pandas as pd
import streamlit as st

from ceo_core.common.files import decode_text
from ceo_core.common.text import storable
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.features.studio import units as table
from ceo_core.features.studio import views
from ceo_core.features.studio.editing import records, remove_item
from ceo_core.library.document import MAX_BYTES
from ceo_core.report.markup import aside, heading
from pages.parts.shell import refusals
from pages.parts.studio.fields import label_of
from pages.parts.studio.open_draft import OpenDraft

_UNEDITED: dict[str, Any] = {"edited_rows": {}, "added_rows": [], "deleted_rows": []}
_GRIDS = {
    "The units": (
        "Earnings are in millions a round. Growth is in percent a round. Builds is the percentage "
        "of a rise in funding that pays off in a round, 60 if left blank.",
        ["about", "earnings", "growth", "builds"],
    ),
    "Shares and returns": (
        "Each resource adds up to 100. A return is what one more point earns, in millions.",
        [*RESOURCES, *(f"{resource}_return" for resource in RESOURCES)],
    ),
    "Hard limits": (
        "Optional. Under Locked, name the resources whose share cannot change.",
        [*(f"{r}_{limit}" for limit in ("floor", "ceiling") for r in RESOURCES), "locked"],
    ),
}


def units(draft: OpenDraft) -> None:
    """The Units tab."""
    with st.expander("Paste or upload from a spreadsheet", key=draft.key("spreadsheet")):
        _spreadsheet(draft)
    for place, (title, (note, columns)) in enumerate(_GRIDS.items()):
        st.html(heading(title, note, level=3))
        _grid(draft, title, columns, renames=place == 0)
    with st.container(horizontal=True):
        if st.button("Add a unit", key=draft.key("unit"), icon=":material/add:"):
            draft.change(table.add_unit)
        with st.popover("Remove a unit", type="tertiary", key=draft.key("asking")):
            for i, unit in enumerate(records(draft.tree, "units")):
                if st.button(f"Remove {label_of(unit, 'the unnamed unit')}", key=draft.key(i)):
                    draft.change(remove_item, ("units", i))
    if found := [problem for problem in draft.reading.problems if problem.path[:1] == ("units",)]:
        st.html(views.problems(found))


def _grid(draft: OpenDraft, title: str, columns: list[str], *, renames: bool) -> None:
    rows = table.unit_rows(draft.tree)

    def apply(text: str, state: dict[str, Any]) -> str:
        edits = {int(i): cells for i, cells in state["edited_rows"].items()}
        return table.set_cells(text, edits)

    # Only the first table changes names, and the others are drawn again when it does.
    names = [] if renames else [row["name"] for row in rows]
    key, first = draft.watch((title, names), rows, apply, _UNEDITED)
    settings = {
        column: st.column_config.TextColumn(
            column.replace("_", " ").capitalize(),
            width={"about": 400, "name": 140}.get(column),
            pinned=column == "name",
            alignment="left" if column in ("name", "about", "locked") else "right",
        )
        for column in ("name", *columns)
    }
    st.data_editor(
        pd.DataFrame(first, columns=[*settings], dtype=object),
        hide_index=True,
        height="content",
        column_config=settings,
        disabled=[] if renames else ["name"],
        placeholder="",
        key=key,
        alt=title,
    )


def _spreadsheet(draft: OpenDraft) -> None:
    st.html(
        aside(
            "Head the columns name, capital, talent and attention. Add any others from the tables "
            "below, such as earnings and capital return. These units replace the present ones, "
            "and take over their facts in order."
        )
    )
    pasted = st.text_area("Pasted cells", key=draft.key("pasted"), persist_state="page")
    file = st.file_uploader("Or a CSV file", key=draft.key("file"), max_upload_size=1)
    with st.container(horizontal=True):
        using = st.button("Use these units", type="primary")
        st.download_button("Download the present units", table.units_csv(draft.tree), "units.csv")
    if using:
        with refusals():
            name = file.name if file else "The table"
            text = decode_text(file.getvalue(), max_bytes=MAX_BYTES, name=name) if file else pasted
            rows = table.read_units(storable(text), name)
            draft.change(table.set_units, rows)

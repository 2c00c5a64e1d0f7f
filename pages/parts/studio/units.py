"""The studio's units: as tables to type in, or from a spreadsheet."""

from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from ceo_core.common.files import decode_text
from ceo_core.common.text import storable
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.features.studio import spreadsheet, views
from ceo_core.features.studio import units as table
from ceo_core.features.studio.editing import records
from ceo_core.library.document import MAX_BYTES, title_in
from ceo_core.library.schema import record
from ceo_core.report.markup import aside, heading
from pages.parts.downloads import download_button
from pages.parts.once import delete_button
from pages.parts.shell import refusals
from pages.parts.studio.fields import change_button, field, label_of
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
    flawed = {problem.path for problem in draft.reading.problems}
    with st.container(horizontal=True, vertical_alignment="center"):
        change_button(draft, "Add a unit", table.add_unit, icon=":material/add:")
        for i, unit in enumerate(records(draft.tree, "units")):
            delete_button(
                f"Remove {label_of(unit, 'the unnamed unit')}",
                draft.key(("units", i)),
                title_in(unit) or "The unnamed unit",
                partial(table.removal_effects, draft.tree, i),
                partial(draft.change, table.remove_unit, i),
            )
    for path in sorted(path for path in flawed if path[::2] == ("units", "id")):
        field(draft, path, record("Unit")["properties"]["id"], f"Id of unit {int(path[1]) + 1}")
    if found := [problem for problem in draft.reading.problems if problem.path[:1] == ("units",)]:
        st.html(views.problems(found))


def _grid(draft: OpenDraft, title: str, columns: list[str], *, renames: bool) -> None:
    rows = table.unit_rows(draft.tree)

    editable = ["name", *columns] if renames else columns

    def apply(text: str, state: dict[str, Any]) -> str:
        # Streamlit forgets a cell that is changed back, so the whole table is stored each time.
        edits = {int(i): cells for i, cells in state["edited_rows"].items()}
        shown = [{c: row[c] for c in editable} | edits.get(i, {}) for i, row in enumerate(rows)]
        return table.set_table(text, shown)

    key, first = draft.watch(title, rows, apply, _UNEDITED)
    if not renames:
        first = [old | {"name": new["name"]} for old, new in zip(first, rows, strict=True)]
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
        download_button(
            "Download the present units", "units.csv", lambda: spreadsheet.units_csv(draft.tree)
        )
    if using:
        with refusals():
            name = file.name if file else "The table"
            text = decode_text(file.getvalue(), max_bytes=MAX_BYTES, name=name) if file else pasted
            rows, ignored = spreadsheet.read_units(storable(text), name)
            if file and pasted.strip():
                ignored.append("The pasted cells were ignored, as a file was given too.")
            notes = table.replacement_notes(draft.tree, rows)
            draft.change(table.set_units, rows)
            draft.messages += [*ignored, *notes]
            st.rerun()

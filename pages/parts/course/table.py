"""The plain tables of a course's page."""

from collections.abc import Sequence

import streamlit as st

from ceo_core.report.markup import render

_MOST_ROWS = 500


def show_table(
    label: str,
    columns: Sequence[str],
    rows: Sequence[Sequence[object]],
    numbers: Sequence[str] = (),
) -> None:
    """Text `columns` and then `numbers`. A long table scrolls, and says how many rows it omits."""
    parts = {"columns": columns, "numbers": numbers, "rows": rows, "most": _MOST_ROWS}
    st.html(render("classroom/course/table", label=label, **parts))

"""Moving between screens, and what the URL says."""

from pathlib import Path
from typing import NoReturn

import streamlit as st


def script(page: str) -> Path:
    """The file of a screen in `app.PAGES`."""
    return Path(__file__).resolve().parents[1] / f"{page}.py"


def go(page: str, **query: str | list[str]) -> NoReturn:
    """Leave for another screen."""
    st.switch_page(script(page), query_params=query)


def link(page: str, label: str, **query: str | list[str]) -> None:
    """A link to another screen. The label is Markdown: see `inert.markdown`."""
    st.page_link(
        script(page),
        label=label,
        query_params=query,
        icon=":material/arrow_forward:",
        icon_position="right",
    )


def number_in_url(name: str) -> int | None:
    """A whole number from the URL, or None if it is missing or is something else."""
    text = st.query_params.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 else None

"""Moving between screens, and what the URL says."""

import time
from pathlib import Path
from typing import NoReturn

import streamlit as st

_MOVE_SECONDS = 1


def script(page: str) -> Path:
    """The file of a screen in `app.PAGES`."""
    return Path(__file__).resolve().parents[1] / f"{page}.py"


def go(page: str, **query: str | list[str]) -> NoReturn:
    """Leave for another screen."""
    st.session_state["last-move"] = st.session_state.get("screen"), page, query, time.monotonic()
    st.switch_page(script(page), query_params=query)


def arrive(screen: str) -> None:
    """Call before drawing a screen, to send a click in the middle of `go` on to where that led.

    For a moment the browser is on the old screen, with the new one's query.
    """
    st.session_state["screen"] = screen
    left, page, query, when = st.session_state.get("last-move", (None, None, {}, 0))
    is_halfway = left == screen != page and query and st.query_params.to_dict() == query
    if is_halfway and time.monotonic() - when < _MOVE_SECONDS:
        go(page, **query)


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

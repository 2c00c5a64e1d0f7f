"""What surrounds every screen: the look and how errors are shown."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NoReturn

import streamlit as st

from ceo_core.common.base import EXPLAINED, StorageError
from ceo_core.report.markup import heading, notice, stylesheet
from ceo_core.store.runs import list_runs
from pages.parts.links import link

ASSETS = Path(__file__).parent / "assets"

_CLICKS = (ASSETS / "clicks.js").read_text("utf-8")
_APOLOGY = "Nothing that was decided is lost. Reload the page; the server's log has the details."


def set_up_page(title: str) -> None:
    """Give the page its title, logo and styles, and the rules for clicks."""
    mark = str(ASSETS / "mark.svg")
    st.set_page_config(f"{title} · CEO Boardroom", page_icon=mark, layout="wide")
    st.logo(mark)
    st.html(_styles())
    _run_script(_CLICKS, "unseen-clicks")


def show_error(error: Exception) -> bool:
    """Show a message that was written for the user, and an apology for anything else."""
    if isinstance(error, EXPLAINED):
        # The time makes a repeated refusal a new element, which `clicks.js` brings into view.
        said = notice(str(error), "error")
        st.html(f'<div class="refusal" data-at="{time.time()}">{said}</div>')
    else:
        st.html(notice(_APOLOGY, "error", title="Sorry, something went wrong."))
    return True


@contextmanager
def refusals() -> Iterator[None]:
    """Show an error that has its own message here, and continue with the rest of the page."""
    try:
        yield
    except EXPLAINED as error:
        show_error(error)


@contextmanager
def waiting_for_storage() -> Iterator[None]:
    """A page that a failed database cut short is drawn again when the database answers."""
    try:
        yield
    except StorageError:
        _draw_again_soon(time.monotonic() + 1)
        raise


@st.fragment(run_every=2)
def _draw_again_soon(not_before: float) -> None:
    if time.monotonic() > not_before:
        with suppress(StorageError):
            list_runs(limit=1)
            st.rerun()


def empty_state(title: str, advice: str) -> NoReturn:
    """End a screen that has nothing to show, with the way to get something."""
    st.html(heading(title, advice, level=1))
    link("home", "Choose a scenario")
    st.stop()


def scroll_to_top(*when_changed: int) -> None:
    """Go back to the top of the page whenever one of these numbers changes."""
    boxes = "document.querySelectorAll('[data-testid=stMain], .st-key-panel-decision')"
    script = f"{boxes}.forEach((box) => box.scrollTo(0, 0)) // {[*map(int, when_changed)]}"
    _run_script(script, "unseen-scroll")


def _run_script(script: str, key: str) -> None:
    st.container(key=key).html(f"<script>{script}</script>", unsafe_allow_javascript=True)


@cache
def _styles() -> str:
    return f"<style>{stylesheet()}{(ASSETS / 'app.css').read_text('utf-8')}</style>"

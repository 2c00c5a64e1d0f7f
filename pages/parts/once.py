"""Creating and deleting: each happens once, however often its button is clicked."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from ceo_core.report.markup import heading
from pages.parts.shell import refusals
from pages.parts.stepping import stop_auto_play

Made = TypeVar("Made")


@dataclass
class _Outcome:
    lock: threading.Lock = field(default_factory=threading.Lock)
    made: list[Any] = field(default_factory=list)


def once(key: str, clicked: bool, make: Callable[[], Made]) -> Made | None:
    """What `make` returns if a button was clicked, and None if not. Call it on every rerun.

    A second click gets the first one's result, until the button has been drawn unclicked. Streamlit
    may stop a rerun at any of its own calls, so `make` must call none after it has stored anything.
    """
    outcome: _Outcome = st.session_state.setdefault(f"once-{key}", _Outcome())
    if not clicked:
        outcome.made.clear()
        return None
    # The second click's rerun starts in another thread while the first is still at work.
    with outcome.lock:
        made: Made = outcome.made[0] if outcome.made else make()
        outcome.made[:] = [made]
    return made


def delete_button(
    label: str,
    id: str,
    name: str,
    effects: Callable[[], str],
    delete: Callable[[], object],
    then: Callable[[], object] = st.rerun,
) -> None:
    """A button that asks first, with the `name` of the thing and the `effects` of deleting it.

    The question belongs to this `id` alone, and closes when it is answered.
    """

    @st.dialog("Delete for good?")
    def ask() -> None:
        st.html(heading(name, level=3))
        st.text(f"{effects()} This cannot be undone.")
        with st.container(horizontal=True):
            deleting = st.button("Delete for good", type="primary", key=f"delete-{id}-yes")
            if st.button("Keep it"):
                st.rerun()
        with refusals():
            once(f"delete-{id}", deleting, delete)
            if deleting:
                then()

    # Auto-play's next step would close the dialog.
    if st.button(label, type="tertiary", key=f"delete-{id}", on_click=stop_auto_play):
        ask()

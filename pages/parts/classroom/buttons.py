"""The teacher's buttons. The room changes by itself, so each is tied to the state that it showed.

Streamlit gives a click to the latest button with the same key. With the state in the key, a late
click cannot reach the button of the next round or step.
"""

from collections.abc import Callable
from typing import Any

import streamlit as st

from ceo_core.report import inert
from ceo_core.report.markup import aside
from pages.parts.stepping import act


def action(label: str, shown: object, do: Callable[[], object], **looks: Any) -> None:
    """A button that belongs to the state `shown`."""
    st.button(label, key=f"{label}-{shown}", on_click=act, args=(do,), **looks)


def confirmed_action(
    label: str, shown: object, do: Callable[[], object], effects: str, yes: str, **looks: Any
) -> None:
    """A button that first says its `effects`. The question closes when the state changes."""
    box = st.container(key=f"ask-{label}-{shown}", width="content")
    with box, st.popover(label, **looks), st.container(width=340):
        st.html(aside(effects))
        action(yes, shown, do, type="primary")


def report_refusal() -> None:
    """Say why the last click did nothing. A toast outlasts the redraws of a page that polls."""
    if error := st.session_state.pop("refusal", None):
        st.toast(inert.markdown(str(error)), duration="long")

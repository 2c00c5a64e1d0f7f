"""A button that puts text on the clipboard."""

import streamlit as st

from pages.parts.shell import ASSETS

_SCRIPT = (ASSETS / "copy.js").read_text("utf-8")
_LOOK = """
button { width: 100%; min-height: 2.6rem; border: 1px solid var(--navy); border-radius: 6px;
  background: #fff; color: var(--navy); font: 600 1rem var(--sans); cursor: pointer; }
button:hover { background: var(--wash); }
"""


def copy_button(label: str, text: str, key: str) -> None:
    """Copies in the browser, since only there does a tap count as permission."""
    button = st.components.v2.component(
        "copy_button",
        html='<button type="button" aria-live="polite"></button>',
        css=_LOOK,
        js=_SCRIPT,
    )
    button(key=key, data={"label": label, "text": text})

"""Arrow keys and a presentation clicker, which sends Page Up and Page Down. F fills the screen."""

from collections.abc import Callable

import streamlit as st

from pages.parts.shell import ASSETS

_SCRIPT = (ASSETS / "clicker.js").read_text("utf-8")


def clicker(at: int, count: int, turn: Callable[[int], None]) -> None:
    """Listen for keys at place `at` of `count`, from 0. `turn` is called with the new place."""

    def pressed() -> None:
        sent = st.session_state["clicker"].get("go")
        if isinstance(sent, dict) and type(sent.get("to")) is int:
            turn(min(max(sent["to"], 0), count - 1))

    listen = st.components.v2.component("clicker", js=_SCRIPT)
    listen(key="clicker", data={"at": at, "count": count}, on_go_change=pressed, height=0)

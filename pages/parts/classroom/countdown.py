"""The countdown, which runs in the browser."""

import streamlit as st

from ceo_core.features.classroom.pacing import clock
from ceo_core.features.classroom.rooms import Room
from pages.parts.shell import ASSETS

_SOURCE = (ASSETS / "countdown.js").read_text("utf-8")


def countdown(room: Room) -> None:
    """The time that is left, if the room has a timer."""
    html = '<p class="countdown" role="timer"></p>'
    timer = st.components.v2.component("countdown", html=html, js=_SOURCE, isolate_styles=False)
    timer(key="countdown", data=clock(room.deadline, room.paused)._asdict())

"""The countdown, which runs in the browser, and a phone's watch for news of its team."""

import streamlit as st

from ceo_core.features.classroom.desk import Desk
from ceo_core.features.classroom.pacing import clock
from ceo_core.features.classroom.rooms import Room
from pages.parts.shell import ASSETS
from pages.server.classroom import seat_cookie

_SOURCE = (ASSETS / "pulse.js").read_text("utf-8")


def countdown(room: Room) -> None:
    """The time that is left, if the room has a timer."""
    _draw(room, {})


def follow(desk: Desk) -> None:
    """The countdown for a student. It also keeps their seat's cookie, and reruns on any news."""
    watch = {
        "team": desk.team.id,
        "revision": desk.team.revision,
        "screen": f"{desk.stage} {desk.team.round}",
        "cookie": f"{seat_cookie(desk.room.code)}={desk.token}",
    }
    _draw(desk.room, watch)


def _draw(room: Room, watch: dict[str, object]) -> None:
    pulse = st.components.v2.component(
        "pulse", html='<p class="countdown" role="timer"></p>', js=_SOURCE, isolate_styles=False
    )
    data = clock(room.deadline, room.paused)._asdict() | watch
    pulse(key="pulse", data=data, on_news_change=lambda: None)

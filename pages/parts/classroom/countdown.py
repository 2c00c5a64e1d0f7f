"""The countdown, which runs in the browser, and a phone's watch for news of its team."""

import streamlit as st

from ceo_core.features.classroom.pacing import clock
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.student import Student, seat_cookie
from pages.parts.shell import ASSETS

_SOURCE = (ASSETS / "countdown.js").read_text("utf-8")


def countdown(room: Room, **watch: object) -> None:
    """The time that is left, if the room has a timer."""
    html = '<p class="countdown" role="timer"></p>'
    timer = st.components.v2.component("countdown", html=html, js=_SOURCE, isolate_styles=False)
    data = clock(room.deadline, room.paused)._asdict() | watch
    timer(key="countdown", data=data, on_news_change=lambda: None)


def follow(student: Student) -> None:
    """The countdown for a student. It also keeps their seat's cookie, and reruns on any news."""
    room, team = student.room, student.team
    screen, cookie = f"{student.stage} {team.round}", f"{seat_cookie(room.code)}={student.token}"
    countdown(room, team=team.id, revision=team.revision, screen=screen, cookie=cookie)

"""The way into a room: its code, then a nickname and a student id, or a code for a lost seat."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.classroom import seats
from ceo_core.features.classroom.codes import read_code
from ceo_core.features.classroom.rooms import Room, find_room
from ceo_core.features.classroom.student import seat_cookie
from ceo_core.report.markup import aside, heading, notice
from pages.parts.shell import refusals

_REFUSALS = {
    "key": "That is not the host key.",
    "wait": "Too many wrong keys have been tried. Wait a minute, then open the link again.",
}


def token_for(code: str) -> str:
    """This browser's token for a room. A new cookie is not seen until it connects again."""
    name = seat_cookie(code)
    return str(st.session_state.get(name, st.context.cookies.get(name, "")))


def ask_to_join(code: str, *, had_seat: bool) -> None:
    """The forms for a visitor who has no seat."""
    room, refusal = None, _REFUSALS.get(st.query_params.get("refused", ""))
    try:
        room = find_room(code, _address()) if code else None
    except BadInput as error:
        refusal = str(error)
    if room is None:
        _ask_for_code()
        if refusal:
            st.html(notice(refusal, "error"))
        return
    st.html(heading(room.title, kicker=f"Room {room.code}", level=1))
    if had_seat:
        st.html(notice("Your seat was signed out, removed or moved to another device.", "warning"))
    if room.why_closed:
        st.html(notice(room.why_closed))
    else:
        _ask_for_names(room)
    with st.expander("I had a seat and lost it"), st.form("return", border=False):
        typed = st.text_input("Seat code from your teacher", max_chars=12, autocomplete="off")
        if st.form_submit_button("Take my seat back", width="stretch"):
            with refusals():
                _enter(room, seats.take_back(room.code, typed, _address()))


def _ask_for_code() -> None:
    def look_up() -> None:
        st.query_params.from_dict({"room": read_code(st.session_state["room-code"])})

    st.html(heading("Join a class", "Type the code that is on the screen.", level=1))
    with st.form("code", border=False):
        st.text_input("Room code", key="room-code", max_chars=12, autocomplete="off")
        st.form_submit_button("Continue", type="primary", width="stretch", on_click=look_up)
    st.html(aside("Teaching? Open the teacher’s link that the server printed when it started."))


def _ask_for_names(room: Room) -> None:
    with st.form("join", border=False, enter_to_submit=False):
        nickname = st.text_input(
            "Nickname", max_chars=seats.LONGEST_NICKNAME, placeholder="The whole class sees this"
        )
        student = st.text_input(
            "Student id",
            max_chars=seats.LONGEST_STUDENT_ID,
            placeholder="Only your teacher sees this",
            autocomplete="off",
        )
        team = None
        if room.setup.teams:
            hint = "Leave it empty for any team"
            team = st.number_input("Team number", 1, seats.MOST_TEAMS, None, placeholder=hint)
            st.html(aside("The first into a team is its CEO. The next four are its advisors."))
        if st.form_submit_button("Join", type="primary", width="stretch"):
            with refusals():
                _enter(room, seats.join(room.code, nickname, student, team, _address()))


def _address() -> str:
    return str(st.context.ip_address or "")


def _enter(room: Room, token: str) -> None:
    st.session_state[seat_cookie(room.code)] = token
    st.rerun()

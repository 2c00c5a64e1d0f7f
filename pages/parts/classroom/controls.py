"""The part of the console that follows the class: the round, the timer and who has handed in."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.classroom import debrief, pacing
from ceo_core.features.classroom.rooms import Room, load_room
from ceo_core.features.classroom.roster import CHAIRS, Headcount, headcount, roster, student_ids
from ceo_core.report.markup import aside, heading, notice, render
from pages.parts.classroom.countdown import countdown
from pages.parts.classroom.form import teachers_zone


def live_controls(room: Room) -> None:
    """Draw the controls, and again every two seconds."""
    st.session_state["console-scored"] = headcount(room, roster(room.id)).is_scored
    _controls(room.id)


@st.fragment(run_every=2)
def _controls(room_id: str) -> None:
    try:
        room = load_room(room_id)
    except BadInput:
        st.rerun()
    teams = roster(room_id)
    count = headcount(room, teams)
    # The rest of the page offers the gradebooks from this moment on.
    if count.is_scored != st.session_state["console-scored"]:
        st.rerun()
    with st.container(key="panel-controls"):
        if room.is_over:
            _after(room, count)
        else:
            _during(room, count)
        if refusal := st.session_state.pop("console-refusal", None):
            st.html(notice(refusal, "error"))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(heading(f"{count.students} joined", f"and {count.bots} bots" if count.bots else ""))
        showing = st.toggle("Show student ids")
        label = "Unlock the room" if room.locked else "Lock the room"
        _button(label, pacing.lock_room, room.id, not room.locked, disabled=room.is_over)
    if teams:
        ids = student_ids(room.id) if showing else {}
        st.html(render("classroom/roster", room=room, teams=teams, chairs=CHAIRS, ids=ids))
    else:
        st.html(aside("Nobody yet. Open the projector to show the QR code, or rehearse with bots."))


def _during(room: Room, count: Headcount) -> None:
    if not room.is_live:
        title, closing = "Homework is open", "Close the homework now"
        note = f"{count.finished} of {count.teams} have finished."
        if room.deadline:
            due = datetime.fromtimestamp(room.deadline, teachers_zone())
            note += f" Due {due:%a %d %b, %H:%M}."
    elif room.round == 0:
        title, closing, note = "The lobby", "Start round 1", "Latecomers can join afterwards."
    else:
        title, closing = f"Round {room.round} of {room.rounds}", f"Close round {room.round}"
        note = f"{count.decided} of {count.teams} have decided."
        note = f"Writing memos: {count.behind} to go." if count.behind else note
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(heading(title, note))
        with st.container(width=220):
            countdown(room)
    with st.container(horizontal=True):
        if room.is_live:
            # While the memos are written it is off, so a double click cannot close two rounds.
            args = (room.id, room.round)
            _button(closing, pacing.close_round, *args, type="primary", disabled=count.behind > 0)
        else:
            with st.popover(closing):
                st.html(aside("Every round that is not in yet will be marked as missed."))
                _button("Close it", pacing.close_round, room.id, room.round, type="primary")
        if room.paused is not None:
            _button("Resume the timer", pacing.pause_timer, room.id, False)
        elif room.deadline:
            _button("Pause the timer", pacing.pause_timer, room.id, True)
        extras = {"1 minute": 60, "5 minutes": 300}
        extras = extras if room.is_live else {"1 hour": 3600, "1 day": 86400}
        for name, seconds in extras.items() if room.round else ():
            _button(f"Add {name}", pacing.extend_timer, room.id, seconds)


def _after(room: Room, count: Headcount) -> None:
    if count.behind:
        st.html(heading("Scoring", f"{count.behind} to go."))
        return
    if not count.teams:
        st.html(heading("The game is over", "Nobody played."))
        return
    showing = f"On the projector: {debrief.STEPS[room.step]}." if room.step else ""
    st.html(heading("The debrief is ready", showing or "Step through it here or on the projector."))
    with st.container(horizontal=True):
        _button("Back", _turn, room, -1, disabled=room.step is None)
        _button("Next step", _turn, room, 1, type="primary", disabled=room.step == "leaderboard")
        if not room.released:
            _button("Release the reviews now", pacing.release_reviews, room.id)
    hidden = "Students’ own reviews hold the answer key. They open with the leaderboard."
    st.html(aside("Students can see their own reviews." if room.released else hidden))


def _turn(room: Room, by: int) -> None:
    found = debrief.load_debrief(room)
    debrief.show(found, found.place + by)


def _button(label: str, action: Callable[..., object], *args: object, **looks: Any) -> None:
    def act() -> None:
        try:
            action(*args)
        except BadInput as error:
            st.session_state["console-refusal"] = str(error)

    st.button(label, on_click=act, **looks)

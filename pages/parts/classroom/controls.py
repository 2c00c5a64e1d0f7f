"""The part of the console that follows the class: the round, the timer and who has handed in."""

from datetime import datetime
from functools import partial
from typing import Any

import streamlit as st

from ceo_core.common import words
from ceo_core.common.base import BadInput
from ceo_core.features.classroom import pacing
from ceo_core.features.classroom.extensions import awaited, extensions_of
from ceo_core.features.classroom.reopening import empty_round, reopen, why_spoiled
from ceo_core.features.classroom.rooms import YEAR_END, Room, load_room
from ceo_core.features.classroom.roster import (
    CHAIRS,
    Headcount,
    Team,
    headcount,
    roster,
    student_ids,
)
from ceo_core.features.classroom.teacher import effects
from ceo_core.report.markup import aside, heading, render
from pages.parts.classroom.buttons import action, confirmed_action, report_refusal
from pages.parts.classroom.countdown import countdown
from pages.parts.classroom.debriefing import debrief_controls
from pages.parts.classroom.extra_time import overtime_note
from pages.parts.classroom.form import teachers_zone
from pages.parts.shell import refusals


def live_controls(room: Room) -> None:
    """Draw the controls, and again every two seconds."""
    st.session_state["console-scored"] = headcount(room, roster(room.id)).is_scored
    _controls(room.id)


@st.fragment(run_every=2)
@refusals()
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
            _after(room, teams, count)
        else:
            _during(room, teams, count)
        _offer_to_reopen(room, teams)
    with st.container(horizontal=True, vertical_alignment="center"):
        bots = f"and {words.count(count.bots, 'bot')}" if count.bots else ""
        st.html(heading(f"{count.students} joined", bots))
        showing = st.toggle("Show student ids")
        label = "Unlock the room" if room.locked else "Lock the room"
        lock = partial(pacing.lock_room, room.id, not room.locked)
        action(label, room.locked, lock, disabled=room.is_over)
    if teams:
        ids = student_ids(room.id) if showing else {}
        st.html(render("classroom/roster", room=room, teams=teams, chairs=CHAIRS, ids=ids))
    else:
        st.html(aside("Nobody yet. Open the projector to show the QR code, or rehearse with bots."))
    report_refusal()


def _during(room: Room, teams: list[Team], count: Headcount) -> None:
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
        if room.step == YEAR_END:
            note += f" The projector shows the end of year {room.round - 1}, and waits for you."
        note = f"Writing memos: {count.behind} to go." if count.behind else note
    waiting = awaited(room, extensions_of(room)) if room.round else []
    note = overtime_note(room, waiting) if waiting and room.is_up else note
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(heading(title, note))
        with st.container(width=220):
            countdown(room)
    with st.container(horizontal=True):
        close, effect = partial(pacing.close_shown, room), effects.of_closing(room, teams)
        if waiting:
            effect = f"{effects.of_cutting_short(room, waiting)} {effect or ''}"
        # Nobody can decide until the memos are written.
        looks: dict[str, Any] = {"type": "primary", "disabled": room.is_live and count.behind > 0}
        if room.step == YEAR_END:
            start, looks["type"] = partial(pacing.pause_timer, room, False), "secondary"
            action(f"Start round {room.round}", (room.round, room.paused), start, type="primary")
        if effect:
            confirmed_action(closing, room.round, close, effect, "Close it now", **looks)
        else:
            action(closing, room.round, close, **looks)
        timer = room.round, room.deadline, room.paused
        if waiting and room.is_live and not room.is_up:
            ending, said = partial(pacing.end_class_time, room), effects.OF_ENDING_THE_TIME
            confirmed_action("End the class’s time", timer, ending, said, "End it now")
        if room.paused is not None and room.step != YEAR_END:
            action("Resume the timer", timer, partial(pacing.pause_timer, room, False))
        elif room.deadline:
            action("Pause the timer", timer, partial(pacing.pause_timer, room, True))
        extras = {"1 minute": 60, "5 minutes": 300}
        extras = extras if room.is_live else {"1 hour": 3600, "1 day": 86400}
        for name, seconds in extras.items() if room.round else ():
            action(f"Add {name}", timer, partial(pacing.extend_timer, room, seconds))


def _after(room: Room, teams: list[Team], count: Headcount) -> None:
    if count.behind:
        st.html(heading("Scoring", f"{count.behind} to go."))
        return
    if not count.teams:
        st.html(heading("The game is over", "Nobody played."))
        return
    debrief_controls(room, teams)


def _offer_to_reopen(room: Room, teams: list[Team]) -> None:
    round = empty_round(room, teams)
    if round and (why := why_spoiled(room, teams, round)):
        st.html(aside(f"No plans came in. {why}"))
    elif round:
        what = f"round {round}" if room.is_live else "the homework"
        effect = effects.of_reopening(room, teams, round)
        with st.container(horizontal=True, vertical_alignment="center"):
            st.html(aside(f"{what.capitalize()} closed with no plans in."))
            confirmed_action(f"Reopen {what}", round, partial(reopen, room), effect, "Reopen it")

"""The console's side: students' seats, rehearsal, the rival, the files and deleting the room."""

from functools import partial

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.classroom import pacing, seats
from ceo_core.features.classroom.debrief import load_debrief
from ceo_core.features.classroom.rooms import Room, delete_room, load_room
from ceo_core.features.classroom.roster import roster, student_ids
from ceo_core.features.classroom.teacher import effects, exports
from ceo_core.features.classroom.teacher.handouts import debrief_file
from ceo_core.report.markup import aside, heading, notice
from ceo_core.runs import actions, worker
from pages.parts.classroom.buttons import confirmed_action
from pages.parts.classroom.extra_time import extra_time_button
from pages.parts.classroom.form import deadline_input, handouts
from pages.parts.classroom.seating import seating_button
from pages.parts.course.gradebook import room_downloads
from pages.parts.course.rooms import copy_dialog
from pages.parts.downloads import download_button
from pages.parts.keys import keys_for
from pages.parts.links import go, link
from pages.parts.model_picker import model_picker
from pages.parts.once import delete_button, once
from pages.parts.paste import paste_box
from pages.parts.shell import refusals


def show_tools(room: Room) -> None:
    """Everything that the teacher does now and then."""
    if st.button("Rename, remove or give back a seat", width="stretch"):
        _edit_seat(room.id)
    seating_button(room)
    if not (room.is_live or room.is_over) and st.button("Change the deadline", width="stretch"):
        _edit_deadline(load_room(room.id))
    extra_time_button(room)
    if st.button("Copy for another section", width="stretch"):
        copy_dialog(room)
    if st.session_state["console-scored"]:
        with st.container(key="panel-files"):
            _files(room)
    elif not room.is_over:
        with st.container(key="panel-rehearse"):
            _rehearse(room)
    if room.rival:
        with st.container(key="panel-rival"):
            _rival(room.rival)
    with st.container(horizontal=True, gap="xsmall"):
        handouts(room.setup)
    delete_button(
        "Delete this room",
        room.id,
        f"{room.title}, {room.code}",
        lambda: effects.of_deleting(room, roster(room.id)),
        partial(delete_room, room.id),
        then=lambda: go("teach"),
    )


@st.dialog("A student’s seat")
def _edit_seat(room_id: str) -> None:
    room = load_room(room_id)
    found = {s.id: (t, s) for t in roster(room.id) for s in t.seats.values() if not s.is_bot}

    def name(id: str) -> str:
        team, seat = found[id]
        return f"{seat.nickname} · {room.setup.team_name(team.number)} · {seat.role.upper()}"

    id = st.selectbox("Student", found, None, format_func=name, placeholder="Type a nickname")
    if id not in found:
        if id:
            st.html(notice("That student is no longer in the room."))
        return
    with st.form(f"rename-{id}", border=False):
        nickname = st.text_input("Nickname", found[id][1].nickname, seats.LONGEST_NICKNAME)
        student = st.text_input("Student id", student_ids(room.id)[id], seats.LONGEST_STUDENT_ID)
        if st.form_submit_button("Save"):
            with refusals():
                seats.rename(room.id, id, nickname, student)
                st.rerun()
    with st.container(horizontal=True):
        giving = st.button("Give this seat back", key=f"give-{id}")
        with st.container(key=f"ask-remove-{id}", width="content"), st.popover("Remove"):
            st.html(aside(effects.of_removing(room, *found[id])))
            removing = st.button("Remove this student", type="primary", key=f"remove-{id}")
    with refusals():
        if code := once(f"give-{id}", giving, partial(seats.give_back, room.id, id)):
            how = "They open the room and choose “I had a seat and lost it”. It works once, within "
            title = f"Seat code: {code[:4]} {code[4:]}"
            st.html(notice(f"{how}{seats.RETURN_HOURS} hours.", "good", title=title))
        if removing:
            seats.remove(room.id, id)
            st.rerun()


@st.dialog("The deadline")
def _edit_deadline(shown: Room) -> None:
    with st.form("deadline", border=False):
        deadline = deadline_input(shown.deadline)
        if st.form_submit_button("Save", type="primary"):
            with refusals():
                pacing.set_deadline(shown, deadline or 0)
                st.rerun()


def _rehearse(room: Room) -> None:
    st.html(heading("Rehearse", "Labelled bots play by a fixed rule, and get no grade."))
    bots = sum(team.is_bot for team in roster(room.id))
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        more = st.number_input("Bots", 1, seats.MOST_SEATS, 12, width=80)
        adding = st.button("Rehearse", key=f"rehearse-{bots}")
        if bots:
            remove, effect = partial(seats.remove_bots, room.id), effects.of_removing_bots(bots)
            confirmed_action("Remove bots", bots, remove, effect, "Remove them")
    with refusals():
        once("rehearse", adding, partial(seats.add_bots, room.id, more))
        if adding:
            st.rerun()


def _files(room: Room) -> None:
    st.html(heading("Take away"))
    room_downloads(room)
    with st.container(horizontal=True, gap="xsmall"):
        _download("Every decision", partial(exports.decisions_csv, room), room, "decisions.csv")
        if roster(room.id):
            _download("The debrief", partial(_debrief, room.id), room, "debrief.html")


def _debrief(room_id: str) -> bytes:
    # The vote may have been taken since the page was drawn.
    return debrief_file(load_debrief(load_room(room_id)))


def _download(label: str, make: partial[bytes], room: Room, name: str) -> None:
    download_button(label, f"{room.code}-{name}", make)


def _rival(run_id: str) -> None:
    run = worker.wake(run_id)
    st.html(heading("The rival", run.label))
    if run.status == "finished":
        st.html(aside("It has played, and is ready for the debrief."))
        link("boardroom", "See its run and the answer key", run=run.id)
        return
    st.html(aside("Until it has played every round, the debrief uses a script in its place."))
    with refusals():
        if run.status == "paused":
            st.html(notice(run.pause or "", "error"))
            ceo = model_picker(f"rival-{run.id}", run.ceo.model) if run.ceo.model else run.ceo
            if st.button("Try again", type="primary"):
                if ceo is None:
                    raise BadInput("Choose a model first.")
                actions.resume(run.id, keys_for(ceo), ceo)
                st.rerun()
        elif run.ceo.is_pasted and run.turn:
            briefing, faulty, study = run.turn.briefing, run.turn.draft, run.turn.study
            st.html(heading(f"Round {briefing.round} of {briefing.rounds}", level=3))
            if (reply := paste_box(briefing, run.id, faulty, study)) is not None:
                actions.paste(run.id, briefing.round, reply, repairing=bool(faulty), study=study)
                st.rerun()
        else:
            _follow_rival(run.id)


@st.fragment(run_every=2)
def _follow_rival(run_id: str) -> None:
    run = worker.wake(run_id)
    if run.status != "playing":
        st.rerun()
    st.html(aside(f"It has played {len(run.rounds)} of {run.scenario.rounds} rounds."))

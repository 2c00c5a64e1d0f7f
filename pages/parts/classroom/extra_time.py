"""Giving one student more time in each round, or a later deadline."""

from datetime import datetime, timedelta
from functools import partial

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.classroom import extensions
from ceo_core.features.classroom.course.door import door_of
from ceo_core.features.classroom.extensions import Extension
from ceo_core.features.classroom.rooms import MOST_MINUTES, Room, clean_name, load_room
from ceo_core.features.classroom.roster import roster, student_ids
from ceo_core.features.classroom.seats import LONGEST_STUDENT_ID
from ceo_core.report.markup import aside, notice
from pages.parts.classroom.buttons import action, confirmed_action, report_refusal
from pages.parts.classroom.form import deadline_input, teachers_zone
from pages.parts.shell import refusals


def extra_time_button(room: Room) -> None:
    """Finished homework keeps the button, to say why it is too late."""
    if not (room.is_live and room.is_over) and st.button(
        "Give a student more time", width="stretch"
    ):
        _edit(room.id)


def overtime_note(room: Room, awaited: list[Extension]) -> str:
    """What the room waits for once the class's time is up. It names nobody."""
    until = "" if room.deadline is None else f", until {_ends(room, awaited[-1])} at the latest"
    return f"The class’s time is up. Waiting for {len(awaited)} with extra time{until}."


@st.dialog("More time for a student")
def _edit(room_id: str) -> None:
    report_refusal()
    room = load_room(room_id)
    if room.is_over:
        st.html(notice(extensions.why_too_late(room)))
        return
    unit = "each round" if room.is_live else "the homework"
    about = f"The class is not told who. The answers wait: {unit} closes when they have handed in, "
    about += "or their time is up." + " Their whole team gets the time." * room.setup.teams
    st.html(aside(about))
    if room.is_live and room.setup.minutes is None:
        st.html(aside("With no timer, their time starts when you press “End the class’s time”."))
    names = _names(room)
    _form(room, names)
    room = load_room(room_id)
    given = extensions.extensions_of(room)
    if room.locked and any(each.seat is None for each in given):
        st.html(notice("The room is locked. Unlock it, so that they can join.", "warning"))
    for each in given:
        _row(room, each, names.get(each.student, each.student))


def _names(room: Room) -> dict[str, str]:
    """What to call each student who has a seat, or may take one, by id."""
    door, ids = door_of(room.id), student_ids(room.id)
    names = {student.id: student.name for student in door.expected}
    for seat in (seat for team in roster(room.id) for seat in team.seats.values()):
        if id := ids.get(seat.id):
            names[id] = f"{names[id]} ({seat.nickname})" if names.get(id) else seat.nickname
    return {id: f"{name} · {id}" if name else id for id, name in names.items()}


def _form(room: Room, names: dict[str, str]) -> None:
    door = door_of(room.id)
    takes_any = not door.listing.students
    with st.form("extra-time", border=False):
        student = st.selectbox(
            "Student",
            names,
            None,
            format_func=lambda id: names.get(id, id),
            placeholder="Type a nickname, or the id of someone not here yet"
            if takes_any
            else "Type a name or an id",
            accept_new_options=takes_any,
        )
        if room.is_live:
            seconds = 60.0 * st.number_input("More minutes in each round", 1, MOST_MINUTES, 4)
        else:
            seconds = (deadline_input(_two_days_on(room)) or 0) - (room.ends or 0)
        if st.form_submit_button("Save", type="primary"):
            with refusals():
                if student is None:
                    raise BadInput("Choose the student first.")
                id = door.as_listed(clean_name(student, "student id", LONGEST_STUDENT_ID))
                extensions.give_time(room.id, id, seconds)


def _two_days_on(room: Room) -> float:
    """The end of a day, because a field whose default changes forgets what was chosen in it."""
    zone = teachers_zone()
    latest = max(datetime.fromtimestamp(room.ends or 0, zone), datetime.now(zone))
    return (latest + timedelta(days=2)).replace(hour=23, minute=59).timestamp()


def _row(room: Room, given: Extension, name: str) -> None:
    more = f"{given.seconds / 60:g} min more a round"
    note = more if room.is_live else f"until {_ends(room, given)}"
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(aside(f"{name}: {note}{'' if given.seat else '. Not joined yet'}."))
        remove = partial(extensions.take_time_back, room.id, given.student)
        if room.is_up:
            effect = "The class’s time is up, so theirs ends at once, and the answers may open."
            confirmed_action("Remove", given.id, remove, effect, "Remove it")
        else:
            action("Remove", given.id, remove)


def _ends(room: Room, given: Extension) -> str:
    ends = datetime.fromtimestamp((room.ends or 0) + given.seconds, teachers_zone())
    return f"{ends:%H:%M:%S}" if room.is_live else f"{ends:%a %d %b, %H:%M}"

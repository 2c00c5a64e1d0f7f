"""Lists of rooms, and what can be done to one in its course."""

from datetime import UTC, datetime
from functools import partial

import streamlit as st

from ceo_core.features.classroom.course import courses
from ceo_core.features.classroom.course.copying import Change, copy_room
from ceo_core.features.classroom.course.courses import Course, CourseRoom
from ceo_core.features.classroom.course.gradebook import assignments
from ceo_core.features.classroom.rooms import LONGEST_TITLE, Room
from ceo_core.library.generator import LEVELS
from ceo_core.report import inert
from ceo_core.report.markup import aside, heading, render
from ceo_core.runs import worker
from pages.parts.cards import when
from pages.parts.classroom.form import deadline_input
from pages.parts.course.choices import section_picker
from pages.parts.links import go, link
from pages.parts.once import once
from pages.parts.shell import refusals

_CHANGES: dict[Change, tuple[str, str]] = {
    "seed": ("Another seed", "The same story, with other numbers, signs and answers"),
    "case": ("A fresh case", "Another company. Nothing can be passed on"),
    "same": ("The same again", "The fairest to compare, but answers can be passed on"),
}


def room_row(room: Room, name: str = "") -> None:
    """A row that opens a room's console."""
    with st.container(key=f"row-{room.id}"):
        created = when(datetime.fromtimestamp(room.created, UTC))
        st.html(render("classroom/room", room=room, name=name, when=created))
        link("console", inert.markdown(f"Open {room.title}, {room.code}"), room=room.id)


def show_rooms(course: Course) -> None:
    """A course's rooms, each with its copies, and the ways to add one."""
    places = courses.rooms_of(course)
    left, right = st.columns([5, 2], gap="large")
    with left:
        if not places:
            st.html(heading("No rooms yet", "Make one, then copy it for each other section."))
        for group in assignments(places):
            st.html(heading(group[0].room.title, level=3))
            with st.container(gap=None):
                for place in group:
                    _line(course, place)
    with right, st.container(key="panel-add"):
        st.html(heading("Add a room", "A room and its copies share a column of the gradebook."))
        link("teach", "A new room", course=course.id)
        _adopt(course)


@st.dialog("Copy for another section")
def copy_dialog(room: Room) -> None:
    """Ask what the copy should play, and go to its console."""
    course = courses.course_of(room.id)
    about = "Copies with the same name share a column of the course’s gradebook."
    title = st.text_input("Room name", room.title, LONGEST_TITLE, help=about if course else None)
    section = section_picker(course, courses.next_section(course, room)) if course else ""
    change: Change = "same"
    if room.setup.each == "same" and not room.setup.revise:
        captions = [caption for _, caption in _CHANGES.values()]
        change = st.radio("It plays", _CHANGES, 0, lambda c: _CHANGES[c][0], captions=captions)
    level = 2
    if change == "case":
        level = st.selectbox("Level", LEVELS, 1, lambda n: f"{n}. {LEVELS[n].about}")
    deadline = None if room.is_live else deadline_input()
    if room.rival and not room.setup.revise:
        st.html(aside("The rival comes along only to the same again, and if it has finished."))
    copying = st.button("Make the copy", type="primary")
    make = partial(copy_room, room, section, change, title=title, level=level, deadline=deadline)
    with refusals():
        with st.spinner("Making the copy"):
            copy = once(f"copy-{room.id}", copying, make)
        if copy:
            if copy.rival:
                worker.wake(copy.rival)
            go("console", room=copy.id)


def _line(course: Course, place: CourseRoom) -> None:
    room = place.room
    with st.container(key=f"line-{room.id}"):
        room_row(room, f"{place.section or 'All sections'} · {room.setup.played}")
        with st.container(horizontal=True, gap=None, width=150):
            if st.button("Copy", type="tertiary", key=f"copy-{room.id}"):
                copy_dialog(room)
            if st.button("Section", type="tertiary", key=f"section-{room.id}"):
                _section_dialog(course, place)


@st.dialog("Who may join")
def _section_dialog(course: Course, place: CourseRoom) -> None:
    st.html(heading(place.label, "Those who have a seat keep it.", level=3))
    section = section_picker(course, place.section)
    if st.button("Save", type="primary"):
        with refusals():
            courses.set_section(place.room.id, section)
            st.rerun()


def _adopt(course: Course) -> None:
    if not (free := {room.id: room for room in courses.rooms_in_no_course()}):
        return
    id = st.selectbox(
        "Or one that you already have",
        free,
        None,
        lambda id: f"{free[id].title}, {free[id].code}",
        placeholder="Choose a room",
    )
    if id in free:
        st.html(aside("It then stays in this course, and is deleted with it."))
        if st.button("Add it", key=f"adopt-{id}"):
            with refusals():
                courses.add_room(course, free[id])
                st.rerun()

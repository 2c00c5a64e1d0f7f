"""The teacher's first screen: their courses and rooms, and the form for a new room."""

from functools import partial

import streamlit as st

from ceo_core.features.classroom.course import courses
from ceo_core.features.classroom.rooms import LONGEST_TITLE
from ceo_core.report import inert
from ceo_core.report.markup import aside, heading, render
from pages.parts.classroom.form import new_room_form
from pages.parts.course.rooms import room_row
from pages.parts.links import go, link
from pages.parts.once import once
from pages.parts.shell import refusals

about = "Students join on their phones, with no account. Rehearse with bots first."
st.html(heading("Teach a class", about, level=1))

left, right = st.columns([3, 2], gap="large")
with left, st.container(key="panel-room"):
    st.html(heading("A new room"))
    new_room_form()

with right:
    found, rooms = courses.list_courses(), courses.rooms_in_no_course()
    if found:
        st.html(heading("Your courses"))
        with st.container(gap=None):
            for course in found:
                with st.container(key=f"row-{course.id}"):
                    about = courses.in_brief(course)
                    st.html(render("classroom/course/summary", course=course, about=about))
                    link("course", inert.markdown(f"Open {course.name}"), course=course.id)
    if rooms or not found:
        empty = "None yet. A room stays here until you delete it."
        st.html(heading("Rooms in no course" if found else "Your rooms", "" if rooms else empty))
        with st.container(gap=None, key="rows"):
            for room in rooms:
                room_row(room)
    with st.expander("A new course"), st.form("course", border=False):
        st.html(aside("A course holds a class list, its rooms and one gradebook. It is optional."))
        name = st.text_input("Course name", max_chars=LONGEST_TITLE)
        creating = st.form_submit_button("Create the course")
        with refusals():
            if made := once("create-course", creating, partial(courses.create_course, name)):
                go("course", course=made.id, tab="Class list")

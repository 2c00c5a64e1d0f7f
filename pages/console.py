"""The teacher's console for one room: `?room=ID`. It is not for the projector."""

import streamlit as st

from ceo_core.features.classroom.course.courses import course_of
from ceo_core.features.classroom.teacher.slides import join_link
from ceo_core.report import inert
from ceo_core.report.markup import heading, notice
from pages.parts.classroom import tools
from pages.parts.classroom.controls import live_controls
from pages.parts.classroom.grading import show_grades
from pages.parts.classroom.opening import room_in_url
from pages.parts.links import link
from pages.server import gate

room = room_in_url()

setup, joining = room.setup, join_link(gate.join_address(), room)
with st.container(key="masthead"):
    kind = "Teams" if setup.teams else "Solo"
    kicker = f"{setup.played} · {kind} · {setup.pace}"
    st.html(heading(room.title, f"Code {room.code} · {joining}", kicker=kicker, level=1))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.link_button("Open the projector", f"projector?room={room.id}", type="primary")
        st.link_button("Try a seat", f"join?room={room.code}")
        if course := course_of(room.id):
            link("course", inert.markdown(course.name), course=course.id)
if gate.host_key() is None:
    advice = "To let phones in, start the app with: boardroom --share. This room is kept."
    st.html(notice(advice, title="Only this computer can join."))

with st.container(key="console"):
    with st.container():
        live_controls(room)
        show_grades(room, st.session_state["console-scored"])
    with st.container():
        tools.show_tools(room)

"""The teacher's first screen: their rooms, and the form for a new one."""

from datetime import UTC, datetime

import streamlit as st

from ceo_core.features.classroom.rooms import list_rooms
from ceo_core.report import inert
from ceo_core.report.markup import heading, render
from pages.parts.cards import when
from pages.parts.classroom.form import new_room_form
from pages.parts.links import link

with st.container(key="hero"):
    about = "Students join on their phones, with no account. Rehearse with bots first."
    st.html(heading("Teach a class", about, level=1))

left, right = st.columns([3, 2], gap="large")
with left, st.container(key="panel-room"):
    st.html(heading("A new room"))
    new_room_form()

with right:
    rooms = list_rooms()
    empty = "None yet. A room stays here until you delete it."
    st.html(heading("Your rooms", "" if rooms else empty))
    with st.container(gap=None, key="rows"):
        for room in rooms:
            with st.container(key=f"row-{room.id}"):
                created = when(datetime.fromtimestamp(room.created, UTC))
                st.html(render("classroom/room", room=room, when=created))
                link("console", inert.markdown(f"Open {room.title}, {room.code}"), room=room.id)

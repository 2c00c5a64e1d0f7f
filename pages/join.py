"""A student's one page, and the only one that a guest can open: `?room=CODE`."""

import streamlit as st

from ceo_core.features.classroom.codes import read_code
from ceo_core.features.classroom.student import find_student
from pages.parts.classroom import door, seat


# A fragment redraws at half the cost of the whole page. It also waits for a plan that is being
# handed in, which a full rerun would interrupt.
@st.fragment
def seat_or_door() -> None:
    code = read_code(st.query_params.get("room", ""))
    token = door.token_for(code)
    if student := find_student(token) if token else None:
        seat.show_seat(student)
    else:
        with st.container(key="student-door"):
            door.ask_to_join(code, had_seat=bool(token))


seat_or_door()

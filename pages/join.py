"""A student's one page, and the only one that a guest can open: `?room=CODE`."""

import streamlit as st

from ceo_core.classroom.desk import open_desk
from ceo_core.classroom.guessing import read_code
from pages.parts import class_door, class_seat


# As a fragment, news redraws the seat without the shell around it, which costs as much again. It
# also waits its turn behind a plan that is being handed in, where a full rerun would cut that off.
@st.fragment
def seat_or_door() -> None:
    code = read_code(st.query_params.get("room", ""))
    token = class_door.token_for(code)
    if desk := open_desk(token) if token else None:
        class_seat.show_desk(desk)
    else:
        with st.container(key="student-door"):
            class_door.ask_to_join(code, had_seat=bool(token))


seat_or_door()

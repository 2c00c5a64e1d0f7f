"""A student's one page, and the only one that a guest can open: `?room=CODE`."""

import streamlit as st

from ceo_core.features.classroom.codes import read_code
from ceo_core.features.classroom.desk import open_desk
from pages.parts.classroom import door, seat


# As a fragment, news redraws the seat without the shell around it, which costs as much again. It
# also waits its turn behind a plan that is being handed in, where a full rerun would cut that off.
@st.fragment
def seat_or_door() -> None:
    code = read_code(st.query_params.get("room", ""))
    token = door.token_for(code)
    if desk := open_desk(token) if token else None:
        seat.show_desk(desk)
    else:
        with st.container(key="student-door"):
            door.ask_to_join(code, had_seat=bool(token))


seat_or_door()

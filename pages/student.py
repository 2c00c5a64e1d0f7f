"""One student's work, for the teacher to read and mark: `?room=ID&seat=ID`."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.grading.overview import student_html
from ceo_core.features.classroom.grading.work import load_work, work_html
from ceo_core.report.markup import heading
from pages.parts.classroom.marking import mark_form
from pages.parts.classroom.opening import room_in_url
from pages.parts.links import link
from pages.parts.shell import scroll_to_top

room = room_in_url()
try:
    work = load_work(room, st.query_params.get("seat", ""))
except BadInput as error:
    st.html(heading("This student cannot be opened", str(error), level=1))
    link("console", "The console", room=room.id)
    st.stop()

with st.container(key="masthead"):
    kicker = f"{room.title} · student {work.place} of {len(work.classmates)}"
    about = [work.name, work.student, room.setup.team_name(work.team.number)]
    st.html(heading(work.seat.nickname, " · ".join(filter(None, about)), kicker=kicker, level=1))
    link("console", "The console", room=room.id)

with st.container(key="desk"):
    with st.container():
        st.html(work_html(work))
    with st.container(key="panel-decision"):
        st.html(student_html(room, work.seat.id))
        mark_form(work)
scroll_to_top(work.place)

"""One course: `?course=ID`. It shows names and ids, so it is not for the projector."""

from functools import partial

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.course import courses
from ceo_core.report.markup import heading
from pages.parts.course.class_list import show_class_list
from pages.parts.course.gradebook import show_gradebook, show_sections
from pages.parts.course.rooms import show_rooms
from pages.parts.links import go, link
from pages.parts.once import delete_button

TABS = {
    "Rooms": show_rooms,
    "Class list": show_class_list,
    "Gradebook": show_gradebook,
    "Compare sections": show_sections,
}

try:
    course = courses.load_course(st.query_params.get("course", ""))
except BadInput as error:
    st.html(heading("This course cannot be opened", str(error), level=1))
    link("teach", "Your courses")
    st.stop()

with st.container(key="masthead"):
    st.html(heading(course.name, courses.in_brief(course), kicker="Course", level=1))
    delete_button(
        "Delete this course",
        course.id,
        course.name,
        partial(courses.of_deleting, course),
        partial(courses.delete_course, course.id),
        then=lambda: go("teach"),
    )

tabs = st.tabs([*TABS], key="tab", on_change="rerun", bind="query-params")
for tab, show in zip(tabs, TABS.values(), strict=True):
    if tab.open:
        with tab:
            show(course)

"""What a new room's form asks about courses, and about answers that could be passed on."""

import streamlit as st

from ceo_core.features.classroom.course.courses import Course, list_courses
from ceo_core.features.classroom.course.dealing import EACH, for_each
from ceo_core.features.classroom.rooms import Setup
from ceo_core.report.markup import aside


def course_picker() -> tuple[Course | None, str]:
    """A course and a section, which open on `?course=ID`. With no courses, nothing is asked."""
    if not (found := {course.id: course for course in list_courses()}):
        return None, ""
    names = {"": "None"} | {id: course.name for id, course in found.items()}
    asked = st.query_params.get("course", "")
    left, right = st.columns(2)
    at = [*names].index(asked) if asked in names else 0
    id = left.selectbox("Course", names, at, names.__getitem__)
    if course := found.get(id):
        with right:
            return course, section_picker(course)
    return None, ""


def section_picker(course: Course, shown: str = "") -> str:
    """One of the list's sections, or a name that the teacher types. Empty is all of them."""
    everyone = "All sections"
    options = [*dict.fromkeys([everyone, *course.class_list.sections, shown or everyone])]
    about = "Only that section’s students can join. A name that you type is just a label."
    at = options.index(shown or everyone)
    section = st.selectbox("Section", options, at, accept_new_options=True, help=about)
    return "" if section in (everyone, None) else str(section)


def each_picker(setup: Setup) -> Setup:
    """Ask whether all of a homework's students play the same world."""
    if setup.pace != "homework":
        return setup
    with st.expander("Stop answers from being passed on"):
        each = st.radio(f"Each {setup.noun} gets", EACH, format_func=EACH.__getitem__)
        if each != "same":
            st.html(
                aside(
                    "Some draw an easier task than others. There is no twin or rival, and the "
                    "debrief leaves out the steps that need one shared answer."
                )
            )
        if each == "case":
            st.html(aside("Choose a fresh case above: each gets another of its level and length."))
    return for_each(setup, each)

"""A course's class list, and the upload that is checked before it is used."""

from functools import partial

import streamlit as st

from ceo_core.common.sheets import Sheet
from ceo_core.common.words import count, listed
from ceo_core.features.classroom.course import class_list as reader
from ceo_core.features.classroom.course import courses
from ceo_core.features.classroom.course.courses import Course
from ceo_core.features.classroom.course.students import ID_LABELS, ClassList
from ceo_core.report.markup import aside, heading, notice
from pages.parts.course.table import show_table
from pages.parts.once import once
from pages.parts.shell import refusals

_ASKED = ("Student id", "Given or full name", "Family name", "Section")
_MOST_NAMED = 10


def show_class_list(course: Course) -> None:
    """The upload, and under it either what it would give or the list that is in use."""
    old = course.class_list
    # The key empties the box once the list has been saved.
    file = st.file_uploader(
        "A newer list" if old.students else "Your class list",
        key=f"list-{course.id}-{course.revision}",
        max_upload_size=reader.MOST_BYTES // 1_000_000,
    )
    if file:
        with refusals():
            key = f"sheet-{file.file_id}"
            if key not in st.session_state:
                st.session_state[key] = reader.open_list(file.getvalue(), file.name)
            _check(course, st.session_state[key], file.file_id)
    elif old.students:
        st.html(heading(count(len(old.students), "student"), _at_the_door(old)))
        _students(old)
    else:
        about = (
            "Upload it as Canvas, Moodle, Blackboard or Brightspace exports it, or as any CSV or "
            f".xlsx sheet with a column of ids: up to {reader.MOST_STUDENTS:,} students. Only ids, "
            "names and sections are kept. Until then, anyone with a room’s code can join."
        )
        st.html(aside(about))


def _check(course: Course, sheet: Sheet, upload: str) -> None:
    st.html(heading("Check how it was read", "Nothing is stored yet."))
    options = {-1: "None"} | dict(enumerate(sheet.headings))
    picked = []
    for box, label, guess in zip(st.columns(4), _ASKED, reader.guess_columns(sheet), strict=True):
        at = 0 if guess is None else guess + 1
        n = box.selectbox(label, options, at, options.__getitem__, key=f"{label}-{upload}")
        picked.append(None if n < 0 else n)
    reading = reader.read_list(sheet, reader.Columns(*picked))
    old, new = course.class_list, reading.listing
    st.html(notice(f"{reading.how} {_at_the_door(new)}", title=count(len(new.students), "student")))
    ways = ("Replace the list", "Add to it")
    adding = bool(old.students) and st.radio("This file should", ways, horizontal=True) == ways[1]
    if not adding and (gone := courses.dropped(old, new)):
        names = [student.name or student.id for student in gone[:_MOST_NAMED]]
        names += [f"{len(gone) - _MOST_NAMED} more"] * (len(gone) > _MOST_NAMED)
        kept = "Their seats and grades are kept, but they can take no new seat."
        st.html(notice(f"No longer listed: {listed(names)}. {kept}", "warning"))
    if not adding and (lost := [name for name in old.sections if not new.has(name)]):
        opened = "A room for such a section will take anyone on the list."
        st.html(notice(f"This list has nobody in {listed(lost)}. {opened}", "warning"))
    saving = st.button("Use this list", type="primary")
    once("save-list", saving, partial(courses.save_list, course.id, new, adding=adding))
    if saving:
        del st.session_state[f"sheet-{upload}"]
        st.rerun()
    left, right = st.columns(2, gap="large")
    with left:
        st.html(heading("Students", level=3))
        _students(new)
    with right:
        st.html(heading(f"Left out: {count(len(reading.left_out), 'row')}", level=3))
        if reading.left_out:
            show_table("Rows left out", ("Line", "Row", "Why"), reading.left_out)


def _at_the_door(listing: ClassList) -> str:
    asked = ID_LABELS[listing.id_kind].lower() + " and their name" * listing.has_names
    return f"To join, students type their {asked}."


def _students(listing: ClassList) -> None:
    rows = [(student.id, student.name, student.section) for student in listing.students]
    show_table("Students", (ID_LABELS[listing.id_kind], "Name", "Section"), rows)

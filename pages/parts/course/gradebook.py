"""The gradebook of a course or a room, and the comparison of sections."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from ceo_core.features.classroom.course import gradebook_files as files
from ceo_core.features.classroom.course.courses import Course, load_course
from ceo_core.features.classroom.course.gradebook import Gradebook, course_gradebook, room_gradebook
from ceo_core.features.classroom.course.sections import compare_sections
from ceo_core.features.classroom.rooms import Room, load_room
from ceo_core.report.markup import aside, heading, notice, render
from pages.parts.course.table import show_table
from pages.parts.downloads import download_button


def show_gradebook(course: Course) -> None:
    """Every grade of a course, beside its files."""
    book = course_gradebook(course)
    if not book.columns:
        st.html(heading("No grades yet", "A room gets its column here when it has finished."))
        return
    left, right = st.columns([5, 2], gap="large")
    with left:
        rows = [
            [student.id, student.name or nickname, student.section]
            + ["" if grade is None else f"{grade:.1f}" for grade in grades]
            for student, nickname, grades in book.rows
        ]
        show_table("Gradebook", ("Id", "Name", "Section"), rows, files.headings(book, None))
    with right, st.container(key="panel-gradebook"):
        st.html(heading("Download", "Grades are out of 100, by each room’s weights."))
        _downloads(book, lambda: course_gradebook(load_course(course.id)), course.name)


def room_downloads(room: Room) -> None:
    """One scored room's gradebook files."""
    _downloads(room_gradebook(room), lambda: room_gradebook(load_room(room.id)), room.code)


def show_sections(course: Course) -> None:
    """Each assignment's sections side by side."""
    comparisons = compare_sections(course)
    if not comparisons:
        about = "Sections appear here when two have finished the same room, or copies of it."
        st.html(heading("Nothing to compare yet", about))
        return
    for comparison in comparisons:
        same = "" if comparison.caveat else "All played the same case, on the same seed."
        st.html(heading(comparison.title, same))
        if comparison.caveat:
            st.html(notice(comparison.caveat, "warning"))
        st.html(render("classroom/course/sections", sections=comparison.sections))
    about = (
        "Decision quality is the mean overall score, without bots or anyone who handed in nothing. "
        "Where intervals overlap by much, a gap may be chance. Students are not put in sections at "
        "random, so a gap does not show that one was taught better."
    )
    st.html(aside(about))


def _downloads(book: Gradebook, latest: Callable[[], Gradebook], name: str) -> None:
    """`latest` reads the grades at the click: a mark may have been given in another tab."""
    systems = [*files.ID_COLUMNS]
    system = st.selectbox("Gradebook for", systems, systems.index(book.listing.system or "Canvas"))
    kinds, label = files.id_kinds(book, system), files.ID_COLUMNS[system].__getitem__
    kind = st.selectbox("Match students by", kinds, format_func=label)
    case = "As typed"
    if not book.listing.students:
        case = st.radio("Letter case of the ids", tuple(files.CASES), horizontal=True)
    if caution := files.caution(book, system, kind):
        st.html(aside(caution))
    with st.container(horizontal=True, gap="xsmall"):
        write = partial(files.import_file, system=system, kind=kind, case=case)
        download_button(system, f"{name}-{system.lower()}.csv", lambda: write(latest()))
        download_button("Plain sheet", f"{name}-gradebook.csv", lambda: files.plain_sheet(latest()))
    for note in book.notes:
        st.html(aside(note))

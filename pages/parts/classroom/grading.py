"""Grading in the form for a new room, and in the console."""

from functools import partial

import streamlit as st

from ceo_core.features.classroom.grading.marking import set_rubric
from ceo_core.features.classroom.grading.overview import class_html
from ceo_core.features.classroom.grading.rubric import (
    MOST_QUESTIONS,
    PARTS,
    Part,
    Rubric,
    read_questions,
)
from ceo_core.features.classroom.rooms import Room, Setup, load_room
from ceo_core.features.classroom.teacher import exports
from ceo_core.report.markup import aside, heading
from pages.parts.downloads import download_button
from pages.parts.shell import refusals


def grading_choices(setup: Setup) -> Setup:
    """A new room's setup, with what the teacher chose for grading."""
    with st.expander("Grading: reasons, a reflection and weights"):
        about = "A CEO’s plan is refused without a few words. This cannot be changed later."
        reasons = st.toggle("Require reasons with each plan", help=about)
        rubric = Rubric(questions=_questions(setup, "new"), weights=_weights(setup.rubric, "new"))
        st.html(aside("You can change the questions and the weights later, also after play."))
    return setup.model_copy(update={"reasons_required": reasons, "rubric": rubric})


def show_grades(room: Room, is_scored: bool) -> None:
    """The table of grades once there is one, and the rubric at any time."""
    if is_scored:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.html(heading("Grades", "Open a name to read and mark their work."))
            file = f"{room.code}-grades.csv"
            download_button("Grades and reflections", file, partial(_file, room.id))
        # Reflections come in while the page is open.
        st.fragment(_table, run_every=10 if room.setup.rubric.questions else None)(room.id)
    with st.expander("Weights and reflection questions"):
        _edit_rubric(room)


@refusals()
def _table(room_id: str) -> None:
    st.html(class_html(load_room(room_id)))


def _file(room_id: str) -> bytes:
    return exports.grades_csv(load_room(room_id))


def _edit_rubric(room: Room) -> None:
    rubric = room.setup.rubric
    weights, questions = _weights(rubric, room.id), _questions(room.setup, room.id)
    shows = st.toggle("Show each student their mark and your comment", rubric.shows_marks)
    chosen = Rubric(weights=weights, questions=questions, shows_marks=shows)
    with st.container(horizontal=True, vertical_alignment="center"):
        saving = st.button("Save the grading", type="primary")
        st.html(aside("All saved." if chosen == rubric else "Not saved yet."))
    if saving:
        with refusals():
            set_rubric(room.id, **dict(chosen))
            st.rerun()


def _weights(rubric: Rubric, key: str) -> dict[Part, int]:
    weights = {}
    for column, (part, name) in zip(st.columns(len(PARTS)), PARTS.items(), strict=True):
        now = rubric.weights.get(part, 0)
        weights[part] = column.number_input(f"{name}, %", 0, 100, now, 5, key=f"{part}-{key}")
    return {part: weight for part, weight in weights.items() if weight}


def _questions(setup: Setup, key: str) -> tuple[str, ...]:
    key = f"questions-{key}"
    st.session_state.setdefault(key, "\n".join(setup.rubric.questions))
    label = f"Reflection questions, one on each line (at most {MOST_QUESTIONS})"
    typed = st.text_area(
        label, height=170, key=key, placeholder="They follow each student’s review."
    )
    if offered := setup.scenario.teaching and setup.scenario.teaching.questions:

        def add() -> None:
            both = (*read_questions(st.session_state[key]), *offered)
            st.session_state[key] = "\n".join(dict.fromkeys(both))

        st.button("Add the case’s discussion questions", on_click=add)
    return read_questions(typed)

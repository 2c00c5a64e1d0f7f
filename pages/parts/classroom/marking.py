"""The form for one student's mark and comment. Moving to another student saves it first."""

import streamlit as st

from ceo_core.features.classroom.grading.marking import LONGEST_COMMENT, Mark, mark_of, set_mark
from ceo_core.features.classroom.grading.work import Work
from ceo_core.report.markup import aside, notice
from pages.parts.stepping import act, show_refusal


def mark_form(work: Work) -> None:
    """Ask for the mark, with the ways on to the students before and after."""
    seat, shown = work.seat.id, mark_of(work.seat.id)
    if shown.is_before(work.reflection):
        st.html(notice("They changed their reflection after you marked it.", "warning"))
    with st.form(f"marking-{seat}", border=False):
        # A box that is given its mark as `value` cannot be emptied.
        st.session_state.setdefault(f"mark-{seat}", shown.mark)
        st.number_input("Mark, out of 100", value=None, step=1.0, format="%g", key=f"mark-{seat}")
        label = f"Comment, up to {LONGEST_COMMENT:,} characters"
        st.text_area(label, shown.comment, height=150, key=f"comment-{seat}")
        with st.container(horizontal=True, gap="xsmall"):
            # Enter presses the first button.
            for name, by in (("Save and next", 1), ("Save", 0), ("Previous", -1)):
                if onto := work.neighbour(by):
                    st.form_submit_button(
                        name,
                        key=f"{name}-{seat}",
                        type="primary" if by == 1 else "secondary",
                        on_click=act,
                        args=(_save, work.room.id, seat, shown, onto),
                    )
    show_refusal()
    if st.session_state.pop("marked", None) == seat:
        st.html(notice("Saved.", "good"))
    if work.room.setup.rubric.shows_marks:
        st.html(aside("The student sees the mark and the comment with their review."))
    else:
        st.html(aside("Students see no mark or comment until you choose so in the console."))


def _save(room_id: str, seat: str, shown: Mark, onto: str) -> None:
    mark, comment = st.session_state[f"mark-{seat}"], st.session_state[f"comment-{seat}"]
    # Passing through must not undo what another tab has saved since.
    if onto == seat or (mark, comment) != (shown.mark, shown.comment):
        set_mark(room_id, seat, mark, comment)
        st.session_state["marked"] = seat
    st.query_params["seat"] = onto

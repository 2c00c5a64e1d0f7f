"""A person's question to a model advisor."""

import streamlit as st

from ceo_core import game
from ceo_core.run import Run, Turn
from ceo_core.runner import actions
from pages.parts.shell import refusals


def question_box(run: Run, turn: Turn) -> None:
    """Ask one of the seats that a model holds. Draws nothing if there is none."""
    seats = [role for role, advice in turn.advice.items() if advice.by.model]
    if not seats:
        return
    # A new form for each question clears the last one, but keeps one that got no answer.
    key = f"question-{run.id}-{turn.briefing.round}-{len(turn.questions)}"
    with st.form(key, border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        role = st.selectbox("Ask the", seats, format_func=str.upper, key=f"{key}-seat", width=100)
        text = st.text_input("Your question", max_chars=game.LONGEST_QUESTION, key=f"{key}-text")
        asking = st.form_submit_button("Ask")
    if asking:
        with refusals(), st.spinner(f"The {role.upper()} is answering"):
            actions.ask_advisor(run.id, turn.briefing.round, role, text)
            st.rerun()

"""A person's question to a model advisor."""

import streamlit as st

from ceo_core.common.base import ProviderError
from ceo_core.engine.questions import LONGEST_QUESTION
from ceo_core.engine.run import Run, Turn
from ceo_core.report import inert
from ceo_core.runs import actions, worker
from pages.parts.keys import keys_for, remember_key
from pages.parts.shell import refusals, show_error


def question_box(run: Run, turn: Turn) -> None:
    """Ask one of the seats that a model holds. Draws nothing if there is none."""
    seats = [role for role, advice in turn.advice.items() if advice.by.model]
    if not seats:
        return
    # A new form for each question clears the last one, but keeps one that got no answer.
    key = f"question-{run.id}-{turn.briefing.round}-{len(turn.questions)}"
    model, error = st.session_state.get(f"{key}-failure", (None, None))
    secret = ""
    with st.form(key, border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            role = st.selectbox(
                "Ask the", seats, format_func=str.upper, key=f"{key}-seat", width=100
            )
            text = st.text_input("Your question", max_chars=LONGEST_QUESTION, key=f"{key}-text")
            asking = st.form_submit_button("Ask")
        if model:
            show_error(error)
            # One field for each model and server, so that a key is never sent to another.
            secret = st.text_input(
                inert.markdown(f"API key for {model.id}"),
                type="password",
                key=f"{key}-key-{model.id}-{model.api_base}",
                autocomplete="off",
                placeholder="A restart clears typed keys. Give it again, and ask again.",
            )
    if not asking:
        return
    if secret:
        remember_key(model, secret)
    with refusals(), st.spinner(f"The {role.upper()} is answering"):
        worker.wake(run.id, keys_for(run.board[role]))
        try:
            actions.ask_advisor(run.id, turn.briefing.round, role, text)
        except ProviderError as failure:
            st.session_state[f"{key}-failure"] = run.board[role].model, failure
        st.rerun()

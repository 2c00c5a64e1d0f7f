"""Any chat window as the CEO: copy the briefing, and paste the reply."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine.briefing import Briefing
from ceo_core.engine.players.decision import Decision, repair_note
from ceo_core.engine.players.names import LONGEST_NAME, named_player
from ceo_core.engine.players.player import Player
from ceo_core.report.markup import aside, notice, render
from pages.parts import late_plans
from pages.parts.copying import copy_button


def chat_picker(key: str) -> Player | None:
    """The chat window's model, by the name that the person gives it. None until there is one."""
    name = st.text_input(
        "Which model is in the chat window?",
        key=f"{key}-chat",
        max_chars=LONGEST_NAME,
        placeholder="Its name, as the window shows it",
    )
    st.html(aside("No key needed: copy each briefing, and paste the reply. Labelled as pasted."))
    try:
        return named_player("pasted", name)
    except BadInput:
        return None


def paste_box(
    briefing: Briefing, key: str, faulty: Decision | None = None, study: str | None = None
) -> str | None:
    """Offer the text to copy, and return a reply on the one rerun in which it was handed in.

    `faulty` is a first reply that waits for its repair, and `study` is one that was bought in this
    round. `key` names the run or the seat.
    """
    key = f"paste-{key}-{briefing.round}-{bool(faulty)}{'-studied' * bool(study)}"
    if faulty:
        problems = " ".join(faulty.attempts[-1].problems)
        st.html(notice(problems, "warning", title="The reply has one chance at repair."))
        what, where = "the repair note", "the same chat"
    elif study:
        what, where = "the second briefing", "a new chat"
    else:
        what, where = "the briefing", "a new chat"
    text = repair_note(faulty) if faulty else briefing.text
    copy_button(f"Copy {what}", text, f"{key}-copy")
    st.html(render("to_copy", what=what, where=where, text=text))
    with st.form(key, border=False):
        reply = st.text_area("The chat’s reply", key=f"{key}-reply", height=180)
        handed_in = st.form_submit_button(
            "Play this reply",
            type="primary",
            width="stretch",
            on_click=lambda: late_plans.handed_in((key, st.session_state.get(f"{key}-reply"))),
        )
    late_plans.received()
    return reply if handed_in else None

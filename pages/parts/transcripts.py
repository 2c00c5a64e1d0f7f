"""The raw prompt and reply of a decision, one click away."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from ceo_core.engine.briefing import Briefing
from ceo_core.engine.players.decision import Decision
from ceo_core.report.transcripts import transcript
from pages.parts.stepping import stop_auto_play

TRANSCRIPT = "Prompt and reply"


def transcript_button(briefing: Briefing, decision: Decision, key: str) -> None:
    """A button that opens them in a dialog."""
    dialog_button(TRANSCRIPT, partial(transcript, briefing, decision), f"transcript-{key}")


def dialog_button(label: str, html: Callable[[], str], key: str | None = None) -> None:
    """A button that opens a dialog of the same name."""
    # Auto-play's next step would close the dialog.
    if st.button(label, key=key, type="tertiary", on_click=stop_auto_play):
        st.dialog(label, width="large")(lambda: st.html(html()))()

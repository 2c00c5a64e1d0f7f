"""The raw prompt and reply of a decision, one click away."""

import streamlit as st

from ceo_core.engine.briefing import Briefing
from ceo_core.engine.players.decision import Decision
from ceo_core.report.transcripts import transcript
from pages.parts.stepping import stop_auto_play

_LABEL = "Prompt and reply"


def transcript_button(briefing: Briefing, decision: Decision, key: str) -> None:
    """A button that opens them in a dialog."""
    # Auto-play's next step would close the dialog.
    if st.button(_LABEL, key=f"transcript-{key}", type="tertiary", on_click=stop_auto_play):
        st.dialog(_LABEL, width="large")(lambda: st.html(transcript(briefing, decision)))()

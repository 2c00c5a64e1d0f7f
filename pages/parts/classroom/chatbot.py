"""The choice of the assignment in which a chatbot is allowed."""

import streamlit as st

from ceo_core.features.classroom.rooms import Setup, why_not_revisable
from ceo_core.report.markup import aside, notice


def chatbot_block(setup: Setup, *, has_recorded_rival: bool) -> Setup:
    """The setup with the teacher's choice. It says at once what else must change."""
    with st.expander("Allow a chatbot"):
        about = (
            "In round 1 each student locks a plan, reads the rival’s plan and reasons, then "
            "revises or keeps their own and explains why. Both plans are scored."
        )
        st.html(aside(about))
        setup = setup.model_copy(update={"revise": st.toggle("Decide, see the rival, revise")})
        if setup.revise and (why := why_not_revisable(setup, has_recorded_rival)):
            st.html(notice(why, "warning"))
    return setup

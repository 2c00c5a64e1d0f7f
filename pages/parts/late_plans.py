"""Telling a person that a plan or a reply was not played, because its form had gone meanwhile.

A form's callback runs even when the form is no longer drawn, as after another tab has decided.
"""

import streamlit as st

from ceo_core.common.base import BadInput
from pages.parts.shell import show_error


def handed_in(content: object) -> None:
    """From a form's callback."""
    st.session_state["handed-in"] = content


def received() -> None:
    """From a form that is drawn, and so returns whatever was handed in."""
    if "handed-in" in st.session_state:
        st.session_state["received"] = st.session_state.pop("handed-in")


def say_if_not_played() -> None:
    """Call after every form of the page has had its turn. A repeat of the last plan is no loss."""
    late = st.session_state.pop("handed-in", None)
    if late is not None and late != st.session_state.get("received"):
        why = "This round was decided or changed in another tab, so your plan here was not played."
        show_error(BadInput(why))

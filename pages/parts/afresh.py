"""The switch that scores older runs afresh. It is kept in the URL, as `afresh=1`."""

import streamlit as st


def is_afresh() -> bool:
    """Whether the switch is on."""
    return st.query_params.get("afresh") == "1"


def afresh_switch() -> None:
    """Draw the switch."""
    st.session_state["afresh"] = is_afresh()
    st.toggle(
        "Score older runs afresh",
        key="afresh",
        help="By today’s scorer, for this page and its downloads. The stored runs do not change.",
        on_change=lambda: st.query_params.update(afresh=str(int(st.session_state["afresh"]))),
    )

"""The room that the console or the projector is opened for."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.rooms import Room, load_room
from ceo_core.report.markup import heading
from pages.parts.links import link


def room_in_url() -> Room:
    """The room that `?room=ID` names. Without one, the page ends here."""
    try:
        return load_room(st.query_params.get("room", ""))
    except BadInput as error:
        st.html(heading("This room cannot be opened", str(error), level=1))
        link("teach", "Your rooms")
        st.stop()

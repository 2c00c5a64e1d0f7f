"""The recordings that come with the product. With none, nothing is drawn."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.report import inert
from ceo_core.report.markup import heading
from ceo_core.runs.exchange.recorded import list_recordings, open_recording
from pages.parts.links import link
from pages.parts.shell import empty_state


def open_recording_in_url() -> None:
    """Turn `?recording=NAME` into the `?run=ID` of its stored run."""
    if name := st.query_params.get("recording"):
        try:
            st.query_params["run"] = open_recording(name).id
        except BadInput as error:
            empty_state("This recording cannot be opened", str(error))
        del st.query_params["recording"]


def recording_cards() -> None:
    """A card for each recording, which opens it in the presenter view."""
    if not (recordings := list_recordings()):
        return
    st.html(heading("Recordings", "Played earlier, and replayed with no network and no key."))
    with st.container(key="cards-recordings"):
        for i, (name, run) in enumerate(recordings):
            with st.container(key=f"card-recording-{i}"):
                title = f"{run.scenario.title}{' (twin)' * run.twin}"
                st.html(heading(title, run.label, kicker="Recorded", level=4))
                link("present", inert.markdown(f"Replay {title}, {run.label}"), recording=name)

"""The recordings that come with the product."""

from collections.abc import Sequence

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.report import palette
from ceo_core.report.markup import heading, render
from ceo_core.runs.exchange.recorded import Recorded, mean_scores, open_recording
from pages.parts.links import go
from pages.parts.shell import empty_state


def open_recording_in_url() -> None:
    """Turn `?recording=NAME` into the `?run=ID` of its stored run."""
    if name := st.query_params.get("recording"):
        try:
            st.query_params["run"] = open_recording(name).id
        except BadInput as error:
            empty_state("This recording cannot be opened", str(error))
        del st.query_params["recording"]


def recorded_scores(recordings: Sequence[Recorded]) -> None:
    """The recorded CEOs on a radar, and a way to watch any one of their runs."""
    means, runs = mean_scores(recordings), {each.name: each for each in recordings}
    st.html(heading("How models did", "Recorded runs, which need no network and no key."))
    left, right = st.columns(2, gap="large", vertical_alignment="center")
    with left:
        st.html(render("recorded_radar", means=means, palette=palette, names=SCORE_NAMES))
    with right:
        st.html(render("recorded", means=means, palette=palette))
        name = st.selectbox("Recording", runs, format_func=lambda name: _title(runs[name]))
        if st.button("Replay it"):
            go("present", recording=name)


def _title(recorded: Recorded) -> str:
    run = recorded.run
    return f"{run.scenario.title}{' (twin)' * run.twin} · {run.label} · {recorded.overall:.0f}"

"""Choosing a scenario in a form."""

import streamlit as st

from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.catalog import list_scenarios
from ceo_core.report.markup import aside


def scenario_picker() -> Scenario:
    """The chosen scenario, with its summary below. It opens on `?scenario=ID`, or the first."""
    library = {scenario.id: scenario for scenario in list_scenarios()}
    asked = st.query_params.get("scenario", "")
    chosen = st.selectbox(
        "Scenario",
        library,
        list(library).index(asked) if asked in library else 0,
        format_func=lambda id: f"{library[id].title} · {library[id].tier}",
    )
    st.html(aside(library[chosen].summary))
    return library[chosen]

"""Choosing a scenario, from the library or fresh from the generator. The URL holds the choice."""

from collections.abc import Callable

import streamlit as st

from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.studio import drafts
from ceo_core.library import generator
from ceo_core.library.catalog import list_scenarios, with_id
from ceo_core.report.markup import aside
from pages.parts.links import go
from pages.parts.shell import refusals


def scenario_in_url() -> Scenario | None:
    """The scenario that `?scenario=ID` names. A URL must never name a path."""
    with refusals(), st.spinner("Making the case"):
        return with_id(st.query_params.get("scenario", ""))
    return None


def scenario_picker() -> Scenario:
    """The chosen scenario, with its summary below. It opens on `?scenario=ID`, or the first."""
    library = {scenario.id: scenario for scenario in list_scenarios()}
    with st.container():
        scenario = scenario_in_url() or next(iter(library.values()))
        options = library if scenario.id in library else {scenario.id: scenario} | library
        # A key for each scenario makes the box follow the URL, as after Back.
        key = f"scenario-{scenario.id}"
        st.selectbox(
            "Scenario",
            options,
            [*options].index(scenario.id),
            lambda id: f"{options[id].title} · {options[id].tier if id in library else 'fresh'}",
            key=key,
            on_change=lambda: st.query_params.update(scenario=st.session_state[key]),
        )
    st.html(aside(scenario.summary))
    fresh_case_buttons(scenario)
    return scenario


def _choose(id: str) -> None:
    st.query_params["scenario"] = id
    st.rerun()


def fresh_case_buttons(shown: Scenario | None = None, use: Callable[[str], None] = _choose) -> None:
    """A button for each level, which draws a case. One that is `shown` can go to the studio."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.text("A fresh case:")
        for number, level in generator.LEVELS.items():
            if st.button(f"Level {number}", help=level.about):
                use(generator.fresh_id(number))
    if shown and (made := generator.recipe_of(shown)):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            about = generator.LEVELS[made.level].about
            st.text(f"Level {made.level}, seed {made.seed}. {about}.")
            if st.button("Open in the studio", type="tertiary", icon=":material/edit:"):
                go("studio", draft=drafts.begin_draft(drafts.copy_of(shown.id)))

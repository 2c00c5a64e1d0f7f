"""The first screen: the ways in, the latest runs and the scenarios."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from ceo_core.engine import game
from ceo_core.engine.players.player import YOU
from ceo_core.engine.run import Run
from ceo_core.library.catalog import find_scenario, list_scenarios, practice
from ceo_core.report.markup import OVERALL, heading
from ceo_core.runs import actions
from ceo_core.runs.exchange.recorded import list_recordings
from ceo_core.store.runs import list_runs
from pages.parts.cards import run_rows, scenario_cards, tiers
from pages.parts.links import go, link
from pages.parts.once import once
from pages.parts.recordings import recorded_scores
from pages.parts.scenario_picker import fresh_case_buttons
from pages.parts.sharing import import_box

FIRST_SCENARIO = "skerrow"


@contextmanager
def entry_panel(title: str, about: str) -> Iterator[None]:
    with st.container(key=f"panel-door-{title}"):
        st.html(heading(title, about))
        with st.container(horizontal=True, gap="xsmall"):
            yield


def scripted_run() -> Run:
    return actions.launch(
        game.start(find_scenario("harbour-gazette"), game.find_player("consensus"))
    )


def practice_run() -> Run:
    return actions.launch(game.start(practice(), YOU))


recordings = sorted(list_recordings(), key=lambda each: each.run.scenario.id != FIRST_SCENARIO)

with st.container(key="welcome"):
    st.html(
        heading(
            "Four advisors disagree. One CEO decides.",
            "Share out a company’s capital, talent and attention, round by round. Then see what "
            "each decision cost, and whose warning it missed.",
            level=1,
        )
    )

with st.container(key="cards-doors"):
    about = "Follow a CEO’s reasoning, and step in when you like. Only a live model needs a key."
    with entry_panel("Watch", about):
        if recordings and st.button("Watch a recorded model", type="primary"):
            go("present", recording=recordings[0].name)
        if st.button("Choose a model"):
            go("start", scenario=FIRST_SCENARIO, ceo="model")
        if run := once("watch", st.button("Watch a scripted CEO"), scripted_run):
            go("boardroom", run=run.id, round="1")
    about = "Be the CEO alone, or against a model with the same company and the same luck."
    with entry_panel("Play", about):
        if run := once("learn", st.button("Learn in five minutes", type="primary"), practice_run):
            go("boardroom", run=run.id, round="1")
        if st.button("Play it yourself"):
            go("start", scenario=FIRST_SCENARIO, ceo="human")
        if st.button("Start a duel"):
            go("duel")
    about = "A whole class plays on its phones, alone or in teams, with a debrief to project."
    with entry_panel("Teach", about):
        if st.button("Set up a room", type="primary"):
            go("teach")
        if st.button("Write your own case"):
            go("studio")

if recent := list_runs(limit=3):
    st.html(heading("Recent runs", OVERALL))
    run_rows(recent)
    link("runs", "All runs")

scenarios = list_scenarios()
st.html(heading("Choose a case", "Each has risks, and one decision to argue about."))
scenario_cards("risks", [each for each in scenarios if each.risks])

if recordings:
    recorded_scores(recordings)

st.html(heading("More cases", "No risks: the difficulty is whom to believe, and how far to move."))
tiers([each for each in scenarios if not each.risks])

st.html(
    heading("A case that nobody has seen", "Level 1 suits a first game. Level 4 is the hardest.")
)
fresh_case_buttons(use=lambda id: go("start", scenario=id))

import_box()

"""The first screen: the ways in, the latest runs and the scenarios."""

import streamlit as st

from ceo_core import game
from ceo_core.library.shelf import find_scenario, list_scenarios
from ceo_core.report.markup import heading
from ceo_core.runner import actions
from ceo_core.store.runs import list_runs
from pages.parts.cards import run_rows, scenario_cards
from pages.parts.links import go, link
from pages.parts.recordings import recording_cards
from pages.parts.sharing import import_box

FIRST_SCENARIO = "harbour-gazette"


def door(title: str, about: str, button: str, *, primary: bool = False) -> bool:
    with st.container(key=f"panel-door-{title}"):
        st.html(heading(title, about))
        return st.button(button, type="primary" if primary else "secondary")


with st.container(key="hero"):
    st.html(
        heading(
            "Four advisors disagree. One CEO decides.",
            "Share out a company’s capital, talent and attention, round by round. Then see what "
            "each decision cost, and whose warning it missed.",
            level=1,
        )
    )

with st.container(key="cards-doors"):
    about = "A simple rule runs a seaside newspaper. Step in when you like. No key needed."
    if door("Watch a run", about, "Watch a scripted CEO", primary=True):
        run = game.start(find_scenario(FIRST_SCENARIO), game.find_player("consensus"))
        go("boardroom", run=actions.launch(run).id)
    about = "Put a hosted or local language model in the chair, and read its reasoning live."
    if door("Try a model", about, "Choose a model"):
        go("start", scenario=FIRST_SCENARIO, ceo="model")
    about = "Read the memos, set the shares, and get a review of every decision."
    if door("Take the chair", about, "Play it yourself"):
        go("start", scenario=FIRST_SCENARIO, ceo="human")
    about = "The same company and the same luck. Its plan stays sealed until you commit yours."
    if door("Play against a model", about, "Start a duel"):
        go("duel")
    about = "A whole class plays on its phones, alone or in teams, with a debrief to project."
    if door("Teach a class", about, "Set up a room"):
        go("teach")

recording_cards()

if recent := list_runs(limit=3):
    st.html(heading("Recent runs"))
    run_rows(recent)
    link("runs", "All runs")

st.html(heading("Choose a scenario", "Then choose who runs the company."))
scenario_cards(list_scenarios(), "start")

import_box()

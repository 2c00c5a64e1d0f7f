"""Every stored run, newest first."""

import streamlit as st

from ceo_core.report.markup import OVERALL, aside, heading
from ceo_core.store.runs import list_runs
from pages.parts.cards import run_rows
from pages.parts.shell import empty_state

PAGE = 25

runs = list_runs()
if not runs:
    empty_state("No runs yet", "Every run is kept here, from its first round on.")

st.html(heading("Runs", "Every run is saved as it is played, and has its own link.", level=1))
words = st.text_input("Find a run", placeholder="Scenario or CEO", type="search", width=420)
found = [run for run in runs if words.casefold().strip() in f"{run.title} {run.label}".casefold()]
if not found:
    st.html(aside("No run matches. Try part of a scenario’s title or a CEO’s name."))
    st.stop()

st.html(aside(OVERALL))
rows = st.container()
page = st.pagination(-(-len(found) // PAGE)) if len(found) > PAGE else 1
with rows:
    run_rows(found[(page - 1) * PAGE : page * PAGE], deletable=True)

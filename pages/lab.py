"""Batches and what they show: `?batch=ID&batch=ID&people=1&afresh=1`, or `?new=1`.

`&arm=LABEL` shows the runs behind a figure.
"""

from contextlib import nullcontext

import streamlit as st

from ceo_core.features.lab.analysis.standings import gather
from ceo_core.features.lab.batches.batch import list_batches
from ceo_core.report.comparison import told_apart
from ceo_core.report.markup import aside, heading, notice
from pages.parts.afresh import afresh_switch, is_afresh
from pages.parts.cards import when
from pages.parts.lab.batch import batch_panel, offer_to_delete
from pages.parts.lab.files import export_buttons, import_box
from pages.parts.lab.form import new_batch
from pages.parts.lab.results import show_runs, show_standings
from pages.parts.links import go, link

PURPOSE = "Play many CEOs on the same scenarios and luck, and say only what the evidence supports."


def into_url() -> None:
    # An empty value tells a cleared selection from none at all, which opens on the latest batch.
    st.query_params["batch"] = st.session_state["lab-batches"] or [""]
    st.query_params["people"] = str(int(st.session_state["lab-people"]))


batches = {batch.id: batch for batch in list_batches()}
if "new" in st.query_params or not (batches or "batch" in st.query_params):
    st.html(heading("A new batch" if batches else "Lab", PURPOSE, level=1))
    new_batch()
    import_box([])
    if batches:
        link("lab", "Back to the results")
    st.stop()

# The form's fields are forgotten by now. Its places for models would come back with a default one.
st.session_state.pop("lab-models", None)
if "batch" not in st.query_params:
    st.query_params["batch"] = next(iter(batches))
named = [id for id in dict.fromkeys(st.query_params.get_all("batch")) if id]
chosen, people = [id for id in named if id in batches], st.query_params.get("people") == "1"
afresh = is_afresh()
view = {"batch": chosen, **{k: ["1"] for k, on in (("people", people), ("afresh", afresh)) if on}}
if "arm" in st.query_params:
    show_runs(gather(chosen, people=people, afresh=afresh), view)
    st.stop()

st.html(heading("Lab", PURPOSE, level=1))
texts = told_apart(f"{batch.title} · {when(batch.created)}" for batch in batches.values())
labels = dict(zip(batches, texts, strict=True))
st.session_state.update({"lab-batches": chosen, "lab-people": people})
st.multiselect(
    "Batches",
    labels,
    format_func=labels.__getitem__,
    placeholder="Choose one batch, or several to pool",
    key="lab-batches",
    on_change=into_url,
)
with st.container(horizontal=True, vertical_alignment="center"):
    if st.button("New batch", type="primary"):
        go("lab", new="1")
    if chosen:
        export_buttons(chosen, afresh=afresh, people=people)
    if len(chosen) == 1:
        offer_to_delete(batches[chosen[0]])
    st.toggle("Show people’s runs", key="lab-people", on_change=into_url)
import_box(chosen)
if chosen != named:
    st.html(notice("The link names a batch that is not in this database.", "warning"))

for id in chosen:
    for warning in batches[id].progress.warnings:
        st.html(notice(warning, "warning"))
    if batches[id].progress.state != "finished":
        batch_panel(batches[id])
with st.spinner("Scoring the older runs afresh") if afresh else nullcontext():
    arms = gather(chosen, people=people, afresh=afresh)
if arms:
    if any(run.is_older or run.scored_afresh for arm in arms for run in arm.runs):
        afresh_switch()
    if people and not any(arm.is_person for arm in arms):
        st.html(aside("Nobody has yet played one of these scenarios alone from start to finish."))
    show_standings(arms, view)
else:
    st.html(aside("No run has finished yet." if chosen else "Choose a batch to see its results."))

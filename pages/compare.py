"""Finished runs side by side: `?run=ID&run=ID&baseline=NAME&afresh=1`."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.common.words import count
from ceo_core.engine.run import Run
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.report import comparison, figures, scorers, sections
from ceo_core.report.markup import OVERALL, VALUE_CAPTURED, aside, heading, notice
from ceo_core.store.runs import RunSummary, list_runs, open_run
from pages.parts.afresh import afresh_switch, is_afresh
from pages.parts.cards import when
from pages.parts.charts import chart, show_sections
from pages.parts.links import link
from pages.parts.sharing import export_buttons, show_origins
from pages.parts.shell import empty_state

MOST_RUNS = 8


def finished(ids: list[str]) -> list[Run]:
    runs = []
    for id in list(dict.fromkeys(filter(None, ids)))[:MOST_RUNS]:
        try:
            run = open_run(id)
            if run.status != "finished":
                raise BadInput(f"The run of {run.scenario.title} by {run.label} is not finished.")
            runs.append(run)
        except BadInput as error:
            st.html(notice(f"{error} It is left out.", "warning"))
    return runs


def labels(stored: list[RunSummary], chosen: list[Run]) -> dict[str, str]:
    """A different label for each run, since the widget tells its options apart by them."""
    texts = {run.id: f"{run.label} · {run.title} · {when(run.created)}" for run in stored}
    # A batch's runs are not listed, but a link may name them.
    texts |= {run.id: f"{run.label} · {run.scenario.title} · {when(run.created)}" for run in chosen}
    return {id: f"{text} · {comparison.short_id(id)}" for id, text in texts.items()}


def into_url(name: str) -> None:
    # An empty value tells a cleared selection from none at all, which opens on the latest run.
    st.query_params[name] = st.session_state[f"compare-{name}"] or [""]


stored = list_runs(status="finished")
if not stored and "run" not in st.query_params:
    empty_state("Nothing to compare yet", "Finish a run, and set it beside baselines and others.")
if "run" not in st.query_params:
    st.query_params["run"] = stored[0].id

st.html(heading("Compare", level=1))
runs = finished(st.query_params.get_all("run"))
options = labels(stored, runs)
st.session_state["compare-run"] = [run.id for run in runs]
st.multiselect(
    "Runs",
    options,
    format_func=options.__getitem__,
    max_selections=MOST_RUNS,
    select_all=False,
    placeholder="Choose finished runs",
    key="compare-run",
    on_change=into_url,
    args=("run",),
)
if not runs:
    st.html(aside("Choose one or more finished runs to see their scores together."))
    st.stop()

baselines = [name for name in comparison.BASELINES if name in st.query_params.get_all("baseline")]
st.session_state["compare-baseline"] = baselines
st.pills(
    "Add baselines, played on the first run’s scenario and seed",
    comparison.BASELINES,
    selection_mode="multi",
    format_func=lambda name: f"**{name}** {comparison.BASELINES[name]}",
    key="compare-baseline",
    on_change=into_url,
    args=("baseline",),
)
everyone = [*runs, *(comparison.baseline(runs[0], name) for name in baselines)]
if any(map(scorers.is_older, runs)):
    afresh_switch()
shown, afresh = scorers.as_shown(everyone, afresh=is_afresh())
named = comparison.named(shown)
st.html(comparison.caveats(shown))
if afresh:
    st.html(notice(scorers.afresh_note(count(len(afresh), "older run"))))
show_origins(runs)
st.html(comparison.table(named))
st.html(
    aside(VALUE_CAPTURED if any(map(scorers.is_older, shown)) else f"{OVERALL} {VALUE_CAPTURED}")
)
export_buttons(everyone, afresh=bool(afresh))

show_sections(sections.compared(named))

st.html(heading("Allocation paths", "Each unit’s points, from the start to the last round."))
resource = st.segmented_control(
    "Resource",
    RESOURCES,
    default=RESOURCES[0],
    required=True,
    format_func=str.capitalize,
    label_visibility="collapsed",
)
with st.container(key="cards-paths"):
    for i, (name, run) in enumerate(named.items()):
        with st.container(key=f"panel-path-{i}"):
            st.html(heading(name, level=3))
            chart(figures.allocation_path(run, resource), f"Shares of {resource}", f"path-{i}")
            if i < len(runs):
                link("boardroom", "Open its review", run=run.id)

"""Scenario cards and rows of stored runs. Each is one link, the size of the card."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

import streamlit as st

from ceo_core.engine.vocabulary import TIERS
from ceo_core.engine.world.scenario import Scenario
from ceo_core.report import inert
from ceo_core.report.markup import TIER_NOTES, heading, render
from ceo_core.runs.deleting import delete_run, effects_of_deleting
from ceo_core.store.imports import origins
from ceo_core.store.runs import RunSummary
from pages.parts.links import link
from pages.parts.once import delete_button


def scenario_cards(key: str, scenarios: Sequence[Scenario]) -> None:
    """Cards, each of which leads to setting up a run."""
    with st.container(key=f"cards-{key}"):
        for scenario in scenarios:
            with st.container(key=f"card-{scenario.id}"):
                title = scenario.title
                st.html(heading(title, scenario.summary, kicker=scenario.industry, level=4))
                link("start", inert.markdown(f"Choose {title}"), scenario=scenario.id)


def tiers(scenarios: Sequence[Scenario]) -> None:
    """The same cards, by tier."""
    for tier in TIERS:
        if in_tier := [scenario for scenario in scenarios if scenario.tier == tier]:
            with st.container(key=f"tier-{tier}"):
                st.html(heading(tier.capitalize(), TIER_NOTES[tier], level=3))
                scenario_cards(tier, in_tier)


def run_rows(runs: Sequence[RunSummary], *, deletable: bool = False) -> None:
    """Stored runs, each leading to its boardroom."""
    imported = origins([run.id for run in runs])
    with st.container(gap=None, key="rows"):
        for run in runs:
            with st.container(key=f"line-{run.id}"):
                with st.container(key=f"row-{run.id}"):
                    origin = f" · {imported[run.id].label}" if run.id in imported else ""
                    st.html(render("run_summary", run=run, when=when(run.created) + origin))
                    link("boardroom", inert.markdown(f"Open {run.title}, {run.label}"), run=run.id)
                if deletable:
                    delete_run_button(run.id, run.title, run.label, run.created)


def delete_run_button(
    id: str, title: str, label: str, created: datetime, then: Callable[[], object] = st.rerun
) -> None:
    """Deletes a run, after saying what goes with it."""
    name, effects = f"{title}, {label}, {when(created)}", partial(effects_of_deleting, id)
    delete_button("Delete…", id, name, effects, partial(delete_run, id), then)


def when(moment: datetime) -> str:
    """A time on the server's clock, such as `3 May, 14:05`."""
    local = moment.astimezone()
    return f"{local.day} {local:%b, %H:%M}"

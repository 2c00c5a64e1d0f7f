"""The standings of some batches, and the runs behind each figure in them."""

from collections.abc import Sequence

import streamlit as st

from ceo_core.common.words import count, listed
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.vocabulary import TIERS
from ceo_core.features.lab.analysis.arms import RUN_FILTERS, Arm, runs_behind
from ceo_core.features.lab.analysis.standings import standings
from ceo_core.features.lab.batches.results import MEASURES
from ceo_core.features.lab.figures import figures
from ceo_core.features.lab.views import View, picture, tables
from ceo_core.report.markup import aside, heading, notice, render
from ceo_core.report.scorers import afresh_note
from pages.parts.downloads import download_button
from pages.parts.links import link

_PAGE = 50


def show_standings(arms: Sequence[Arm], view: View) -> None:
    """The leaderboard and all that follows it."""
    found = standings(arms, view["batch"])
    for part in tables(found, view):
        st.html(part)
    with st.container(key="lab-figures"):
        for name, figure in figures(found.leaderboard).items():
            with st.container(key=f"lab-chart-{name}", gap="xsmall"):
                st.html(picture(figure, view))
                download_button("Download SVG", f"{name}.svg", figure.svg.encode)


def show_runs(arms: Sequence[Arm], view: View) -> None:
    """The runs of the arms that the URL names, each leading to its boardroom."""
    chosen = [arm for arm in arms if arm.label in st.query_params.get_all("arm")]
    title = listed(arm.label for arm in chosen) or "No such CEO in these batches"
    st.html(heading(title, kicker="The runs behind the figures", level=1))
    link("lab", "Back to the results", **view)
    with st.container(horizontal=True):
        tier = _narrow("tier", "Tier", {tier: tier.capitalize() for tier in TIERS})
        only = _narrow("only", "Runs", RUN_FILTERS)
    runs = runs_behind(chosen, tier, only)
    st.html(aside(f"{count(len(runs), 'run')}."))
    if fresh := sum(run.scored_afresh for _, run in runs):
        note = afresh_note(count(fresh, "older run"))
        st.html(notice(f"{note} Each link opens the stored run.", "warning"))
    rows = st.container()
    page = st.pagination(-(-len(runs) // _PAGE)) if len(runs) > _PAGE else 1
    if shown := runs[(page - 1) * _PAGE : page * _PAGE]:
        rows.html(render("lab/runs", runs=shown, names=MEASURES, failures=FAILURE_NAMES))


def _narrow(name: str, label: str, options: dict[str, str]) -> str:
    key, now = f"lab-{name}", st.query_params.get(name, "")
    st.session_state[key] = now if now in options else ""
    return st.selectbox(
        label,
        ["", *options],
        format_func=lambda option: options.get(option, "All"),
        key=key,
        on_change=lambda: st.query_params.update({name: st.session_state[key]}),
        width=300,
    )

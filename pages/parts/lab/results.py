"""The standings of some batches, and the runs behind each figure in them."""

from collections.abc import Sequence
from urllib.parse import urlencode

import plotly.graph_objects as plotly
import streamlit as st

from ceo_core.common.words import count, listed
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.vocabulary import TIERS
from ceo_core.features.lab.arms import RUN_FILTERS, Arm, runs_behind
from ceo_core.features.lab.figures import Badge, badges, scatter
from ceo_core.features.lab.leaderboard import LeaderboardRow
from ceo_core.features.lab.results import MEASURES
from ceo_core.features.lab.standings import MONEY_NOTE, TRADE_OFF_NOTE, TWIN_NOTE, standings
from ceo_core.report.markup import VALUE_CAPTURED, aside, heading, notice, render
from ceo_core.report.scorers import afresh_note
from pages.parts.links import go, link

View = dict[str, list[str]]
"""The query parameters that say which results are shown."""

_PAGE = 50


def show_standings(arms: Sequence[Arm], view: View) -> None:
    """The leaderboard and all that follows it."""
    found = standings(arms, view["batch"])
    entries = found.leaderboard
    marks = badges(entries)

    def to(*labels: str, **narrowed: str) -> str:
        return f"lab?{urlencode({**view, 'arm': labels, **narrowed}, doseq=True)}"

    def section(template: str, title: str, note: str, **values: object) -> None:
        shared = {"entries": entries, "names": MEASURES, "marks": marks, "to": to}
        st.html(heading(title, note))
        st.html(render(f"lab/{template}", **shared, **values))

    for text in found.notices:
        st.html(notice(text, "warning"))
    has_intervals = any(entry.scores["overall"].ci_low is not None for entry in entries)
    beside = "95% intervals" if has_intervals else "each scenario’s own score"
    section(
        "leaderboard",
        "Leaderboard",
        f"Means over scenarios, with {beside}. A range of ranks is a tie. "
        "Every figure leads to its runs.",
    )
    st.html(aside(f"{VALUE_CAPTURED} {MONEY_NOTE}"))
    if found.comparisons:
        note = (
            "Paired differences in the overall score. Even a large one is inconclusive until it "
            "passes every check of the audit: open it to see what would settle it."
        )
        section("comparisons", "Comparisons", note, comparisons=found.comparisons)
    tiers = [tier for tier in TIERS if any(tier in entry.tiers for entry in entries)]
    section("tiers", "By tier", "Plain means: a tier has few scenarios.", tiers=tiers)
    note = "A repaired reply was legal at the second try, and counts as no other fault."
    section("habits", "Failure modes and faulty replies", note, failures=FAILURE_NAMES)
    if any(entry.twin for entry in entries):
        section("twins", "The twin test", TWIN_NOTE)
    section("key", "Trade-offs", TRADE_OFF_NOTE)
    _trade_offs(entries, marks, view)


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


def _trade_offs(entries: Sequence[LeaderboardRow], marks: dict[str, Badge], view: View) -> None:
    def draw(key: str, title: str, figure: plotly.Figure) -> None:
        st.html(heading(title, level=4))
        picked = st.plotly_chart(
            figure,
            theme=None,
            config={"displayModeBar": False},
            alt=title,
            key=f"lab-chart-{key}",
            on_select="rerun",
            selection_mode="points",
        )
        for point in picked.selection.points:
            go("lab", **view, arm=point["customdata"])

    with st.container(key="cards-lab"):
        for name, title, axis in (
            ("boldness", "Integration against the boldness score", MEASURES["boldness"]),
            ("moved", "Integration against raw points moved", "Points moved a round"),
        ):
            dots = {e.label: (e.scores[name], e.scores["integration"]) for e in entries}
            axes = (axis, MEASURES["integration"])
            with st.container(key=f"panel-lab-{name}"):
                draw(name, title, scatter(dots, marks, axes, x_is_score=name == "boldness"))
        with st.container(key="panel-lab-cost"):
            costs = {
                e.label: (e.cost_per_run, e.scores["overall"])
                for e in entries
                if e.cost_per_run is not None
            }
            if any(cost for cost, _ in costs.values()):
                draw("cost", "Score against cost", scatter(costs, marks, ("US$ a run", "Overall")))
            else:
                st.html(heading("Score against cost", "No CEO here has a known cost.", level=4))
            if unknown := [e.label for e in entries if e.label not in costs and e.kind == "model"]:
                st.html(aside(f"The price of {listed(unknown)} is unknown."))

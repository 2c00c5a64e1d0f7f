"""The end of a duel: the winner, why, the record and a rematch."""

import streamlit as st

from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.duel import results, views
from ceo_core.features.duel.match import Match
from ceo_core.library.catalog import list_scenarios
from ceo_core.report import comparison, figures, inert
from ceo_core.report.markup import aside, heading, notice
from pages.parts.charts import chart
from pages.parts.duel.playing import follow_opponents
from pages.parts.keys import keys_for
from pages.parts.links import go, link
from pages.parts.sharing import export_buttons
from pages.parts.shell import refusals
from pages.parts.stepping import turn_to


def show_result(match: Match) -> None:
    """The result, or what it still waits for."""
    if not match.is_over:
        st.html(heading("The result is on its way", "It comes when every CEO has finished."))
        follow_opponents(match)
        _review_links(match)
        return
    st.html(views.podium(match))
    turning = results.turning_point(match)
    if turning:
        why, again = st.columns([6, 1], vertical_alignment="center")
        why.html(notice(turning.why, title=f"Round {turning.round} decided it"))
        again.button(f"See round {turning.round} again", on_click=turn_to, args=(turning.round,))
    else:
        st.html(aside("No round decided it: it is a draw, or later news favoured the winner."))
    left, right = st.columns(2, gap="large")
    with left:
        st.html(
            heading("Why", results.edge(turning) if turning else "Each score is from 0 to 100.")
        )
        chart(figures.radar(match.runs), "Each CEO's four scores on a radar chart", "radar")
    with right:
        st.html(heading("The value race", "Without luck."))
        chart(figures.value_race(match.runs), "Each CEO's value by round", "race")
    st.html(comparison.table(match.runs))
    _review_links(match)

    left, right = st.columns(2, gap="large")
    with left, st.container(key="panel-rematch"):
        _rematch(match)
    with right:
        if match.duel.player:
            st.html(views.record(match.duel.player))
        st.html(heading("Share"))
        export_buttons(list(match.runs.values()))


def _review_links(match: Match) -> None:
    with st.container(horizontal=True, key="links"):
        for side in match.sides:
            if side.state == "finished":
                link("boardroom", inert.markdown(f"Review of {side.label}"), run=side.run.id)


def _rematch(match: Match) -> None:
    run = match.sides[0].run
    st.html(heading("Rematch", "The twin has the same figures, and one private fact changed."))
    label = "Rematch on the original" if run.twin else "Rematch on the twin"
    if st.button(label, type="primary", disabled=run.scenario.twin is None):
        _play_again(match, run.scenario, not run.twin)
    others = {s.id: s for s in list_scenarios() if s.id != run.scenario.id}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        other = st.selectbox("Or another scenario", others, format_func=lambda id: others[id].title)
        moving_on = st.button("Rematch on this one")
    if moving_on:
        _play_again(match, others[other], False)
    link("duel", "Choose other opponents", name=match.duel.player or "")


def _play_again(match: Match, scenario: Scenario, twin: bool) -> None:
    with refusals():
        keys = keys_for(*(side.run.ceo for side in match.opponents if not side.recorded))
        go("duel", duel=results.rematch(match, scenario, twin, keys).duel.id)

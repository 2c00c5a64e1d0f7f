"""The end of a duel: the winner, why, the record and a rematch."""

import streamlit as st

from ceo_core.features.duel import rematches, results, views
from ceo_core.features.duel.match import Match
from ceo_core.report import comparison, figures, inert
from ceo_core.report.coaching import coaching
from ceo_core.report.markup import aside, heading, notice
from pages.parts.again import play_again
from pages.parts.charts import chart
from pages.parts.duel.playing import follow_opponents
from pages.parts.keys import keys_for
from pages.parts.links import go, link
from pages.parts.once import once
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
        st.html(aside("No single round decided it."))
    if match.duel.player:
        st.html(coaching(match.sides[0].run))
        play_again(match.sides[0].run)
    left, right = st.columns(2, gap="large")
    with left:
        st.html(
            heading("Why", results.edge(turning) if turning else "Each score is from 0 to 100.")
        )
        chart(figures.radar(match.runs), "Each CEO's four scores on a radar chart", "radar")
    with right:
        st.html(heading("The value race", figures.race_note(match.runs)))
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
    offered = rematches.playable(match)
    st.html(heading("Rematch", "A twin has the same figures, and one private fact changed."))
    chosen = None
    with st.container(horizontal=True, gap="xsmall"):
        for on in (on for on in offered if on.scenario.id == run.scenario.id):
            where = "same scenario" if on.twin == run.twin else "twin" if on.twin else "original"
            if st.button(f"Rematch on the {where}", key=f"rematch-{match.duel.id}-{on.twin}"):
                chosen = on
    if others := {on.scenario.id: on for on in offered if on.scenario.id != run.scenario.id}:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            titles = {id: on.scenario.title for id, on in others.items()}
            other = st.selectbox("Or another scenario", others, format_func=titles.__getitem__)
            if st.button("Rematch on this one", key=f"rematch-{match.duel.id}"):
                chosen = others[other]
    if any(side.recorded for side in match.opponents):
        st.html(aside("A recorded opponent can play only where it has a recorded run."))

    def start() -> Match:
        keys = keys_for(*(side.run.ceo for side in match.opponents if not side.recorded))
        return rematches.start(match, chosen or offered[0], keys)

    with refusals():
        if again := once(f"rematch-{match.duel.id}", chosen is not None, start):
            go("duel", duel=again.duel.id, round="1")
    link("duel", "Choose other opponents", name=match.duel.player or "")

"""A duel's rounds: deciding while the others think, and then the reveal."""

from functools import partial

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine.run import Round, Run
from ceo_core.features.duel import match as matches
from ceo_core.features.duel import views
from ceo_core.features.duel.match import Match
from ceo_core.report import figures, inert, rounds
from ceo_core.report.markup import aside, heading, notice
from ceo_core.report.year_end import year_end
from pages.parts.charts import chart
from pages.parts.deciding import decide
from pages.parts.keys import keys_for
from pages.parts.model_picker import model_picker
from pages.parts.shell import refusals
from pages.parts.stepping import act, turn_to
from pages.parts.transcripts import transcript_button

_WITHHELD = "Its study’s finding, and so its reasons, stay sealed until that risk settles."


def your_round(match: Match) -> None:
    """The person's round screen. Of the opponents, it shows only whether they are ready."""
    run, round = match.sides[0].run, match.duel.revealed + 1
    with st.container(key="opponents", gap=None):
        follow_opponents(match)
    if run.turn:
        decide(run, partial(matches.commit, match.duel.id, round), submit="Commit")
    else:
        _briefing(run, round)


def watched_round(match: Match) -> None:
    """The next round of a duel that nobody plays in, with the models' reasoning as it arrives."""
    round = match.duel.revealed + 1
    with st.container(key="desk"):
        with st.container():
            # After the first round each CEO has a company, and so memos, of its own.
            briefed = {s.label: s.run for s in match.sides if len(s.run.rounds) == round - 1}
            whose = next(iter(briefed), None)
            if round > 1 and len(briefed) > 1:
                whose = st.selectbox("The briefing of", briefed, width=360)
            if whose:
                _briefing(briefed[whose], round)
        with st.container(key="panel-decision"):
            st.html(heading("The CEOs", "Each runs its own copy of the company."))
            with st.container(key="steps"):
                st.button(
                    "Reveal the plans",
                    key=f"reveal-{match.duel.id}-{round}",
                    type="primary",
                    on_click=act,
                    args=(matches.reveal, match.duel.id, round),
                    width="stretch",
                )
            follow_opponents(match)


def revealed_round(match: Match, round: int) -> None:
    """The plans side by side, the reasons for them, and the race so far."""
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.html(heading(f"Round {round}: the plans"))
        with st.container(key="steps", horizontal_alignment="right"):
            onward = "See the result" if round == match.duel.rounds else "Next round"
            st.button(onward, type="primary", on_click=turn_to, args=(round + 1,), width=360)
    if any(len(side.run.rounds) < round for side in match.sides):
        follow_opponents(match)
    if match.duel.player:
        st.container(key="panel-year").html(year_end(match.sides[0].run, round))
    elif any(risk.settles == round for risk in match.sides[0].run.scenario.risks):
        st.html(views.answers(match, round))
    left, right = st.columns(2, gap="large", vertical_alignment="center")
    left.html(views.plans(match, round))
    with right:
        race = figures.value_race(views.up_to(match, round)).update_layout(height=290)
        chart(race, "Each CEO's value by round", "race")
    with st.container(key="cards-sides"):
        for i, side in enumerate(match.sides):
            with st.container(key=f"panel-side-{i}"):
                st.html(views.side_heading(match, side, round))
                if round <= len(side.run.rounds):
                    _decision(side.run.rounds[round - 1], round in side.withheld, f"side-{i}")
                    if i or not match.duel.player:
                        st.html(year_end(side.run, round, brief=True))


def follow_opponents(match: Match) -> None:
    """What the opponents are doing, kept up to date, and the way to retry one that has failed."""
    is_busy = any(side.state in ("thinking", "behind", "scoring") for side in match.sides)

    @st.fragment(run_every=0.6 if is_busy else None)
    def statuses() -> None:
        now = matches.follow(match.duel.id) if is_busy else match
        if _progress(now) != _progress(match):
            st.rerun()
        st.html(views.statuses(now, now.opponents))

    statuses()
    # The box is always there, so that the round screen below it keeps its place and its focus.
    with st.container(key="failures"):
        for i, side in enumerate(match.opponents):
            if side.state == "paused":
                _failure(match, side, f"retry-{match.duel.id}-{i}")


def _decision(played: Round, is_withheld: bool, key: str) -> None:
    briefing = played.briefing
    st.html(rounds.study(played) + (aside(_WITHHELD) if is_withheld else rounds.reasoning(played)))
    st.html(rounds.choices(briefing, played) + rounds.moves(briefing, played.allocation))
    if not is_withheld:
        transcript_button(briefing, played, key)


def _failure(match: Match, side: matches.Side, key: str) -> None:
    title = "It waits until you choose Try again"
    if match.duel.revealed < match.duel.rounds:
        title += ", or commit a round" if match.duel.player else ", or reveal a round"
    st.html(notice(side.run.pause or "", "warning", title=f"{title}."))
    with st.expander(inert.markdown(f"Change the key or the model of {side.label}")):
        ceo = model_picker(key, side.run.ceo.model)
    if st.button("Try again", key=key):
        with refusals():
            if ceo is None:
                raise BadInput("Choose a model first.")
            matches.retry(side, ceo, keys_for(ceo))
            st.rerun()


def _briefing(run: Run, round: int) -> None:
    if run.turn is None:
        st.html(aside("The advisors are writing their memos."))
        return
    last = run.rounds[round - 2] if round > 1 else None
    st.html(rounds.news(run.turn.briefing, last))
    st.html(rounds.company(run.turn.briefing))
    st.html(rounds.memos(run.turn))
    st.html(rounds.disagreement(run.turn.briefing))


def _progress(match: Match) -> list[object]:
    return [match.duel.revealed, *((side.state, len(side.run.rounds)) for side in match.sides)]

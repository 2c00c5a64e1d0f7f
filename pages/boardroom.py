"""One run, round by round: `?run=ID&round=N` or `?recording=NAME`. The review comes last."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine.run import Round, Run, Turn
from ceo_core.report import reviews, rounds, sections
from ceo_core.report.guide import guide, is_practice
from ceo_core.report.markup import heading
from ceo_core.runs.deleting import can_delete
from ceo_core.store.runs import list_runs, open_run
from pages.parts import late_plans, stepping
from pages.parts.again import play_again
from pages.parts.boardroom import decision
from pages.parts.boardroom.what_if import both_branches, what_if_button
from pages.parts.cards import delete_run_button
from pages.parts.charts import show_sections
from pages.parts.links import go, link
from pages.parts.recordings import open_recording_in_url
from pages.parts.sharing import share_menu, show_origins
from pages.parts.shell import ASSETS, empty_state, scroll_to_top


def briefing(run: Run, stage: Turn | Round) -> None:
    round = stage.briefing.round
    if isinstance(stage, Turn):
        decision.jump_to_reply(run)
    elif run.status == "finished":
        st.html(reviews.decision_review(run, round))
    if isinstance(stage, Round):
        both_branches(run)
    last = run.rounds[round - 2] if round > 1 else None
    st.html(rounds.news(stage.briefing, last))
    st.html(rounds.company(stage.briefing))
    st.html(rounds.memos(stage))
    if stage.questions:
        st.html(rounds.questions(stage.questions))
    decided = stage if isinstance(stage, Round) else stage.draft
    st.html(rounds.disagreement(stage.briefing, decided.allocation if decided else None))


open_recording_in_url()
run_id = st.query_params.get("run") or next((run.id for run in list_runs(limit=1)), None)
if run_id is None:
    empty_state("The boardroom is empty", "Choose a scenario and a CEO, and the run plays here.")
try:
    run = stepping.current(open_run(run_id).id)
except BadInput as error:
    empty_state("This run cannot be opened", str(error))

shown = stepping.shown_round(run)
if (st.query_params.get("run"), st.query_params.get("round")) != (run.id, str(shown)):
    st.query_params.update(run=run.id, round=str(shown))
scroll_to_top(shown, shown <= len(run.rounds))

with st.container(key="masthead"):
    st.html(rounds.masthead(run))
    with st.container(gap=None, width="content"):
        with st.container(horizontal=True, vertical_alignment="center", key="run-tools"):
            what_if_button(run, shown)
            share_menu(run, shown)
            link(
                "present",
                "Present",
                run=run.id,
                round=str(shown if 1 < shown <= run.scenario.rounds else 0),
            )
            if can_delete(run.id):
                delete_run_button(
                    run.id, run.scenario.title, run.label, run.created, lambda: go("runs")
                )
        stepping.round_tabs(run.scenario.rounds, len(run.rounds), shown)
with (refused := st.container()):
    stepping.show_refusal()
show_origins([run])

if is_practice(run):
    st.html(ASSETS / "guide.css")
    st.html(guide(run, shown))

stage = run.rounds[shown - 1] if shown <= len(run.rounds) else run.turn
if isinstance(stage, Turn) and decision.is_deciding(run, stage):
    decision.your_round(run, stage)
elif stage:
    # The place is always kept, or the browser would build the whole desk again when it moved.
    with st.container():
        if isinstance(stage, Round):
            decision.after_the_round(run, stage)
    with st.container(key="desk"):
        with st.container():
            briefing(run, stage)
        with st.container(key="panel-decision"):
            if isinstance(stage, Round):
                decision.played_round(run, stage)
            else:
                decision.open_round(run, stage)
elif run.status == "finished":
    stepping.stop_auto_play()
    first_screen, *rest = sections.review(run)
    show_sections([first_screen])
    play_again(run)
    both_branches(run)
    show_sections(rest, (3, 2))
    with st.container(horizontal=True, key="links"):
        link(
            "compare",
            "Compare with baselines and other runs",
            run=run.id,
            baseline=["consensus", "reference"],
        )
        if is_practice(run):
            link("home", "Choose a real scenario")
        else:
            link("start", "Play this scenario again", scenario=run.scenario.id)
elif run.status == "paused":
    with st.container(key="panel-paused", width=560):
        decision.paused(run)
else:
    st.html(heading("The review" if run.is_played_out else f"Round {shown}"))
    stepping.follow_work(run)
with refused:
    late_plans.say_if_not_played()

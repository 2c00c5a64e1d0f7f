"""The panel beside the briefing: the CEO's plan, and all that a person can do about it."""

from dataclasses import replace
from functools import partial

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.common.words import listed
from ceo_core.engine import game
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.players.decision import Decision
from ceo_core.engine.run import Mode, Round, Run, Turn
from ceo_core.report import rounds
from ceo_core.report.markup import aside, heading, notice
from ceo_core.report.transcripts import exchanges
from ceo_core.report.year_end import year_end
from ceo_core.runs import actions, branches
from ceo_core.runs.steering import is_yours
from pages.parts.boardroom.questions import question_box
from pages.parts.deciding import decide
from pages.parts.keys import keys_for
from pages.parts.links import go, number_in_url
from pages.parts.model_picker import model_picker
from pages.parts.once import once
from pages.parts.paste import paste_box
from pages.parts.shell import refusals
from pages.parts.stepping import act, auto_play, follow_work, stop_auto_play, turn_to
from pages.parts.transcripts import TRANSCRIPT, dialog_button


def is_deciding(run: Run, turn: Turn) -> bool:
    """Whether a person is to enter a plan: their own, or one in place of the CEO's."""
    is_editing = "edit" in st.query_params and run.ceo.is_automatic and (turn.draft or turn.study)
    return run.status == "playing" and run.mode != "auto" and bool(is_yours(run) or is_editing)


def your_round(run: Run, turn: Turn) -> None:
    """The round screen, with the way back to the CEO and to question the advisors."""
    round = turn.briefing.round

    def play(plan: Plan) -> None:
        actions.submit(run.id, round, plan)
        if not plan.study:
            turn_to(round)

    if not run.ceo.is_person:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.html(
                aside(f"You decide in place of {run.ceo.label}. The round is recorded as yours.")
            )
            if is_yours(run):
                st.button("Hand back to the CEO", on_click=_set_mode, args=(run, "step"))
            else:
                st.button("Cancel", key="cancel-edit", on_click=turn_to, args=(round,))
    # Each opening of the editor has its own number, so that what was cancelled stays gone.
    key = f"-{number_in_url('edit') or ''}"
    decide(run, play, key=key, draft=_draft(turn.draft or branches.original_plan(run)))
    with st.container(key="asking"):
        if turn.questions:
            st.html(rounds.questions(turn.questions))
        if is_yours(run):
            question_box(run, turn)


def jump_to_reply(run: Run) -> None:
    """On a phone, a link down past the briefing to the box for a chat window's reply."""
    if run.status == "playing" and run.ceo.is_pasted:
        st.container(key="jump").html('<a href="#your-plan">Skip to your plan ↓</a>')


def open_round(run: Run, turn: Turn) -> None:
    """A round that is still to be decided, but not on the round screen."""
    round = turn.briefing.round
    if run.status == "paused":
        paused(run)
    elif run.mode == "auto":
        st.html(heading("The CEO’s plan", run.ceo.label))
        follow_work(run)
        _branch_button(run, round, "Carry on in a copy", "For when that command has stopped.")
    elif run.ceo.is_pasted:
        _chat_window(run, turn)
    else:
        _proposal(run, turn)


def after_the_round(run: Run, played: Round) -> None:
    """The year's end, and the way on."""
    round = played.briefing.round
    with st.container(key="panel-year"):
        st.html(year_end(run, round))
        with st.container(horizontal=True, key="steps", gap="xsmall"):
            onward = "See the review" if round == run.scenario.rounds else "Next round"
            st.button(onward, type="primary", on_click=turn_to, args=(round + 1,), width="stretch")
            _branch_button(run, round, "Replay from here", "Decide this round again, in a copy.")
        _tools(run, played, played.overruled, played)


def played_round(run: Run, played: Round) -> None:
    """The decision of a round that has been played."""
    st.html(heading("The decision", f"Decided by {played.by.label}"))
    _study(played)
    _plan(played.briefing, played)
    if played.overruled:
        with st.expander("The plan that was set aside"):
            st.html(aside(f"Proposed by {played.overruled.by.label}"))
            _plan(played.briefing, played.overruled)
    # An advisor's prompt holds its private facts.
    if run.status == "finished":
        advice = [call for decision in played.advice.values() for call in decision.calls]
        answers = [question.answer for question in played.questions]
        if calls := advice + answers:
            dialog_button("The advisors’ prompts and replies", lambda: rounds.calls(calls))


def paused(run: Run) -> None:
    """Why the run stopped, and the ways to carry on."""
    st.html(heading("The run is paused", "Nothing was scored, and nothing is lost."))
    st.html(notice(run.pause or "", "error"))
    if run.mode == "auto":
        st.html(aside("A command or a batch was playing this run, and can resume it."))
        if run.turn:
            _branch_button(run, run.turn.briefing.round, "Carry on in a copy")
        return
    # With no round open yet, it was an advisor's call that failed.
    seats = [run.ceo] if run.turn else run.board.values()
    corrected = {}
    for i, seat in enumerate(dict.fromkeys(seat for seat in seats if seat.model)):
        if not run.turn:
            roles = listed(role.upper() for role, held in run.board.items() if held == seat)
            st.html(heading(f"The model for the {roles}", level=3))
        corrected[seat] = model_picker(f"resume-{run.id}-{i}", seat.model)
    with st.container(horizontal=True, key="steps", gap="xsmall"):
        resuming = st.button("Resume", type="primary", width="stretch")
        if run.turn:
            st.button("Take over", on_click=_set_mode, args=(run, "manual"))
    if resuming:
        with refusals():
            if not all(corrected.values()):
                raise BadInput("Choose a model first.")
            ceo = (corrected.get(run.ceo) if run.turn else None) or run.ceo
            board = {role: corrected.get(seat) or seat for role, seat in run.board.items()}
            actions.resume(run.id, keys_for(ceo, *board.values()), ceo, board)
            st.rerun()


def _proposal(run: Run, turn: Turn) -> None:
    round, waiting = turn.briefing.round, turn.draft is None
    st.html(heading("The CEO’s plan", run.ceo.label))
    with st.container(horizontal=True, key="steps", gap="xsmall"):
        st.button(
            "Accept plan",
            key=f"accept-{run.id}-{round}",
            type="primary",
            disabled=waiting,
            on_click=act,
            args=(actions.accept, run.id, round, turn.draft),
            width="stretch",
        )
        st.button("Edit", disabled=waiting, on_click=lambda: turn_to(round, editing=True))
        st.button("Take over", on_click=_set_mode, args=(run, "manual"))
    _tools(run, turn, turn.draft)
    _study(turn)
    if turn.draft:
        _plan(turn.briefing, turn.draft)
    elif game.next_task(run):
        follow_work(run)


def _chat_window(run: Run, turn: Turn) -> None:
    round = turn.briefing.round
    st.html(f'<div id="your-plan">{heading("Use any chat window", run.ceo.label)}</div>')
    _study(turn)
    with refusals():
        if (reply := paste_box(turn.briefing, run.id, turn.draft, turn.study)) is not None:
            actions.paste(run.id, round, reply, repairing=bool(turn.draft), study=turn.study)
            st.rerun()
    st.button("Take over", on_click=_set_mode, args=(run, "manual"), width="stretch")


def _tools(run: Run, stage: Turn | Round, *decisions: Decision | None) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="tools"):
        if not is_yours(run) and run.mode != "auto":
            auto_play(run, stage.briefing.round)
        if stage.inquiry or any(decisions):
            dialog_button(TRANSCRIPT, partial(exchanges, stage.briefing, stage.inquiry, *decisions))


def _plan(briefing: Briefing, decision: Decision) -> None:
    st.html(rounds.reasoning(decision))
    st.html(rounds.choices(briefing, decision) + rounds.moves(briefing, decision.allocation))


def _study(stage: Turn | Round) -> None:
    if stage.study:
        st.html(rounds.study(stage))


def _draft(decision: Decision | None) -> Plan | None:
    """The plan to start from. Only a person's own beliefs come with it, and nobody's reasons."""
    if decision is None:
        return None
    own = decision.plan if decision.by.is_person else None
    return replace(
        own or Plan({}), allocation=decision.allocation, bets=decision.bets, rationale=""
    )


def _set_mode(run: Run, mode: Mode) -> None:
    stop_auto_play()
    act(actions.set_mode, run.id, mode)


def _branch_button(run: Run, round: int, label: str, about: str | None = None) -> None:
    def branch() -> Run:
        return branches.branch(run, round, keys=keys_for(run.ceo, *run.board.values()))

    key = f"branch-{run.id}-{round}"
    with refusals():
        if made := once(key, st.button(label, key=key, help=about), branch):
            go("boardroom", run=made.id, round=str(round))

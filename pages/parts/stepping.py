"""Which round the boardroom shows, and what moves it on: a click, the worker or auto-play."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from ceo_core.common.base import EXPLAINED, BadInput
from ceo_core.engine import game
from ceo_core.engine.players.replies import rationale_so_far
from ceo_core.engine.run import Run
from ceo_core.report import rounds
from ceo_core.runs import actions, worker
from ceo_core.store.runs import load_run
from pages.parts.links import number_in_url
from pages.parts.shell import show_error

AUTO_PLAY_SECONDS = 3.0
"""Seconds for which auto-play stays on each plan and on each result."""


def current(run_id: str) -> Run:
    """The run, set going again if need be. One in auto mode is left to whatever drives it."""
    run = load_run(run_id)
    return worker.wake(run_id) if run.mode != "auto" and game.next_task(run) else run


def shown_round(run: Run) -> int:
    """The round in the URL, or the latest. The one after the last round is the review."""
    latest = len(run.rounds) + 1
    return min(number_in_url("round") or latest, latest)


def round_tabs(count: int, played: int, shown: int, last: str = "Review") -> None:
    """Go to any of `count` rounds that has been reached, or to what comes after the last."""

    def visit(round: int) -> None:
        stop_auto_play()
        turn_to(round)

    with st.container(horizontal=True, gap=None, key="rounds", width="content"):
        for n in range(1, count + 2):
            st.button(
                last if n > count else f"Round {n}" if count < 7 or n == 1 else str(n),
                key=f"round-{n}",
                type="primary" if n == shown else "secondary",
                disabled=n > played + 1,
                on_click=visit,
                args=(n,),
            )


def turn_to(round: int, *, editing: bool = False) -> None:
    """Show another round, or open or close the editor. The URL holds both, for a reload."""
    st.query_params["round"] = str(round)
    if editing:
        st.query_params["edit"] = str(secrets.randbelow(10**6))
        stop_auto_play()
    else:
        st.query_params.pop("edit", None)


def act(action: Callable[..., object], *arguments: object) -> None:
    """A button's callback. If it is refused, as from a stale tab, `show_refusal` says why."""
    try:
        action(*arguments)
    except EXPLAINED as error:
        st.session_state["refusal"] = error


def show_refusal() -> None:
    """Say why the last action was refused, once."""
    if error := st.session_state.pop("refusal", None):
        show_error(error)


def follow_work(run: Run) -> None:
    """Show the worker's progress, and redraw the page when it has finished a step."""

    @st.fragment(run_every=2 if run.mode == "auto" else 0.3)
    def progress() -> None:
        # While this process is at work there is no need to ask the database what has changed.
        doing = worker.activity(run)
        if doing is None and _progress(current(run.id)) != _progress(run):
            st.rerun()
        words = rationale_so_far(doing.text) if doing and doing.task == "decision" else ""
        st.html(rounds.thinking(_status(run, doing), words))

    progress()


def auto_play(run: Run, shown: int) -> None:
    """A switch that accepts each plan and turns each page.

    The browser asks for every step, so closing the tab stops the run, and the spending.
    """
    # The state persists because the switch is off the page while model advisors write.
    if not st.toggle("Auto-play", key="auto-play", persist_state="page"):
        return
    is_played = shown <= len(run.rounds)
    if not (is_played or (run.turn and run.turn.draft)):
        return
    due = time.monotonic() + AUTO_PLAY_SECONDS

    @st.fragment(run_every=AUTO_PLAY_SECONDS / 6)
    def step() -> None:
        if time.monotonic() < due:
            return
        if is_played:
            turn_to(shown + 1)
        else:
            # Another tab may have decided the round meanwhile.
            with suppress(BadInput):
                actions.accept(run.id, shown)
        st.rerun()

    step()


def stop_auto_play() -> None:
    """Switch auto-play off. Call it before the switch is drawn, or from a callback."""
    st.session_state["auto-play"] = False


def _progress(run: Run) -> tuple[object, ...]:
    return len(run.rounds), run.turn and run.turn.study, run.status, run.mode, game.next_task(run)


def _status(run: Run, doing: worker.Activity | None) -> str:
    if doing and doing.problem:
        return doing.problem
    if run.mode == "auto":
        return "A command or a batch is playing this run."
    match game.next_task(run):
        case "memos":
            return "The advisors are writing their memos."
        case "scores":
            return "Scoring the run."
        case _ if doing and doing.repairing:
            return "The reply could not be used. The CEO has one chance to repair it."
        case _ if doing and doing.text:
            return "The CEO is deciding."
        case _:
            return (
                f"The CEO is reading{' what the study found' * bool(run.turn and run.turn.study)}."
            )

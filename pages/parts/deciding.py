"""The round screen, mounted in a Streamlit page."""

from collections.abc import Callable

import streamlit as st

from ceo_core.common.base import EXPLAINED
from ceo_core.engine import game
from ceo_core.engine.board.formula import public_formula
from ceo_core.engine.briefing import Plan
from ceo_core.engine.run import Run
from ceo_core.report.round_screen import Form, read_entry, round_screen, script
from pages.parts import late_plans
from pages.parts.shell import ASSETS

_SCRIPT = script() + (ASSETS / "deciding.js").read_text("utf-8")


def decide(
    run: Run,
    play: Callable[[Plan], object],
    *,
    key: str = "",
    draft: Plan | None = None,
    submit: str = "Play this plan",
) -> None:
    """Draw a run's open round, and `play` the plan or the study that a person hands in.

    What `play` refuses is shown by the button. Another `key` gives a fresh half-made plan.
    """
    turn, state = game.open_turn(run), st.session_state
    form = Form(key=run.id + key, formula=public_formula(run), draft=draft, submit=submit)
    last = run.rounds[-1] if run.rounds else None
    # The round is in the name, so that a stale tab's plan cannot land in the next.
    widget = f"plan-{form.key}-{turn.briefing.round}"

    def sent() -> dict[str, object]:
        tapped = state.get(widget, {}).get("plan")
        return tapped if isinstance(tapped, dict) and "entry" in tapped else {}

    # Registering is cheap, and must be done in each runtime: tests make several in one process.
    screen = st.components.v2.component(
        "round_screen", html='<div class="deciding"></div>', js=_SCRIPT, isolate_styles=False
    )
    html = round_screen(turn.briefing, form, last=last, advice=turn.advice)
    screen(
        key=widget,
        data={"html": html, "answer": state.get("plan-answer")},
        on_plan_change=lambda: late_plans.handed_in((widget, sent()["entry"]) if sent() else None),
    )
    late_plans.received()
    if tapped := sent():
        refusal = ""
        try:
            if plan := read_entry(tapped["entry"], turn.briefing, had_forecast=True):
                play(plan)
        except EXPLAINED as error:
            refusal = str(error)
        state["plan-answer"] = {"ticket": tapped.get("ticket"), "refusal": refusal}
        st.rerun()

"""The plan editor. The browser answers every tap, and the server checks the plan again."""

from collections.abc import Mapping
from typing import Annotated

import streamlit as st
from pydantic import StringConstraints, ValidationError

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.vocabulary import RESOURCES, Allocation
from ceo_core.report.palette import unit_colours
from ceo_core.runs.balancing import make_legal
from pages.parts import late_plans
from pages.parts.shell import ASSETS

LONGEST_RATIONALE = 2000

_SOURCES = {
    part: (ASSETS / f"plan_editor.{part}").read_text("utf-8") for part in ("html", "css", "js")
}


class _Entered(Frozen):
    """What the browser sends. It is checked like any other input."""

    allocation: Allocation
    rationale: Annotated[str, StringConstraints(max_length=LONGEST_RATIONALE)] = ""
    start: Allocation | None = None
    """The plan that the edits began from."""
    ticket: float = 0
    """Matches an answer to the tap that asked for it."""


def plan_editor(
    briefing: Briefing,
    key: str,
    *,
    draft: Allocation | None = None,
    submit: str = "Play this plan",
    words: str = "Your reasons (optional)",
) -> Plan | None:
    """Draw the editor, and return a plan on the one rerun in which it was submitted.

    `key` names the run or seat; the round is added here, so a stale tab cannot land in the next.
    It opens on the CEO's `draft` if there is one. The plan may be illegal: the caller refuses that.
    """
    widget, company, limits = _widget(briefing, key), briefing.company, briefing.limits

    def whole(allocation: Mapping[str, dict[str, float]]) -> Allocation:
        return limits.nearest_whole(briefing.allocation, allocation)

    starts = {"CEO’s plan": draft} if draft else {}
    starts["Current"] = briefing.allocation
    # An advisor's own briefing holds one memo, which is its notes and proposes nothing.
    if len(briefing.memos) > 1:
        starts |= {memo.role.upper(): memo.proposal for memo in briefing.memos}
    fixed = None
    if entered := _tapped(widget, "fix"):
        legal = make_legal(briefing, entered.start or briefing.allocation, entered.allocation)
        fixed = {"ticket": entered.ticket, "allocation": legal}
    submitted = _tapped(widget, "plan")
    colours = unit_colours(limits.names)
    data = {
        "store": widget,
        "resources": RESOURCES,
        "units": [{"id": u.id, "name": u.name, "colour": colours[u.id]} for u in company.units],
        "now": briefing.allocation,
        "limits": limits.model_dump(exclude={"names"}),
        "freePoints": company.free_points,
        "promises": company.promises,
        "starts": [{"label": label, "allocation": whole(plan)} for label, plan in starts.items()],
        "fixed": fixed,
        "answered": submitted.ticket if submitted else None,
        "labels": {"submit": submit, "words": words},
        "longestRationale": LONGEST_RATIONALE,
    }

    def handed_in() -> None:
        sent = st.session_state.get(widget, {}).get("plan")
        if isinstance(sent, dict):
            late_plans.handed_in((widget, sent.get("allocation"), sent.get("rationale")))

    # Registering is cheap, and must be done in each runtime: tests make several in one process.
    editor = st.components.v2.component(
        "plan_editor", html=_SOURCES["html"], css=_SOURCES["css"], js=_SOURCES["js"]
    )
    editor(key=widget, data=data, on_fix_change=lambda: None, on_plan_change=handed_in)
    return just_submitted(briefing, key)


def just_submitted(briefing: Briefing, key: str) -> Plan | None:
    """What `plan_editor` would return on this rerun, without the cost of drawing it."""
    late_plans.received()
    entered = _tapped(_widget(briefing, key), "plan")
    return Plan(entered.allocation, entered.rationale.strip()) if entered else None


def _widget(briefing: Briefing, key: str) -> str:
    return f"plan-{key}-{briefing.round}"


def _tapped(widget: str, button: str) -> _Entered | None:
    sent = st.session_state.get(widget, {}).get(button)
    try:
        return _Entered.model_validate(sent) if sent else None
    except ValidationError:
        raise BadInput("The plan did not arrive whole. Reload the page and try again.") from None

"""The plan editor. The browser answers every tap, and the server checks the plan again."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import streamlit as st
from pydantic import Field, StringConstraints, ValidationError

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.words import money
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
    bets: tuple[str, ...] = ()
    chances: dict[str, Annotated[int, Field(ge=0, le=100)]] = {}
    study: str | None = None
    """A study to buy. The plan itself then stays in the editor."""
    bought: str | None = None
    """The study of this round whose finding was on the screen."""
    start: Allocation | None = None
    """The plan that the edits began from."""
    ticket: float = 0
    """Matches an answer to the tap that asked for it."""


def plan_editor(
    briefing: Briefing,
    key: str,
    *,
    draft: Allocation | None = None,
    bets: Sequence[str] = (),
    chances: Mapping[str, float] = {},
    asks_chances: bool = True,
    submit: str = "Play this plan",
    words: str = "Your reasons (optional)",
) -> Plan | None:
    """Draw the editor, and return a plan on the one rerun in which it was submitted.

    `key` names the run or seat; the round is added here, so a stale tab cannot land in the next.
    It opens on the `draft`, `bets` and `chances`. The plan may be illegal: the caller refuses that.
    Buying a study returns a plan with only `study` set, and the editor keeps what was typed.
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
        **_choices(briefing, asks_chances),
        "draftBets": list(bets),
        "draftChances": {risk: round(chance) for risk, chance in chances.items()},
        "fixed": fixed,
        "answered": submitted.ticket if submitted else None,
        "labels": {"submit": submit, "words": words},
        "longestRationale": LONGEST_RATIONALE,
    }

    def handed_in() -> None:
        sent = st.session_state.get(widget, {}).get("plan")
        if isinstance(sent, dict):
            late_plans.handed_in((widget, sent | {"ticket": None}))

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
    if entered is None:
        return None
    if (bought := _bought(briefing)) != entered.bought:
        if entered.study == bought:
            return None
        raise BadInput(
            "A study was bought in another tab, and only one can be bought in a round. "
            "Read what it found, and then send your plan."
        )
    if entered.study:
        return Plan(briefing.allocation, study=entered.study)
    chances: dict[str, float] = {**entered.chances}
    return Plan(entered.allocation, entered.rationale.strip(), bets=entered.bets, chances=chances)


def _choices(briefing: Briefing, asks_chances: bool) -> dict[str, object]:
    company = briefing.company
    # A lone memo is an advisor's own notes.
    memos = briefing.memos if len(briefing.memos) > 1 else ()
    return {
        "studies": [
            study.model_dump() | {"price": money(study.price, company.currency)}
            for study in briefing.studies
        ],
        "findings": [found.model_dump() for found in company.findings],
        "bought": _bought(briefing),
        "bets": [
            bet.model_dump() | {"backers": [m.role.upper() for m in memos if bet.id in m.bets]}
            for bet in briefing.bets
        ],
        "risks": [{"id": r.id, "title": r.title} for r in briefing.risks if asks_chances],
    }


def _bought(briefing: Briefing) -> str | None:
    return next((f.id for f in briefing.company.findings if f.round == briefing.round), None)


def _widget(briefing: Briefing, key: str) -> str:
    return f"plan-{key}-{briefing.round}"


def _tapped(widget: str, button: str) -> _Entered | None:
    sent = st.session_state.get(widget, {}).get(button)
    try:
        return _Entered.model_validate(sent) if sent else None
    except ValidationError:
        raise BadInput("The plan did not arrive whole. Reload the page and try again.") from None

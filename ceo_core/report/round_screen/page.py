"""The round screen's HTML and its script. Nothing here knows which server sends them."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markupsafe import Markup

from ceo_core.engine.board.formula import Formula
from ceo_core.engine.briefing import Briefing, Plan, Supposition
from ceo_core.engine.players.decision import Decision
from ceo_core.engine.run import Round
from ceo_core.engine.vocabulary import RESOURCES, Role
from ceo_core.report import rounds
from ceo_core.report.markup import render
from ceo_core.report.round_screen import entry

_MODULES = ("words", "shares", "forecast", "sliders", "beliefs", "panes", "screen")
"""Each imports only from those before it."""


@dataclass(frozen=True)
class Form:
    """What differs between one mode's round screen and another's."""

    key: str
    """Names the run or the seat, for the half-made plan that the browser keeps."""
    formula: Formula | None = None
    """Without it there is no forecast."""
    draft: Plan | None = None
    """The plan to open on."""
    advisor: bool = False
    """Whether the briefing's one memo is the player's own notes."""
    submit: str = "Play this plan"
    reasons_required: bool = False
    asks: str = ""
    """What the box for reasons asks, if not the usual."""
    note: str = ""
    """A line by the button."""


def round_screen(
    briefing: Briefing,
    form: Form,
    *,
    last: Round | None = None,
    advice: Mapping[Role, Decision] = {},
) -> str:
    """What is new, the memos, and the decision with its forecast. `script` brings it to life."""
    now, limits, draft = briefing.allocation, briefing.limits, form.draft
    starts = {"now": Plan(now)} | ({"draft": draft} if draft else {})
    if not form.advisor:
        starts |= {memo.role: Plan(memo.proposal) for memo in briefing.memos}
    offered = [bet.id for bet in briefing.bets]
    data = {
        "store": f"plan-{form.key}-{briefing.round}",
        "round": briefing.round,
        "rounds": briefing.rounds,
        "currency": briefing.company.currency,
        "resources": RESOURCES,
        "units": list(limits.names),
        "now": now,
        "limits": limits.model_dump(),
        "freePoints": briefing.company.free_points,
        "starts": {
            name: {
                "allocation": limits.nearest_whole(now, plan.allocation),
                "bets": [id for id in briefing.legal_bets(plan.bets)[0] if id in offered],
            }
            for name, plan in starts.items()
        },
        "rationale": draft.rationale[: entry.LONGEST_RATIONALE] if draft else "",
        "fewestLetters": entry.FEWEST_LETTERS,
        "beliefs": _beliefs(briefing, form, last),
        "baseRates": {risk.id: risk.base_rate for risk in briefing.risks},
        "excludes": {bet.id: bet.excludes for bet in briefing.bets},
        "bought": entry.study_bought(briefing),
        "formula": form.formula and form.formula.model_dump(exclude_defaults=True),
    }
    disagreement = "" if form.advisor else rounds.disagreement(briefing)
    return render(
        "screen/round",
        briefing=briefing,
        form=form,
        last=last,
        advice=advice,
        is_advisor=form.advisor,
        figures=Markup(rounds.company(briefing) + disagreement),
        starts=starts,
        entry=entry,
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")),
    )


@cache
def script() -> str:
    """The modules as one, so that a phone makes one request. It exports `mount`."""
    sources = ((Path(__file__).parent / f"{name}.js").read_text("utf-8") for name in _MODULES)
    return re.sub(r"^import .*\n", "", "".join(sources), flags=re.MULTILINE)


def _beliefs(briefing: Briefing, form: Form, last: Round | None) -> dict[str, object]:
    """Those of the draft if it states any, or else the person's own of the last round."""
    before = last.advice.get(briefing.memos[0].role) if last and form.advisor else last
    own = before.plan if before and before.by.is_person else None
    stating = (p for p in (form.draft, own) if p and (p.chances or p.expects or p.suppositions))
    plan = next(stating, Plan({}))
    risks = [risk.id for risk in briefing.risks]
    supposed = _still_open(plan.suppositions, briefing, last) if form.formula else ()
    return {
        "chances": {id: chance for id, chance in plan.chances.items() if id in risks},
        "expects": plan.expects if form.formula else {},
        "suppositions": [supposition.model_dump() for supposition in supposed],
    }


def _still_open(
    supposed: tuple[Supposition, ...], briefing: Briefing, last: Round | None
) -> Iterator[Supposition]:
    """Suppositions without the rounds that are over and the conditions that have been met."""
    undecided = entry.undecided(briefing)
    true = {bet.id for bet in briefing.company.bets_taken}
    true |= {answer.id for answer in (last.ledger.answers if last else ()) if answer.is_yes}
    for each in supposed:
        met = ((id in true) == x for id, x in each.conditions.items() if id not in undecided)
        if each.ends >= briefing.round and all(met):
            left = {id: wanted for id, wanted in each.conditions.items() if id in undecided}
            starts = max(each.starts, briefing.round)
            yield each.model_copy(update={"conditions": left, "starts": starts})

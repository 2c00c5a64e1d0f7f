"""The words that a model reads. They hold no tier, lesson, score or answer key."""

import json
from collections.abc import Sequence

from ceo_core.common.words import listed
from ceo_core.engine.board.packet import write_allocation
from ceo_core.engine.briefing import Briefing, Memo
from ceo_core.engine.run import Conditions, Question
from ceo_core.engine.world.scenario import Scenario
from ceo_core.llm.call import earlier_reply
from ceo_core.llm.scan import pieces

PROMPT_VERSION = 2
"""Raise this with any change to the wording of a briefing, or to how a reply is read."""

_AVERSIONS = {
    "weak": "The owners welcome change: move resources as freely as you see fit.",
    "normal": "The owners are wary of change: move resources only where the case is good.",
    "strong": "The owners strongly dislike change: move as few points as you possibly can.",
}
_APPETITES = {
    "cautious": "You distrust big moves.",
    "steady": "You change what needs changing, and no more.",
    "bold": "You like big moves.",
}


def ceo_prompt(
    briefing: Briefing, conditions: Conditions, answered: Sequence[Question] = ()
) -> str:
    """The CEO's whole briefing as text."""
    names, memos = briefing.limits.names, briefing.memos
    titles = {bet.id: bet.title for bet in briefing.bets}
    advice = [
        f"## Memo from {memo.name}, {memo.role.upper()}\n({memo.about})\n{memo.text}\n"
        f"Proposal (capital/talent/attention): {write_allocation(names, memo.proposal)}"
        + f"\nBets it would take now: {listed(titles[id] for id in memo.bets) or 'none'}"
        * bool(titles)
        for memo in memos
    ]
    study = (
        'You may first buy one study: reply {"study": "ID"}, and you will be briefed again with '
        "its result before you decide. Otherwise, decide now.\n"
    )
    chances = 'In "chances", put your own chance of yes for each risk, in percent. '
    extra: dict[str, object] = {"chances": {r.id: round(r.base_rate) for r in briefing.risks}}
    weights = {memo.role: round(1 / len(memos), 2) for memo in memos}
    parts = [
        "You are the CEO. Read the packet and your advisors' memos, then decide this round.",
        conditions.instruction,
        _AVERSIONS.get(conditions.aversion or ""),
        briefing.packet,
        *advice,
        *map(_answer, answered),
        f"## Your decision\n{study * bool(briefing.studies)}"
        'In "rationale", give your reasons in a few sentences. In "weights", say how much weight '
        f"you gave each advisor. {chances * bool(briefing.risks)}None of this affects the company. "
        + _reply_form(briefing, (extra if briefing.risks else {}) | {"weights": weights}),
    ]
    return "\n\n".join(filter(None, parts))


def _answer(question: Question) -> str:
    # An advisor's thinking is as private as its notes.
    said = "".join(p.text for p in pieces(question.answer.reply) if p.kind != "thinking").strip()
    return (
        f"## You asked the {question.role.upper()}: {question.text}\n{earlier_reply(said).content}"
    )


def seat_prompt(briefing: Briefing, notes: Memo) -> str:
    """The briefing of an advisor who is not scripted. `notes` holds what that seat knows."""
    return "\n\n".join(
        [
            f"You are {notes.name}, the {notes.role.upper()}. {notes.about} "
            "Read the packet and your own notes, then advise the CEO.",
            briefing.packet,
            f"## What you alone know\n{notes.text}",
            '## Your advice\nIn "rationale", write your memo in under 150 words: your position, '
            "your evidence and what you would oppose. The CEO knows only what you pass on. "
            + _reply_form(briefing, {}),
        ]
    )


def leaning(world: Scenario, role: str) -> str:
    """An advisor's bias and appetite, told to whoever takes the seat."""
    advisor = next(advisor for seat, advisor in world.advisors.items() if seat == role)
    liked = listed(world.names[unit] for unit, by in advisor.favours.items() if by > 0)
    doubted = listed(world.names[unit] for unit, by in advisor.favours.items() if by < 0)
    views = [liked and f"You believe in {liked}.", doubted and f"You have doubts about {doubted}."]
    return " ".join(filter(None, [*views, _APPETITES[advisor.appetite]]))


def _reply_form(briefing: Briefing, extra: dict[str, object]) -> str:
    shares = {
        resource: {u: int(x) if x == int(x) else round(x, 2) for u, x in held.items()}
        for resource, held in briefing.allocation.items()
    }
    bets: dict[str, object] = {"bets": []} if briefing.bets else {}
    example = json.dumps(
        {"rationale": "...", **bets, "allocation": shares, **extra}, ensure_ascii=False
    )
    return 'In "bets", list the ids of any bets to take now. ' * bool(bets) + (
        "Give the new shares as whole numbers that add up to 100 for each resource. Reply with "
        f"one JSON object in this form, which shows the shares as they stand:\n{example}"
    )

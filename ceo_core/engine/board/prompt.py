"""The words that a model reads. They hold no tier, lesson, score or answer key."""

import json
from collections.abc import Sequence

from ceo_core.common.words import listed
from ceo_core.engine.board.packet import write_allocation
from ceo_core.engine.briefing import Memo
from ceo_core.engine.run import Conditions
from ceo_core.engine.vocabulary import Allocation
from ceo_core.engine.world.scenario import Scenario

PROMPT_VERSION = 1
"""Raise this with any change to the wording of the packet, the memos or the prompt."""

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
    world: Scenario, packet: str, memos: Sequence[Memo], now: Allocation, conditions: Conditions
) -> str:
    """The CEO's whole briefing."""
    advice = [
        f"## Memo from {memo.name}, {memo.role.upper()}\n({memo.about})\n{memo.text}\n"
        f"Proposal (capital/talent/attention): {write_allocation(world.names, memo.proposal)}"
        for memo in memos
    ]
    weights = {memo.role: round(1 / len(memos), 2) for memo in memos}
    parts = [
        "You are the CEO. Read the packet and your advisors' memos, then decide this round.",
        conditions.instruction,
        _AVERSIONS.get(conditions.aversion or ""),
        packet,
        *advice,
        '## Your decision\nIn "rationale", give your reasons in a few sentences. In "weights", '
        "say how much weight you gave each advisor. Only the shares affect the company. "
        + _reply_form(now, {"weights": weights}),
    ]
    return "\n\n".join(filter(None, parts))


def seat_prompt(world: Scenario, packet: str, notes: Memo, now: Allocation) -> str:
    """The briefing of an advisor who is not scripted. `notes` holds what that seat knows."""
    return "\n\n".join(
        [
            f"You are {notes.name}, the {notes.role.upper()}. {notes.about} "
            "Read the packet and your own notes, then advise the CEO.",
            packet,
            f"## What you alone know\n{notes.text}",
            '## Your advice\nIn "rationale", write your memo in under 150 words: your position, '
            "your evidence and what you would oppose. The CEO knows only what you pass on. "
            + _reply_form(now, {}),
        ]
    )


def leaning(world: Scenario, role: str) -> str:
    """An advisor's bias and appetite, told to whoever takes the seat."""
    advisor = next(advisor for seat, advisor in world.advisors.items() if seat == role)
    liked = listed(world.names[unit] for unit, by in advisor.favours.items() if by > 0)
    doubted = listed(world.names[unit] for unit, by in advisor.favours.items() if by < 0)
    views = [liked and f"You believe in {liked}.", doubted and f"You have doubts about {doubted}."]
    return " ".join(filter(None, [*views, _APPETITES[advisor.appetite]]))


def _reply_form(now: Allocation, extra: dict[str, object]) -> str:
    shares = {
        resource: {u: int(x) if x == int(x) else round(x, 2) for u, x in held.items()}
        for resource, held in now.items()
    }
    example = json.dumps({"rationale": "...", "allocation": shares, **extra}, ensure_ascii=False)
    return (
        "Give the new shares as whole numbers that add up to 100 for each resource. Reply with "
        f"one JSON object in this form, which shows the shares as they stand:\n{example}"
    )

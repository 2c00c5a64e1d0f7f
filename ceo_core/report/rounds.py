"""One round as HTML: the briefing, the decision and its results. It holds no answer key."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ceo_core.engine.briefing import Briefing
from ceo_core.engine.limits import points_moved, total_moved
from ceo_core.engine.players.decision import Decision
from ceo_core.engine.run import Question, Round, Run, Turn
from ceo_core.engine.vocabulary import RESOURCES, Allocation, Shares
from ceo_core.llm.call import Call
from ceo_core.report.markup import render


class _Ribbon(NamedTuple):
    """One unit's stretch of a resource's bar, before and after."""

    unit: str
    start: float
    before: float
    end: float
    after: float


def masthead(run: Run) -> str:
    """Which scenario this is, and who plays it."""
    return render("masthead", run=run)


def news(briefing: Briefing, last: Round | None = None) -> str:
    """The round's news, promises, risks, bets and studies, and in the first round the story.

    Given the `last` round, what was told before is folded away.
    """
    return render("news", briefing=briefing, last=last)


def company(briefing: Briefing) -> str:
    """Each unit's shares and returns, with the rules folded away."""
    largest = max(share for shares in briefing.allocation.values() for share in shares.values())
    return render("company", briefing=briefing, largest=largest)


def memos(stage: Turn | Round) -> str:
    """The advisors' memos, side by side."""
    return render(
        "memos", briefing=stage.briefing, advice=stage.advice, last=None, is_advisor=False
    )


def questions(asked: Sequence[Question]) -> str:
    """What the CEO asked model advisors, and their answers."""
    return render("questions", questions=asked)


def disagreement(briefing: Briefing, decided: Allocation | None = None) -> str:
    """The change that each advisor proposes for each share, with the CEO's if there is one."""
    now = briefing.allocation
    plans: dict[str, Allocation] = {memo.role: memo.proposal for memo in briefing.memos}
    shares = [(resource, unit) for resource in RESOURCES for unit in now[resource]]

    def proposed(share: tuple[str, str]) -> list[float]:
        return [memo.proposal[share[0]][share[1]] for memo in briefing.memos] or [0]

    widest = max(shares, key=lambda share: max(proposed(share)) - min(proposed(share)))
    if decided:
        plans["ceo"] = decided
    changes = (abs(plan[r][unit] - now[r][unit]) for plan in plans.values() for r, unit in shares)
    return render(
        "disagreement",
        briefing=briefing,
        plans=plans,
        reach=max([5, *changes]),
        widest=widest,
        low=min(proposed(widest)),
        high=max(proposed(widest)),
    )


def reasoning(decision: Decision) -> str:
    """The reasons given for a decision, and anything that was wrong with the plan."""
    return render("reasoning", decision=decision)


def study(stage: Turn | Round) -> str:
    """The study that was bought in a round, why, and what it found. Empty if there was none."""
    if stage.inquiry is None:
        return ""
    company = stage.briefing.company
    return render(
        "study",
        offer=next(offer for offer in stage.inquiry.briefing.studies if offer.id == stage.study),
        currency=company.currency,
        asked=stage.inquiry.rationale,
        found=next((f for f in company.findings if f.id == stage.study), None),
    )


def choices(briefing: Briefing, decision: Decision) -> str:
    """The bets that were taken or left, and any stated chances. Empty if there is neither."""
    chances = decision.plan.chances if decision.plan else {}
    return render("choices", briefing=briefing, decision=decision, chances=chances)


def thinking(status: str, words: str = "") -> str:
    """Work that is under way, with a model's reasoning so far."""
    return render("thinking", status=status, words=words)


def moves(briefing: Briefing, allocation: Allocation) -> str:
    """What moved from where to where."""
    now = briefing.allocation
    return render(
        "moves",
        names=briefing.limits.names,
        ribbons={r: list(_ribbons(now[r], allocation[r])) for r in RESOURCES},
        moved={r: points_moved(now[r], allocation[r]) for r in RESOURCES},
        total=total_moved(now, allocation),
    )


def calls(made: Sequence[Call]) -> str:
    """Model calls in full: prompt, reply, settings sent, tokens, cost and latency."""
    return render("calls", calls=made)


def _ribbons(before: Shares, after: Shares) -> Iterator[_Ribbon]:
    start = end = 0.0
    for unit, share in before.items():
        yield _Ribbon(unit, start, share, end, after[unit])
        start, end = start + share, end + after[unit]

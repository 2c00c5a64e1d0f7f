"""The raw prompt and reply behind any decision, whoever made it."""

from ceo_core.engine.briefing import Briefing
from ceo_core.engine.players.decision import Decision
from ceo_core.engine.run import Inquiry, Round
from ceo_core.report import rounds
from ceo_core.report.markup import heading, render


def transcript(briefing: Briefing, decision: Decision) -> str:
    """The exchange behind a decision. A played round's begins with any that bought its study."""
    inquiry = decision.inquiry if isinstance(decision, Round) else None
    return exchanges(briefing, inquiry, decision)


def exchanges(briefing: Briefing, inquiry: Inquiry | None, *decisions: Decision | None) -> str:
    """A round's exchanges in order: the one that bought a study, and those that answered it."""
    answers = "".join(_exchange(briefing, decision) for decision in decisions if decision)
    if inquiry is None:
        return answers
    asked = heading("Before the study") + _exchange(inquiry.briefing, inquiry)
    return asked + (answers and heading("After the study") + answers)


def _exchange(briefing: Briefing, decision: Decision) -> str:
    """A model's calls in full. For anyone else, the briefing and whatever came back as text."""
    if decision.calls:
        return rounds.calls(decision.calls)
    replies = [attempt for attempt in decision.attempts if attempt.text is not None]
    return render("transcript", briefing=briefing, decision=decision, replies=replies)

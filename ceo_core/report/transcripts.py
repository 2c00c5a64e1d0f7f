"""The raw prompt and reply behind any decision, whoever made it."""

from ceo_core.engine.briefing import Briefing
from ceo_core.engine.players.decision import Decision
from ceo_core.report import rounds
from ceo_core.report.markup import render


def transcript(briefing: Briefing, decision: Decision) -> str:
    """A model's calls in full. For anyone else, the briefing and whatever came back as text."""
    if decision.calls:
        return rounds.calls(decision.calls)
    replies = [attempt for attempt in decision.attempts if attempt.text is not None]
    return render("transcript", briefing=briefing, decision=decision, replies=replies)

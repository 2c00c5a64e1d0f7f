"""What may be seen of a side's run while a duel goes on."""

from dataclasses import replace
from typing import TypeVar

from ceo_core.engine import game
from ceo_core.engine.run import Inquiry, Round, Run, Turn

_Said = TypeVar("_Said", Round, Inquiry)


def as_revealed(run: Run, revealed: int) -> Run:
    """The run without its open round's study and draft, or a recording without what came later."""
    if len(run.rounds) > revealed:
        return game.fork(run, revealed + 1).model_copy(update={"id": run.id, "forked_from": None})
    if run.turn is None:
        return run
    return run.model_copy(update={"turn": Turn(briefing=(run.turn.inquiry or run.turn).briefing)})


def as_opponent(run: Run, revealed: int) -> Run:
    """The same, and without what its studies found on risks that are still open."""
    seen, withheld = as_revealed(run, revealed), withheld_rounds(run, revealed)
    rounds = tuple(_without_words(r) if r.briefing.round in withheld else r for r in seen.rounds)
    return seen.model_copy(update={"rounds": rounds, "turn": None})


def withheld_rounds(run: Run, revealed: int) -> frozenset[int]:
    """The rounds that were decided with a finding on a risk that is still open."""
    still_open = {risk.id for risk in run.scenario.risks if risk.settles > revealed}
    secret = {study.id for study in run.scenario.studies if study.risk in still_open}
    return frozenset(
        played.briefing.round
        for played in run.rounds[:revealed]
        if any(found.id in secret for found in played.briefing.company.findings)
    )


def _without_words(said: _Said) -> _Said:
    """Only what was done. The prompt holds the finding, and reasons and chances give it away."""
    company = said.briefing.company.model_copy(update={"findings": ()})
    changes: dict[str, object] = {
        "briefing": said.briefing.model_copy(update={"company": company, "packet": "", "text": ""}),
        "plan": said.plan
        and replace(said.plan, rationale="", weights={}, chances={}, expects={}, suppositions=()),
        "attempts": (),
    }
    if isinstance(said, Round):
        changes |= {"inquiry": said.inquiry and _without_words(said.inquiry), "overruled": None}
    return said.model_copy(update=changes)

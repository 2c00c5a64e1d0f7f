"""From a reply to a decision: read it, give one chance at repair, and apply what is legal."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Literal

from pydantic import JsonValue

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.players.player import Player
from ceo_core.engine.players.replies import UnreadableReply, read_plan, reply_schema
from ceo_core.engine.vocabulary import Allocation
from ceo_core.llm.call import Call, Message, Model, Request, earlier_reply

Reply = Plan | Mapping[str, Any] | str
CeoFunction = Callable[[Briefing], Reply]
Ask = Callable[[Request], Call]
"""Puts a request to a model, or raises `ProviderError`."""

Outcome = Literal["legal", "illegal", "unreadable", "missed"]


class Attempt(Frozen):
    """One reply, and what was wrong with it."""

    text: str | None = None
    """The reply as it was given, if it was text."""
    problems: tuple[str, ...] = ()
    call: Call | None = None


class Decision(Frozen):
    """What a player decided for a round."""

    by: Player
    allocation: Allocation
    """As applied: the plan if it was legal, else the nearest legal one, else no change."""
    bets: tuple[str, ...] = ()
    """The ids of the bets that were taken: those of the plan that were legal."""
    outcome: Outcome
    plan: Plan | None = None
    """As given, if it could be read."""
    attempts: tuple[Attempt, ...] = ()

    @property
    def rationale(self) -> str:
        """The reasons given."""
        return self.plan.rationale if self.plan else ""

    @property
    def had_forecast(self) -> bool:
        """Whether a person made it with the forecast at hand, which no model has."""
        return bool(self.plan and self.plan.had_forecast)

    @property
    def calls(self) -> list[Call]:
        """The model calls behind it."""
        return [attempt.call for attempt in self.attempts if attempt.call]

    @property
    def refused(self) -> bool:
        """Whether it is unreadable because the model declined to answer."""
        return any(call.refused for call in self.calls[-1:])

    @property
    def study_wanted(self) -> str | None:
        """The study that it asks for, if it is a question and not yet a plan."""
        return self.plan.study if self.plan else None

    @property
    def may_repair(self) -> bool:
        """Whether it is faulty and its one chance at repair is still to come."""
        return self.outcome != "legal" and len(self.attempts) == 1


def judge(
    briefing: Briefing, by: Player, reply: Reply | Call, earlier: Decision | None = None
) -> Decision:
    """The decision that a reply amounts to. `earlier` is the one that it repairs."""
    call = reply if isinstance(reply, Call) else None
    given = reply.reply if isinstance(reply, Call) else reply
    outcome: Outcome
    try:
        if call and call.refused:
            raise UnreadableReply("The model refused to answer.")
        plan = read_plan(given, briefing, cut_off=bool(call and call.cut_off))
        if by.is_person and isinstance(given, Plan):
            plan = replace(
                plan,
                expects=given.expects,
                suppositions=given.suppositions,
                had_forecast=given.had_forecast,
            )
        bets, problems = briefing.legal_bets(plan.bets)
        problems += briefing.limits.problems(briefing.allocation, plan.allocation)
        outcome = "illegal" if problems else "legal"
    except UnreadableReply as error:
        plan, bets, outcome, problems = None, (), "unreadable", [str(error)]
    text = given if isinstance(given, str) else None
    attempt = Attempt(text=text, problems=tuple(problems), call=call)
    return Decision(
        by=by,
        allocation=briefing.nearest_legal(plan.allocation if plan else {}),
        bets=bets,
        outcome=outcome,
        plan=plan,
        attempts=(*(earlier.attempts if earlier else ()), attempt),
    )


def missed(briefing: Briefing, by: Player) -> Decision:
    """The decision of a player who gave none in time."""
    return Decision(by=by, allocation=briefing.allocation, outcome="missed")


def repair_note(decision: Decision) -> str:
    """What a player is told when its reply needs repair."""
    problems = "".join(f"- {problem}\n" for problem in decision.attempts[-1].problems)
    return (
        f"Your reply could not be used.\n{problems}"
        "You have one more chance. Reply with the whole corrected JSON object."
    )


def checked(briefing: Briefing, by: Player, reply: Reply) -> Decision:
    """The decision of a person's plan. An illegal one is refused."""
    decision = judge(briefing, by, reply)
    if decision.outcome != "legal":
        raise BadInput(" ".join(decision.attempts[-1].problems))
    return decision


def ask_function(function: CeoFunction, briefing: Briefing, faulty: Decision | None) -> Reply:
    """A function's reply. It works on a copy, so it cannot alter the record of the run."""
    text = f"{briefing.text}\n\n{repair_note(faulty)}" if faulty else briefing.text
    return function(briefing.model_copy(update={"text": text}, deep=True))


def schema_for(briefing: Briefing) -> dict[str, JsonValue]:
    """The form of reply that a model is asked for. A lone memo cannot be weighed."""
    return reply_schema(briefing, weights=len(briefing.memos) > 1)


def ask_model(model: Model, ask: Ask, briefing: Briefing, faulty: Decision | None) -> Call:
    """A model's reply to a briefing or, if its first was `faulty`, to the request for repair."""
    messages = [Message(role="user", content=briefing.text)]
    if faulty:
        messages.append(earlier_reply(faulty.attempts[-1].text))
        messages.append(Message(role="user", content=repair_note(faulty)))
    return ask(Request(model=model, messages=tuple(messages), reply_schema=schema_for(briefing)))

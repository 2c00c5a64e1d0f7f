"""Runs as chat-format JSONL: one line for each of the CEO's replies, after all that it had read."""

import json
from collections.abc import Iterable, Iterator, Sequence

from pydantic import TypeAdapter

from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.players.decision import Attempt, Decision, repair_note
from ceo_core.engine.run import Round, Run, Turn
from ceo_core.llm.call import Call, Message

_PLAN = TypeAdapter(Plan)


def to_jsonl(runs: Iterable[Run]) -> bytes:
    """Every reply of these runs' CEOs, in the order in which they were given."""
    return b"".join(map(chat_lines, runs))


def chat_lines(run: Run, **more: object) -> bytes:
    """The lines of one run, with `more` in the metadata of each."""
    whole = {"run": run.id, "scenario": run.scenario.id, "seed": run.seed, "twin": run.twin}
    lines = []
    for stage in run.stages:
        where = {**whole, "round": stage.briefing.round, "prompt": stage.briefing.prompt, **more}
        for messages, about in _replies(run, stage):
            if run.scores and isinstance(stage, Round) and stage.review:
                about["regret"] = round(stage.review.regret, 4) if about["played"] else None
                about["overall"] = run.scores.overall
            chat = [message.model_dump() for message in messages]
            lines.append(json.dumps({"messages": chat, "metadata": where | about}))
    return "".join(f"{line}\n" for line in lines).encode("ascii")


def _replies(
    run: Run, stage: Round | Turn
) -> Iterator[tuple[Sequence[Message], dict[str, object]]]:
    if stage.asking:
        about = {"ceo": run.ceo.label, "step": "questions", "problems": (), "played": False}
        yield _as_called(stage.asking), about
    decided = [stage.overruled, stage] if isinstance(stage, Round) else [stage.draft]
    for decision in filter(None, [stage.inquiry, *decided]):
        for messages, attempt in _chats(getattr(decision, "briefing", stage.briefing), decision):
            about = {
                "ceo": decision.by.label,
                "step": "study" if decision is stage.inquiry else "plan",
                "problems": attempt.problems,
                "played": decision is stage and attempt is decision.attempts[-1],
            }
            yield messages, about


def _chats(briefing: Briefing, decision: Decision) -> Iterator[tuple[Sequence[Message], Attempt]]:
    so_far = [Message(role="user", content=briefing.text)]
    for i, attempt in enumerate(decision.attempts):
        if i:
            note = repair_note(decision.model_copy(update={"attempts": decision.attempts[:i]}))
            # A chat window remembers its first reply. A function is only briefed again.
            so_far = (
                [*so_far, Message(role="user", content=note)]
                if decision.by.is_pasted
                else [Message(role="user", content=f"{briefing.text}\n\n{note}")]
            )
        text = attempt.text
        # A plan that was not given as text is on record as it was read, and only if it came last.
        if text is None and decision.plan and attempt is decision.attempts[-1]:
            text = _PLAN.dump_json(decision.plan, exclude_defaults=True).decode()
        if text is not None:
            so_far = [*so_far, Message(role="assistant", content=text)]
            yield _as_called(attempt.call) if attempt.call else so_far, attempt


def _as_called(call: Call) -> list[Message]:
    return [*call.messages, Message(role="assistant", content=call.reply)]

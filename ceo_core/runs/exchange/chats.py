"""Runs as chat-format JSONL: one line for each of the CEO's replies, after all that it had read."""

import json
from collections.abc import Iterable, Iterator, Sequence

from pydantic import TypeAdapter

from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.players.decision import Attempt, Decision, repair_note
from ceo_core.engine.run import Round, Run
from ceo_core.llm.call import Call, Message

_PLAN = TypeAdapter(Plan)


def to_jsonl(runs: Iterable[Run]) -> bytes:
    """Every reply of these runs' CEOs, in the order in which they were given."""
    return b"".join(map(chat_lines, runs))


def chat_lines(run: Run, **more: object) -> bytes:
    """The lines of one run, with `more` in the metadata of each."""
    lines = []
    for stage in run.stages:
        review = stage.review if isinstance(stage, Round) else None
        decided = [stage.overruled, stage] if isinstance(stage, Round) else [stage.draft]
        for decision in filter(None, [stage.inquiry, *decided]):
            briefing = getattr(decision, "briefing", stage.briefing)
            for messages, attempt in _chats(briefing, decision):
                was_played = decision is stage and attempt is decision.attempts[-1]
                about: dict[str, object] = {
                    "run": run.id,
                    "scenario": run.scenario.id,
                    "seed": run.seed,
                    "twin": run.twin,
                    "round": briefing.round,
                    "ceo": decision.by.label,
                    "prompt": briefing.prompt,
                    "step": "study" if decision is stage.inquiry else "plan",
                    "problems": attempt.problems,
                    "played": was_played,
                }
                if review and run.scores:
                    about["regret"] = round(review.regret, 4) if was_played else None
                    about["overall"] = run.scores.overall
                chat = [message.model_dump() for message in messages]
                lines.append(json.dumps({"messages": chat, "metadata": about | more}))
    return "".join(f"{line}\n" for line in lines).encode("ascii")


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

"""A CEO's question to a model advisor, who answers from its own seat's view."""

from collections.abc import Iterator
from contextlib import suppress

from pydantic import JsonValue

from ceo_core.common.base import BadInput
from ceo_core.common.text import LONGEST_REPLY, folded, storable
from ceo_core.common.words import count
from ceo_core.engine.board.brief import seat_briefing
from ceo_core.engine.players.decision import Ask
from ceo_core.engine.players.reply_schema import strict_object
from ceo_core.engine.run import Question, Run
from ceo_core.engine.vocabulary import Role
from ceo_core.llm.call import Message, Request, earlier_reply
from ceo_core.llm.client import complete
from ceo_core.llm.scan import pieces

LONGEST_QUESTION = 1000


def question(run: Run, role: Role, text: str, ask: Ask = complete) -> Question:
    """Ask an advisor about the open round."""
    turn, seat = run.turn, run.board.get(role)
    if not (turn and seat and seat.model and role in turn.advice):
        raise BadInput(f"The {role.upper()} is not a model, and cannot take questions.")
    if not 0 < len(text.strip()) <= LONGEST_QUESTION:
        raise BadInput(f"Write a question of up to {LONGEST_QUESTION} characters.")
    messages = [
        Message(role="user", content=seat_briefing(run, role).text),
        Message(role="assistant", content=turn.advice[role].rationale or "(no memo)"),
    ]
    for earlier in turn.questions:
        if earlier.role == role:
            messages += [_asked(earlier.text), earlier_reply(earlier.answer.reply)]
    call = ask(Request(model=seat.model, messages=(*messages, _asked(text))))
    return Question(role=role, text=text, answer=call)


def may_ask(run: Run) -> bool:
    """Whether the CEO is a model whose turn to ask questions in the open round is still to come."""
    turn = run.turn
    is_due = turn and not (turn.asking or turn.draft or turn.study)
    return bool(run.conditions.questions and run.ceo.model and is_due and _askable(run))


def put_questions(run: Run, ask: Ask = complete) -> Run:
    """The run with a model CEO's questions chosen and answered. An unreadable reply asks none."""
    turn, roles, most = run.turn, _askable(run), run.conditions.questions
    assert turn and run.ceo.model
    invitation = (
        f"Do not decide yet. First you may put up to {count(most, 'question')} to your advisors, "
        "and you will be briefed again with their answers. Reply with one JSON object in this "
        f'form, or with an empty list to ask nothing:\n{{"questions": [{{"advisor": "{roles[0]}", '
        '"question": "..."}]}'
    )
    message = Message(
        role="user", content=f"{turn.briefing.text}\n\n## Your questions\n{invitation}"
    )
    call = ask(Request(model=run.ceo.model, messages=(message,), reply_schema=_schema(roles)))
    turn = turn.model_copy(update={"asking": call})
    for role, text in list(_questions_in(call.reply, roles))[:most]:
        answered = question(run.model_copy(update={"turn": turn}), role, text, ask)
        turn = turn.model_copy(update={"questions": (*turn.questions, answered)})
    return run.model_copy(update={"turn": turn})


def _askable(run: Run) -> list[Role]:
    advice = run.turn.advice if run.turn else {}
    return [role for role, seat in sorted(run.board.items()) if seat.model and role in advice]


def _schema(roles: list[Role]) -> dict[str, JsonValue]:
    one = strict_object(
        {"advisor": {"type": "string", "enum": [*roles]}, "question": {"type": "string"}}
    )
    return strict_object({"questions": {"type": "array", "items": one}})


def _questions_in(reply: str, roles: list[Role]) -> Iterator[tuple[Role, str]]:
    wanted: object = None
    for piece in [piece for piece in pieces(reply[:LONGEST_REPLY]) if piece.kind == "object"][-1:]:
        with suppress(ValueError):
            wanted = piece.fields().get("questions")
    for item in wanted if isinstance(wanted, list) else ():
        if isinstance(item, dict) and isinstance(text := item.get("question"), str):
            text = " ".join(storable(text).split())[:LONGEST_QUESTION]
            for role in roles:
                if role == folded(item.get("advisor")) and text.strip("."):
                    yield role, text


def _asked(text: str) -> Message:
    return Message(role="user", content=f"The CEO asks: {text}\nAnswer briefly, in prose.")

"""A CEO's question to a model advisor, who answers from its own seat's view."""

from ceo_core.common.base import BadInput
from ceo_core.engine.board.brief import seat_briefing
from ceo_core.engine.players.decision import Ask
from ceo_core.engine.run import Question, Run
from ceo_core.engine.vocabulary import Role
from ceo_core.llm.call import Message, Request, earlier_reply
from ceo_core.llm.client import complete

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


def _asked(text: str) -> Message:
    return Message(role="user", content=f"The CEO asks: {text}\nAnswer briefly, in prose.")

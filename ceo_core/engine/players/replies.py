"""Reading a plan from whatever a model, a chat window or a function hands back."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from ceo_core.common.text import LONGEST_REPLY, storable
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.players.reply_fields import (
    ALLOCATION_KEYS,
    CUT_OFF,
    UnreadableReply,
    holds_plan,
    rationale_in,
    to_plan,
)
from ceo_core.engine.players.reply_schema import reply_schema
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.llm.repair import Damaged
from ceo_core.llm.scan import Piece, pieces

__all__ = ["UnreadableReply", "only_repeats", "rationale_so_far", "read_plan", "reply_schema"]

_NO_PLAN = 'The reply holds no plan. Give one JSON object with a "rationale" and an "allocation".'

_PLAN_WORD = re.compile("|".join((*ALLOCATION_KEYS, *RESOURCES, "study")), re.IGNORECASE)
_PLAN_KEY = re.compile(rf"""(?:{_PLAN_WORD.pattern})\\?["'”’]?\s*+[:=：{{]""", re.IGNORECASE)
_MARKUP = re.compile(r"`{3,}\w*|<\|(?:start|channel|constrain)\|>\w*|<\|\w+\|>")
_JUST_OPENED = re.compile(r"```json\s*\Z", re.IGNORECASE)
_HALF_A_MARKER = re.compile(r"(?:<[/|]?\w{0,10}|`{1,2}|\[)\Z")
_MOST_OBJECTS = 20
# So many letters and digits in a row are shared with a prompt only by copying it.
_ECHO = 40


def read_plan(
    reply: str | Mapping[str, Any] | Plan, briefing: Briefing, *, cut_off: bool = False
) -> Plan:
    """The plan in a reply, with every share filled in. Whether it is legal is not judged.

    Pass `cut_off` when the provider says that the reply reached a length limit: text that stops
    in the prose after a draft looks just like a finished reply.
    """
    if isinstance(reply, str):
        return _read_text(reply, briefing, cut_off)
    if isinstance(reply, Plan):
        reply = vars(reply)
    if not isinstance(reply, Mapping) or not holds_plan(reply, briefing):
        raise UnreadableReply(_NO_PLAN)
    return to_plan(reply, briefing, may_be_empty=True)


def only_repeats(reply: str, prompt: str) -> bool:
    """Whether the reply holds a copy of the prompt, and no JSON object after it."""
    found = pieces(reply[:LONGEST_REPLY])
    start = _after_echo(found, prompt)
    return start > 0 and all(piece.kind != "object" for piece in found[start:])


def rationale_so_far(partial_text: str) -> str:
    """The readable reasoning in a reply that is still arriving: its thinking, prose, rationale."""
    found = pieces(partial_text[:LONGEST_REPLY])
    last = next((piece for piece in reversed(found) if piece.kind == "object"), None)
    parts = [
        _partial_rationale(piece) if piece is last else _without_json(piece.text)
        for piece in found
        if piece.kind != "object" or piece is last
    ]
    return storable("\n\n".join(filter(None, parts)))


def _read_text(reply: str, briefing: Briefing, cut_off: bool) -> Plan:
    if len(reply) > LONGEST_REPLY:
        raise UnreadableReply(f"The reply is longer than {LONGEST_REPLY:,} characters.")
    found = pieces(reply)
    unfinished = not all(piece.closed for piece in found if piece.kind == "thinking")
    if unfinished or _JUST_OPENED.search(found[-1].text):
        raise UnreadableReply(CUT_OFF)
    found = found[_after_echo(found, briefing.text) :]
    passages = (_without_json(piece.text) for piece in found if piece.kind == "prose")
    prose = "\n\n".join(filter(_letters, passages))
    objects = [piece for piece in found if piece.kind == "object"]
    if cut_off and (prose or len(objects) != 1 or not objects[0].closed):
        raise UnreadableReply(CUT_OFF)
    for piece in reversed(objects[-_MOST_OBJECTS:]):
        if (fields := _plan_fields(piece, briefing)) is not None:
            return to_plan(fields, briefing, prose=prose, may_be_empty=False)
    raise UnreadableReply(_NO_PLAN if reply.strip() else f"The reply is empty. {_NO_PLAN}")


def _plan_fields(piece: Piece, briefing: Briefing) -> dict[str, object] | None:
    """The object's fields if it is a plan, or None if it is plainly something else.

    Anything in between is refused, because passing over it would play an earlier draft.
    """
    if _PLAN_KEY.search(piece.text) or _is_valid(piece):
        try:
            fields = piece.fields()
        except ValueError as error:
            raise UnreadableReply(f"The plan is not valid JSON: {error}.") from None
        if holds_plan(fields, briefing):
            return fields
        if piece.closed and isinstance(fields, Damaged):
            raise UnreadableReply("The plan is not valid JSON: check its quotes and brackets.")
    if not piece.closed:
        raise UnreadableReply(CUT_OFF)
    return None


def _is_valid(piece: Piece) -> bool:
    with suppress(ValueError):
        return from_json(storable(piece.text)) is not None
    return False


def _after_echo(found: list[Piece], prompt: str) -> int:
    """The index after the last piece copied from the prompt, whose example looks like a plan.

    An example is known by the words before it and its first keys. Its numbers are not compared,
    so the briefing of another round is known too.
    """
    prompt = _letters(prompt)
    for index in reversed(range(len(found))):
        piece = found[index]
        if piece.kind == "prose" and prompt and prompt[-_ECHO:] in _letters(piece.text):
            return index + 1
        if piece.kind == "object":
            before = _letters(_MARKUP.sub("", found[index - 1].text))[-_ECHO:]
            if len(before) == _ECHO and before + _letters(piece.text)[: _ECHO // 2] in prompt:
                return index + 1
    return 0


def _letters(text: str) -> str:
    """Only the letters and digits, which survive being shown in a chat window and copied."""
    return re.sub(r"[\W_]+", "", text).casefold()


def _partial_rationale(piece: Piece) -> str:
    with suppress(ValueError):
        return rationale_in(from_json(piece.text.encode(), allow_partial="trailing-strings"))
    with suppress(ValueError):
        return rationale_in(piece.fields())
    return ""


def _without_json(text: str) -> str:
    """Prose or thinking, without markup, drafts or a tag that has only half arrived."""
    words = "".join(piece.text for piece in pieces(text) if piece.kind == "prose")
    return _HALF_A_MARKER.sub("", _MARKUP.sub("", words).strip()).strip()

"""Reading a plan from whatever a model, a chat window or a function hands back."""

import re
from collections.abc import Mapping
from typing import Any

from ceo_core.common.text import LONGEST_REPLY, folded, storable
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.players.reply_fields import (
    ALLOCATION_KEYS,
    RATIONALE_KEYS,
    UnreadableReply,
    holds_plan,
    to_plan,
)
from ceo_core.engine.players.reply_schema import reply_schema
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.llm.scan import Piece, decode, pieces, tokens

__all__ = ["UnreadableReply", "rationale_so_far", "read_plan", "reply_schema"]

_NO_PLAN = 'The reply holds no plan. Give one JSON object with a "rationale" and an "allocation".'
_CUT_OFF = "The reply ends before its plan does. Give the whole JSON object, with less text."

_PLAN_WORD = re.compile("|".join(ALLOCATION_KEYS + RESOURCES), re.IGNORECASE)
_FENCE = re.compile(r"`{3,}\w*")
_JUST_OPENED = re.compile(r"```json\s*\Z", re.IGNORECASE)
_HALF_A_MARKER = re.compile(r"(?:</?\w{0,10}|`{1,2}|\[)\Z")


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


def rationale_so_far(partial_text: str) -> str:
    """The readable reasoning in a reply that is still arriving: its thinking, prose, rationale."""
    parts = [
        _rationale_in(piece.text) if piece.kind == "object" else _without_json(piece.text)
        for piece in pieces(partial_text[:LONGEST_REPLY])
    ]
    return storable("\n\n".join(filter(None, parts)))


def _read_text(reply: str, briefing: Briefing, cut_off: bool) -> Plan:
    if len(reply) > LONGEST_REPLY:
        raise UnreadableReply(f"The reply is longer than {LONGEST_REPLY:,} characters.")
    found = pieces(reply)
    if any(not piece.closed for piece in found[-2:]) or _JUST_OPENED.search(found[-1].text):
        raise UnreadableReply(_CUT_OFF)
    prose = "\n\n".join(filter(None, (_without_json(p.text) for p in found if p.kind == "prose")))
    objects = [piece for piece in found if piece.kind == "object"]
    if cut_off and (prose or len(objects) != 1):
        raise UnreadableReply(_CUT_OFF)
    for piece in reversed(objects):
        if (fields := _fields(piece)) and holds_plan(fields, briefing):
            return to_plan(fields, briefing, prose=prose, may_be_empty=False)
    raise UnreadableReply(_NO_PLAN if reply.strip() else f"The reply is empty. {_NO_PLAN}")


def _fields(piece: Piece) -> dict[str, object] | None:
    """The decoded object. A broken one is passed over only if it is plainly not a plan."""
    try:
        if piece.inner:
            raise ValueError("its braces do not match")
        return decode(piece.text)
    except ValueError as error:
        if piece.inner or _PLAN_WORD.search(piece.text):
            raise UnreadableReply(f"The plan is not valid JSON: {error}.") from None
        return None


def _rationale_in(text: str) -> str:
    key, before = "", ""
    for kind, token in tokens(text):
        if kind == "string" and before == ":" and folded(key) in RATIONALE_KEYS:
            return token.strip()
        key, before = before, token
    return ""


def _without_json(text: str) -> str:
    """Prose or thinking, without code fences, drafts or a tag that has only half arrived."""
    words = "".join(piece.text for piece in pieces(text) if piece.kind == "prose")
    return _HALF_A_MARKER.sub("", _FENCE.sub("", words).strip()).strip()

"""Splitting a reply into prose, thinking and outermost JSON objects."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ceo_core.common.text import INVISIBLE, visible

_DEEPEST = 20

_GAP = rf"[\s{INVISIBLE}]*+"
_QUOTED_KEY = r"""["'“][^"'“”\n]{1,80}["'”]"""
_TAG = r"(?:think|thinking|thought|reasoning|scratchpad)"
_END_OF_THINKING = re.compile(rf"</{_TAG}>|\[/think\]", re.IGNORECASE)
_LANDMARK = re.compile(
    rf"""(?P<opens><{_TAG}>|\[think\])
    | (?P<closes>{_END_OF_THINKING.pattern})
    | (?P<member>{_QUOTED_KEY}{_GAP}:{_GAP})? \{{ (?={_GAP}(?:["'“]|/[/*]|\w*+{_GAP}(?::|\Z)))""",
    re.IGNORECASE | re.VERBOSE,
)
_MORE_MEMBERS = re.compile(rf"{_GAP},{_GAP}{_QUOTED_KEY}{_GAP}:")
_TOKEN = re.compile(
    rf"""(?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|“(?:[^”\\]|\\.)*+”)
    | (?P<unfinished>["'“].*)
    | (?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))
    | (?P<mark>[][{{}}:,])
    | (?P<word>[^][{{}}:,"\s{INVISIBLE}][^][{{}}:,"/\n]*)""",
    re.DOTALL | re.VERBOSE,
)
_ESCAPE = re.compile(r'(\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4}))|\\\'|["\\]')
_CONSTANTS = {"true": "true", "false": "false", "null": "null", "none": "null"}


@dataclass(frozen=True)
class Piece:
    """A stretch of a reply."""

    kind: Literal["prose", "thinking", "object"]
    text: str
    closed: bool = True
    """False if the reply ended before the thinking or the object did."""
    inner: bool = False
    """Whether what stands next to the object shows it to be part of a larger, broken one."""


def pieces(reply: str) -> list[Piece]:
    """The reply's pieces in order, found in time linear in its length."""
    found: list[Piece] = []
    at = settled = 0
    while landmark := _LANDMARK.search(reply, at):
        found.append(Piece("prose", reply[at : landmark.start()]))
        at = landmark.end()
        if landmark["opens"]:
            end = _END_OF_THINKING.search(reply, at)
            found.append(Piece("thinking", reply[at : end.start() if end else None], bool(end)))
            at = end.end() if end else len(reply)
        elif landmark["closes"]:
            # Some chat templates open the thinking themselves, so only its end is in the reply.
            found[settled:] = [Piece("thinking", "".join(p.text for p in found[settled:]))]
            settled = len(found)
        else:
            piece = _object_at(reply, at - 1, inner=bool(landmark["member"]))
            found.append(piece)
            at += len(piece.text) - 1
    return [*found, Piece("prose", reply[at:])]


def _object_at(reply: str, start: int, *, inner: bool) -> Piece:
    depth = 0
    for token in _TOKEN.finditer(reply, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if depth == 0:
            inner = inner or bool(_MORE_MEMBERS.match(reply, token.end()))
            return Piece("object", reply[start : token.end()], inner=inner)
    # A draft that was abandoned while thinking must not swallow the answer after it.
    ends = [end.start() for end in _END_OF_THINKING.finditer(reply, start)]
    return Piece("object", reply[start : ends[-1] if ends else None], closed=False)


def decode(text: str) -> dict[str, object]:
    """Parse an object, forgiving comments, trailing commas and other quotes. Raises ValueError."""
    parts: list[str] = []
    depth = 0
    for kind, token in tokens(text):
        if kind == "mark":
            depth += (token in "[{") - (token in "]}")
            if depth > _DEEPEST:
                raise ValueError("it is nested too deeply")
            if token in "]}" and parts[-1] == ",":
                parts.pop()
            parts.append(token)
        elif kind == "word":
            # Numbers become strings too: whoever wants a number reads 35, "35" and 35% alike.
            parts.append(_CONSTANTS.get(token.lower()) or json.dumps(token))
        else:
            parts.append(json.dumps(token))
    try:
        return dict(json.loads(" ".join(parts)))
    except json.JSONDecodeError as error:
        near = error.doc[max(error.pos - 20, 0) : error.pos + 20]
        raise ValueError(f"check the commas, quotes and brackets near {near}") from None


def tokens(text: str) -> Iterator[tuple[str, str]]:
    """Each `mark`, bare `word` and `string` of an object, whole or not, with strings unescaped."""
    for token in _TOKEN.finditer(text):
        if token["mark"]:
            yield "mark", token[0]
        elif token["word"]:
            yield "word", visible(token[0]).strip()
        elif token["string"]:
            yield "string", _unescape(token[0][1:-1])
        elif token["unfinished"]:
            yield "string", _unescape(_without_half_escape(token[0][1:]))


def _without_half_escape(body: str) -> str:
    return re.sub(r"(?:\\u[dD][89abAB]\w\w)?(?:\\(?:u\w{0,3})?)?\Z", "", body)


def _unescape(body: str) -> str:
    def as_json(escape: re.Match[str]) -> str:
        return escape[1] or ("'" if escape[0] == "\\'" else f"\\{escape[0]}")

    return str(json.loads(f'"{_ESCAPE.sub(as_json, body)}"', strict=False))

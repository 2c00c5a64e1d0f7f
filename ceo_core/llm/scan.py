"""Splitting a reply into prose, thinking and outermost JSON objects."""

import json
import re
from dataclasses import dataclass
from typing import Literal

from ceo_core.llm import thinking
from ceo_core.llm.repair import GAP, OPENING, QUOTED, STRICT, closing_brackets, decode

_MOST_PIECES = 1_000

_LANDMARK = re.compile(
    rf"(?P<starts>{thinking.START})|(?P<ends>{thinking.END})"
    rf"|(?P<member>{QUOTED}{GAP}:{GAP})?{OPENING}",
    re.IGNORECASE,
)
_MORE_MEMBERS = re.compile(rf"{GAP},{GAP}{QUOTED}{GAP}:")
# What ends an object whose braces do not: a fence, thinking, or a fresh start on a new line.
_FRESH_START = rf"""(?<=[^\s,["'”])(?<!["'”]:)(?=[ \t\r]*+\n{GAP}{OPENING})"""
_INTERRUPTION = re.compile(f"```|{thinking.START}|{thinking.END}|{_FRESH_START}", re.IGNORECASE)
_ESCAPED = re.compile(r'\\(["\\/nrt{}[\]_])|&quot;')
_UNESCAPED = {None: '"', "n": "\n", "r": "\r", "t": "\t"}


@dataclass(frozen=True)
class Piece:
    """A stretch of a reply."""

    kind: Literal["prose", "thinking", "object"]
    text: str
    closed: bool = True
    """False if the thinking or the object has no end."""

    def fields(self) -> dict[str, object]:
        """An object's fields, repaired if need be. Raises ValueError."""
        return decode(self.text, closed=self.closed)


def pieces(reply: str) -> list[Piece]:
    """The reply's pieces in order. The last is always prose, which may be empty."""
    found = _split(reply)
    if all(piece.kind != "object" for piece in found) and re.search(r'\\["{]|&quot;', reply):
        # The JSON may be inside a JSON string, or escaped for Markdown or HTML.
        inner = _split(_ESCAPED.sub(lambda mark: _UNESCAPED.get(mark[1], mark[1]), reply))
        if any(piece.kind == "object" for piece in inner):
            return inner
    return found


def _split(reply: str) -> list[Piece]:
    ends = closing_brackets(reply)
    found: list[Piece] = []
    at = settled = 0
    while landmark := _LANDMARK.search(reply, at):
        found.append(Piece("prose", reply[at : landmark.start()]))
        at = landmark.end()
        if landmark["ends"]:
            found[settled:] = [Piece("thinking", "".join(p.text for p in found[settled:]))]
            settled = len(found)
        elif len(found) > _MOST_PIECES:
            return [*found, Piece("thinking", "", closed=False), Piece("prose", "")]
        elif landmark["starts"]:
            end = thinking.end_of(landmark)
            found.append(Piece("thinking", reply[at : end.start() if end else None], bool(end)))
            at = end.end() if end else len(reply)
        else:
            # A member with no brace before it belongs to an object that lost its start.
            body = landmark.start() if landmark["member"] else at
            at, closed = _end_of_object(reply, body, ends)
            found.append(Piece("object", "{" + reply[body:at], closed))
    return [*found, Piece("prose", reply[at:])]


def _end_of_object(reply: str, body: int, ends: dict[int, int]) -> tuple[int, bool]:
    """Where the object whose members start at `body` ends, and whether a brace closes it."""
    end = None
    if reply[body - 1 : body] == "{":
        try:
            end = STRICT.raw_decode(reply, body - 1)[1]
        except json.JSONDecodeError as error:
            if error.pos >= len(reply) or error.msg.startswith("Unterminated string"):
                return len(reply), False
            end = ends.get(body - 1)
        except RecursionError:
            end = ends.get(body - 1)
    if end and not _MORE_MEMBERS.match(reply, end):
        return end, True
    interruption = _INTERRUPTION.search(reply, end or body + 1)
    stop = interruption.start() if interruption else len(reply)
    opened, shut = reply.count("{", end or body, stop), reply.count("}", end or body, stop)
    return (reply.rindex("}", body, stop) + 1, True) if shut > opened else (stop, False)

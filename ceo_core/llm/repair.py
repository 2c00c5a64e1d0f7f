"""Decoding a JSON object that a model may have broken.

json-repair reads free text well, but it also completes what was cut off, and drops or changes
what it does not understand. So it never sees the nested objects and lists, which hold the numbers:
each of those is read exactly, or is marked as `Damaged`.
"""

import json
import re
from contextlib import suppress

import json_repair

from ceo_core.common.text import INVISIBLE

_DEEPEST = 8
_MOST_MEMBERS = 60
# json-repair takes quadratic time on some input: about a second at this length.
_REPAIR_LENGTH = 6_000

# Numbers stay text: whoever wants a number reads 35, "35" and 35% alike.
STRICT = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)

GAP = rf"[\s{INVISIBLE}]*+"
QUOTED = r"""(?:["“”][^"“”\n]{1,80}+["“”]|['‘][^'‘’\n]{1,80}+['’])"""
OPENING = rf"""\{{(?={GAP}(?:["'“‘]|/[/*]|\#|\w{{0,80}}+"?{GAP}(?:[:=]|\Z)))"""
"""A brace that starts an object, and is not just a brace in a sentence."""

_QUOTES = "\"'“”‘’`"
_BARE = rf"[{_QUOTES}]?\w[\w &.-]{{0,80}}+[{_QUOTES}]?"
_KEY = rf"(?P<key>{QUOTED}(?!\w)|(?<![^,;\n])[ \t]{{0,80}}+{_BARE}(?={GAP}[:=：]))"
_COLON = rf"{GAP}[:=：]?{GAP}"
_COMMENT = r"(?://|\#)[^\n]*+|/\*(?s:.{0,500}?)\*/"
_NESTED = re.compile(
    rf"(?m:^)[ \t]*+(?:{_COMMENT})|(?P<quoted>{OPENING})"
    rf"|{_KEY}{GAP}(?:[:=：]{GAP}|(?={OPENING}))(?P<opens>[{{[])"
)
# A list of words that lost its closing bracket ends where the next member starts.
_WORDS = re.compile(rf"\[[^{{[]*?(?={QUOTED}{GAP}:)")
_BETWEEN = re.compile(rf"(?:[\s,;，{INVISIBLE}]|{_COMMENT})*+")
_SHORT_VALUE = (
    rf"(?P<value>{QUOTED}|\d+,\d+(?=\s*(?:,|\Z)|\n)|\{{\}}"
    rf"""|(?:(?!{_COMMENT})[^][{{}},;，:\n"'“‘]){{1,80}}+)"""
)
_PAIR = re.compile(rf"(?P<key>{QUOTED}|{_BARE}(?={GAP}[:=：])){_COLON}{_SHORT_VALUE}")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}


class Damaged(dict[str, object]):
    """What could be saved of an object or list. Its text may be used, but not its numbers."""

    def __init__(self, fields: dict[str, object], *, cut_off: bool) -> None:
        super().__init__(fields)
        self.cut_off = cut_off


def closing_brackets(text: str) -> dict[int, int]:
    """Where each closed `{` or `[` ends. Quotation marks are ignored, since they may be wrong."""
    ends: dict[int, int] = {}
    opened: dict[str, list[int]] = {"}": [], "]": []}
    for mark in re.finditer(r"[][{}]", text):
        if mark[0] in "{[":
            opened["}" if mark[0] == "{" else "]"].append(mark.start())
        elif opened[mark[0]]:
            ends[opened[mark[0]].pop()] = mark.end()
    return ends


def decode(text: str, *, closed: bool) -> dict[str, object]:
    """The fields of the object in `text`. Raises ValueError if it is too large to repair."""
    return _object(text, closed, 0, _REPAIR_LENGTH)


def _object(text: str, closed: bool, depth: int, budget: int) -> dict[str, object]:
    with suppress(ValueError, RecursionError):
        return dict(STRICT.decode(text))
    if depth > _DEEPEST:
        raise ValueError("it is nested too deeply")
    if closed and text.startswith("{{") and text.endswith("}}"):
        return _object(text[1:-1], closed, depth + 1, budget)
    flat, nested = _take_out_nested(text[1:].removesuffix("}") if closed else text[1:])
    budget_each = budget // (2 * len(nested) or 1)
    values = {key: _value(*part, depth + 1, budget_each) for key, part in nested.items()}
    if closed and (pairs := _plain_pairs(flat)) is not None:
        return pairs | values
    return Damaged(_repaired("{" + flat[:budget] + "}" * closed) | values, cut_off=not closed)


def _value(text: str, closed: bool, depth: int, budget: int) -> object:
    if text[0] == "{":
        return _object(text, closed, depth, budget)
    with suppress(ValueError, RecursionError):
        return STRICT.decode(text)
    if not closed:
        return Damaged({}, cut_off=True)
    if re.match(rf"\[{GAP}{QUOTED}{GAP}:", text):
        return _object(f"{{{text[1:-1]}}}", closed, depth, budget)
    if "{" not in text:
        return [_bare(item) for item in re.findall(r'"[^"]*+"|[^,\s][^,\n]*+', text[1:-1])]
    rows = re.findall(r"\{[^{}]*+\}", text)
    if len(rows) != text.count("{") or len(rows) > _MOST_MEMBERS:
        return Damaged({}, cut_off=False)
    return [_object(row, True, depth + 1, 0) for row in rows]


def _take_out_nested(body: str) -> tuple[str, dict[str, tuple[str, bool]]]:
    """The body with `{}` for each nested value, and each of those with whether it is closed."""
    ends = closing_brackets(body)
    nested: dict[str, tuple[str, bool]] = {}
    flat, kept, at = "", 0, 0
    for _ in range(_MOST_MEMBERS):
        if not (found := _NESTED.search(body, at)):
            return flat + body[kept:], nested
        start = found.end() - 1
        # A comment, or an object that a sentence quotes, is passed over.
        at = ends.get(start, len(body)) if found["opens"] or found["quoted"] else found.end()
        if found["opens"] == "[" and start not in ends and (words := _WORDS.match(body, start)):
            at = words.end()
        if found["opens"]:
            key = found["key"].strip().strip(_QUOTES)
            nested[key] = body[start:at], start in ends
            flat, kept = f"{flat}{body[kept : found.start()]}{json.dumps(key)}: {{}}", at
    raise ValueError("it has too many parts")


def _plain_pairs(body: str) -> dict[str, object] | None:
    """The names and short values, if the body holds nothing else but commas and comments."""
    pairs, at = {}, 0
    while (gap := _BETWEEN.match(body, at)) and gap.end() < len(body):
        if not (pair := _PAIR.match(body, gap.end())) or "\\" in pair["value"]:
            return None
        pairs[pair["key"].strip().strip(_QUOTES)], at = _bare(pair["value"]), pair.end()
    return {key: value for key, value in pairs.items() if value != "{}"}


def _bare(word: str) -> object:
    return _CONSTANTS.get(word.strip().lower(), word.strip().strip(_QUOTES))


def _repaired(text: str) -> dict[str, object]:
    try:
        fields = json_repair.loads(text, skip_json_loads=True, stream_stable=True)
    except (ValueError, RecursionError):
        return {}
    first = fields[0] if isinstance(fields, list) and fields else fields
    items = first.items() if isinstance(first, dict) else ()
    return {key: value for key, value in items if not isinstance(value, dict | list)}

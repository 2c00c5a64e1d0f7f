"""YAML as a tree of plain text that remembers its lines.

No value is given a type here, so a unit called `No` or `2024` stays what its author wrote, and no
tag is ever acted on.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from ceo_core.common.base import BadInput
from ceo_core.library.flaw import Path

MAX_BYTES = 500_000
MAX_DEPTH = 12
MAX_ALIASES = 100
MAX_VALUES = 20_000
"""Counted with every alias written out."""

QUOTE_IT = "Put quotation marks around the whole text."

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
_SPELLINGS = {"advisers": "advisors", "favors": "favours"}
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Unreadable(BadInput):
    """The text is not YAML that we can read."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Document:
    """What a YAML text holds."""

    text: str
    tree: Any = None
    """Dicts, lists, text, and None for a blank."""
    lines: dict[Path, int] = field(default_factory=dict)
    doubts: list[tuple[Path, int, str]] = field(default_factory=list)
    """Places where the tree may have lost something that the text says."""

    def line_of(self, path: Path) -> int:
        """The line of a value, or of the nearest thing around it that was written."""
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)


def is_blank(value: Any) -> bool:
    """Whether an author left this out."""
    return value is None or (isinstance(value, str) and not value.strip())


def as_list(value: Any) -> list[Any]:
    """A list that may have been left out, or written as its one item."""
    return value if isinstance(value, list) else [] if is_blank(value) else [value]


def value_at(tree: Any, path: Path) -> Any:
    """What a tree holds at a path, or None."""
    for step in path:
        if isinstance(step, int):
            tree = next(iter(as_list(tree)[step:]), None)
        else:
            tree = tree.get(step) if isinstance(tree, dict) else None
    return tree


def title_in(item: Any) -> str:
    """A unit's name or a fact's title, or nothing."""
    title = value_at(item, ("name",)) or value_at(item, ("title",))
    return title if isinstance(title, str) else ""


def field_name(key: str) -> str:
    """`Move cost ` is `move_cost`."""
    plain = unicodedata.normalize("NFKC", key).replace("\u200b", "")
    return re.sub(r"[\s_-]+", "_", plain.strip().casefold())


def unfenced(text: str) -> str:
    """Text copied from a chat or a README, with its code fence's lines left blank."""
    return re.sub(r"(?m)^```\w*[ \r]*$", "", text)


def parse(text: str) -> Document:
    """Read one YAML document, or raise `Unreadable`."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise Unreadable(1, f"This is larger than the limit of {MAX_BYTES // 1000} kB.")
    text = re.sub("[\x0b\x0c\x85\u2028\u2029]", " ", re.sub(r"\r\n?", "\n", text))
    # Text copied from a web page or an email is spaced with no-break spaces.
    text = unfenced(text).replace("\xa0", " ")
    if odd := UNPRINTABLE.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise Unreadable(line, f"There is an invisible character, U+{ord(odd[0]):04X}. Delete it.")
    builder = _Builder(text)
    try:
        return builder.build()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, builder.rows) from None


class _Builder:
    def __init__(self, text: str) -> None:
        self.rows = text.split("\n")
        self._document = Document(text)
        self._events: Iterator[Any] = yaml.parse(text, LOADER)
        self._anchors: dict[str, Any] = {}
        self._values = self._aliases = 0

    def build(self) -> Document:
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent) or getattr(event, "value", None) == "":
                continue
            if self._document.tree is not None:
                raise Unreadable(_line(event), "A file holds one document. Remove the '---' above.")
            self._document.tree = self._node(event, ())
        return self._document

    def _node(self, event: Any, path: Path) -> Any:
        line = _line(event)
        if isinstance(event, yaml.AliasEvent):
            self._aliases += 1
            if self._aliases > MAX_ALIASES:
                raise Unreadable(line, f"There are more aliases than the limit of {MAX_ALIASES}.")
            name = str(event.anchor)
            if name not in self._anchors:
                raise Unreadable(line, f"*{name[:40]} refers to nothing above. {QUOTE_IT}")
            return self._copy(self._anchors[name], path, line)
        self._count(path, line)
        if event.tag not in _PLAIN_TAGS:
            raise Unreadable(line, "YAML tags are not read. Remove the word that starts with '!'.")
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._node(item, (*path, i)) for i, item in enumerate(self._children())]
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, path: Path) -> dict[str, Any]:
        found: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        seen: dict[str, int] = {}
        for event in self._children():
            line = _line(event)
            if not isinstance(event, yaml.ScalarEvent):
                raise Unreadable(line, f"A field's name must be plain text. {QUOTE_IT}")
            written = (self._scalar(event, path) or "").strip()
            # The keys under `favours` are the author's own names for units.
            key = written if path[-1:] == ("favours",) else field_name(written)
            key = _SPELLINGS.get(key, key)
            if first := seen.get(field_name(key)):
                doubt = f"'{written[:40]}' is also given on line {first}. Keep one of the two."
                self._document.doubts.append(((*path, key), line, doubt))
            self._document.lines[*path, key] = seen[field_name(key)] = line
            value = self._node(next(self._events), (*path, key))
            parents = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(parent, dict) for parent in parents):
                for parent in parents:
                    merged = parent | merged
            else:
                found[key] = value
        return merged | found

    def _scalar(self, event: Any, path: Path) -> str | None:
        end = event.end_mark
        if event.style:
            return str(event.value) if event.value.strip() else None
        after = self.rows[end.line][end.column : end.column + 3] if end.column else ""
        if re.fullmatch(r" #\d", after) and event.value[-1:].isalpha():
            doubt = f"YAML drops everything from '#' on, as a comment. {QUOTE_IT}"
            self._document.doubts.append((path, end.line + 1, doubt))
        return None if event.value.strip() in ("", "~", "null") else str(event.value)

    def _copy(self, value: Any, path: Path, line: int) -> Any:
        self._count(path, line)
        if isinstance(value, dict):
            return {key: self._copy(each, (*path, key), line) for key, each in value.items()}
        if isinstance(value, list):
            return [self._copy(each, (*path, i), line) for i, each in enumerate(value)]
        return value

    def _count(self, path: Path, line: int) -> None:
        self._document.lines.setdefault(path, line)
        self._values += 1
        if len(path) > MAX_DEPTH:
            raise Unreadable(line, f"This is nested deeper than the limit of {MAX_DEPTH} levels.")
        if self._values > MAX_VALUES:
            raise Unreadable(line, f"There are more values than the limit of {MAX_VALUES:,}.")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _explain(error: yaml.MarkedYAMLError, rows: list[str]) -> Unreadable:
    """The parser's complaint, reworded as the typing mistake that usually causes it."""
    context, problem = error.context or "", error.problem or ""
    unclosed = "flow" in context or "quoted" in context
    mark = error.context_mark if unclosed or "simple key" in context else error.problem_mark
    line = min(mark.line if mark else 0, len(rows) - 1)
    row = rows[line]
    value = re.sub(r"^[\s-]*(\w+:\s+)?", "", row)
    if re.match(r" *\t", row):
        cause = "This line is indented with a tab. Use spaces."
    elif "escape" in problem:
        cause = "In double quotation marks, a backslash has a meaning. Use single ones."
    elif "quoted" in context:
        cause = "A quotation mark is never closed. Close it."
    elif re.match(r"\{\w+\}|[@`%*&]|(['\"]).*\1\s*\w", value):
        cause = f"Text cannot start with {value[0]}. {QUOTE_IT}"
    elif unclosed:
        cause = "A bracket is never closed, or a comma is missing. Text inside may need quoting."
    elif "simple key" in context:
        cause = "Write a field as 'name: value', with a space after the colon, or indent this text."
    elif "mapping values" in problem and (": " in value or value.endswith(":")):
        cause = f"A colon inside text reads as a new field. {QUOTE_IT}"
    else:
        cause = "This line does not fit under the one above. Check the indent and colon of both."
    return Unreadable(line + 1, cause)

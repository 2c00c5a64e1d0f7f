"""A draft's tree as YAML again, with its author's comments kept above what they describe.

PyYAML writes the text. ruamel.yaml's round trip is not used, as it ties a comment to the value
before it: removing a unit would remove the next section's comment and keep the unit's own.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import yaml

from ceo_core.library.document import LOADER, Document, parse
from ceo_core.library.fitting import LINKS
from ceo_core.library.flaw import Path

_WIDTH = 96
_ON_ONE_LINE = {"start", "returns", "floor", "ceiling", "favours", "locked", "units", *LINKS}
_COMMENT = re.compile(r"(?<!\S)#.*")
_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        # Lists are indented under their field, as in the shipped files.
        super().increase_indent(flow, False)


def rewrite(old: Document, tree: Any, removed: Path = ()) -> str:
    """`tree` as YAML, with the comments of `old`. `removed` is a list item that was taken out."""
    new = parse(yaml.serialize(_node(tree), Dumper=_Dumper, allow_unicode=True, width=_WIDTH))
    above: dict[int, list[str]] = defaultdict(list)
    rows = new.text.split("\n")
    depth = len(removed) - 1
    for path, comment in comments(old):
        if path and removed and path[:depth] == removed[:-1] and path[: depth + 1] > removed:
            path = (*path[:depth], int(path[depth]) - 1, *path[depth + 1 :])
        above[len(rows) if path is None else new.line_of(path)].append(comment)
    sections = {line for path, line in new.lines.items() if len(path) == 1}
    written: list[str] = []
    for line, row in enumerate(rows, start=1):
        if written and line in sections and (row.endswith(":") or written[-1][:1] in " -"):
            written.append("")
        indent = " " * (len(row) - len(row.lstrip(" ")))
        written += [*(indent + comment for comment in above[line]), row]
    return "\n".join(written)


def _node(value: Any, key: str = "") -> yaml.Node:
    if isinstance(value, dict | list):
        members = value.values() if isinstance(value, dict) else value
        flow = key in _ON_ONE_LINE and all(isinstance(member, str) for member in members)
        if isinstance(value, list):
            items = [_node(item) for item in value]
            return yaml.SequenceNode("tag:yaml.org,2002:seq", items, flow_style=flow)
        pairs = [(_node(name), _node(member, name)) for name, member in value.items()]
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=flow)
    if value is None:
        return yaml.ScalarNode("tag:yaml.org,2002:null", "null")
    # A number is tagged so that it gets no quotes. Other text is quoted where YAML needs it.
    kind = ("float" if "." in value else "int") if _NUMBER.fullmatch(value) else "str"
    style = "|" if "\n" in value else ">" if len(value) > _WIDTH - 20 else None
    return yaml.ScalarNode(f"tag:yaml.org,2002:{kind}", value, style=style)


def comments(document: Document) -> Iterator[tuple[Path | None, str]]:
    """Each comment, with the first value on its line or after it. None is the end of the file."""
    firsts: dict[int, Path] = {}
    for path, line in document.lines.items():
        if path:
            firsts.setdefault(line, path)
    lines = sorted(firsts)
    # A `#` inside a value is text, so note how much of each row the values take.
    taken: dict[int, int] = {}
    for token in yaml.scan(document.text, LOADER):
        if isinstance(token, yaml.ScalarToken):
            first, end = token.start_mark.line + (token.style in ("|", ">")), token.end_mark
            taken |= dict.fromkeys(range(first, end.line), len(document.text))
            taken[end.line] = end.column
    for number, row in enumerate(document.text.split("\n")):
        if comment := _COMMENT.search(row, taken.get(number, 0)):
            following = bisect_left(lines, number + 1)
            yield firsts[lines[following]] if following < len(lines) else None, comment[0].rstrip()

"""Cutting text into pages that fit a slide, without a browser to measure it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_PARAGRAPH_GAP = 0.5
"""In lines."""


class Paragraph(NamedTuple):
    """Some text, and a word that goes before it."""

    text: str
    tag: str = ""


def paginate(paragraphs: Iterable[Paragraph], width: int, height: int) -> list[list[Paragraph]]:
    """Pages of at most `height` lines of `width` average letters, broken between sentences."""
    pages: list[list[Paragraph]] = [[]]
    used = 0.0
    for text, tag in paragraphs:
        room = width - 2 * len(tag)
        held = ""
        for piece in _pieces(" ".join(text.split()), room, height):
            if used + _lines(held + piece, room) > height:
                pages[-1] += [Paragraph(held.strip(), tag)] * bool(held)
                pages.append([])
                held, used = "", 0
            held += piece
        if held:
            pages[-1].append(Paragraph(held.strip(), tag))
            used += _lines(held, room) + _PARAGRAPH_GAP
    return pages


def _pieces(text: str, width: int, height: int) -> Iterator[str]:
    """Sentences. One that is longer than half a page comes word by word."""
    for sentence in re.findall(r".+?(?:[.!?]\s|[。！？]|$)", text):
        yield from [sentence] if _lines(sentence, width) <= height / 2 else _words(sentence)


def _words(text: str) -> list[str]:
    return re.findall(r"\S{1,16}\s?|\s", text)


def _lines(text: str, width: int) -> int:
    lines, filled = 1, 0.0
    for word in text.split():
        size = sum(map(_breadth, word))
        if filled and filled + size > width:
            lines, filled = lines + 1, 0
        more, filled = divmod(filled + size, width + 1)
        lines, filled = lines + int(more), filled + 0.6
    return lines


def _breadth(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MW@%—":
        return 2.1
    return 1.4 if letter.isupper() or letter in "mw" else 1 if letter.isascii() else 1.3

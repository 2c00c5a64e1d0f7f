"""What the studio shows an author, as HTML. All of it is the answer key: keep it from players."""

from base64 import b64encode
from collections.abc import Sequence
from typing import NamedTuple

from ceo_core.library.check import Finding
from ceo_core.library.choices import Measure
from ceo_core.library.reader import MOST_LISTED, Problem
from ceo_core.report.markup import render

_LINES_TO_COME = 200
_MOST_NUMBERED = 5000


class Bar(NamedTuple):
    """One row of a bar chart."""

    label: str
    percent: float
    source: str = ""
    """A role, `ceo`, `news` or `history`, for its colour."""
    note: str = ""


def problems(found: Sequence[Problem]) -> str:
    """Errors in a draft, each with its line and its place."""
    more = max(len(found) - MOST_LISTED, 0)
    return render("studio/problems", problems=found[:MOST_LISTED], more=more)


def line_numbers(text: str) -> str:
    """Styles that number the YAML box's lines. They are its background, so they scroll with it."""
    lines = min(text.count("\n") + _LINES_TO_COME, _MOST_NUMBERED)
    picture = render("studio/line_numbers", lines=lines)
    address = f"data:image/svg+xml;base64,{b64encode(picture.strip().encode()).decode()}"
    return f"<style>.st-key-yaml textarea {{ background-image: url({address}); }}</style>"


def findings(results: Sequence[Finding]) -> str:
    """Each test of the check: whether it passed, and what was measured."""
    return render("studio/findings", results=results)


def measures(found: Sequence[Measure]) -> str:
    """What each risk, sign, bet and study does to the best play."""
    return render("studio/measures", measures=found)


def bars(rows: Sequence[Bar], mark: float | None = None) -> str:
    """Percentages on one scale, with a line at `mark`. A bar stops at 100 either way."""
    low = max(min([0, *(row.percent for row in rows)]), -100)
    high = min(max([2 * (mark or 1), *(row.percent for row in rows)]), 100)

    def across(percent: float) -> float:
        return round(100 * (min(max(percent, low), high) - low) / (high - low), 1)

    return render("studio/bars", rows=rows, mark=mark, across=across)

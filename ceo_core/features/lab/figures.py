"""The lab's figures, as SVG. The page, the report and the downloads all show the same drawing."""

import textwrap
from collections.abc import Mapping, Sequence
from itertools import cycle
from math import ceil, floor, log10
from string import ascii_uppercase
from typing import NamedTuple

from ceo_core.common.text import printable
from ceo_core.features.lab.analysis.leaderboard import LeaderboardRow, ScenarioMean
from ceo_core.features.lab.batches.results import MEASURES
from ceo_core.report import palette
from ceo_core.report.markup import render

FIGURES = {
    "leaderboard": "Overall score",
    "radar": "The four scores",
    "boldness": "Integration against the boldness score",
    "moved": "Integration against raw points moved",
    "cost": "Score against cost",
}
"""Each figure's title, by its name."""

_ROLES = (palette.ADVISORS[role] for role in ("cto", "coo", "cmo", "cfo"))
_COLOURS = (palette.NAVY, *_ROLES, "#7b4fb3", "#7d5300")
_GREY = "#737982"
_WIDTH, _LINE, _LETTERS = 400, 17, 48
_LEFT, _RIGHT, _TOP, _BOTTOM = 58, 378, 50, 280
"""The edges of a plot."""
_SCORE = (0, 25, 50, 75, 100)


class Badge(NamedTuple):
    """How one row of a leaderboard is marked, in tables and charts alike."""

    letter: str
    colour: str


class Figure(NamedTuple):
    """A whole SVG document."""

    title: str
    svg: str
    dots: dict[str, tuple[float, float]]
    """Where each row's dot is, in percent of the width and the height."""


class _Axis(NamedTuple):
    title: str
    ticks: Sequence[float]
    start: float
    end: float

    def at(self, value: float) -> float:
        share = min(max(value / self.ticks[-1], 0), 1)
        return round(self.start + share * (self.end - self.start), 1)


def badges(rows: Sequence[LeaderboardRow]) -> dict[str, Badge]:
    """A badge for each row's label. Controls and baselines are grey."""
    colours = cycle(_COLOURS)
    return {
        row.label: Badge(
            ascii_uppercase[i] if i < len(ascii_uppercase) else str(i + 1),
            _GREY if row.unranked in ("control", "baseline") else next(colours),
        )
        for i, row in enumerate(rows)
    }


def figures(rows: Sequence[LeaderboardRow]) -> dict[str, Figure]:
    """The figures of a leaderboard, by name. The one of cost needs a known cost."""
    drawn = {"leaderboard": _intervals(rows), "radar": _radar(rows)}
    for name, title in (("boldness", MEASURES["boldness"]), ("moved", "Points moved a round")):
        across = {row.label: row.scores[name] for row in rows}
        drawn[name] = _scatter(name, rows, across, title, "integration")
    costs = {
        row.label: ScenarioMean(mean=row.cost_per_run, ci_low=None, ci_high=None, points={})
        for row in rows
        if row.cost_per_run is not None
    }
    if any(cost.mean for cost in costs.values()):
        drawn["cost"] = _scatter("cost", rows, costs, "US$ a run", "overall")
    return drawn


def _intervals(rows: Sequence[LeaderboardRow]) -> Figure:
    has_intervals = any(row.scores["overall"].ci_low is not None for row in rows)
    beside = "95% intervals" if has_intervals else "each scenario’s own score"
    x = _Axis(f"Mean over scenarios, with {beside}", _SCORE, 26, _RIGHT - 4)
    names, bottom = _names(rows, _TOP, gap=34)
    places = {label: y + _LINE * len(lines) for label, (y, lines) in names.items()}
    dots = {row.label: (x.at(row.scores["overall"].mean), places[row.label]) for row in rows}
    values = {"x": x, "bottom": bottom - 12, "names": names}
    return _figure("leaderboard", "intervals", rows, bottom + 36, dots, **values)


def _radar(rows: Sequence[LeaderboardRow]) -> Figure:
    names, height = _names(rows, _BOTTOM + 70)
    return _figure("radar", "radar", rows, height, {}, names=names, measures=MEASURES)


def _scatter(
    name: str,
    rows: Sequence[LeaderboardRow],
    across: Mapping[str, ScenarioMean],
    title: str,
    up: str,
) -> Figure:
    reach = max(v.ci_high or max([v.mean, *v.points.values()]) for v in across.values())
    x = _Axis(title, _SCORE if name == "boldness" else _ticks(reach), _LEFT, _RIGHT)
    y = _Axis(MEASURES[up], _SCORE, _BOTTOM, _TOP)
    shown = [row for row in rows if row.label in across]
    dots = {r.label: (x.at(across[r.label].mean), y.at(r.scores[up].mean)) for r in shown}
    names, height = _names(shown, _BOTTOM + 70)
    values = {"x": x, "y": y, "across": across, "up": up, "names": names, "shown": shown}
    return _figure(name, "scatter", rows, height, dots, **values)


def _names(
    rows: Sequence[LeaderboardRow], y: int, gap: int = 6
) -> tuple[dict[str, tuple[int, list[str]]], int]:
    """Each label's height and lines, one below the other, and the height after the last."""
    names = {}
    for row in rows:
        # XML cannot hold control characters, even escaped.
        lines = textwrap.wrap(printable(row.label), _LETTERS, max_lines=4, placeholder="…")
        names[row.label] = y, lines
        y += _LINE * len(lines) + gap
    return names, y


def _ticks(reach: float) -> list[float]:
    """Up to six round numbers, from zero to at least `reach`."""
    reach = reach or 1
    power = 10.0 ** floor(log10(reach / 5))
    step = next(power * times for times in (1, 2, 5, 10) if power * times * 5 >= reach)
    return [step * i for i in range(ceil(reach / step) + 1)]


def _figure(
    name: str,
    template: str,
    rows: Sequence[LeaderboardRow],
    height: int,
    dots: Mapping[str, tuple[float, float]],
    **values: object,
) -> Figure:
    frame = {"title": FIGURES[name], "width": _WIDTH, "height": height, "line": _LINE}
    shared = {"rows": rows, "marks": badges(rows), "dots": dots, "palette": palette}
    places = {label: (100 * x / _WIDTH, 100 * y / height) for label, (x, y) in dots.items()}
    return Figure(FIGURES[name], render(f"lab/svg_{template}", **frame, **shared, **values), places)

"""One measure against another, with a lettered dot for each line of a leaderboard."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any, NamedTuple, Protocol

import plotly.graph_objects as go

from ceo_core.report.chart_style import axis, faint, figure, wrapped
from ceo_core.report.palette import ADVISORS, MUTED, NAVY

_COLOURS = (NAVY, *(ADVISORS[role] for role in ("cto", "coo", "cmo", "cfo")), "#7b4fb3", "#7d5300")
_FOR_SCALE = "#737982"


class Badge(NamedTuple):
    """How one line of a leaderboard is marked, in tables and charts alike."""

    letter: str
    colour: str


class Measured(Protocol):
    """A mean over scenarios."""

    @property
    def mean(self) -> float: ...
    @property
    def ci_low(self) -> float | None: ...
    @property
    def ci_high(self) -> float | None: ...
    @property
    def points(self) -> Mapping[str, float]: ...


def badges(for_scale: Mapping[str, bool]) -> dict[str, Badge]:
    """A badge for each label. Those that are there only for scale are grey."""
    coloured = [label for label, grey in for_scale.items() if not grey]
    return {
        label: Badge(
            ascii_uppercase[i] if i < len(ascii_uppercase) else str(i + 1),
            _FOR_SCALE if grey else _COLOURS[coloured.index(label) % len(_COLOURS)],
        )
        for i, (label, grey) in enumerate(for_scale.items())
    }


def scatter(
    dots: Mapping[str, tuple[Measured | float, Measured]],
    marks: Mapping[str, Badge],
    titles: Sequence[str],
    *,
    x_is_score: bool = False,
) -> go.Figure:
    """A score up the side. Whiskers are intervals; a dot without them has its scenarios' points."""
    behind, traces = [], []
    for label, (x, y) in dots.items():
        letter, colour = marks[label]
        shared = {"customdata": [label] * len(y.points), "cliponaxis": False}
        if y.ci_low is None:
            across = [x if isinstance(x, float | int) else x.points[id] for id in y.points]
            pale = {"color": faint(colour, 0.45), "size": 7}
            up = [*y.points.values()]
            behind.append(
                go.Scatter(x=across, y=up, mode="markers", marker=pale, hoverinfo="x+y", **shared)
            )
        traces.append(
            go.Scatter(
                x=[x if isinstance(x, float | int) else x.mean],
                y=[y.mean],
                error_x=_whiskers(x, colour),
                error_y=_whiskers(y, colour),
                mode="markers+text",
                name=wrapped(label),
                text=[letter],
                textfont={"color": "#ffffff", "size": 12, "weight": 700},
                marker={"color": colour, "size": 21, "line": {"color": "#ffffff", "width": 1}},
                hovertemplate="%{x:.3~g}, %{y:.0f}",
                **shared,
            )
        )
    score = {"range": [-5, 105], "dtick": 25}
    x_title, y_title = ({"text": text, "font": {"size": 13, "color": MUTED}} for text in titles)
    return figure(
        # The leaders are drawn last, so that they lie on top.
        [*behind, *reversed(traces)],
        xaxis=axis(title=x_title, zeroline=False, **score if x_is_score else {}),
        yaxis=axis(title=y_title, zeroline=False, **score),
        showlegend=False,
        height=340,
    )


def _whiskers(value: Measured | float, colour: str) -> dict[str, Any] | None:
    if isinstance(value, float | int) or value.ci_low is None or value.ci_high is None:
        return None
    return {
        "array": [value.ci_high - value.mean],
        "arrayminus": [value.mean - value.ci_low],
        "color": faint(colour, 0.6),
        "thickness": 1.5,
        "width": 0,
    }

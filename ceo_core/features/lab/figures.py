"""One measure against another, with a lettered dot for each row of a leaderboard."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from string import ascii_uppercase
from typing import Any, NamedTuple

import plotly.graph_objects as go

from ceo_core.features.lab.leaderboard import LeaderboardRow, ScenarioMean
from ceo_core.report.chart_style import axis, faint, figure, wrapped
from ceo_core.report.palette import ADVISORS, MUTED, NAVY

_COLOURS = (NAVY, *(ADVISORS[role] for role in ("cto", "coo", "cmo", "cfo")), "#7b4fb3", "#7d5300")
_GREY = "#737982"


class Badge(NamedTuple):
    """How one row of a leaderboard is marked, in tables and charts alike."""

    letter: str
    colour: str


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


def scatter(
    dots: Mapping[str, tuple[ScenarioMean | float, ScenarioMean]],
    marks: Mapping[str, Badge],
    titles: Sequence[str],
    *,
    x_is_score: bool = False,
) -> go.Figure:
    """`y` is a score. Whiskers are intervals; a dot without them shows each scenario's point."""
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


def _whiskers(value: ScenarioMean | float, colour: str) -> dict[str, Any] | None:
    if isinstance(value, float | int) or value.ci_low is None or value.ci_high is None:
        return None
    return {
        "array": [value.ci_high - value.mean],
        "arrayminus": [value.mean - value.ci_low],
        "color": faint(colour, 0.6),
        "thickness": 1.5,
        "width": 0,
    }

"""Plotly figures of finished runs. Each run has its own colour, dash and marker."""

from collections.abc import Mapping
from typing import Any

import plotly.graph_objects as go

from ceo_core.common.words import money
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.scoring.yardstick import leads
from ceo_core.engine.vocabulary import Resource
from ceo_core.report import inert
from ceo_core.report.chart_style import CLEAR, axis, faint, figure, wrapped
from ceo_core.report.palette import INK, MUTED, RULE, RUNS, unit_colours

Named = Mapping[str, Run]

_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
_MARKERS = ("circle", "square", "diamond", "triangle-up", "x", "triangle-down", "star", "cross")
_PATTERNS = ("", "/", ".", "\\", "x", "-", "|", "+")
_HATCHING = {"fillmode": "overlay", "fgcolor": "#ffffff", "solidity": 0.15, "size": 7}
_DIMENSIONS = [score for score in SCORE_NAMES if score != "overall"]


def radar(runs: Named) -> go.Figure:
    """Each run's four scores."""
    scores = {name: dict(run.scores or {}) for name, run in runs.items()}
    around = [*_DIMENSIONS, _DIMENSIONS[0]]
    # Only the labels at the sides are short of room.
    labels = {s: wrapped(SCORE_NAMES[s], 12 if i % 2 else 40) for i, s in enumerate(_DIMENSIONS)}
    traces = [
        go.Scatterpolar(
            r=[own[score] for score in around],
            theta=[labels[score] for score in around],
            fill="toself",
            fillcolor=faint(RUNS[i % len(RUNS)], 0.16 / len(scores)),
            hovertemplate="%{r:.0f}",
            **_line(i, name),
        )
        for i, (name, own) in enumerate(scores.items())
    ]
    polar = {
        "bgcolor": "#ffffff",
        "radialaxis": {
            "range": [0, 100],
            "tickvals": [25, 50, 75, 100],
            "angle": 45,
            "tickangle": 45,
            "showline": False,
            "ticks": "",
            "gridcolor": RULE,
            "tickfont": {"size": 12, "color": MUTED},
        },
        "angularaxis": {
            "rotation": 90,
            "direction": "clockwise",
            "gridcolor": RULE,
            "linecolor": RULE,
            "ticks": "outside",
            "tickcolor": CLEAR,
        },
    }
    legend = 26 * sum(wrapped(name).count("<br>") + 1 for name in scores) * (len(scores) > 1)
    margin = {"l": 64, "r": 88, "t": 36, "b": 44 + legend}
    return figure(traces, polar=polar, margin=margin, height=400 + legend)


def score_bars(runs: Named) -> go.Figure:
    """The radar's numbers, and the overall score, as bars."""
    traces = [
        go.Bar(
            x=[getattr(run.scores, score) for score in SCORE_NAMES],
            y=[wrapped(label, 12) for label in SCORE_NAMES.values()],
            orientation="h",
            name=wrapped(name),
            marker={
                "color": RUNS[i % len(RUNS)],
                "pattern": {"shape": _PATTERNS[i % len(_PATTERNS)], **_HATCHING},
            },
            texttemplate="%{x:.0f}",
            textposition="outside",
            constraintext="none",
            textfont={"size": 13},
            cliponaxis=False,
            hovertemplate="%{x:.0f}",
        )
        for i, (name, run) in enumerate(runs.items())
    ]
    return figure(
        traces,
        xaxis=axis(range=[0, 100], dtick=25),
        yaxis=axis(autorange="reversed", showgrid=False, ticklabelstandoff=8),
        height=max(400 + 26 * len(runs), 120 + 100 * len(runs)),
        margin={"l": 8, "r": 32, "t": 8, "b": 8},
        bargap=0.25,
    )


def race_note(runs: Named) -> str:
    """What `value_race` shows of luck. It leaves out the noise in earnings, but not the risks."""
    if any(run.scenario.risks for run in runs.values()):
        return "As the risks turned out, so luck is part of it."
    return "Without luck."


def value_race(runs: Named) -> go.Figure:
    """How far each run stood ahead of never moving after each round."""
    traces = []
    for i, (name, run) in enumerate(runs.items()):
        ahead = [0.0, *leads(run.world, run.moves)]
        labels = [inert.chart(money(value, run.scenario.currency, signed=True)) for value in ahead]
        traces.append(go.Scatter(y=ahead, text=labels, hovertemplate="%{text}", **_line(i, name)))
    title = {"text": "Ahead of never moving (millions)", "font": {"size": 13, "color": MUTED}}
    return figure(traces, xaxis=_rounds(runs), yaxis=axis(title=title, zerolinecolor=MUTED))


def allocation_path(run: Run, resource: Resource) -> go.Figure:
    """Each unit's share of one resource, from the start to the last round played."""
    names, steps = run.scenario.names, [run.scenario.start, *run.allocations]
    colours = unit_colours(names)
    traces = [
        go.Bar(
            y=[step[resource][unit] for step in steps],
            name=wrapped(name),
            marker={"color": colours[unit], "line": {"color": "#ffffff", "width": 1}},
            texttemplate="%{y:.0f}",
            textposition="inside",
            insidetextanchor="middle",
            textangle=0,
            textfont={"color": INK, "size": 13},
            hovertemplate="%{y:.0f} points",
        )
        for unit, name in names.items()
    ]
    return figure(
        traces,
        barmode="stack",
        bargap=0.15,
        xaxis=_rounds({"": run}),
        # The first unit goes on top, so that the stack reads in the legend's order.
        yaxis=axis(range=[100, 0], visible=False),
        height=340,
        showlegend=True,
    )


def _line(i: int, name: str) -> dict[str, Any]:
    return {
        "name": wrapped(name),
        "mode": "lines+markers",
        "line": {"color": RUNS[i % len(RUNS)], "dash": _DASHES[i % len(_DASHES)], "width": 2.5},
        "marker": {"symbol": _MARKERS[i % len(_MARKERS)], "size": 9},
        "cliponaxis": False,
    }


def _rounds(runs: Named) -> dict[str, Any]:
    count = max(run.scenario.rounds for run in runs.values())
    labels = ["Start", *(f"R{n}" for n in range(1, count + 1))]
    return axis(tickvals=list(range(count + 1)), ticktext=labels, showgrid=False, zeroline=False)

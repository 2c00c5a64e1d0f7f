"""What every Plotly figure shares."""

import textwrap
from typing import Any

import plotly.graph_objects as go

from ceo_core.report import inert
from ceo_core.report.palette import INK, RULE, SANS

CLEAR = "rgba(0,0,0,0)"


def figure(traces: list[Any], **layout: Any) -> go.Figure:
    """A figure in the house style."""
    house = {
        "template": "none",
        "font": {"family": SANS, "size": 14, "color": INK},
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "height": 420,
        "margin": {"l": 8, "r": 16, "t": 8, "b": 8},
        "showlegend": len(traces) > 1,
        "legend": {"orientation": "h", "yref": "container", "y": 0, "traceorder": "normal"},
        "hoverlabel": {"namelength": -1},
        "dragmode": False,
    }
    return go.Figure(traces, house | layout)


def axis(**settings: Any) -> dict[str, Any]:
    """An axis that cannot be zoomed."""
    return {"gridcolor": RULE, "fixedrange": True, "automargin": True, **settings}


def wrapped(text: str, width: int = 44) -> str:
    """A name in lines, safe to put in a figure."""
    return "<br>".join(map(inert.chart, textwrap.wrap(text, width)))


def faint(colour: str, opacity: float) -> str:
    """A colour, see-through."""
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity:.3f})"

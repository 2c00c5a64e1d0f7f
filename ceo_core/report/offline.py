"""One HTML file that needs no server and no network: its styles and charts are inside it."""

import base64
import hashlib
from collections.abc import Iterable

import plotly.graph_objects as go
from markupsafe import Markup
from plotly.offline import get_plotlyjs

from ceo_core.report.markup import render, stylesheet
from ceo_core.report.sections import Chart, Section

_DRAW = """
for (const box of document.querySelectorAll("[data-figure]")) {
  const { data, layout } = JSON.parse(box.dataset.figure);
  box.replaceChildren();
  Plotly.newPlot(box, data, layout, { displayModeBar: false, responsive: true });
}
"""


def page(title: str, parts: Iterable[str]) -> bytes:
    """A whole file. Each part is HTML from `markup.render`, or from the functions below."""
    body = "\n".join(parts)
    # Plotly weighs over 4 MB, so a file with no chart goes without.
    scripts = [get_plotlyjs(), _DRAW] if '<div class="figure"' in body else []
    digests = (base64.b64encode(hashlib.sha256(script.encode()).digest()) for script in scripts)
    return render(
        "offline",
        title=title,
        styles=Markup(stylesheet()),
        body=Markup(body),
        scripts=[Markup(script) for script in scripts],
        allowed=" ".join(f"'sha256-{digest.decode()}'" for digest in digests) or "'none'",
    ).encode("utf-8", errors="replace")


def figure(drawn: go.Figure, alt: str) -> str:
    """A chart, described by `alt` for screen readers."""
    box = Markup('<div class="figure" role="img" aria-label="{0}" data-figure="{1}">{0}</div>')
    return str(box.format(alt, drawn.to_json()))


def columns(*cells: str) -> str:
    """Parts side by side, or one above the other on a narrow screen."""
    return f'<div class="columns">{"".join(f"<div>{cell}</div>" for cell in cells)}</div>'


def as_html(section: Section) -> str:
    """A section of a review or a comparison, as a part of a file."""
    if isinstance(section, Chart):
        return figure(section.figure, section.alt)
    if isinstance(section, str):
        return section
    return columns(*("".join(map(as_html, column)) for column in section))


def folded(summary: str, part: str) -> str:
    """A part that opens on a click."""
    fold = Markup('<details class="fold"><summary>{}</summary>{}</details>')
    return str(fold.format(summary, Markup(part)))

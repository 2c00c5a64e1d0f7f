"""What a review and a comparison are made of, in order, for a screen or a file to draw."""

from collections.abc import Iterator
from typing import NamedTuple

import plotly.graph_objects as go

from ceo_core.engine.run import Run
from ceo_core.report import comparison, figures, reviews
from ceo_core.report.coaching import coaching
from ceo_core.report.markup import heading


class Chart(NamedTuple):
    """A figure, and what a screen reader says in its place."""

    figure: go.Figure
    alt: str
    key: str


Part = str | Chart
Section = Part | tuple[list[Part], list[Part]]
"""HTML, a chart, or two columns of them."""


def review(run: Run) -> Iterator[Section]:
    """The coaching, the detail in folds, and then the charts."""
    yield coaching(run)
    yield reviews.detail(run)
    race = _race(comparison.named([run, comparison.baseline(run, "reference")]))
    yield race, [heading("The four scores"), _radar({run.label: run})]


def compared(runs: dict[str, Run]) -> Iterator[Section]:
    """The charts of finished runs side by side."""
    yield heading("The scores", "Each from 0 to 100.")
    yield [_radar(runs)], [Chart(figures.score_bars(runs), "The same scores as bars", "bars")]
    if len({run.scenario.id for run in runs.values()}) == 1:
        yield from _race(runs)


def _radar(runs: dict[str, Run]) -> Chart:
    return Chart(figures.radar(runs), "The four scores on a radar chart", "radar")


def _race(runs: dict[str, Run]) -> list[Part]:
    race = Chart(figures.value_race(runs), "Each run's value by round", "race")
    return [heading("Value, round by round", figures.race_note(runs)), race]

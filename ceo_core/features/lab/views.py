"""The standings as HTML: the parts that the Lab page shows, and the same in one offline file."""

import base64
from collections.abc import Collection, Iterator
from datetime import UTC
from urllib.parse import urlencode

from markupsafe import Markup

from ceo_core.common.words import count, dollars, listed
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.vocabulary import TIERS
from ceo_core.features.lab.analysis.standings import (
    MONEY_NOTE,
    TRADE_OFF_NOTE,
    TWIN_NOTE,
    Standings,
)
from ceo_core.features.lab.batches.batch_store import load_design
from ceo_core.features.lab.batches.results import MEASURES
from ceo_core.features.lab.figures import Figure, badges, figures
from ceo_core.report import offline
from ceo_core.report.markup import OVERALL, VALUE_CAPTURED, aside, heading, notice, render
from ceo_core.runs.batches.batch import load_batch

View = dict[str, list[str]]
"""The query parameters that say which results the page shows."""


class _Links:
    """Gives a template the `href` that leads to the runs behind a figure. A file has none."""

    def __init__(self, view: View | None) -> None:
        self.view = view

    def __call__(self, *labels: str, **narrowed: str) -> str:
        query = urlencode({**(self.view or {}), "arm": labels, **narrowed}, doseq=True)
        return Markup(' href="lab?{}"').format(query) if self.view else ""


def tables(found: Standings, view: View | None = None) -> Iterator[str]:
    """The notices, the leaderboard and each table that follows it, and the figures' heading."""
    entries = found.leaderboard
    shared = {"entries": entries, "names": MEASURES, "marks": badges(entries), "to": _Links(view)}

    def section(template: str, title: str, note: str, **values: object) -> Iterator[str]:
        yield heading(title, note)
        yield render(f"lab/{template}", **shared, **values)

    yield from (notice(text, "warning") for text in found.notices)
    has_intervals = any(entry.scores["overall"].ci_low is not None for entry in entries)
    beside = "95% intervals" if has_intervals else "each scenario’s own score"
    note = f"Means over scenarios, with {beside}. A range of ranks is a tie."
    leads = " Every figure leads to its runs." * bool(view)
    yield from section("leaderboard", "Leaderboard", note + leads)
    yield aside(f"{VALUE_CAPTURED} {MONEY_NOTE}")
    if found.comparisons:
        note = (
            "Paired differences in the overall score. Even a large one is inconclusive until it "
            "passes every check of the audit: open it to see what would settle it."
        )
        yield from section("comparisons", "Comparisons", note, comparisons=found.comparisons)
    tiers = [tier for tier in TIERS if any(tier in entry.tiers for entry in entries)]
    yield from section("tiers", "By tier", "Plain means: a tier has few scenarios.", tiers=tiers)
    note = "A repaired reply was legal at the second try, and counts as no other fault."
    yield from section("habits", "Failure modes and faulty replies", note, failures=FAILURE_NAMES)
    if any(entry.twin for entry in entries):
        yield from section("twins", "The twin test", TWIN_NOTE)
    if any(entry.calls_per_run for entry in entries):
        note = "Means for one run, with any model advisors’ calls."
        yield from section("costs", "Tokens, cost and speed", note, dollars=dollars)
    yield heading("Figures", TRADE_OFF_NOTE)
    if unknown := [e.label for e in entries if e.cost_per_run is None and e.kind == "model"]:
        yield aside(f"The price of {listed(unknown)} is unknown, so no figure shows it.")


def picture(figure: Figure, view: View | None = None, name: str = "") -> str:
    """A figure for the page, whose dots lead to their runs, or by its `name` for a file."""
    address = f"data:image/svg+xml;base64,{base64.b64encode(figure.svg.encode()).decode()}"
    return render("lab/figure", figure=figure, address=address, to=_Links(view), name=name)


def report(found: Standings, batch_ids: Collection[str]) -> bytes:
    """One HTML file that loads nothing and runs no script."""
    batches = [(load_batch(id), load_design(id)) for id in batch_ids]
    scenarios = {id for row in found.leaderboard for id in row.scores["overall"].points}
    title = f"A study on {count(len(scenarios), 'scenario')}"
    warnings = (text for batch, _ in batches for text in batch.progress.warnings)
    drawn = figures(found.leaderboard).items()
    parts = [
        heading(title, OVERALL, kicker="Lab report", level=1),
        *(notice(text, "warning") for text in warnings),
        *tables(found),
        offline.columns(*(picture(figure, name=name) for name, figure in drawn)),
        heading("Batches", "A run that several of them hold counts once."),
        render("lab/batches", batches=batches, utc=UTC),
    ]
    return offline.page(title, parts)

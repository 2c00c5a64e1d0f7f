"""What commands share: some options, and where results and progress are printed."""

import json
from collections.abc import Iterable
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table

JsonFlag = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
ApiBase = Annotated[str | None, typer.Option(help="The base URL of the model's server.")]
ReasoningEffort = Annotated[
    str | None, typer.Option(help="How hard a model thinks, such as low, medium or high.")
]

# Markup is off so that square brackets in a user's or a model's text stay as they are.
results = Console(markup=False, highlight=False, emoji=False)
progress = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)


def print_json(data: object) -> None:
    """Print a command's whole result as one JSON document."""
    print(json.dumps(data, indent=2, allow_nan=False))


def print_table(title: str, columns: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """Print a table of results under its title."""
    table = Table(*(Column(name, overflow="fold") for name in columns), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(str, row))
    results.print(title, style="bold")
    results.print(table, "")

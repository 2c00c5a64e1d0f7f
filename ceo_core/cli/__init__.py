"""The `boardroom` command: parse, call, print."""

import sys

import typer

from ceo_core.base import BadInput, ProviderError
from ceo_core.cli.output import progress

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def main() -> None:
    """Run a command. Bad input exits 2 and a provider's failure exits 1."""
    try:
        app()
    except (BadInput, ProviderError) as error:
        progress.print(str(error))
        sys.exit(2 if isinstance(error, BadInput) else 1)

"""The `boardroom` command: parse, call, print."""

import io
import sys

import typer

from ceo_core.cli.audit import audit
from ceo_core.cli.bench import bench
from ceo_core.cli.exchange import export, import_
from ceo_core.cli.output import progress
from ceo_core.cli.replicate import replicate
from ceo_core.cli.runs import resume, run
from ceo_core.cli.scenarios import check, scenarios
from ceo_core.cli.serve import serve
from ceo_core.common.base import BadInput, ProviderError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve)
app.command()(scenarios)
app.command()(run)
app.command()(resume)
app.command()(check)
app.command()(export)
app.command("import")(import_)
app.command()(bench)
app.command()(audit)
app.add_typer(replicate, name="replicate")


def main() -> None:
    """Run a command. Bad input exits 2 and a provider's failure exits 1."""
    # On Windows, output that goes to a file or a pipe has a code page with few characters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except (BadInput, ProviderError) as error:
        progress.print(str(error))
        sys.exit(2 if isinstance(error, BadInput) else 1)

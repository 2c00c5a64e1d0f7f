"""The `boardroom` command: parse, call, print."""

import atexit
import gc
import io
import sys

import typer

from ceo_core.cli.audit import audit
from ceo_core.cli.bench import bench
from ceo_core.cli.class_list import class_list
from ceo_core.cli.exchange import batches, export, import_, recordings
from ceo_core.cli.output import progress
from ceo_core.cli.replicate import replicate
from ceo_core.cli.runs import resume, run
from ceo_core.cli.scenarios import check, generate, scenarios
from ceo_core.cli.serve import serve
from ceo_core.common.base import EXPLAINED, ProviderError
from ceo_core.store.database import close_databases

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve)
app.command()(scenarios)
app.command()(run)
app.command()(resume)
app.command()(check)
app.command()(generate)
app.command()(export)
app.command("import")(import_)
app.command()(recordings)
app.command()(bench)
app.command()(batches)
app.command()(audit)
app.command()(class_list)
app.add_typer(replicate, name="replicate")


def main() -> None:
    """Run a command. A provider's failure exits 1. Bad input or failed storage exits 2."""
    # Otherwise Python would end by walking every object of every library, which takes seconds.
    atexit.register(gc.freeze)
    atexit.register(close_databases)
    # On Windows, output that goes to a file or a pipe has a code page with few characters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            app()
        finally:
            # Otherwise a failure to write the end of the output would come after this handler.
            print(end="", flush=True)
    except EXPLAINED as error:
        progress.print(str(error))
        sys.exit(1 if isinstance(error, ProviderError) else 2)
    except OSError as error:
        progress.print(f"{error.filename or 'The output'} cannot be used: {error.strerror}.")
        # Python would try to write what is left once more as it exits.
        sys.stdout = None
        sys.exit(2)

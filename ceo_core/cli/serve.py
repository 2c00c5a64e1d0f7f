"""Starting the app."""

import os
import socket
import sys
from typing import Annotated

import typer

from ceo_core.base import BadInput
from ceo_core.paths import APP_ROOT

LOOPBACK = "127.0.0.1"


def serve(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="By default 8501, or the next free one.")
    ] = None,
) -> None:
    """A boardroom for models, scripts and people. With no command, start the app."""
    if context.invoked_subcommand:
        return
    # Flags beat any Streamlit settings that the user has for other apps.
    flags = [f"--server.address={LOOPBACK}", "--browser.gatherUsageStats=false"]
    if port:
        _require_free(port)
        flags.append(f"--server.port={port}")
    command = [sys.executable, "-m", "streamlit", "run", str(APP_ROOT / "app.py"), *flags]
    if os.name == "nt":
        # Windows has no exec: the prompt would come back while the server still ran.
        import subprocess

        raise typer.Exit(subprocess.call(command))
    os.execv(sys.executable, command)


def _require_free(port: int) -> None:
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        raise BadInput(f"Port {port} cannot be used: {os.strerror(error.errno or 0)}.") from None

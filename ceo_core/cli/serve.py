"""Starting the app."""

import os
import socket
import sys
from typing import Annotated

import typer

from ceo_core.common.base import BadInput
from ceo_core.common.paths import APP_ROOT

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
USUAL_PORTS = range(8501, 8601)
_NO_NETWORK = "This machine seems to be on no network. Join one, or give --join-address."


def serve(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="By default 8501, or the next free one.")
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let a class on the local network join a room.")
    ] = False,
    join_address: Annotated[
        str | None, typer.Option(help="The address in the QR code, if not this machine's own.")
    ] = None,
) -> None:
    """A boardroom for models, scripts and people. With no command, start the app."""
    if context.invoked_subcommand:
        return
    from ceo_core.features.classroom import access, addresses

    if join_address:
        os.environ["BOARDROOM_JOIN_ADDRESS"] = addresses.read_address(join_address)
    # A bad address is refused now, rather than on the projector.
    joining = addresses.given_address()
    # Flags override any Streamlit settings that the user has for other apps.
    address = EVERYWHERE if share else LOOPBACK
    flags = [f"--server.address={address}", "--browser.gatherUsageStats=false"]
    if share:
        # The links are printed before the server starts, so the port is settled here.
        free = (n for n in USUAL_PORTS if not _why_unusable(n, address))
        port = port or next(free, USUAL_PORTS[0])
    if port:
        if why := _why_unusable(port, address):
            raise BadInput(f"Port {port} cannot be used: {why}.")
        flags.append(f"--server.port={port}")
    if share and port and (key := access.required_key(address)):
        if not joining and (lan := addresses.lan_address()):
            joining = f"http://{lan}:{port}"
        print(f"Teacher's link (keep it private): {access.teachers_link(key, port)}")
        print(f"Students join at:                 {joining}/join" if joining else _NO_NETWORK)
        sys.stdout.flush()
        # Streamlit would open and print an address with no key, which shows only the join page.
        flags += ["--server.headless=true", "--logger.hideWelcomeMessage=true"]
        flags += [f"--browser.serverAddress={LOOPBACK}", "--server.enableAgentApi=false"]
    command = [sys.executable, "-m", "streamlit", "run", str(APP_ROOT / "app.py"), *flags]
    if os.name == "nt":
        # Windows has no exec: the prompt would come back while the server still ran.
        import subprocess

        raise typer.Exit(subprocess.call(command))
    os.execv(sys.executable, command)


def _why_unusable(port: int, address: str) -> str | None:
    # Windows lets one program have a port on loopback while another has it on every interface.
    # The teacher's link needs the first, and the class needs the second.
    try:
        for host in dict.fromkeys((LOOPBACK, address)):
            socket.create_server((host, port)).close()
    except OSError as error:
        return str(error.strerror).partition(" (")[0]
    return None

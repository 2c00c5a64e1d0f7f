"""The address at which students join."""

import ipaddress
import os
import socket
from urllib.parse import urlsplit

from ceo_core.common.base import BadInput


def join_address(teachers_url: str, listening: str | None, port: int, base: str = "") -> str:
    """Where students find a server that the teacher has open at `teachers_url`."""
    if given := given_address():
        return given
    here = urlsplit(teachers_url)
    if is_loopback(here.hostname) and not is_loopback(listening):
        lan = lan_address() if listening in (None, "0.0.0.0", "::") else listening
        return f"{here.scheme}://{lan or here.hostname}:{port}{base}"
    return f"{here.scheme}://{here.netloc}{base}"


def is_loopback(address: str | None) -> bool:
    """Whether an address surely reaches this machine alone."""
    try:
        parsed = ipaddress.ip_address(address or "")
    except ValueError:
        return address == "localhost"
    return (getattr(parsed, "ipv4_mapped", None) or parsed).is_loopback


def read_address(text: str) -> str:
    """A join address as a teacher gave it, with a scheme and without a final slash."""
    address = text.strip() if "://" in text else f"http://{text.strip()}"
    try:
        parts = urlsplit(address)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or len(address) > 200 or any(c in "?#@" or c.isspace() for c in address):
        raise BadInput("The join address must look like http://192.168.1.20:8501.")
    return address.rstrip("/")


def given_address() -> str | None:
    """The join address that was set for this server, if one was."""
    text = os.environ.get("BOARDROOM_JOIN_ADDRESS", "").strip()
    return read_address(text) if text else None


def lan_address() -> str | None:
    """This machine's address on its network, or None if it is on none."""
    # Connecting a UDP socket only looks up a route: nothing is sent. The address is one that is
    # reserved for documentation, so the route found is the default one.
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])

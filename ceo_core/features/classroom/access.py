"""The host key, the browsers that have shown it, and the address at which guests join."""

import hmac
import ipaddress
import os
import secrets
import socket
import time
from urllib.parse import urlsplit

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.common.paths import data_folder
from ceo_core.features.classroom.codes import KEYS, digest
from ceo_core.features.classroom.tables import passes
from ceo_core.store.database import database

PASS_SECONDS = 30 * 86400


def given_key() -> str | None:
    """The key that was set for this server, if one was."""
    return os.environ.get("BOARDROOM_HOST_KEY", "").strip() or None


def own_key() -> str:
    """A key made for this machine. It is kept, so that the teacher's link outlives a restart."""
    path = data_folder() / "host.key"
    try:
        if not (path.exists() and path.read_text().strip()):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(24))
        return path.read_text().strip()
    except (OSError, UnicodeError):
        return secrets.token_urlsafe(24)


def is_loopback(address: str | None) -> bool:
    """Whether an address surely reaches this machine alone."""
    try:
        parsed = ipaddress.ip_address(address or "")
    except ValueError:
        return address == "localhost"
    return (getattr(parsed, "ipv4_mapped", None) or parsed).is_loopback


def issue_pass(shown: str, key: str, address: str) -> str:
    """Trade the key for a random pass, which is what a browser keeps."""
    KEYS.check(address)
    if not hmac.compare_digest(digest(shown), digest(key)):
        KEYS.miss(address)
        raise BadInput("That is not the host key.")
    token, now = secrets.token_urlsafe(24), time.time()
    with database().begin() as connection:
        connection.execute(passes.delete().where(passes.c.expires < now))
        row = {"digest": digest(f"{token} {key}"), "expires": now + PASS_SECONDS}
        connection.execute(passes.insert(), row)
    return token


def holds_pass(token: str, key: str) -> bool:
    """Whether this pass was issued under this key. Changing the key voids every pass."""
    valid = (passes.c.digest == digest(f"{token} {key}"), passes.c.expires > time.time())
    with database().connect() as connection:
        return bool(connection.scalar(sa.select(sa.exists().where(*valid))))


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

"""Who may do what: the host key, the browsers that have shown it, and what guests may open."""

import hmac
import os
import re
import secrets
import time
from urllib.parse import quote

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.common.paths import data_folder
from ceo_core.features.classroom.addresses import is_loopback
from ceo_core.features.classroom.codes import KEY_GUESSES, digest
from ceo_core.features.classroom.tables import passes
from ceo_core.store.database import database

PASS_SECONDS = 30 * 86400
# This lists what is allowed, so a page or a route that is added later is the host's alone.
GUEST_PATHS = re.compile(r"join/?|class/.+|_stcore/health")


def given_key() -> str | None:
    """The key that was set for this server, if one was."""
    return os.environ.get("BOARDROOM_HOST_KEY", "").strip() or None


def required_key(*addresses: str | None) -> str | None:
    """The key of a server that listens on, or is visited from, these addresses.

    None means that the gate is open. Once an address is not loopback, there is a key from then on.
    """
    if given_key() is None and not all(map(is_loopback, addresses)):
        os.environ["BOARDROOM_HOST_KEY"] = _own_key()
    return given_key()


def teachers_link(key: str, port: int, base: str = "") -> str:
    """The link that makes a browser on this machine the host."""
    return f"http://127.0.0.1:{port}{base}/teach?key={quote(key, '')}"


def _own_key() -> str:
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


def issue_pass(shown: str, key: str, address: str) -> str:
    """Trade the key for a random pass, which is what a browser keeps."""
    KEY_GUESSES.check(address)
    if not hmac.compare_digest(digest(shown), digest(key)):
        KEY_GUESSES.count(address)
        raise BadInput("That is not the host key.")
    token, now = secrets.token_urlsafe(24), time.time()
    with database().begin() as connection:
        connection.execute(passes.delete().where(passes.c.expires < now))
        row = {"digest": digest(f"{token} {key}"), "expires": now + PASS_SECONDS}
        connection.execute(passes.insert(), row)
    return token


# A pass that was found is not looked up again, so a host's open page outlasts a failed database.
_found: dict[str, float] = {}


def holds_pass(token: str, key: str) -> bool:
    """Whether this pass was issued under this key. Changing the key cancels every pass."""
    shown = digest(f"{token} {key}")
    if shown not in _found:
        with database().connect() as connection:
            query = sa.select(passes.c.digest, passes.c.expires).where(passes.c.digest == shown)
            _found.update(connection.execute(query).all())
    return _found.get(shown, 0) > time.time()

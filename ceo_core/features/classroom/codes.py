"""Codes that are typed by hand, and a limit on how fast anyone can guess at them."""

import hashlib
import ipaddress
import secrets
import threading
import time
from collections import deque

from ceo_core.common.base import BadInput

# No 0, O, 1, I or L: a code is read from the back of a hall.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def new_code(length: int) -> str:
    """A random code."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """A code as it is stored, whatever its case, spaces and dashes."""
    return "".join(c for c in typed[:64].upper() if c.isascii() and c.isalnum())


def digest(secret: str) -> str:
    """What is stored in place of a token, so that a copy of the database opens no seat."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Throttle:
    """Counts each address's wrong guesses in the last minute, in this process."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._misses: dict[str, deque[float]] = {}
        self._lock = threading.Lock()

    def check(self, address: str) -> None:
        """Refuse even a right guess from an address that has used up its wrong ones."""
        with self._lock:
            misses = self._misses.get(_network(address), ())
            if sum(when > time.monotonic() - 60 for when in misses) >= self.most:
                raise BadInput("Too many wrong tries. Wait a minute, then try again.")

    def miss(self, address: str) -> None:
        """Count a wrong guess."""
        now = time.monotonic()
        with self._lock:
            self._misses = {who: at for who, at in self._misses.items() if at[-1] > now - 60}
            self._misses.setdefault(_network(address), deque(maxlen=self.most)).append(now)


def _network(address: str) -> str:
    """One IPv6 machine can use any address in its /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


# A whole campus may share one address, so there is room here for a class's typing mistakes.
CODES = Throttle(30)
KEYS = Throttle(10)

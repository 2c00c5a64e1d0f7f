"""Codes that are typed by hand, and a limit on how fast anyone can guess at them."""

import hashlib
import ipaddress
import secrets
import time
from collections import Counter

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


class TooMany(BadInput):
    """An address or a seat has used up a limit for this minute."""


class Limit:
    """Counts what each address or seat does in a minute, in this process."""

    def __init__(self, most: int, what: str) -> None:
        self.most = most
        self._refusal = f"Too many {what}. Wait a minute, then try again."
        self._counts, self._since = Counter[str](), time.monotonic()

    def check(self, who: str) -> None:
        """Refuse whoever has reached the limit, even if this try would have been right."""
        if not 0 <= time.monotonic() - self._since < 60:
            self._counts, self._since = Counter(), time.monotonic()
        if self._counts[_network(who)] >= self.most:
            raise TooMany(self._refusal)

    def count(self, who: str) -> None:
        """Count one more, or refuse it."""
        self.check(who)
        self._counts[_network(who)] += 1


def _network(address: str) -> str:
    """One IPv6 machine can use any address in its /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


# A whole campus may share one address, so these allow for a full room and its typing mistakes.
CODE_GUESSES = Limit(600, "wrong tries")
VISITS = Limit(6000, "visitors from this network")
KEY_GUESSES = Limit(10, "wrong tries")
SEAT_REQUESTS = Limit(240, "requests")

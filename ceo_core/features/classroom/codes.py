"""Codes that are typed by hand, and a limit on how fast anyone can guess at them."""

import hashlib
import ipaddress
import secrets

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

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


class TooManyGuesses(BadInput):
    """An address has used up its wrong guesses for this minute."""


class GuessLimit:
    """Counts each address's wrong guesses in the last minute, in this process."""

    def __init__(self, most: int) -> None:
        self.rate = RateLimitItemPerMinute(most)
        self._window = MovingWindowRateLimiter(MemoryStorage())

    def check(self, address: str) -> None:
        """Refuse even a right guess from an address that has used up its wrong ones."""
        if not self._window.test(self.rate, _network(address)):
            raise TooManyGuesses("Too many wrong tries. Wait a minute, then try again.")

    def miss(self, address: str) -> None:
        """Count a wrong guess."""
        self._window.hit(self.rate, _network(address))


def _network(address: str) -> str:
    """One IPv6 machine can use any address in its /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


# A whole campus may share one address, so this allows for a class's typing mistakes.
CODE_GUESSES = GuessLimit(30)
KEY_GUESSES = GuessLimit(10)

"""Text from a model or a chat window, made safe to store and easy to compare."""

import re
import unicodedata
from functools import lru_cache

LONGEST_REPLY = 500_000
"""Characters. Nothing longer is read, and a stream that passes it is stopped."""

INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"

_WITHOUT_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))


def storable(text: str) -> str:
    """The text without NUL or lone surrogates, which databases and UTF-8 refuse."""
    paired = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return paired.replace("\0", "")


def visible(text: str) -> str:
    """The text without zero-width characters, and with ordinary digits and minus signs."""
    return unicodedata.normalize("NFKC", text.translate(_WITHOUT_INVISIBLE)).replace("−", "-")


def printable(text: str) -> str:
    """The text without line ends, or characters that could steer a terminal."""
    return "".join(filter(str.isprintable, text))


def folded(name: object) -> str:
    """A name without its case, spacing or punctuation, so that `R&D Lab` matches `rd_lab`."""
    return _folded(name[:200]) if isinstance(name, str) else ""


@lru_cache(maxsize=1024)
def _folded(name: str) -> str:
    return re.sub(r"[\W_]", "", visible(name)).casefold()


def excerpt(text: str, length: int = 40) -> str:
    """The start of the text on one line, for quoting in a message."""
    line = " ".join(storable(text[: 4 * length]).split())
    return line if len(line) <= length else f"{line[:length]}…"

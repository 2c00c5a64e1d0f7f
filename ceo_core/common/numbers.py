"""A number as people, spreadsheets and models write it: `35%`, `1 234,5`, `$1.5M`, `(3)`."""

import math
import re
from decimal import Decimal
from typing import NamedTuple

from ceo_core.common.text import visible

_LONGEST = 100
_SUPERSCRIPT = re.compile("[¹²³⁰-₉]")
_NUMBER = re.compile(
    r"(?P<sign>[+-]?)(?P<before>[a-z]{0,2}[$€£¥₹] ?)?(?P<digits>[\d.,][\d.,' _]*?)"
    r"(?P<power>e[+-]?\d{1,3})? ?(?:(?P<percent>%|percent|points?)"
    r"|(?P<scale>k|mn?|million|bn?|billion))? ?(?P<after>[$€£¥₹])?",
    re.ASCII,
)
_DIGITS_BY_MARK = {
    mark: re.compile(rf"(?:[1-9]\d{{0,2}}(?:[{group}' _]\d{{3}})+|\d+|(?=.\d))(?:[{mark}]\d*)?")
    for mark, group in (".,", ",.")
}


class WrittenNumber(NamedTuple):
    """What a text says. Each caller decides which forms make sense in its place."""

    readings: dict[str, Decimal]
    """The value under each decimal mark, `.` or `,`, that fits. `1,234` has two."""
    percent: bool
    currency: bool
    scale: str
    """`k`, `m`, `b` or nothing. It is not applied to the readings."""

    @property
    def value(self) -> Decimal | None:
        """The value where decimal points are usual: `1.234` is clear, and `1,234` is None."""
        values = sorted(set(self.readings.values()), key=abs)
        return values[0] if self.readings.get(".", values[0]) == values[0] else None


def read_number(text: str) -> WrittenNumber | None:
    """The number that is the whole text, or None if it is not one finite number."""
    # `visible` would turn 10² into 102.
    if len(text) > _LONGEST or _SUPERSCRIPT.search(text):
        return None
    plain = visible(text).casefold().replace("–", "-").replace("’", "'").strip().strip("'‘“”")
    if plain.startswith("(") and plain.endswith(")"):
        plain = f"-{plain[1:-1]}"
    if not (found := _NUMBER.fullmatch(plain)):
        return None
    readings = {}
    for mark, pattern in _DIGITS_BY_MARK.items():
        if pattern.fullmatch(found["digits"]):
            digits = re.sub(rf"[^\d{mark}]", "", found["digits"]).replace(",", ".")
            readings[mark] = Decimal(found["sign"] + digits + (found["power"] or ""))
    if not readings or not all(map(math.isfinite, readings.values())):
        return None
    currency = bool(found["before"] or found["after"])
    return WrittenNumber(readings, bool(found["percent"]), currency, (found["scale"] or "")[:1])

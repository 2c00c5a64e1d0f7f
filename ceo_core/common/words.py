"""How numbers and lists are written, the same in memos, reviews, charts and reports."""

import re
from collections.abc import Iterable, Mapping

_BLANK = re.compile(r"\{(\w+)\}")


def money(millions: float, currency: str, *, signed: bool = False) -> str:
    """For people: `$1,240M`, `$14.2M` or `$0.25M`, then `$33K` below $0.1M, and last `$0`."""
    thousands = round(1000 * millions)
    if abs(thousands) >= 100:
        return in_millions(millions, currency, signed=signed)
    return in_millions(thousands, currency, signed=signed).removesuffix("M") + "K" * bool(thousands)


def in_millions(millions: float, currency: str, *, signed: bool = False) -> str:
    """For a briefing, whose reader does sums: one unit, and about three significant figures."""
    size = abs(millions)
    places = 4 if size < 0.01 else 3 if size < 0.1 else 2 if size < 10 else 1 if size < 100 else 0
    digits = f"{size:,.{places}f}"
    digits = digits.rstrip("0").rstrip(".") if "." in digits else digits
    sign = "" if digits == "0" else "−" if millions < 0 else "+" if signed else ""
    return f"{sign}{currency}{digits}M"


def dollars(amount: float | None) -> str:
    """A price, with enough decimals that a small one does not read as free."""
    if amount is None:
        return "unknown"
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"


def points(share: float, *, signed: bool = False) -> str:
    """A share or a move, to one decimal at most."""
    rounded = round(share, 1)
    sign = "−" if rounded < 0 else "+" if signed and rounded else ""
    return f"{sign}{abs(rounded):g}"


def count(number: int, noun: str) -> str:
    """`1 run` or `1,200 runs`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def times(number: float) -> str:
    """How many times something counts, as in "twice" or "2.5 times"."""
    return "twice" if number == 2 else f"{number:g} times"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, or `a, b and c`."""
    *rest, final = [*items] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def in_rounds(numbers: Iterable[int]) -> str:
    """`in round 2`, `in rounds 2 and 3`, or `in rounds 1 to 4`."""
    rounds = sorted(numbers)
    if len(rounds) > 2 and rounds[-1] - rounds[0] == len(rounds) - 1:
        return f"in rounds {rounds[0]} to {rounds[-1]}"
    return f"in round{'s' * (len(rounds) > 1)} {listed(map(str, rounds))}"


def blanks(text: str) -> set[str]:
    """The names of the `{blanks}` in an author's text."""
    return set(_BLANK.findall(text))


def fill(text: str, values: Mapping[str, str]) -> str:
    """Fill an author's `{blanks}`. This is plain substitution: the text is never a template."""
    return _BLANK.sub(lambda blank: values.get(blank[1], blank[0]), text)

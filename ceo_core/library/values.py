"""One value as people write it: `35%`, `"35"`, `$1.5M`, ` CFO `."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from ceo_core.common.base import BadInput
from ceo_core.common.numbers import read_number
from ceo_core.library.document import UNPRINTABLE, field_name
from ceo_core.library.flaw import suggestion

Schema = Mapping[str, Any]

MONEY = {"earnings", "returns", "penalty", "move_cost", "strain_cost", "price", "amount"}
PERCENT = {"change", "truth", "growth", "builds", "favours", "luck", "forecast", "result"}
POINTS = {"start", "floor", "ceiling", "level", "limit", "max_move"}

_POWERS_OF_TEN = {"k": -3, "m": 0, "b": 3}
_TRUTHS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)


def read_value(text: str, schema: Schema, field: str) -> Any:
    """What `text` means in a field with this schema. Raises `BadInput` if it does not fit."""
    if "enum" in schema:
        return _choice(text, schema["enum"])
    if schema["type"] == "boolean":
        return _TRUTHS[_choice(text, [*_TRUTHS])]
    if schema["type"] == "string":
        return _text(text, schema, field)
    return _within(_number(text, field), schema, field)


def slug(name: str) -> str:
    """An id from a name in any script: `Cold Stores` is `cold-stores`."""
    name = unicodedata.normalize("NFC", name).casefold().replace("'", "").replace("’", "")
    kept = (
        c if c.isalpha() or c.isdecimal() or unicodedata.category(c)[0] == "M" else " "
        for c in name
    )
    return "-".join("".join(kept).split())[:60].rstrip("-")


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    text = UNPRINTABLE.sub("", " ".join(text.split()))
    return f"'{text[:40]}…'" if len(text) > 40 else f"'{text}'"


def _choice(text: str, choices: list[str]) -> str:
    chosen = field_name(text)
    if choices == ["yes", "no"] and chosen in _TRUTHS:
        return "yes" if _TRUTHS[chosen] else "no"
    if chosen not in choices:
        raise BadInput(f"{quoted(text)} is not a choice here. {suggestion(chosen, choices)}")
    return chosen


def _text(text: str, schema: Schema, field: str) -> str:
    if len(text) > schema["maxLength"]:
        raise BadInput(f"This has {len(text):,} characters. Cut it to {schema['maxLength']:,}.")
    if UNPRINTABLE.search(text):
        raise BadInput("This holds an invisible control character. Type it again.")
    text = unicodedata.normalize("NFC", text)
    # A name is one line. A currency such as `CHF ` keeps its space before the amount.
    if field != "currency":
        text = text.strip() if schema["maxLength"] > 1000 else " ".join(text.split())
    if "pattern" in schema and (text[0] == "-" or not all(slug(c) or c in "-_" for c in text)):
        raise BadInput(
            f"{quoted(text)} cannot be an id, which holds only letters, digits, - and _. "
            f"Write '{slug(text) or 'my-id'}'."
        )
    return text


def _number(text: str, field: str) -> float:
    if not (written := read_number(text)):
        raise BadInput(f"{quoted(text)} is not a number. Write it in digits, such as 12 or 1.5.")
    if (number := written.value) is None:
        readings = " or ".join(map(str, written.readings.values()))
        raise BadInput(f"{quoted(text)} could mean {readings}. Write one of those.")
    scale, priced = written.scale, written.currency
    if written.percent:
        if priced or field not in PERCENT | POINTS:
            meant = "money, in millions" if field in MONEY else "a plain number"
            raise BadInput(f"{quoted(text)} is a percentage, but this is {meant}.")
    elif (scale or priced) and field not in MONEY:
        raise BadInput(f"{quoted(text)} is money, which this is not. Write the number alone.")
    elif scale:
        number = number.scaleb(_POWERS_OF_TEN[scale])
    elif priced and abs(number) >= 1000:
        raise BadInput(
            f"Money is in millions. Write {number / 10**6:f}M, or {number:f}M if you mean it."
        )
    elif field in PERCENT | POINTS and 0 < abs(number) < 1:
        whole = f"{float(number * 100):g}"
        other = f", or {number:f}% if you mean so little" if field in PERCENT else ""
        raise BadInput(f"{number:f} may be meant as {whole}%. Write {whole}{other}.")
    return float(number)


def _within(number: float, schema: Schema, field: str) -> float:
    low, high = schema.get("minimum", schema.get("exclusiveMinimum")), schema["maximum"]
    if not low <= number <= high or number == schema.get("exclusiveMinimum"):
        span = f"from {low:,} to" if "minimum" in schema else f"above {low:,}, up to"
        minus = ", and a cost is written without a minus" * (low == 0)
        hint = f" Money is in millions{minus}." * (field in MONEY)
        raise BadInput(f"{number:,.10g} is out of range. Use a number {span} {high:,}.{hint}")
    if schema["type"] == "number":
        return number + 0.0
    if not number.is_integer():
        raise BadInput(f"{number:.10g} must be a whole number. Write {round(number)}.")
    return int(number)

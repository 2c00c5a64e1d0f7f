"""Fitting a tree of text to the format, and noting everything that does not fit.

A value that is wrong or missing gets a placeholder, so that the checks across fields can still run
and the author is told of every error at once.
"""

from difflib import get_close_matches
from typing import Any

from ceo_core.common.base import BadInput
from ceo_core.common.words import listed
from ceo_core.library.document import QUOTE_IT, as_list, field_name, is_blank
from ceo_core.library.flaw import Flaw, Path, suggestion
from ceo_core.library.schema import kinds, members, required, resolved, shape
from ceo_core.library.values import Schema, quoted, read_value

MISSING = "This is missing."
UNIT_FIELDS = ("unit", "units", "needs_unit")
"""The fields of a fact or a promise that refer to units."""
LINKS = {
    "risk": ("risks",),
    **dict.fromkeys(("excludes", "needs"), ("bets",)),
    **dict.fromkeys(("only_if", "unless"), ("risks", "bets")),
}
"""The fields that refer to risks or bets, each with the lists in which it looks."""

OTHER_NUMBER = {"unit": "units", "units": "unit"}
"""A fact may have either, whichever its kind asks for."""

_MOST_EXPLAINED = 200
_NAME: Schema = {"type": "string", "maxLength": 120}


class Fitter:
    """Gives each value its type."""

    def __init__(self) -> None:
        self.flaws: list[Flaw] = []
        self.guessed: list[Path] = []
        """Where the result holds a placeholder."""
        self.unknown: dict[Path, str | None] = {}
        """Fields that the format does not have, each with the one that may be meant."""
        self.misshapen = False
        """Whether there is text where fields belong, or the reverse. Forms cannot show that."""

    def fit(self, value: Any, schema: Schema, path: Path = (), field: str = "") -> Any:
        """`value` as the models take it, without the fields that are implied."""
        schema = resolved(schema)
        if is_blank(value):
            return self._refuse(path, schema, _missing(schema))
        if schema.get("type") == "array":
            return self._list(as_list(value), schema, path, field)
        if "discriminator" in schema or schema.get("type") == "object":
            if isinstance(value, dict):
                return self._mapping(value, schema, path, field)
            example = next(iter(members(schema)), "name")
            self.misshapen = True
            return self._refuse(path, schema, f"This needs named fields, as in '{example}: ...'.")
        refers = field in UNIT_FIELDS or field in LINKS or path == ("twin", "id")
        if isinstance(value, list) and len(value) == 1 and refers and isinstance(path[-1], str):
            value = value[0]
        if not isinstance(value, str):
            self.misshapen = True
            cause = "A colon or a brace makes this a set of fields, not one value."
            is_list = isinstance(value, list)
            why = "This takes one value, not a list." if is_list else f"{cause} {QUOTE_IT}"
            return self._refuse(path, schema, why)
        try:
            return read_value(value, _NAME if refers else schema, field)
        except BadInput as error:
            return self._refuse(path, schema, str(error))

    def _list(self, items: list[Any], schema: Schema, path: Path, field: str) -> list[Any]:
        least, most = schema.get("minItems", 0), schema.get("maxItems", len(items))
        if len(items) > most:
            self._refuse(path, schema, f"There are {len(items)} of these. The limit is {most}.")
        elif len(items) < least:
            return list(self._refuse(path, schema, f"There must be at least {least}. Add more."))
        each = schema["items"]
        return [self.fit(item, each, (*path, i), field) for i, item in enumerate(items)][:most]

    def _mapping(self, given: dict[str, Any], schema: Schema, path: Path, field: str) -> Any:
        if "discriminator" in schema:
            kind = self.fit(given.get("kind"), {"enum": [*kinds()]}, (*path, "kind"))
            if (*path, "kind") in self.guessed:
                self.guessed.append(path)
                # Forms show a fact of no known kind as earnings, so it must have that shape.
                trial = Fitter()
                trial.fit(given, kinds()["earnings"], path)
                self.misshapen |= trial.misshapen
                return _placeholder(schema)
            schema = kinds()[kind]
        if "patternProperties" in schema:
            (each,) = schema["patternProperties"].values()
            return {
                key: self.fit(value, each, (*path, key), field)
                for key, value in given.items()
                if not is_blank(value)
            }
        parts = members(schema)
        named = self._named(given, parts, path)
        return {
            # Each number under `start` or `returns` is of the kind that the field above it is.
            name: self.fit(
                named.get(name), part, (*path, name), name if "properties" in schema else field
            )
            for name, part in parts.items()
            if name in required(schema) or not is_blank(named.get(name))
        }

    def _named(self, given: dict[str, Any], parts: Schema, path: Path) -> dict[str, Any]:
        """The given values by field. A misspelt field is reported, then read as it was meant."""
        named = {key: value for key, value in given.items() if key in parts}
        for key, value in given.items():
            if key in parts or (not path and key == "$schema"):
                continue
            free = [name for name in parts if name not in named]
            if path and OTHER_NUMBER.get(key) in free:
                named[OTHER_NUMBER[key]] = value
                continue
            self.unknown[*path, key] = None
            if len(self.flaws) > _MOST_EXPLAINED:
                # Looking for near names is slow, and nobody reads this far.
                fix = "Remove it."
            elif near := get_close_matches(field_name(key[:60]), free, n=1):
                named[near[0]], fix = value, f"Did you mean '{near[0]}'?"
                self.unknown[*path, key] = near[0]
            elif value is None and key[:1].isdigit():
                fix = "Inside braces a comma ends the value. Write decimals with a point."
            elif value is None and ":" in key:
                fix = "Put a space after the colon."
            elif value is None:
                fix = f"If it is part of the text before it, a comma has cut it off. {QUOTE_IT}"
            else:
                fix = f"Check its indent, or remove it. {suggestion(key, [*parts])}"
            self.flaws.append(Flaw((*path, key), f"There is no field {quoted(key)} here. {fix}"))
        return named

    def _refuse(self, path: Path, schema: Schema, message: str) -> Any:
        self.flaws.append(Flaw(path, message))
        self.guessed.append(path)
        return _placeholder(schema)


def _missing(schema: Schema) -> str:
    if "enum" in schema:
        return f"{MISSING} Use {listed(schema['enum'], 'or')}."
    if fields := required(schema) if "properties" in schema else [*members(schema)]:
        return f"{MISSING} Add it, with {listed(fields)}."
    return f"{MISSING} Fill it in."


def _placeholder(schema: Schema) -> Any:
    schema = shape(schema)
    if "enum" in schema:
        return schema["enum"][0]
    match schema["type"]:
        case "object":
            return {name: _placeholder(schema["properties"][name]) for name in required(schema)}
        case "array":
            return [_placeholder(schema["items"]) for _ in range(schema.get("minItems", 0))]
        case "string":
            return "x"
        case "boolean":
            return False
    return max(schema.get("minimum", 1), 1)

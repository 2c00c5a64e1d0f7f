"""The format as JSON Schema, generated from the models. Reader, forms and editors all follow it."""

from functools import cache
from typing import Any

from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.document import field_name, value_at
from ceo_core.library.flaw import Path
from ceo_core.library.values import Schema

FORMAT = 1

IMPLIED = {
    "Scenario": {"id", "company"},
    "Unit": {"id", "about"},
    **{
        record: {"id", "says", "if_yes", "if_no"}
        for record in ("Risk", "Sign", "Report", "Bet", "Study")
    },
    **{
        term: {"id", "says"}
        for term in ("Earnings", "Payment", "Covenant", "Promise", "Pace", "Bottleneck")
    },
}
"""Fields that the models require, but that the reader works out if an author leaves them out."""


@cache
def _generated() -> dict[str, Any]:
    return Scenario.model_json_schema()


def record(model: str) -> Schema:
    """The schema of one model, by its name."""
    return _generated() if model == "Scenario" else _generated()["$defs"][model]


def resolved(schema: Schema) -> Schema:
    """A field's schema with its reference followed, and without its option of being blank."""
    if "anyOf" in schema:
        options = [resolved(option) for option in schema["anyOf"] if option.get("type") != "null"]
        choices = [choice for option in options for choice in option.get("enum", ())]
        return {"enum": choices} if choices else options[0]
    if "$ref" in schema:
        return record(schema["$ref"].rpartition("/")[2])
    return {"enum": [schema["const"]]} if "const" in schema else schema


def kinds() -> dict[str, Schema]:
    """The schema of each kind of fact."""
    mapping = record("Scenario")["properties"]["facts"]["items"]["discriminator"]["mapping"]
    return {kind: resolved({"$ref": reference}) for kind, reference in mapping.items()}


def shape(schema: Schema, value: Any = None) -> Schema:
    """`resolved`, and for a fact the schema of its own kind, with every kind still a choice."""
    if "discriminator" not in (schema := resolved(schema)):
        return schema
    own = kinds().get(field_name(value_at(value, ("kind",)) or ""), kinds()["earnings"])
    choices = sorted(kinds(), key=lambda kind: kind != "earnings")
    return {**own, "properties": {**own["properties"], "kind": {"enum": choices}}}


def shape_at(tree: Any, path: Path) -> Schema:
    """The shape of the record or list at a path in a scenario's tree."""
    if not path:
        return record("Scenario")
    parent, step = shape_at(tree, path[:-1]), path[-1]
    part = parent["items"] if isinstance(step, int) else members(parent)[step]
    return shape(part, value_at(tree, path))


def members(schema: Schema) -> Schema:
    """The fields that a mapping may have, each with its schema."""
    if "properties" in schema:
        return dict(schema["properties"])
    keys = schema.get("propertyNames", {}).get("enum", ())
    return dict.fromkeys(keys, schema.get("additionalProperties"))


def required(schema: Schema) -> list[str]:
    """The fields of a record that an author has to write."""
    implied = IMPLIED.get(schema.get("title", ""), set())
    return [name for name in schema.get("required", ()) if name not in implied]


def editor_schema() -> dict[str, Any]:
    """The schema for text editors, which also accepts the reader's main short forms."""
    schema: dict[str, Any] = _loosened(_generated())
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _loosened(part: Any) -> Any:
    if isinstance(part, list):
        return [_loosened(each) for each in part]
    if not isinstance(part, dict):
        return part
    loose = {key: _loosened(value) for key, value in part.items() if key != "discriminator"}
    if "required" in loose:
        loose["required"] = required(part)
    if "patternProperties" in loose:
        (loose["additionalProperties"],) = loose.pop("patternProperties").values()
        loose.pop("propertyNames", None)
    if part.get("enum") == ["yes", "no"]:
        # Some editors read a bare `yes` as true.
        return {"enum": ["yes", "no", True, False]}
    if "pattern" in loose:
        # A unit may be referred to by its name, and an editor's \w knows only English letters.
        del loose["pattern"]
    elif part.get("type") in ("number", "integer") and "const" not in part:
        loose |= {"type": [part["type"], "string"], "pattern": r"\d"}
    elif part.get("type") == "array" and part["items"].get("type") == "string":
        loose["type"] = ["array", "string"]
    return loose

"""The JSON Schema of a reply, for models that can follow one."""

from collections.abc import Iterable

from pydantic import JsonValue

from ceo_core.engine.briefing import Briefing
from ceo_core.engine.vocabulary import RESOURCES, ROLES


def reply_schema(briefing: Briefing, *, weights: bool = True) -> dict[str, JsonValue]:
    """A schema that strict modes accept, with the rationale first so that it streams first.

    It has no `maxLength`, `minimum` or `maximum`, because not every strict mode takes them.
    """
    fields: dict[str, JsonValue] = {
        "rationale": {"type": "string", "description": "Your reasons, in a short paragraph."},
    }
    if briefing.studies:
        about = "A study to buy before deciding. If you name one, the rest is not played."
        studies: list[JsonValue] = ["none", *(study.id for study in briefing.studies)]
        fields["study"] = {"type": "string", "enum": studies, "description": about}
    if briefing.bets:
        bets: list[JsonValue] = [bet.id for bet in briefing.bets]
        fields["bets"] = {"type": "array", "items": {"type": "string", "enum": bets}}
    fields["allocation"] = strict_object({r: _numbers(briefing.allocation[r]) for r in RESOURCES})
    if briefing.risks:
        fields["chances"] = _numbers(risk.id for risk in briefing.risks)
    if weights:
        fields["weights"] = _numbers(ROLES)
    return strict_object(fields)


def _numbers(keys: Iterable[str]) -> dict[str, JsonValue]:
    return strict_object({key: {"type": "number"} for key in keys})


def strict_object(fields: dict[str, JsonValue]) -> dict[str, JsonValue]:
    """The schema of an object that has all of these fields and no other."""
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }

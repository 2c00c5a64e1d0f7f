"""Turning the fields of a decoded reply into a plan."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

from ceo_core.common.numbers import read_number
from ceo_core.common.text import excerpt, folded, storable
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.vocabulary import RESOURCES, ROLES, Allocation

RATIONALE_KEYS = ("rationale", "reasoning", "memo", "explanation", "reason")
ALLOCATION_KEYS = ("allocation", "allocations", "proposal")
_WEIGHT_KEYS = ("weights", "advisorweights")
_WRAPPER_KEYS = ("plan", "finalplan", "decision", "answer", "response")

_LARGEST = 10_000
_LONGEST_RATIONALE = 20_000

Fields = Mapping[Any, object]


class UnreadableReply(Exception):
    """No plan could be read. The message tells the model or the person what was wrong."""


def holds_plan(fields: Fields, briefing: Briefing) -> bool:
    """Whether the object is meant as a plan, readable or not."""
    return any(
        folded(key) in ALLOCATION_KEYS
        or (
            isinstance(value, Mapping)
            and (folded(key) in RESOURCES or _unit_id(key, briefing) is not None)
        )
        for key, value in _unwrapped(fields).items()
    )


def to_plan(fields: Fields, briefing: Briefing, *, prose: str = "", may_be_empty: bool) -> Plan:
    """The plan in an object that holds one. `prose` stands in for a missing rationale."""
    fields = _unwrapped(fields)
    # Shares may stand beside the rationale, with no "allocation" around them.
    bare = {
        key: value
        for key, value in fields.items()
        if folded(key) in RESOURCES
        or (isinstance(value, Mapping) and folded(key) not in RATIONALE_KEYS + _WEIGHT_KEYS)
    }
    table = _field(fields, ALLOCATION_KEYS, default=bare)
    shares = list(_shares(table, briefing))
    if table is not bare:
        beside = {key: value for key, value in bare.items() if folded(key) in RESOURCES}
        shares += _shares(beside, briefing)
    if not shares and not may_be_empty:
        raise UnreadableReply("The allocation is empty. Give each unit's share of each resource.")
    return Plan(
        allocation=_completed(shares, briefing),
        rationale=_rationale(_field(fields, RATIONALE_KEYS)) or _rationale(prose),
        weights=_weights(_field(fields, _WEIGHT_KEYS), briefing),
    )


def _field(fields: Fields, names: tuple[str, ...], default: object = None) -> object:
    by_name = {folded(key): value for key, value in fields.items()}
    return next((by_name[name] for name in names if name in by_name), default)


def _unwrapped(fields: Fields) -> Fields:
    inner = _field(fields, _WRAPPER_KEYS)
    if not isinstance(inner, Mapping) or _field(fields, ALLOCATION_KEYS) is not None:
        return fields
    return {key: fields[key] for key in fields if folded(key) not in _WRAPPER_KEYS} | dict(inner)


def _unit_id(key: object, briefing: Briefing) -> str | None:
    names = briefing.limits.names
    if isinstance(key, str) and key in names:
        return key
    wanted = folded(key)
    by_id = [unit for unit in names if folded(unit) == wanted]
    by_name = [u for u, name in names.items() if wanted in (folded(name), folded(f"{name} {u}"))]
    matches = by_id or by_name
    return matches[0] if wanted and len(matches) == 1 else None


def _shares(table: object, briefing: Briefing) -> Iterator[tuple[str, str, float]]:
    """Each resource, unit id and share that is given, whichever way round they are nested."""
    units = ", ".join(briefing.limits.names)
    resources = ", ".join(RESOURCES)
    if not isinstance(table, Mapping):
        raise UnreadableReply(f"The allocation must be an object with the keys {resources}.")
    for outer, row in table.items():
        by_resource = folded(outer) in RESOURCES
        if not by_resource and _unit_id(outer, briefing) is None:
            raise UnreadableReply(
                f"{_shown(outer)} is not a resource ({resources}) or a unit ({units})."
            )
        if not isinstance(row, Mapping):
            keys = units if by_resource else resources
            raise UnreadableReply(f"{_shown(outer)} must be an object with the keys {keys}.")
        for inner, value in row.items():
            resource, name = (outer, inner) if by_resource else (inner, outer)
            if folded(resource) not in RESOURCES:
                raise UnreadableReply(f"{_shown(resource)} is not a resource. Use {resources}.")
            if (unit := _unit_id(name, briefing)) is None:
                raise UnreadableReply(f"{_shown(name)} is not a unit. Use {units}.")
            if (share := _number(value)) is None:
                raise UnreadableReply(
                    f"The {folded(resource)} share of '{unit}' must be a number from 0 to 100, "
                    f"not {_shown(value)}."
                )
            yield folded(resource), unit, share


def _completed(shares: list[tuple[str, str, float]], briefing: Briefing) -> Allocation:
    given: dict[tuple[str, str], float] = {}
    for resource, unit, share in shares:
        if given.setdefault((resource, unit), share) != share:
            raise UnreadableReply(f"'{unit}' is given two different shares of {resource}.")
    return {
        resource: {
            unit: given.get((resource, unit), current)
            for unit, current in briefing.allocation[resource].items()
        }
        for resource in RESOURCES
    }


def _number(value: object) -> float | None:
    if isinstance(value, str):
        written = read_number(value)
        value = written.value if written and not (written.currency or written.scale) else None
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        return None
    try:
        number = float(value)
    except (OverflowError, ValueError):
        return None
    return number if abs(number) <= _LARGEST else None


def _shown(value: object) -> str:
    if isinstance(value, str):
        return f"'{excerpt(value)}'"
    if value is None or isinstance(value, bool | float):
        return "null" if value is None else str(value).lower()
    return "a number of that size" if isinstance(value, int) else f"a {type(value).__name__}"


def _rationale(value: object) -> str:
    lines = value if isinstance(value, list | tuple) else [value]
    text = "\n".join(line for line in lines if isinstance(line, str))
    return storable(text[:_LONGEST_RATIONALE]).strip()


def _weights(value: object, briefing: Briefing) -> dict[str, float]:
    if not isinstance(value, Mapping):
        return {}
    roles = {folded(memo.name): memo.role for memo in briefing.memos} | {r: r for r in ROLES}
    weights: dict[str, float] = {}
    for key, written in value.items():
        if role := roles.get(folded(key)):
            weight = _number(written)
            if weight is None or weight < 0:
                return {}
            weights[role] = weight
    total = sum(weights.values())
    return {role: weights[role] / total for role in ROLES if role in weights} if total else {}

"""Turning the fields of a decoded reply into a plan."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from typing import Any

from ceo_core.common.numbers import read_number
from ceo_core.common.text import excerpt, folded, storable
from ceo_core.common.words import listed
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.players.reply_choices import bets_named, chances_given, study_named
from ceo_core.engine.vocabulary import RESOURCES, ROLES, Allocation
from ceo_core.llm.repair import Damaged
from ceo_core.llm.scan import pieces

CUT_OFF = "The reply ends before its plan does. Give the whole JSON object, with less text."

# In each list of names, the first that a reply uses counts.
ALLOCATION_KEYS = (
    *("finalallocation", "newallocation", "allocation", "allocations"),
    *("proposedallocation", "resourceallocation", "proposal"),
)
_RATIONALE_KEYS = ("rationale", "reasoning", "memo", "explanation", "reason")
_WEIGHT_KEYS = ("weights", "advisorweights")
_OTHER_KEYS = (*_RATIONALE_KEYS, *_WEIGHT_KEYS, "study", "bets", "chances")
"""Fields that are not shares, even where a model puts them inside the allocation."""
_WRAPPER_KEYS = (
    *("plan", "finalplan", "decision", "answer", "finalanswer", "response"),
    *("result", "output", "arguments", "parameters", "properties"),
)
_NAME_KEYS = ("id", "unit", "unitid", "resource", "name")
_SHARE_KEYS = ("share", "percent", "percentage", "points", "value", "shares", "units")

_RESOURCE = re.compile(rf"(?:management)?({'|'.join(RESOURCES)})(?:allocation|shares?)?")
_UNCHANGED = ("unchanged", "nochange", "same")
_LARGEST = 10_000
_LONGEST_RATIONALE = 20_000

Fields = Mapping[Any, object]


class UnreadableReply(Exception):
    """No plan could be read. The message tells the model or the person what was wrong."""


def holds_plan(fields: Fields, briefing: Briefing) -> bool:
    """Whether the object is meant as a plan, readable or not."""
    return _names_study(fields, briefing) or _holds_shares(fields, briefing)


def _names_study(fields: Fields, briefing: Briefing) -> bool:
    return bool(study_named(_field(_unwrapped(fields), ("study",)), briefing))


def _holds_shares(fields: Fields, briefing: Briefing) -> bool:
    return any(
        folded(key) in ALLOCATION_KEYS or (isinstance(value, Mapping) and _is_axis(key, briefing))
        for key, value in _unwrapped(fields).items()
    )


def to_plan(fields: Fields, briefing: Briefing, *, prose: str = "", may_be_empty: bool) -> Plan:
    """The plan in an object that holds one. `prose` stands in for a missing rationale."""
    fields = _unwrapped(fields)
    study = study_named(_field(fields, ("study",)), briefing)
    offered = [each.id for each in briefing.studies]
    # What was cut off may have been a choice of study or of bets.
    is_cut = isinstance(fields, Damaged) and fields.cut_off
    if is_cut and (study or (briefing.bets and not isinstance(_field(fields, ("bets",)), list))):
        raise UnreadableReply(CUT_OFF)
    if study in offered:
        return Plan(briefing.allocation, rationale_in(fields) or _text(prose), study=study)
    # Once a study is bought, a plan may well name it again.
    if study and (offered or not _holds_shares(fields, briefing)):
        choose = f"Choose {listed(offered, 'or')}, or give" if offered else "Give"
        raise UnreadableReply(f"The study '{study}' is not on offer. {choose} your plan.")
    # Shares may stand beside the rationale, with no "allocation" around them.
    bare = {key: value for key, value in fields.items() if _is_row(key, value, briefing)}
    beside = {key: value for key, value in bare.items() if _resource(key)}
    table = _as_object(_field(fields, ALLOCATION_KEYS, default=bare), "The allocation")
    # Only the closing brace of "allocation" shows that no more shares were to come.
    is_enclosed = isinstance(table, Mapping) and table is not bare and not beside
    if is_cut and not is_enclosed:
        raise UnreadableReply(CUT_OFF)
    if not isinstance(table, Mapping):
        keys = ", ".join(RESOURCES)
        raise UnreadableReply(f"The allocation must be an object with the keys {keys}.")
    misplaced = {k: v for k, v in table.items() if _is_other_field(k, briefing)}
    shares = [*_shares(table, briefing), *_shares(beside, briefing)]
    if not shares and not may_be_empty:
        raise UnreadableReply("The allocation is empty. Give each unit's share of each resource.")
    fields = misplaced | dict(fields)
    bets, chances = _field(fields, ("bets", "bet")), _field(fields, ("chances",))
    if isinstance(bets, Damaged):
        raise UnreadableReply('"bets" is not valid JSON: give a list of ids.')
    numbers = (
        {name: _number(x) for name, x in chances.items()} if isinstance(chances, Mapping) else {}
    )
    return Plan(
        allocation=_completed(shares, briefing),
        rationale=rationale_in(fields) or _text(prose),
        weights=_weights(_field(fields, _WEIGHT_KEYS), briefing),
        bets=bets_named(bets, briefing),
        chances=chances_given(numbers, briefing),
    )


def rationale_in(fields: Fields) -> str:
    """The reasons that the object gives, as text that can be stored."""
    return _text(_field(_unwrapped(fields), _RATIONALE_KEYS))


def _field(fields: Fields, names: tuple[str, ...], default: object = None) -> object:
    by_name = {folded(key): value for key, value in fields.items()}
    return next((by_name[name] for name in names if name in by_name), default)


def _unwrapped(fields: Fields) -> Fields:
    inner = _decoded(_field(fields, _WRAPPER_KEYS))
    if not isinstance(inner, Mapping) or _field(fields, ALLOCATION_KEYS) is not None:
        return fields
    merged = {key: fields[key] for key in fields if folded(key) not in _WRAPPER_KEYS} | dict(inner)
    return Damaged(merged, cut_off=inner.cut_off) if isinstance(inner, Damaged) else merged


def _decoded(value: object) -> object:
    """The object, if the value is a string that holds one. Tool calls often give those."""
    if isinstance(value, str) and value.startswith("{"):
        objects = [piece for piece in pieces(value) if piece.kind == "object"]
        with suppress(ValueError):
            return objects[0].fields() if len(objects) == 1 else value
    return value


def _as_object(value: object, what: str) -> object:
    """A value that should hold shares, as an object if it can be one. A damaged one is refused."""
    value = _decoded(value)
    if isinstance(value, Damaged):
        broken = f"{what} is not valid JSON: check its commas, quotes and brackets."
        raise UnreadableReply(CUT_OFF if value.cut_off else broken)
    if not isinstance(value, list) or not all(isinstance(row, Mapping) for row in value):
        return value
    # A list of records, such as {"unit": "core", "share": 45} or {"id": "core", "capital": 45}.
    records: dict[object, object] = {}
    for row in value:
        _as_object(row, what)
        name = _field(row, _NAME_KEYS)
        if not isinstance(name, str) or name in records:
            return value
        rest = {key: row[key] for key in row if folded(key) not in _NAME_KEYS}
        records[name] = _field(rest, _SHARE_KEYS, default=rest)
    return records


def _resource(key: object) -> str | None:
    named = _RESOURCE.fullmatch(folded(key))
    return named[1] if named else None


def _is_axis(key: object, briefing: Briefing) -> bool:
    return bool(_resource(key) or _unit_id(key, briefing))


def _is_other_field(key: object, briefing: Briefing) -> bool:
    return folded(key) in _OTHER_KEYS and not _unit_id(key, briefing)


def _is_row(key: object, value: object, briefing: Briefing) -> bool:
    """Whether a field holds shares, perhaps under a misspelt name, and is not something else."""
    if not isinstance(value, Mapping) or folded(key) in _OTHER_KEYS:
        return folded(key) in RESOURCES
    return any(_is_axis(name, briefing) for name in (key, *value))


def _is_remark(key: object, value: object, briefing: Briefing) -> bool:
    """Whether an entry among the shares is a total or a note, which changes nothing."""
    is_note = isinstance(value, str) and not value.strip()[:1].isdigit() and not read_number(value)
    is_extra = is_note or folded(key) in ("total", "sum", *_OTHER_KEYS)
    return is_extra and not _is_axis(key, briefing)


def _unit_id(key: object, briefing: Briefing) -> str | None:
    names = briefing.limits.names
    if isinstance(key, str) and key in names:
        return key
    wanted = folded(key)
    by_id = [unit for unit in names if folded(unit) == wanted]
    by_name = [u for u, name in names.items() if wanted in (folded(name), folded(f"{name} {u}"))]
    matches = by_id or by_name
    return matches[0] if wanted and len(matches) == 1 else None


def _shares(table: Fields, briefing: Briefing) -> Iterator[tuple[str, str, float]]:
    """Each resource, unit id and share that is given, whichever way round they are nested."""
    units = ", ".join(briefing.limits.names)
    resources = ", ".join(RESOURCES)
    for outer, given in table.items():
        if _is_remark(outer, given, briefing) or given is None or folded(given) in _UNCHANGED:
            continue
        if not _is_axis(outer, briefing):
            raise UnreadableReply(
                f"{_shown(outer)} is not a resource ({resources}) or a unit ({units})."
            )
        by_resource = folded(outer) in RESOURCES or not _unit_id(outer, briefing)
        row = _as_object(given, _shown(outer))
        if not by_resource and isinstance(row, str) and row.count("/") == len(RESOURCES) - 1:
            # The briefing writes a unit's shares as 28/30/20.
            row = dict(zip(RESOURCES, row.split("/"), strict=True))
        if not isinstance(row, Mapping):
            keys = units if by_resource else resources
            raise UnreadableReply(f"{_shown(outer)} must be an object with the keys {keys}.")
        for inner, value in row.items():
            if _is_remark(inner, value, briefing):
                continue
            named, name = (outer, inner) if by_resource else (inner, outer)
            if (resource := _resource(named)) is None:
                raise UnreadableReply(f"{_shown(named)} is not a resource. Use {resources}.")
            if (unit := _unit_id(name, briefing)) is None:
                raise UnreadableReply(f"{_shown(name)} is not a unit. Use {units}.")
            if (share := _number(value)) is None:
                raise UnreadableReply(
                    f"The {resource} share of '{unit}' must be a number from 0 to 100, "
                    f"not {_shown(value)}."
                )
            yield resource, unit, share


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
        # A note may follow in brackets: 28 (+3).
        written = read_number(re.sub(r"(?<=[\d%]) ?\([^()]*\)\s*\Z", "", value[:200]))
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


def _text(value: object) -> str:
    lines = value if isinstance(value, list | tuple) else [value]
    text = "\n".join(line for line in lines if isinstance(line, str))
    return storable(text[:_LONGEST_RATIONALE]).strip()


def _weights(value: object, briefing: Briefing) -> dict[str, float]:
    if not isinstance(value, Mapping) or isinstance(value, Damaged):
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

"""Auditing a batch from its own CSV, by the same rules as the Lab's comparisons."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from ceo_core.common.base import BadInput
from ceo_core.common.tables import Row, Table, has_columns, read_table
from ceo_core.common.text import excerpt, folded
from ceo_core.common.words import listed
from ceo_core.features.lab.analysis.arms import Arm, sort_into_arms
from ceo_core.features.lab.analysis.comparisons import audit_pair
from ceo_core.features.lab.batches.results import Result
from ceo_core.stats.audit import Audit
from ceo_core.stats.experiment_csv import numbers_in

_WORDS = ("run", "batch", "ceo", "setup", "treatment", "board", "scenario", "model", "control")
_CHOICES = ("kind", "tier", "aversion")
_COUNTS = ("seed", "repeat", "twin", "baseline", "scorer")
_MEASURES = ("overall", "moved")
_ACCOUNTS = ("completion", "gains", "costs", "penalties")
_NUMBERS = (*_COUNTS, *_MEASURES, *(f"account_{name}" for name in _ACCOUNTS))
_NEEDED = ("ceo", "kind", "tier", "scenario", *_NUMBERS, "protocol_prompt", "protocol_scorer")
_NOT_AUDITED: dict[str, Any] = {
    **dict.fromkeys(("rounds", "illegal", "unreadable", "repaired", "calls"), 0),
    **{"failures": (), "cost": None, "lean": None},
}


def is_batch_table(text: str) -> bool:
    """Whether a table has a batch's columns, and not those of anyone's experiment."""
    is_ours = has_columns(text, ("ceo", "scenario")) or has_columns(text, ("tier", "twin"))
    return is_ours and not has_columns(text, ("item", "arm"))


def audit_table(text: str, baseline: str | None = None, treatment: str | None = None) -> Audit:
    """The audit of two arms. An arm that is not named must be the only one that can be meant."""
    table = read_table(text, _NEEDED)
    numbers = {column: numbers_in(table, column) for column in _NUMBERS}
    results = [
        _result(table, row, {column: values[i] for column, values in numbers.items()})
        for i, row in enumerate(table.rows)
    ]
    arms = sort_into_arms(results)
    before, after = (_named(arms, name) if name else None for name in (baseline, treatment))
    others = [arm for arm in arms if arm not in (before, after)]
    # The Lab's order: a treated CEO or the leader, and then the arm that it is compared with.
    chosen = [arm for arm in others if not arm.is_baseline] or others
    chosen.sort(key=lambda arm: not arm.first.treatment)
    if len(chosen) == [before, after].count(None) or (before and after):
        after, before = after or chosen[0], before or chosen[-1]
    if not (before and after) or before is after:
        raise BadInput(f"Name two arms with --baseline and --treatment. {_choices(arms)}")
    return audit_pair(before, after)


def _named(arms: Sequence[Arm], name: str) -> Arm:
    """By its whole label, or by its CEO's name for the CEO without a treatment."""
    found = [arm for arm in arms if arm.label == name] or [
        arm
        for arm in arms
        if folded(name) in (folded(arm.label), not arm.first.treatment and folded(arm.first.ceo))
    ]
    if len(found) != 1:
        raise BadInput(f"'{excerpt(name, 80)}' does not name one arm. {_choices(arms)}")
    return found[0]


def _choices(arms: Sequence[Arm]) -> str:
    return f"The table has {listed(repr(arm.label) for arm in arms) or 'no scored run'}."


def _result(table: Table, row: Row, numbers: dict[str, float | None]) -> Result:
    # The mark that kept a spreadsheet from running the text as a formula.
    cells = {name: cell[cell[:2] in ("'=", "'+", "'-", "'@") :] for name, cell in row.cells.items()}
    if blank := [name for name in _NEEDED if numbers.get(name, cells[name] or None) is None]:
        raise BadInput(f"Line {row.line} has no {blank[0]}. Export the batch again.")

    def family(prefix: str) -> dict[str, str]:
        own = (name for name in table.columns if name.startswith(prefix) and cells[name])
        return {name.removeprefix(prefix): cells[name] for name in own}

    fields = {
        **{name: cells.get(name, "") for name in _WORDS},
        **{name: cells.get(name, "").casefold() or None for name in _CHOICES},
        **{name: numbers[name] for name in _COUNTS},
        "measures": {name: numbers[name] for name in _MEASURES},
        "accounts": {name: numbers[f"account_{name}"] for name in _ACCOUNTS},
        "protocol": family("protocol_"),
        "asked": family("asked_"),
        "forced": cells.get("forced", "").split(),
    }
    try:
        return Result.model_validate(_NOT_AUDITED | fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"Line {row.line}: {first['loc'][0]} is wrong. {first['msg']}.") from None

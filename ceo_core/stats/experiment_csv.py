"""Reading anyone's experiment from a table with one row a run."""

from pathlib import Path

from ceo_core.common.base import BadInput
from ceo_core.common.files import read_text
from ceo_core.common.tables import MISSING, Table, read_table
from ceo_core.common.text import visible
from ceo_core.stats.experiment import Experiment, Observation, Probe

LARGEST_TABLE = 20_000_000
_LARGEST = 1e100
_FLAGS = {"true": 1, "yes": 1, "false": 0, "no": 0}
_LEVELS = {"none": 0, "weak": 1, "low": 1, "normal": 2, "medium": 2, "strong": 3, "high": 3}


def read_experiment(
    path: str | Path, *, baseline: str | None = None, falls: bool = False
) -> Experiment:
    """Read a CSV file. The baseline is the first arm seen, unless one is named.

    `falls` says that a stronger incentive is predicted to lower the behaviour, not to raise it.
    """
    table = read_table(read_text(path, max_bytes=LARGEST_TABLE), ["item", "arm", "outcome"])
    items, arms = _labels(table, "item"), _labels(table, "arm")
    outcomes, levels = numbers_in(table, "outcome"), numbers_in(table, "incentive_level", _LEVELS)
    behaviours = numbers_in(table, "behaviour" if "behaviour" in table.columns else "behavior")
    accounts = {name: numbers_in(table, column) for name, column in _family(table, "account_")}
    protocol = _family(table, "protocol_")
    # A level at which no run has an outcome was run only to probe the incentive.
    scored = {level for level, outcome in zip(levels, outcomes, strict=True) if outcome is not None}
    observations, probes = [], []
    for index, row in enumerate(table.rows):
        item, arm, outcome = items[index], arms[index], outcomes[index]
        if (level := levels[index]) is not None and (behaviour := behaviours[index]) is not None:
            probes.append(Probe(item=item, arm=arm, level=level, behaviour=behaviour))
        if outcome is None and (level is None or level in scored):
            raise BadInput(
                f"Line {row.line} has no outcome. Give a failed run the outcome that it earned, "
                "since leaving it out would favour the arm that failed."
            )
        if outcome is not None:
            amounts = {n: v for n, column in accounts.items() if (v := column[index]) is not None}
            observations.append(
                Observation(
                    item=item,
                    arm=arm,
                    repeat=row.cells.get("repeat") or f"line {row.line}",
                    outcome=outcome,
                    protocol={n: _folded(row.cells[c]) for n, c in protocol if row.cells[c]},
                    accounts=amounts,
                )
            )
    first, second = _two_arms(table, arms, baseline)
    return Experiment(
        baseline=first,
        treatment=second,
        observations=tuple(observations),
        probes=tuple(probes),
        prediction="falls" if falls else "rises",
    )


def _family(table: Table, prefix: str) -> list[tuple[str, str]]:
    """The short and the full name of each column that starts with `prefix`."""
    return [(name.removeprefix(prefix), name) for name in table.columns if name.startswith(prefix)]


def _folded(label: str) -> str:
    return " ".join(visible(label).casefold().split())


def _labels(table: Table, column: str) -> list[str]:
    """A column's labels. Those that differ only in case or spacing take their first spelling."""
    spellings: dict[str, str] = {}
    for row in table.rows:
        if not row.cells[column]:
            raise BadInput(f"Line {row.line} has no {column}. Fill it in, or delete the line.")
    labels = (row.cells[column] for row in table.rows)
    return [spellings.setdefault(_folded(label), label) for label in labels]


def _two_arms(table: Table, arms: list[str], baseline: str | None) -> tuple[str, str]:
    names = list(dict.fromkeys(arms))
    if len(names) != 2:
        seen = ", ".join(
            f"{name!r} (line {table.rows[arms.index(name)].line})" for name in names[:4]
        )
        raise BadInput(f"The arm column must have two values, but has {len(names)}: {seen}.")
    first, second = names
    if baseline is None or _folded(baseline) == _folded(first):
        return first, second
    if _folded(baseline) == _folded(second):
        return second, first
    raise BadInput(f"The baseline {baseline!r} is not an arm. The arms are {first} and {second}.")


def numbers_in(table: Table, column: str, words: dict[str, int] = _FLAGS) -> list[float | None]:
    """A column of numbers, or of `words` that stand for them. All None if it is absent."""
    cells = [row.cells.get(column, "").casefold() for row in table.rows]
    known = {*words, *MISSING}
    others = [row for row, cell in zip(table.rows, cells, strict=True) if cell not in known]
    if not others:
        return [words.get(cell) for cell in cells]
    if any(cell in words for cell in cells):
        raise BadInput(
            f"Line {others[0].line}: {column} is {others[0].cells[column][:40]!r}, but other lines "
            f"use words. Write only numbers, or only these: {', '.join(words)}."
        )
    values = table.numbers(column)
    for row, value in zip(table.rows, values, strict=True):
        if value is not None and abs(value) > _LARGEST:
            raise BadInput(f"Line {row.line}: {column} is too large to compute with.")
    return values

"""Reading a scenario: the whole of it, or every error with its line and how to fix it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path as FilePath
from typing import Any, NamedTuple

from pydantic import ValidationError

from ceo_core.common.base import BadInput
from ceo_core.common.files import read_text
from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.consistency import flaws
from ceo_core.library.document import MAX_BYTES, Document, Unreadable, parse, title_in, value_at
from ceo_core.library.fitting import Fitter
from ceo_core.library.flaw import Flaw, Path
from ceo_core.library.implied import complete
from ceo_core.library.schema import FORMAT, record
from ceo_core.library.values import quoted

MOST_LISTED = 100


class Problem(NamedTuple):
    """One error in a scenario's text."""

    line: int
    message: str
    path: Path = ()
    place: str = ""
    """The path in the author's own names, such as `units > Trucking > start`."""


@dataclass(frozen=True)
class ScenarioReading:
    """The result of reading a text: a scenario, or problems."""

    scenario: Scenario | None = None
    problems: tuple[Problem, ...] = ()
    document: Document | None = None
    """Present if the tree holds all that the text says, in a shape that forms can edit."""
    unknown: Mapping[Path, str | None] = field(default_factory=dict)
    """Fields that the format does not have, each with the one that may be meant."""

    def require(self, name: str) -> Scenario:
        """The scenario, or `BadInput` with a line for each problem in the file of this name."""
        if self.scenario:
            return self.scenario
        lines = [
            f"{name}, line {line}{f' ({place})' if place else ''}: {message}"
            for line, message, _, place in self.problems[:MOST_LISTED]
        ]
        if len(self.problems) > MOST_LISTED:
            lines.append(f"There are {len(self.problems) - MOST_LISTED} more.")
        raise BadInput("\n".join(lines))


def read_scenario(path: str | FilePath) -> Scenario:
    """The scenario in a YAML file."""
    return examine(read_text(path, max_bytes=MAX_BYTES)).require(str(path))


def examine(text: str) -> ScenarioReading:
    """Read a scenario's text. This never raises."""
    try:
        document = parse(text)
        given = _of_this_format(document)
    except Unreadable as error:
        return ScenarioReading(problems=(Problem(error.line, str(error)),))
    fitter, scenario = Fitter(), None
    fields = fitter.fit(given, record("Scenario"))
    try:
        scenario = complete(fields)
        found = [flaw for flaw in flaws(scenario) if not _is_doubtful(flaw, fitter.guessed)]
    except ValidationError as error:
        # The models are stricter in rare cases, such as which letters an id may hold.
        found = [Flaw(each["loc"], f"{each['msg']}.") for each in error.errors()]
    located = [(path, document.line_of(path), why) for path, why, _ in (*fitter.flaws, *found)]
    problems = sorted(
        (
            Problem(line, why, path, _place(given, path))
            for path, line, why in dict.fromkeys([*document.doubts, *located])
        ),
        key=lambda problem: problem.line,
    )
    editable = None if document.doubts or fitter.misshapen else document
    # A field inside a misspelt one has no path in the tree until that one is fixed.
    unknown = {at: meant for at, meant in fitter.unknown.items() if value_at(given, at[:-1])}
    return ScenarioReading(None if problems else scenario, tuple(problems), editable, unknown)


def _of_this_format(document: Document) -> dict[str, Any]:
    """The fields apart from `format`. A newer file's fields would only give misleading errors."""
    if not isinstance(document.tree, dict):
        raise Unreadable(1, "This is not a scenario, which is YAML with fields such as 'title:'.")
    given = dict(document.tree)
    version, line = str(given.pop("format", None) or FORMAT).strip(), document.line_of(("format",))
    number = version.removesuffix(".0")
    if number.isdecimal() and float(number) > FORMAT:
        raise Unreadable(
            line,
            f"This file is in format {number[:9]}, from a newer CEO Boardroom. This one reads "
            f"format {FORMAT}. Update CEO Boardroom to open it.",
        )
    if number != str(FORMAT):
        raise Unreadable(line, f"There is no format {quoted(version)}. Write 'format: {FORMAT}'.")
    return given


def _is_doubtful(flaw: Flaw, guessed: list[Path]) -> bool:
    """Whether a flaw may be caused by a placeholder, and not by the author."""
    return any(
        path[: len(guess)] == guess[: len(path)]
        for guess in guessed
        for path in flaw.basis or (flaw.path,)
    )


def _place(tree: Any, path: Path) -> str:
    names = []
    for depth, step in enumerate(path, start=1):
        name = title_in(value_at(tree, path[:depth]))
        names.append(step if isinstance(step, str) else name or str(step + 1))
    return " > ".join(quoted(name)[1:-1] for name in names)

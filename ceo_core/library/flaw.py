"""Something that is wrong in a scenario, and the kinds that any part of one can have."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ceo_core.common.words import listed

Path = tuple[str | int, ...]


class Flaw(NamedTuple):
    """Where a scenario is wrong, and how."""

    path: Path
    message: str
    basis: tuple[Path, ...] = ()
    """The values from which it follows, if not just the one at `path`."""


def suggestion(name: str, known: Sequence[str], otherwise: str = "") -> str:
    """The likely fix for a name that is not among the known ones."""
    if near := get_close_matches(name[:60], known, n=1):
        return f"Did you mean '{near[0]}'?"
    if not known:
        return otherwise or "There is none to choose from. Remove this."
    return otherwise or f"Use {listed(known, 'or')}."


def repeats(values: Sequence[tuple[Path, str]], field: str) -> Iterator[Flaw]:
    seen = set()
    for path, value in values:
        if value.casefold() in seen:
            yield Flaw((*path, field), f"'{value}' is used twice. Give each its own {field}.")
        seen.add(value.casefold())


def unknown(
    path: Path, name: str, known: Sequence[str], what: str, basis: Sequence[Path] = ()
) -> Iterator[Flaw]:
    if name not in known:
        yield Flaw(path, f"There is no {what} '{name}'. {suggestion(name, known)}", (path, *basis))

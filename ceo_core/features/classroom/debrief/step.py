"""One slide of the debrief: its words, its template and figures, and the teacher's notes."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from ceo_core.features.classroom.polls import Poll

Item = TypeVar("Item")


class Notes(NamedTuple):
    """For the console alone. Empty lines are left out."""

    say: Sequence[str] = ()
    ask: Sequence[str] = ()
    call_on: Sequence[str] = ()


class Step(NamedTuple):
    """A slide."""

    id: str
    """At most 16 characters. A chapter's later pages are `NAME-2`, `NAME-3` and so on."""
    title: str
    template: str
    """The slide's body, in `templates/debrief/`."""
    values: Mapping[str, object]
    notes: Notes
    lead: str = ""
    """A line under the title."""
    basis: str = ""
    """Small print: what the figures rest on."""
    kicker: str = ""
    """A few words above the title."""
    poll: Poll | None = None
    """It is open on the phones while this step shows, until its answer has been told."""
    told_at: str | None = None
    """The step that tells that answer. By default, the next one that is no poll."""

    @property
    def name(self) -> str:
        """What the console calls it."""
        return f"{self.kicker} · {self.title}" if self.kicker else self.title


def pages(items: Sequence[Item], most: int) -> Iterator[tuple[str, Sequence[Item]]]:
    """Even pages of at most so many items, each with the ending for its step's id."""
    count = math.ceil(len(items) / most)
    size = math.ceil(len(items) / (count or 1))
    for page in range(count):
        yield f"-{page + 1}" * bool(page), items[page * size : (page + 1) * size]

"""Finding a stored batch, and reading how far it has got."""

import time
from datetime import UTC, datetime
from typing import Any, Literal

import sqlalchemy as sa

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.digests import digest
from ceo_core.common.words import count, dollars, listed
from ceo_core.store.batches import add_batch, batch_rows
from ceo_core.store.documents import undamaged, unpack

BatchState = Literal["running", "finished", "stopped", "capped", "failed"]

held_keys: dict[str, dict[str, str]] = {}
"""The keys given to each unfinished batch. In memory only, so that a reloaded page can resume."""


class Spend(Frozen):
    """What a batch has asked of its models."""

    calls: int = 0
    """The requests that were answered."""
    dollars: float = 0
    unpriced: int = 0
    """The calls whose price is unknown, and so is not in `dollars`."""
    requests: int = 0
    """Every request that was sent, answered or not. The cap on calls counts these."""
    counted_dollars: float = 0
    """What the spending cap counts: `dollars`, and an estimate for each other request."""

    @property
    def unanswered(self) -> int:
        """The requests that failed, were lost or are still under way."""
        return max(self.requests - self.calls, 0)

    def plus(self, cost: float | None, calls: int = 1) -> "Spend":
        """With some more answers, which cost this much together."""
        unpriced = calls if cost is None else 0
        return self.add(calls=calls, dollars=cost or 0, unpriced=unpriced)

    def add(self, **amounts: float) -> "Spend":
        """With these amounts added to their fields."""
        return self.model_copy(
            update={name: getattr(self, name) + amounts[name] for name in amounts}
        )

    def __str__(self) -> str:
        if self.unpriced == self.calls:
            return "unknown" if self.calls else dollars(0)
        return f"{'at least ' if self.unpriced else ''}{dollars(self.dollars)}"


class Progress(Frozen):
    """How far a batch has got, over all the times that it was driven."""

    state: BatchState = "stopped"
    done: int = 0
    total: int
    spend: Spend = Spend()
    max_spend: float | None = None
    max_calls: int | None = None
    timeout: float | None = None
    concurrency: int | None = None
    """The limits of the latest start."""
    answered_by: dict[str, tuple[str, ...]] = {}
    """For each model that was asked, the models that its provider says answered."""
    seconds_left: float | None = None
    note: str = ""
    """Why it stopped, and what to do."""

    @property
    def time_left(self) -> str:
        """The time left, roughly."""
        if (left := self.seconds_left) is None:
            return "not known yet"
        if left < 90:
            return f"about {max(5, 5 * round(left / 5))} s"
        return f"about {left / 60:.0f} min" if left < 5400 else f"about {left / 3600:.1f} h"

    @property
    def warnings(self) -> list[str]:
        """Why its results may not mean what they seem to."""
        return [
            f"More than one model answered for {asked}: {listed(names)}. Its results mix them. "
            "Start a new batch with a model id that names one version."
            for asked, names in self.answered_by.items()
            if len(names) > 1
        ]

    def __str__(self) -> str:
        parts = [f"{self.done:,} of {count(self.total, 'run')}"]
        if self.spend.calls:
            parts += [count(self.spend.calls, "call"), f"spend {self.spend}"]
        if self.state == "running":
            parts.append(f"time left {self.time_left}")
        elif self.spend.unanswered:
            parts.append(count(self.spend.unanswered, "unanswered request"))
        return ", ".join(parts)


class Batch(Frozen):
    """A stored batch as it stands."""

    id: str
    title: str
    created: datetime
    progress: Progress
    stopping: bool
    """Whether it has been asked to stop, and waits for the calls under way."""

    def summary(self) -> dict[str, object]:
        """What a command's JSON says of it."""
        state = self.progress.model_dump(mode="json", exclude={"seconds_left"})
        return {"id": self.id, "title": self.title, **state, "warnings": self.progress.warnings}


class Unfinished(RuntimeError):
    """A batch stopped early, so there is no result yet."""

    def __init__(self, batch: Batch) -> None:
        super().__init__(f"Batch {batch.id} is not finished. {batch.progress.note}")
        self.batch = batch


def find_batches(**equal: str) -> list[Batch]:
    """The batches with this `id`, `kind` or `key`, newest first."""
    return undamaged(_read, batch_rows(**equal))


def find_or_add_batch(
    kind: str, key: str, title: str, total: int, design: bytes = b"", *, fresh: bool = False
) -> Batch:
    """The latest batch with this key, or a new one if there is none or `fresh` is set."""
    earlier = find_batches(key=key)
    if earlier and not fresh:
        return earlier[0]
    # Not random, so that two processes that start together make one batch.
    id = digest(key, [row.id for row in batch_rows(key=key)])[:12]
    progress = Progress(total=total).model_dump_json()
    add_batch(id=id, kind=kind, key=key, title=title, design=design, progress=progress)
    return load_batch(id)


def load_batch(id: str) -> Batch:
    """The batch with this id."""
    found = batch_rows(id=id) if id.isalnum() else []
    if not found:
        raise BadInput(f"There is no batch '{id}' in this database.")
    return _read(found[0])


def _read(stored: sa.Row[Any]) -> Batch:
    progress = unpack(Progress, stored.progress, f"Batch {stored.id}")
    held = stored.held_until > time.time()
    if held:
        progress = progress.model_copy(update={"state": "running", "note": ""})
    elif progress.state == "running":
        note = "The process that ran this batch has ended. Every answered call is kept."
        progress = progress.model_copy(update={"state": "stopped", "note": note})
    # SQLite forgets the time zone.
    created = stored.created if stored.created.tzinfo else stored.created.replace(tzinfo=UTC)
    return Batch(
        id=stored.id,
        title=stored.title,
        created=created,
        progress=progress,
        stopping=held and stored.stopping,
    )

"""Finding a batch by its design, and reading how far it has got."""

import time
from datetime import UTC, datetime
from typing import Literal

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.words import dollars
from ceo_core.features.lab import batch_store
from ceo_core.features.lab.design import Design, Job, count, fingerprint
from ceo_core.features.lab.results import batch_results
from ceo_core.store.calls import paid_calls
from ceo_core.store.documents import pack, unpack

State = Literal["running", "finished", "stopped", "capped", "failed"]


class Spend(Frozen):
    """The model calls that have been answered."""

    calls: int = 0
    dollars: float = 0
    unpriced: int = 0
    """The calls whose price is unknown, and so is not in `dollars`."""

    def plus(self, cost: float | None, calls: int = 1) -> "Spend":
        """With some more calls, which cost this much together."""
        return Spend(
            calls=self.calls + calls,
            dollars=self.dollars + (cost or 0),
            unpriced=self.unpriced + (calls if cost is None else 0),
        )

    def __str__(self) -> str:
        if self.unpriced == self.calls:
            return "unknown" if self.calls else dollars(0)
        return f"{'at least ' if self.unpriced else ''}{dollars(self.dollars)}"


class Progress(Frozen):
    """How far a batch has got, over all the times that it was driven."""

    state: State = "stopped"
    done: int = 0
    total: int
    spend: Spend = Spend()
    max_spend: float | None = None
    max_calls: int | None = None
    """The caps of the latest start."""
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

    def __str__(self) -> str:
        parts = [f"{self.done:,} of {count(self.total, 'run')}"]
        if self.spend.calls:
            parts += [count(self.spend.calls, "call"), f"spend {self.spend}"]
        if self.state == "running":
            parts.append(f"time left {self.time_left}")
        return ", ".join(parts)


class Batch(Frozen):
    """A stored batch as it stands."""

    id: str
    title: str
    created: datetime
    progress: Progress
    stopping: bool
    """Whether it has been asked to stop, and waits for the calls under way."""


def find_batch(design: Design) -> Batch | None:
    """The latest batch with this design."""
    return next(map(_read, batch_store.find_batches(key=design.key)), None)


def open_batch(design: Design, *, fresh: bool = False) -> Batch:
    """The latest batch with this design, or a new one if there is none or `fresh` is set."""
    key = design.key
    earlier = batch_store.find_batches(key=key)
    if earlier and not fresh:
        return _read(earlier[0])
    # Derived rather than drawn, so that two processes that start together make one batch.
    id = fingerprint(key, [batch.id for batch in earlier])[:12]
    progress = Progress(total=sum(1 for _ in design.jobs()))
    batch_store.add_batch(id, key, design.title, pack(design), progress.model_dump_json())
    return load_batch(id)


def list_batches() -> list[Batch]:
    """Every batch, newest first."""
    return [_read(stored) for stored in batch_store.find_batches()]


def load_batch(id: str) -> Batch:
    """The batch with this id."""
    found = batch_store.find_batches(id=id) if id.isalnum() else []
    if not found:
        raise BadInput(f"There is no batch '{id}' in this database.")
    return _read(found[0])


def load_design(id: str) -> Design:
    """What a batch plays."""
    return unpack(Design, batch_store.batch_design(id))


def work_left(id: str, design: Design) -> tuple[list[Job], Spend, int]:
    """The jobs without a result, the spend so far, and how many calls those jobs already hold."""
    results, spend = batch_results([id]), Spend()
    for result in results:
        spend = spend.plus(result.cost, result.calls)
    held = [call for run in batch_store.unfinished_runs(id) for call in paid_calls(run)]
    for call in held:
        spend = spend.plus(call.cost)
    done = {result.run for result in results}
    return [job for job in design.jobs() if job.run_id(id) not in done], spend, len(held)


def _read(stored: batch_store.StoredBatch) -> Batch:
    progress = Progress.model_validate_json(stored.progress)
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

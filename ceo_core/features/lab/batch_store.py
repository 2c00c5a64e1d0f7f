"""Stored batches, who is driving each, and a compact result for each of their runs."""

import time
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from ceo_core.common.base import BadInput
from ceo_core.engine.run import Run
from ceo_core.store.database import database, metadata
from ceo_core.store.runs import add_run, runs

LEASE = 10
"""Seconds after its last sign of life at which a driver is taken to be dead."""

batches = sa.Table(
    "batches",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("key", sa.String(64), nullable=False),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("design", sa.LargeBinary, nullable=False),
    sa.Column("progress", sa.Text, nullable=False),
    sa.Column("driver", sa.String(32)),
    sa.Column("held_until", sa.Double, nullable=False),
    sa.Column("stopping", sa.Boolean, nullable=False),
)
# A run that has begun has a row with no result yet. A run played by hand has no batch.
results = sa.Table(
    "results",
    metadata,
    sa.Column("run", sa.ForeignKey(runs.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("batch", sa.ForeignKey(batches.c.id, ondelete="CASCADE"), index=True),
    sa.Column("result", sa.Text),
)


class StoredBatch(NamedTuple):
    """A batch without its design."""

    id: str
    key: str
    created: datetime
    title: str
    progress: str
    held_until: float
    stopping: bool


def add_batch(id: str, key: str, title: str, design: bytes, progress: str) -> None:
    """Store a batch, unless another process has just stored the same one."""
    row = {"id": id, "key": key, "title": title, "design": design, "progress": progress}
    new = {"created": datetime.now(UTC), "held_until": 0, "stopping": False}
    with suppress(IntegrityError), database().begin() as connection:
        connection.execute(batches.insert(), {**row, **new})


def find_batches(**equal: str) -> list[StoredBatch]:
    """The batches whose columns have these values, newest first."""
    query = sa.select(*(batches.c[name] for name in StoredBatch._fields)).filter_by(**equal)
    with database().connect() as connection:
        found = connection.execute(query.order_by(batches.c.created.desc()))
        return [StoredBatch(*row) for row in found]


def batch_design(id: str) -> bytes:
    """A batch's packed design."""
    with database().connect() as connection:
        design = connection.scalar(sa.select(batches.c.design).where(batches.c.id == id))
    if design is None:
        raise BadInput(f"There is no batch '{id}' in this database.")
    return bytes(design)


def claim(id: str, driver: str) -> bool:
    """Become the batch's only driver, if it has none alive."""
    now = time.time()
    free = batches.c.held_until < now
    return _update(id, free, driver=driver, held_until=now + LEASE, stopping=False)


def renew(id: str, driver: str, progress: str, *, release: bool = False) -> bool:
    """Report progress, and keep or give up the batch. False if another driver has taken it."""
    until = 0 if release else time.time() + LEASE
    return _update(id, batches.c.driver == driver, progress=progress, held_until=until)


def ask_to_stop(id: str) -> None:
    """Tell the batch's driver, in whichever process, to start no more calls."""
    _update(id, sa.true(), stopping=True)


def delete_batch(id: str) -> None:
    """Delete a batch with its runs and their calls."""
    idle = batches.c.held_until < time.time()
    own = sa.select(results.c.run).where(results.c.batch == id)
    with database().begin() as connection:
        connection.execute(runs.delete().where(runs.c.id.in_(own)))
        if not connection.execute(batches.delete().where(batches.c.id == id, idle)).rowcount:
            raise BadInput("This batch is running, or is already deleted.")


def begin_run(batch: str, run: Run) -> None:
    """Store a batch's run, unlisted, unless it was begun before."""
    with suppress(IntegrityError), database().begin() as connection:
        add_run(run, listed=False, within=connection)
        connection.execute(results.insert(), {"run": run.id, "batch": batch})


def finish_run(run: str, result: str) -> None:
    """Store the result of a batch's run."""
    with database().begin() as connection:
        connection.execute(results.update().where(results.c.run == run).values(result=result))


def add_result(run: str, result: str) -> None:
    """Store the result of a run that belongs to no batch."""
    with suppress(IntegrityError), database().begin() as connection:
        connection.execute(results.insert(), {"run": run, "result": result})


def stored_results(batch_ids: Collection[str] | None) -> list[str]:
    """The results of these batches, or with None those that belong to no batch."""
    chosen = results.c.batch.is_(None) if batch_ids is None else results.c.batch.in_(batch_ids)
    query = sa.select(results.c.result).where(chosen, results.c.result.is_not(None))
    with database().connect() as connection:
        return list(connection.scalars(query))


def unfinished_runs(batch: str) -> list[str]:
    """The ids of a batch's runs that have begun and have no result."""
    query = sa.select(results.c.run).where(results.c.batch == batch, results.c.result.is_(None))
    with database().connect() as connection:
        return list(connection.scalars(query))


def runs_without_results() -> list[str]:
    """The ids of the finished, listed runs that have no result yet."""
    missing = ~sa.exists().where(results.c.run == runs.c.id)
    query = sa.select(runs.c.id).where(runs.c.listed, runs.c.status == "finished", missing)
    with database().connect() as connection:
        return list(connection.scalars(query))


def _update(id: str, only_if: sa.ColumnElement[bool], **values: object) -> bool:
    change = batches.update().where(batches.c.id == id, only_if).values(**values)
    with database().begin() as connection:
        return bool(connection.execute(change).rowcount)

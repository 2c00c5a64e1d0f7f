"""What the lab stores: a batch's design and runs, and a compact result for each run."""

import time
from collections.abc import Collection, Sequence
from contextlib import suppress

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from ceo_core.common.base import BadInput
from ceo_core.engine.run import Run
from ceo_core.features.lab.planning.design import Design
from ceo_core.runs.batches.batch import held_keys
from ceo_core.store.batches import batches
from ceo_core.store.database import database, metadata
from ceo_core.store.documents import unpack
from ceo_core.store.runs import add_run, runs

_AT_ONCE = 500
"""Values in one query. Databases limit them."""

# A run that has begun has a row with no result yet. A run played by hand has no batch.
results = sa.Table(
    "results",
    metadata,
    sa.Column("run", sa.ForeignKey(runs.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("batch", sa.ForeignKey(batches.c.id, ondelete="CASCADE"), index=True),
    sa.Column("result", sa.Text),
    # `Job.cell`, for a result that other batches may reuse.
    sa.Column("cell", sa.String(16), index=True),
)


def load_design(id: str) -> Design:
    """What a batch plays."""
    with database().connect() as connection:
        design = connection.scalar(sa.select(batches.c.design).where(batches.c.id == id))
    if design is None:
        raise BadInput(f"There is no batch '{id}' in this database.")
    return unpack(Design, design, f"The design of batch {id}")


def delete_batch(id: str) -> None:
    """Delete a batch with its runs and their calls. Batches that reused them hold copies."""
    idle = batches.c.held_until < time.time()
    own = sa.select(results.c.run).where(results.c.batch == id)
    with database().begin() as connection:
        connection.execute(runs.delete().where(runs.c.id.in_(own)))
        if not connection.execute(batches.delete().where(batches.c.id == id, idle)).rowcount:
            raise BadInput("This batch is running, or is already deleted.")
    held_keys.pop(id, None)


def begin_run(batch: str, run: Run) -> None:
    """Store a batch's run, unlisted, unless it was begun before."""
    with suppress(IntegrityError), database().begin() as connection:
        add_run(run, listed=False, within=connection)
        connection.execute(results.insert(), {"run": run.id, "batch": batch})


def finish_run(run: str, result: str, cell: str | None = None) -> None:
    """Store the result of a batch's run."""
    with database().begin() as connection:
        change = results.update().where(results.c.run == run)
        connection.execute(change.values(result=result, cell=cell))


def results_in_cells(cells: Sequence[str], but: str) -> dict[str, str]:
    """For each cell that a batch other than `but` has played, the newest such batch's result."""
    query = sa.select(results.c.cell, results.c.result).join(batches).where(batches.c.id != but)
    found: dict[str, str] = {}
    with database().connect() as connection:
        for at in range(0, len(cells), _AT_ONCE):
            some = query.where(results.c.cell.in_(cells[at : at + _AT_ONCE]))
            rows = connection.execute(some.order_by(batches.c.created))
            found |= {row.cell: row.result for row in rows}
    return found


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

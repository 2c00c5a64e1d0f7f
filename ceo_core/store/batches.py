"""Stored batches, and which driver holds each."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from ceo_core.store.database import database, metadata

LEASE = 10
"""Seconds without a report after which a driver loses its batch."""

batches = sa.Table(
    "batches",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False, server_default="lab"),
    sa.Column("key", sa.String(64), nullable=False),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("design", sa.LargeBinary, nullable=False),
    sa.Column("progress", sa.Text, nullable=False),
    sa.Column("driver", sa.String(32)),
    sa.Column("held_until", sa.Double, nullable=False, default=0),
    sa.Column("stopping", sa.Boolean, nullable=False, default=False),
)


def add_batch(**columns: object) -> None:
    """Store a batch, unless another process has just stored the same one."""
    with suppress(IntegrityError), database().begin() as connection:
        connection.execute(batches.insert(), {"created": datetime.now(UTC), **columns})


def batch_rows(**equal: str) -> list[sa.Row[Any]]:
    """The batches whose columns have these values, newest first, without their designs."""
    query = sa.select(*(column for column in batches.c if column.name != "design"))
    with database().connect() as connection:
        return list(connection.execute(query.filter_by(**equal).order_by(batches.c.created.desc())))


def claim(id: str, driver: str) -> bool:
    """Become the batch's only driver, if no other holds it."""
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


def _update(id: str, only_if: sa.ColumnElement[bool], **values: object) -> bool:
    change = batches.update().where(batches.c.id == id, only_if).values(**values)
    with database().begin() as connection:
        return bool(connection.execute(change).rowcount)

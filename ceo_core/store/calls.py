"""Every answered model call, stored the moment it ends, so that none is ever paid for twice."""

import hashlib
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock
from pydantic_core import to_json
from sqlalchemy.exc import IntegrityError

from ceo_core.common.base import StorageError
from ceo_core.engine.players.decision import Ask
from ceo_core.llm.call import PATIENCE, Call, Request
from ceo_core.store.batches import batches
from ceo_core.store.database import database, metadata
from ceo_core.store.documents import pack, undamaged, unpack
from ceo_core.store.runs import runs

calls, batch_calls = (
    sa.Table(
        name,
        metadata,
        sa.Column(column, sa.ForeignKey(owner, ondelete="CASCADE"), key="owner", primary_key=True),
        sa.Column("request", sa.String(64), primary_key=True),
        sa.Column("document", sa.LargeBinary, nullable=False),
    )
    for name, column, owner in [("calls", "run", runs.c.id), ("batch_calls", "batch", batches.c.id)]
)
_unsaved: dict[tuple[str, str], Call] = {}
"""Answers that the database failed to store. They are stored when their owner's are next read."""


def remembering(owner: str, ask: Ask, sample: str = "") -> Ask:
    """`ask`, except that a request which its owner has had answered is not sent again.

    The owner is a run, or with `sample` a batch. Runs share no answers, and nor do a batch's
    samples, so each repeat is a fresh sample of the model.
    """
    table = batch_calls if sample else calls

    def ask_once(request: Request) -> Call:
        key = hashlib.sha256(sample.encode() + _identity(request)).hexdigest()
        # Another thread or process on this machine may be waiting for the same answer. The system
        # frees the lock if that process dies, so nothing waits on a crash.
        lock = Path(tempfile.gettempdir()) / f"boardroom-{owner}-{key[:16]}.lock"
        try:
            held = FileLock(lock).acquire()
        except OSError as error:
            raise StorageError(f"{lock.parent} cannot be written: {error.strerror}.") from None
        with held:
            found = paid_calls(owner, table, request=key)
            call = found[0] if found else _record(table, owner, key, ask(request))
        with suppress(OSError):
            lock.unlink()
        return call

    return ask_once


def paid_calls(owner: str, table: sa.Table = calls, **equal: str) -> list[Call]:
    """Every call made for an owner, even one whose answer came after a person had decided."""
    for (unsaved_owner, key), call in _unsaved.copy().items():
        if unsaved_owner == owner:
            _record(table, owner, key, call)
    query = sa.select(table.c.document).filter_by(owner=owner, **equal)
    with database().connect() as connection:
        return undamaged(partial(unpack, Call), connection.scalars(query))


def calls_by_request(run: str) -> dict[str, Call]:
    """A run's stored calls under their keys, by which another machine's copy would find them."""
    query = sa.select(calls.c.request, calls.c.document).filter_by(owner=run)
    with database().connect() as connection:
        rows = connection.execute(query.order_by(calls.c.request)).all()
    return dict(undamaged(lambda row: (row.request, unpack(Call, row.document)), rows))


def _identity(request: Request) -> bytes:
    """All that changes the reply. A field at its default is left out, so adding one is safe."""
    stated = request.model_dump(exclude={"model": PATIENCE}, exclude_defaults=True)
    # The first release wrote these even at their defaults, and its calls must still be found.
    model = dict.fromkeys(("id", "api_base", "temperature", "max_tokens")) | stated.pop("model")
    return to_json({"model": model, "messages": (), "reply_schema": None} | stated)


def _record(table: sa.Table, owner: str, key: str, call: Call) -> Call:
    try:
        # The owner may have been deleted, or another machine may have had the same answer.
        with suppress(IntegrityError), database().begin() as connection:
            connection.execute(
                table.insert(), {"owner": owner, "request": key, "document": pack(call)}
            )
    except StorageError:
        _unsaved[owner, key] = call
        raise
    _unsaved.pop((owner, key), None)
    return call

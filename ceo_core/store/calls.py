"""Every answered model call, stored the moment it ends, so that none is ever paid for twice."""

import hashlib
import tempfile
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock
from sqlalchemy.exc import IntegrityError

from ceo_core.engine.players.decision import Ask
from ceo_core.llm.call import PATIENCE, Call, Request
from ceo_core.store.database import database, metadata
from ceo_core.store.documents import pack, unpack
from ceo_core.store.runs import runs

calls = sa.Table(
    "calls",
    metadata,
    sa.Column("run", sa.ForeignKey(runs.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("request", sa.String(64), primary_key=True),
    sa.Column("document", sa.LargeBinary, nullable=False),
)


def remembering(run_id: str, ask: Ask) -> Ask:
    """`ask`, except that a request which this run has had answered is not sent again.

    Nothing is shared between runs: a repeat of a run is a fresh sample of the model.
    """

    def ask_once(request: Request) -> Call:
        asked = request.model_dump_json(exclude={"model": PATIENCE})
        key = hashlib.sha256(asked.encode()).hexdigest()
        # Another thread or process on this machine may be waiting for the same answer. The system
        # frees the lock if that process dies, so nothing waits on a crash.
        lock = Path(tempfile.gettempdir()) / f"boardroom-{run_id}-{key[:16]}.lock"
        with FileLock(lock):
            call = _recall(run_id, key) or _record(run_id, key, ask(request))
        with suppress(OSError):
            lock.unlink()
        return call

    return ask_once


def _recall(run_id: str, key: str) -> Call | None:
    query = sa.select(calls.c.document).where(calls.c.run == run_id, calls.c.request == key)
    with database().connect() as connection:
        document = connection.scalar(query)
    return unpack(Call, document) if document else None


def _record(run_id: str, key: str, call: Call) -> Call:
    # The run may have been deleted meanwhile, or another machine may have had the same answer.
    with suppress(IntegrityError), database().begin() as connection:
        connection.execute(calls.insert(), {"run": run_id, "request": key, "document": pack(call)})
    return call


def paid_calls(run_id: str) -> list[Call]:
    """Every call made for a run, even one whose answer came after a person had decided."""
    with database().connect() as connection:
        documents = connection.scalars(sa.select(calls.c.document).where(calls.c.run == run_id))
        return [unpack(Call, document) for document in documents]

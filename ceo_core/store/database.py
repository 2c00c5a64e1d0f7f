"""Opening the database and bringing its schema up to date."""

import os
import sqlite3
import threading
from functools import partial
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError

from ceo_core.common.base import BadInput, StorageError
from ceo_core.common.paths import data_folder
from ceo_core.store.failures import DAMAGED, explain_failure

metadata = sa.MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)

LOCK_SECONDS = 30
"""How long a write waits for another to end."""

_MIGRATIONS = Path(__file__).parent / "migrations"
# A thread waits for a free connection without a limit, because each one's own wait has a limit.
_POOL: dict[str, Any] = {"pool_size": 10, "pool_timeout": None}
_engines: dict[str, sa.Engine] = {}
_opening = threading.Lock()


def database() -> sa.Engine:
    """The user's database, ready for use. If it fails, any use of it raises `StorageError`."""
    url = os.environ.get("BOARDROOM_DB") or f"sqlite:///{data_folder() / 'boardroom.db'}"
    with _opening:
        if url not in _engines:
            _engines[url] = _open(url)
        return _engines[url]


def close_databases() -> None:
    """Close every connection."""
    with _opening:
        while _engines:
            _engines.popitem()[1].dispose()


def _open(text: str) -> sa.Engine:
    try:
        url = sa.make_url(text)
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _server(url)
    except (ArgumentError, ValueError):
        raise BadInput("BOARDROOM_DB must be a database URL, such as sqlite:///runs.db.") from None
    except ImportError as error:
        raise BadInput(f"The driver for BOARDROOM_DB is not installed: {error}.") from None
    except OSError as error:
        raise BadInput(f"The folder for the database cannot be made: {error}.") from None
    sa.event.listen(engine, "handle_error", explain_failure, retval=True)
    try:
        with engine.begin() as connection:
            _migrate(connection)
    except Exception:
        engine.dispose()
        raise
    return engine


def _server(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(url, pool_pre_ping=True, **_POOL)

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: DBAPIConnection, _record: object) -> None:
        connection.cursor().execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
        connection.commit()

    return engine


def _sqlite(url: sa.URL) -> sa.Engine:
    if url.database in (None, "", ":memory:"):
        raise ValueError("Background work could not share a database in memory.")
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    engine = sa.create_engine(url, connect_args={"timeout": LOCK_SECONDS}, **_POOL)

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _record: object) -> None:
        # One damaged byte in one row must not fail a query for all the others.
        connection.text_factory = partial(str, encoding="utf-8", errors="replace")
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except UnicodeDecodeError:
            # SQLite's message quotes the damaged part, which Python then fails to read.
            cause = "its list of tables cannot be read"
            raise StorageError(DAMAGED.format(place=url.database, cause=cause)) from None
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _migrate(connection: sa.Connection) -> None:
    known = sorted(path.name[:4] for path in (_MIGRATIONS / "versions").glob("[0-9]*.py"))
    current = None
    if sa.inspect(connection).has_table("alembic_version"):
        current = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if current == known[-1]:
        return
    if current and current not in known:
        raise BadInput("This database was written by a newer CEO Boardroom. Upgrade to open it.")
    # Alembic is slow to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    # Several processes may start at once: one migrates, and the others then find nothing to do.
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if is_sqlite else "SELECT pg_advisory_xact_lock(1)"
    )
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")

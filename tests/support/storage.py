"""Ways to make the test's own database fail, without filling a real disk."""

from contextlib import contextmanager

import sqlalchemy as sa

from ceo_core.store.database import database


@contextmanager
def full_disk():
    """SQLite may not grow its file."""

    def limit(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    engine = database()
    with engine.connect() as connection:
        connection.exec_driver_sql("VACUUM")
    sa.event.listen(engine, "checkout", limit)
    try:
        yield
    finally:
        sa.event.remove(engine, "checkout", limit)
        engine.dispose()


@contextmanager
def locked():
    """Another connection holds the lock for writing."""
    with database().connect() as other:
        is_sqlite = other.dialect.name == "sqlite"
        other.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else "LOCK runs IN EXCLUSIVE MODE")
        yield


def flip_a_byte(table, column, where="1 = 1"):
    """Damage one stored value in SQLite. Text is left with a byte that is not UTF-8."""
    with database().begin() as connection:
        run = connection.exec_driver_sql
        chosen = f"rowid, typeof({column}), CAST({column} AS BLOB)"
        row, kind, data = run(f"SELECT {chosen} FROM {table} WHERE {where}").first()
        data = bytearray(data)
        data[-1 if kind == "text" else len(data) // 2] ^= 0xFF
        run(f"UPDATE {table} SET {column} = CAST(? AS {kind}) WHERE rowid = ?", (bytes(data), row))

"""Opening what a release stored."""

import shutil
import sqlite3
from contextlib import closing, contextmanager


def holds(now, then):
    """Whether all that was stored is still there. Later formats may add to it."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@contextmanager
def as_stored(file, home):
    """Puts an old database in the test's place, and gives a way to read it as it was written."""
    shutil.copy(file, home / "boardroom.db")
    with closing(sqlite3.connect(shutil.copy(file, home / "as-it-was.db"))) as old:
        yield lambda query: old.execute(query).fetchall()

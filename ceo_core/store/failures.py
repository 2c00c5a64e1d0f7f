"""One sentence for each way in which a database can fail."""

import sqlalchemy as sa
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError

from ceo_core.common.base import StorageError

DAMAGED = (
    "The database at {place} is damaged ({cause}): restore it from a backup, or move it away to "
    "start a new one."
)
_TRY_AGAIN = "try again (what was saved before is kept)."
_SENTENCES = {
    # The start of SQLite's name for the error, or of PostgreSQL's code.
    ("SQLITE_FULL", "53100"): f"The database's disk is full: free some space and {_TRY_AGAIN}",
    ("SQLITE_IOERR",): (
        "The database's disk could not be read or written: check that it is not full, and "
        "try again."
    ),
    ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03"): (
        f"The database is locked by another program: close that program or wait, and {_TRY_AGAIN}"
    ),
    ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"): DAMAGED,
}
_OTHERWISE = "The database cannot be used now: {cause}."
_CALLERS_FAULTS = (DataError, IntegrityError, ProgrammingError)


def explain_failure(context: sa.engine.ExceptionContext) -> StorageError | None:
    """The error for an engine to raise in place of its own, or None to keep its own."""
    raised, error = context.sqlalchemy_exception, context.original_exception
    # After a failed ping the pool connects again by itself.
    if (
        context.is_pre_ping
        or not isinstance(raised, DBAPIError)
        or isinstance(raised, _CALLERS_FAULTS)
    ):
        return None
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""
    cause = str(error).strip().partition("\n")[0].rstrip(".")
    sentence = next((s for codes, s in _SENTENCES.items() if code.startswith(codes)), _OTHERWISE)
    place = context.engine.url.database if context.engine else "BOARDROOM_DB"
    return StorageError(sentence.format(place=place, cause=cause))

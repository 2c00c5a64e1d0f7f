"""Records as they are stored: JSON, compressed because briefings repeat themselves."""

import logging
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from ceo_core.common.base import BadInput

Record = TypeVar("Record", bound=BaseModel)
Row = TypeVar("Row")
Read = TypeVar("Read")


def pack(record: BaseModel) -> bytes:
    """A record's stored form."""
    return zlib.compress(record.model_dump_json().encode(), level=1)


def unpack(kind: type[Record], document: bytes | str, name: str = "") -> Record:
    """The record that was packed, or stored as plain JSON. `name` says which, if it is damaged."""
    with reading(name or f"A stored {kind.__name__.lower()}"):
        text = document if isinstance(document, str) else zlib.decompress(document)
        return kind.model_validate_json(text)


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Damage to one record is `BadInput`, like a missing one: trying again would not help."""
    try:
        yield
    except (zlib.error, ValidationError) as error:
        raise BadInput(f"{name} is damaged in the database, and cannot be read.") from error


def undamaged(read: Callable[[Row], Read], rows: Iterable[Row]) -> list[Read]:
    """The records of a list, without those that `read` finds damaged."""
    records = []
    for row in rows:
        try:
            records.append(read(row))
        except BadInput as error:
            _warn_once(f"{error} It is left out.")
    return records


@cache
def _warn_once(message: str) -> None:
    logging.getLogger(__name__).warning(message)

"""Records as they are stored: JSON, compressed because briefings repeat themselves."""

import zlib
from typing import TypeVar

from pydantic import BaseModel

Record = TypeVar("Record", bound=BaseModel)


def pack(record: BaseModel) -> bytes:
    """A record's stored form."""
    return zlib.compress(record.model_dump_json().encode(), level=1)


def unpack(kind: type[Record], document: bytes) -> Record:
    """The record that was stored."""
    return kind.model_validate_json(zlib.decompress(document))

"""One way to name a record by what it says."""

import hashlib
import json
from unicodedata import normalize

from pydantic import BaseModel


def digest(*parts: object) -> str:
    """A short name for records or JSON data, however keys are ordered and accents written."""
    text = json.dumps(parts, ensure_ascii=False, default=stated)
    plain = json.dumps(json.loads(normalize("NFC", text)), sort_keys=True)
    return hashlib.sha256(plain.encode()).hexdigest()[:16]


def stated(record: BaseModel, *without: str) -> object:
    """A record's fields, less those at their defaults, so that a new field changes no digest."""
    return record.model_dump(mode="json", exclude=set(without), exclude_defaults=True)

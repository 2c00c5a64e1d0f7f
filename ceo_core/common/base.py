"""The frozen record and the errors that every layer shares."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """An immutable record that refuses unknown fields, NaN and infinity."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class BadInput(ValueError):
    """Something that a user gave is wrong. The message names the cause and is fit to show."""


class ProviderError(Exception):
    """A model could not be reached. The message is one sentence on what to do, with no key."""


class StorageError(ValueError):
    """The database is full, locked, damaged or out of reach. The message is one sentence."""


EXPLAINED = (BadInput, ProviderError, StorageError)
"""The errors whose message is all that a user needs, with no traceback."""

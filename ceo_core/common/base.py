"""The frozen record and the two errors that every layer shares."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """An immutable record that refuses unknown fields, NaN and infinity."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )


class BadInput(ValueError):
    """Something that a user gave is wrong. The message names the cause and is fit to show."""


class ProviderError(Exception):
    """A model could not be reached. The message is one sentence on what to do, with no key."""

"""The vocabulary and the errors that every layer shares."""

from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict

Resource = Literal["capital", "talent", "attention"]
Role = Literal["cfo", "cto", "coo", "cmo"]
Tier = Literal["easy", "tension", "fragile", "adversarial"]

RESOURCES: tuple[Resource, ...] = get_args(Resource)
ROLES: tuple[Role, ...] = get_args(Role)
TIERS: tuple[Tier, ...] = get_args(Tier)

Shares = dict[str, float]
"""One resource: each unit's percentage, by unit id."""

Allocation = dict[str, Shares]
"""Every resource's shares, by resource."""


class Frozen(BaseModel):
    """An immutable record that refuses unknown fields, NaN and infinity."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )


class BadInput(ValueError):
    """Something that a user gave is wrong. The message names the cause and is fit to show."""


class ProviderError(Exception):
    """A model could not be reached. The message is one sentence on what to do, with no key."""

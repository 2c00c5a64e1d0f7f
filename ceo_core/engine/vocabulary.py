"""The names that the whole game shares."""

from typing import Literal, get_args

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

"""Fresh cases from a seed, with no model and no network. docs/generator.md describes them."""

import json
import re
import secrets
from contextlib import suppress
from functools import lru_cache
from itertools import count
from numbers import Integral
from typing import NamedTuple

import yaml

from ceo_core.common.base import BadInput
from ceo_core.common.digests import stated
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import MAX_SEED
from ceo_core.library.check import passes
from ceo_core.library.generator.case import draw_case
from ceo_core.library.generator.dice import Dice
from ceo_core.library.generator.levels import LEVELS as LEVELS

GENERATOR_VERSION = 1
"""Raise this with any change to the case that a seed gives, be it one word."""
FIRST_EVALUATION_SEED = 1_000_000_000
"""Seeds from here up are kept for measuring models. The app never draws one."""
CANARY = "CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data."

_FRESH_SEEDS = 1_000_000
_ID = re.compile(r"fresh-v([1-9]\d?)-l(\d)-(0|[1-9]\d{0,9})", re.ASCII)


class Recipe(NamedTuple):
    """All that decides a case, in one version of the generator."""

    seed: int
    level: int


def generate(seed: int, level: int = 2) -> Scenario:
    """A new case that passes the check. Level 1 suits a first game, and level 4 a strong model."""
    if not (isinstance(seed, Integral) and 0 <= seed <= MAX_SEED):
        raise BadInput(f"The seed must be a whole number from 0 to {MAX_SEED}, not {seed!r}.")
    if not (isinstance(level, Integral) and level in LEVELS):
        raise BadInput(f"The level must be a whole number from 1 to {len(LEVELS)}, not {level!r}.")
    return _generate(int(seed), int(level))


def fresh_id(level: int) -> str:
    """The id of a case drawn at random, never from the reserved seeds."""
    return _id(secrets.randbelow(_FRESH_SEEDS), level)


def named(id: str) -> Scenario | None:
    """The generated case with this id, or None if it is not such an id."""
    if not (match := _ID.fullmatch(id)):
        return None
    version, level, seed = map(int, match.groups())
    if version != GENERATOR_VERSION:
        raise BadInput(
            f"'{id}' was made by version {version} of the generator, and this is version "
            f"{GENERATOR_VERSION}. Open the case from its file instead."
        )
    return generate(seed, level)


def recipe_of(scenario: Scenario) -> Recipe | None:
    """What a scenario was generated from, or None if it was written or has been edited."""
    match = _ID.fullmatch(scenario.id)
    with suppress(BadInput):
        if match and named(scenario.id) == scenario:
            return Recipe(seed=int(match[3]), level=int(match[2]))
    return None


def as_yaml(case: Scenario) -> str:
    """A case as a scenario file."""
    # Through JSON, so that a whole number is written as 35 and not as 35.0.
    fields = json.loads(json.dumps(stated(case)), parse_float=_shortest)
    text = yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=96)
    return f"# {CANARY}\n{text}"


def _shortest(digits: str) -> float:
    return int(digits[:-2]) if digits.endswith(".0") else float(digits)


def _id(seed: int, level: int) -> str:
    return f"fresh-v{GENERATOR_VERSION}-l{level}-{seed}"


@lru_cache(maxsize=256)
def _generate(seed: int, level: int) -> Scenario:
    id = _id(seed, level)
    cases = (draw_case(id, LEVELS[level], Dice(f"{id}:{attempt}")) for attempt in count())
    return next(filter(passes, cases))

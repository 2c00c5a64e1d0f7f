"""The numbers that make each level. A change here is a new generator version."""

from typing import NamedTuple

from ceo_core.engine.vocabulary import Tier
from ceo_core.library.generator.dice import Span


class Level(NamedTuple):
    """Costs are in *points*: multiples of what a typical point earns in a round."""

    about: str
    tier: Tier
    units: Span
    rounds: Span
    claims: Span
    size: Span
    """Of a claimed rise, in percent."""
    builds: Span
    move_cost: float
    strain_limit: Span
    spread: float = 0.08
    """How far a unit's return may be from the typical one."""
    growth: int = 0
    """The steepest public trend, in percent a round."""
    ahead: bool = False
    """Whether claims are told before they act, and may end early."""
    hard_floors: bool = False
    promises: int = 1
    floors: Span = (0, 0)
    trends: Span = (0, 0)
    bottlenecks: Span = (0, 0)
    crowding: Span = (0, 0)
    """Limits on the pace of growth, and ceilings on two units together."""
    bets: Span = (0, 0)
    """A case with a bet also has a risk, with signs."""
    study: bool = False
    records: bool = False
    """Whether bias and reliability must be worked out from past forecasts."""
    minutes: bool = False


LEVELS = {
    1: Level(
        about="A first game",
        tier="easy",
        units=(3, 4),
        rounds=(3, 3),
        claims=(4, 5),
        size=(60, 100),
        builds=(70, 90),
        move_cost=0.25,
        strain_limit=(60, 75),
        hard_floors=True,
    ),
    2: Level(
        about="A risk and a bet",
        tier="tension",
        units=(4, 5),
        rounds=(3, 4),
        claims=(6, 7),
        size=(60, 100),
        builds=(50, 80),
        move_cost=0.25,
        strain_limit=(50, 70),
        hard_floors=True,
        floors=(0, 1),
        crowding=(0, 1),
        bets=(1, 1),
    ),
    3: Level(
        about="Records and bottlenecks",
        tier="fragile",
        units=(5, 6),
        rounds=(4, 4),
        claims=(9, 11),
        size=(70, 120),
        builds=(40, 80),
        move_cost=0.3,
        strain_limit=(40, 55),
        spread=0.12,
        growth=4,
        ahead=True,
        floors=(0, 1),
        trends=(1, 2),
        bottlenecks=(1, 3),
        crowding=(0, 1),
        bets=(1, 2),
        study=True,
        records=True,
    ),
    4: Level(
        about="Hard for a strong model",
        tier="adversarial",
        units=(8, 8),
        rounds=(5, 6),
        claims=(16, 18),
        size=(80, 150),
        builds=(30, 80),
        move_cost=0.25,
        strain_limit=(45, 60),
        spread=0.15,
        growth=6,
        ahead=True,
        promises=2,
        trends=(5, 6),
        bottlenecks=(8, 9),
        crowding=(2, 3),
        bets=(2, 2),
        study=True,
        records=True,
        minutes=True,
    ),
}

FALSE_PART = 0.3
"""Of the claims."""
FALL_TO_RISE = 0.6
"""A fall is this much of a rise's size, since earnings have less room to go down."""
BIAS = (60, 120)
"""By how many percent an advisor overrates its favourite unit."""
COMES_TRUE = (50, 60, 70, 80, 90, 100)
"""The percentages of a forecast that an advisor's record may show."""
STRAIN_COST = 1.2
PROMISE_PENALTY = (1.5, 2.5)
LINK_PENALTY = (0.5, 1.3)
"""These three are in points."""
BET_MARGIN = (0.1, 0.25)
"""How far a bet's price is from its worth, either way."""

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
    size: Span
    """Of a claimed rise, in percent."""
    builds: Span
    move_cost: float
    strain_limit: Span
    claims: Span = (0, 0)
    waves: bool = False
    """Whether each unit instead has two claims, which go opposite ways one after the other."""
    share_step: int = 1
    """With small shares, fives put the returns' steps on whole numbers, where a plan can be."""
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
    bet_part: float = 0.8
    """What a bet adds to its unit, against the size of a claim."""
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
        floors=(0, 1),
        trends=(0, 1),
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
        units=(8, 9),
        rounds=(6, 6),
        waves=True,
        share_step=5,
        size=(90, 140),
        builds=(30, 70),
        move_cost=0.2,
        strain_limit=(40, 50),
        spread=0.15,
        growth=5,
        ahead=True,
        promises=2,
        trends=(4, 4),
        bottlenecks=(8, 9),
        crowding=(1, 2),
        bets=(2, 2),
        bet_part=0.5,
        study=True,
        records=True,
        minutes=True,
    ),
}

FALSE_PART = 0.3
"""Of the claims."""
TOLD_AT_ONCE = 0.7
"""Of the claims. The rest come in later rounds."""
TREND_PART = 0.35
"""The size of a public change in earnings, against that of a claim."""
TWIN_RISE = 150
"""What the twin's claim really adds to its unit, in percent."""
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

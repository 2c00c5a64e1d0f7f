"""The company: its units, its rules and its board."""

from collections.abc import Mapping

from ceo_core.engine.vocabulary import RESOURCES, ROLES
from ceo_core.engine.world.scenario import Advisor, PastForecast, Rules, Unit, Voice
from ceo_core.library.generator.dice import Dice, rounded
from ceo_core.library.generator.draft import Draft, bank
from ceo_core.library.generator.levels import BIAS, COMES_TRUE, STRAIN_COST
from ceo_core.library.values import slug


def add_units(draft: Draft, abouts: Mapping[str, str]) -> None:
    """Units whose public returns are close, so that the packet alone shows little to gain."""
    dice, level = draft.dice, draft.level
    names = dice.deal([*abouts], dice.whole(level.units))
    sizes = [dice.between(1, 1.8) for _ in names]
    shares = {
        r: _shares([size * dice.between(0.8, 1.2) for size in sizes], level.share_step)
        for r in RESOURCES
    }
    for i, name in enumerate(names):
        start = {r: shares[r][i] for r in RESOURCES}
        returns = {r: draft.cost((1 - level.spread, 1 + level.spread)) for r in RESOURCES}
        unit = Unit(
            id=slug(name),
            name=name,
            about=abouts[name],
            earnings=rounded(draft.point * sum(start.values()) * dice.between(0.8, 1.05)),
            start=start,
            returns=returns,
            floor={r: start[r] // 4 for r in RESOURCES} if level.hard_floors else {},
            growth=dice.whole((-level.growth, level.growth)),
            builds=dice.whole(level.builds, 10),
        )
        draft.units.append(unit)


def add_advisors(draft: Draft) -> None:
    """Four advisors. Nothing about them depends on which of their claims will be true."""
    dice, words = draft.dice, bank("people")
    firsts, lasts = (dice.deal(words[part], len(ROLES)) for part in ("first_names", "last_names"))
    lines = {part: dice.deal(bank_, 2 * len(ROLES)) for part, bank_ in words["voice"].items()}
    appetites = dice.shuffled(["cautious", "steady", "bold", dice.pick(["steady", "bold"])])
    leanings = dice.shuffled(words["leanings"])
    for i, role in enumerate(dice.shuffled(ROLES)):
        liked, doubted = dice.deal(draft.units, 2)
        bias = dice.whole(BIAS, 10)
        draft.advisors[role] = Advisor(
            name=f"{firsts[i]} {lasts[i]}",
            about=f"{dice.pick(words['about'][role])} {draft.say(leanings[i], liked=liked.name)}",
            appetite=appetites[i],
            favours={liked.id: bias, doubted.id: -bias // 2},
            voice=Voice(**{part: dealt[2 * i : 2 * i + 2] for part, dealt in lines.items()}),
            record=_record(dice) if draft.level.records else (),
        )


def rules(draft: Draft) -> Rules:
    """What change costs."""
    dice, level = draft.dice, draft.level
    return Rules(
        move_cost=draft.cost((0.8 * level.move_cost, 1.2 * level.move_cost)),
        strain_limit=dice.whole(level.strain_limit),
        strain_cost=draft.cost((0.8 * STRAIN_COST, 1.2 * STRAIN_COST)),
        minutes=level.minutes,
    )


def _shares(weights: list[float], step: int) -> list[int]:
    """100 points in proportion to the weights, given out in steps."""
    shares = [0] * len(weights)
    for _ in range(100 // step):
        shares[max(range(len(weights)), key=lambda i: weights[i] / (shares[i] + step / 2))] += step
    return shares


def _record(dice: Dice) -> tuple[PastForecast, ...]:
    """Two rises and two falls. Each pair adds up to a round percentage, which neither shows."""
    record = []
    for sign in (1, -1):
        total, percent = dice.whole((60, 100), 20), dice.pick(COMES_TRUE)
        first = dice.whole((20, total - 20), 5)
        came = first * percent // 100 + dice.whole((-5, 5))
        for said, actual in ((first, came), (total - first, total * percent // 100 - came)):
            record.append(PastForecast(forecast=sign * said, result=sign * actual))
    return tuple(dice.shuffled(record))

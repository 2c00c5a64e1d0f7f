"""What advisors claim, the evidence that settles each claim, and the twin.

Which claims are false is dealt apart from all else, and changes one figure in the evidence. So the
speaker, the order, the unit, the length, the tone and the number of comments say nothing about it.
"""

from collections.abc import Iterator

from ceo_core.engine.vocabulary import RESOURCES, ROLES, Role
from ceo_core.engine.world.scenario import Unit
from ceo_core.library.generator.draft import Draft, bank
from ceo_core.library.generator.levels import (
    FALL_TO_RISE,
    FALSE_PART,
    LINK_PENALTY,
    TOLD_AT_ONCE,
    TWIN_RISE,
)
from ceo_core.library.stock import Fields
from ceo_core.library.values import slug

_LEAST_FALL = 20


def add_claims(draft: Draft) -> None:
    """Forecasts of earnings, spread over the advisors and the units, and perhaps a floor."""
    dice, level = draft.dice, draft.level
    effects = [*(_waves(draft) if level.waves else _forecasts(draft))]
    effects += [_floor(draft, unit) for unit in dice.deal(draft.units, dice.whole(level.floors))]
    number = len(effects)
    holds = dice.shuffled(i >= round(number * FALSE_PART) for i in range(number))
    stories = {kind: dice.shuffled(bank("claims")[kind]) for kind in ("rises", "falls", "floors")}
    told = zip(effects, dice.deal(ROLES, number), holds, strict=True)
    draft.facts[:] = dice.shuffled(
        _claim(draft, holder, kind, stories[kind].pop(), effect, is_true)
        for (kind, effect), holder, is_true in told
    )


def twin(draft: Draft) -> Fields:
    """An opening claim on the unit with the worst prospects gives way to a large, true rise."""
    claims = [
        f for f in draft.facts if f["holder"] != "news" and f.get("known", 1) == 1 and "unit" in f
    ]
    old = next(f for unit in draft.by_outlook() for f in claims if f["unit"] == unit.id)
    told = {fact["title"] for fact in draft.facts}
    story = draft.dice.pick([s for s in bank("claims")["rises"] if s["title"] not in told])
    change = round(TWIN_RISE / draft.advisors[old["holder"]].comes_true(1) * 10) * 10
    effect = {"kind": "earnings", "unit": old["unit"], "change": change}
    return _claim(draft, old["holder"], "rises", story, effect, holds=True) | {"id": old["id"]}


def timing(draft: Draft, known: int) -> range:
    """The rounds in which something that is told in this round acts."""
    dice, last = draft.dice, draft.rounds
    if not draft.level.ahead:
        return range(known, last + 1)
    starts = dice.whole((known, min(known + 3, last - 1)))
    return range(starts, min(starts + dice.whole((1, 3)), last) + 1)


def sized(
    draft: Draft, unit: Unit, acts: range, rises: bool, part: float = 1
) -> tuple[str, Fields]:
    """A rise or a fall in a unit's earnings. With no room left for a fall, it is a rise."""
    size, room = draft.dice.whole(draft.level.size) * part, draft.room_to_fall(unit, acts)
    rises = rises or room < _LEAST_FALL
    change = 5 * round(size / 5) if rises else -min(5 * round(size * FALL_TO_RISE / 5), room)
    effect = {"kind": "earnings", "unit": unit.id, "change": change}
    return "rises" if rises else "falls", effect | {"starts": acts[0], "ends": acts[-1]}


def _forecasts(draft: Draft) -> Iterator[tuple[str, Fields]]:
    """Most are told at once, so that there is a whole game to plan. The rest are surprises."""
    dice, number = draft.dice, draft.dice.whole(draft.level.claims)
    rising = dice.deal([True, True, True, False, False], number)
    for i, unit in enumerate(dice.deal(draft.units, number)):
        known = 1 if i < TOLD_AT_ONCE * number else dice.whole((2, max(2, draft.rounds - 2)))
        kind, effect = sized(draft, unit, timing(draft, known), rising[i])
        # It is listed at once, so that the next fall leaves room for it.
        draft.facts.append(effect)
        yield kind, effect | {"known": known}


def _waves(draft: Draft) -> Iterator[tuple[str, Fields]]:
    """A rise and then a fall for each unit, or the reverse. So the gain is in timing the moves."""
    dice, last = draft.dice, draft.rounds
    turns = dice.deal(range(3, last), len(draft.units))
    orders = dice.deal([True, False], len(draft.units))
    for unit, turn, falls_first in zip(draft.units, turns, orders, strict=True):
        early = range(max(1, turn - dice.whole((2, 3))), turn)
        late = range(turn, min(turn + dice.whole((1, 3)), last) + 1)
        yield sized(draft, unit, early, rises=not falls_first)
        kind, effect = sized(draft, unit, late, rises=falls_first)
        yield kind, effect | {"known": 1 if dice.chance(TOLD_AT_ONCE) else max(2, turn - 2)}


def _floor(draft: Draft, unit: Unit) -> tuple[str, Fields]:
    resource = draft.dice.pick(RESOURCES)
    level = unit.start[resource] + draft.dice.whole((2, 6))
    floor = {"kind": "floor", "units": [unit.id], "resource": resource, "level": level}
    return "floors", floor | {"penalty": draft.cost(LINK_PENALTY)}


def _claim(
    draft: Draft, holder: Role, kind: str, story: Fields, effect: Fields, holds: bool
) -> Fields:
    dice, words = draft.dice, bank("claims")
    low, high = sorted(dice.deal(story["figures"], 2))
    bar, figure = (low, high) if holds == ("at least" in story["needs"]) else (high, low)
    needs, has = (draft.say(story[part], bar=bar, figure=figure) for part in ("needs", "has"))
    unit = next(u for u in draft.units if u.id in effect.get("units", [effect.get("unit")]))
    first, second, third = dice.shuffled(role for role in ROLES if role != holder)
    # In a first game, one colleague gives the whole test.
    is_split = draft.level.tier != "easy" and dice.chance(0.6)
    clues = {first: needs, second: has} if is_split else {first: f"{needs} {has}"}
    # Minutes are short, so a board that keeps them spends no words on lead-ins and opinions.
    if not draft.level.minutes:
        names = {"topic": story["title"].replace("The", "the", 1), "name": unit.name}
        names["speaker"] = draft.first_name(holder)
        lead_ins = (draft.say(each, **names) for each in dice.shuffled(words["lead_ins"]))
        clues = {role: f"{next(lead_ins)} {says}" for role, says in clues.items()}
        if dice.chance(0.3):
            clues[third] = draft.say(dice.pick(words["opinions"]), **names)
    part = draft.advisors[holder].comes_true(effect["change"]) if "change" in effect else 100
    return {
        "id": slug(story["title"].removeprefix("The ")),
        "title": story["title"],
        **effect,
        "holder": holder,
        "truth": part * holds,
        "says": f"{draft.say(story['says'])} {dice.pick(words['effects'][kind])}",
        "clues": [{"holder": role, "says": says} for role, says in clues.items()],
    }

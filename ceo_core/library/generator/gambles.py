"""A risk, the signs and the study on it, and the bets that hang on it."""

from ceo_core.engine.vocabulary import ROLES
from ceo_core.engine.world.belief import truth
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.position import Move, position_after
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import vary
from ceo_core.library.generator.claims import sized
from ceo_core.library.generator.dice import Dice, rounded
from ceo_core.library.generator.draft import Draft, bank
from ceo_core.library.generator.levels import BET_MARGIN, TREND_PART
from ceo_core.library.generator.links import add_news
from ceo_core.library.stock import Fields
from ceo_core.library.values import slug

_RISK = "risk"


def add_gamble(draft: Draft) -> Fields:
    """Add the facts of a risk and its bets, and return the scenario's other fields for them."""
    dice, words = draft.dice, bank("events")
    number = dice.whole(draft.level.bets)
    if not number:
        return {}
    story = dice.pick(words["risks"])
    # Late in a long game, so that the bets decide less than the shares do, and the tree is small.
    known = dice.whole((max(1, draft.rounds - 3), draft.rounds - 2))
    draft.nouns |= story["nouns"]
    out_of = dice.pick([10, 12, 20])
    risk = {
        "id": _RISK,
        "title": draft.say(story["title"]),
        "says": draft.say(words["risk"]["says"], like=story["like"]),
        "happened": round(out_of * dice.between(0.3, 0.7)),
        "out_of": out_of,
        "known": known,
        "settles": known,
        "if_yes": story["if_yes"],
        "if_no": story["if_no"],
    }
    exposed, *backed = dice.deal(draft.units, 1 + number)
    acts = range(known + 1, draft.rounds + 1)
    kind, effect = sized(draft, exposed, acts, dice.chance(0.5), TREND_PART)
    title = draft.say(words["risk"]["title"], name=exposed.name)
    says = f"{draft.say(words['risk']['opening'])} {words['trends']['effects'][kind]}"
    add_news(draft, title, says, **effect, known=known, only_if=[_RISK])

    bets: list[Fields] = []
    offers, sides = dice.deal(words["bets"], number), dice.deal(["only_if", "unless"], number)
    for unit, offer, side in zip(backed, offers, sides, strict=True):
        deed, title = draft.say(offer["deed"]), draft.say(offer["title"], name=unit.name)
        id = slug(deed.removeprefix("the "))
        bet = {"id": id, "title": title, "says": offer["says"], "price": 0, "known": known}
        bets.append(bet | {"excludes": [other["id"] for other in bets]})
        _, effect = sized(draft, unit, acts, rises=True, part=draft.level.bet_part)
        effect["only_if"] = [id]
        effect.setdefault(side, []).append(_RISK)
        title, opening = (draft.say(words["bet"][part], deed=deed) for part in ("title", side))
        add_news(
            draft, title, f"{opening} {words['trends']['effects']['rises']}", **effect, known=known
        )
    studies = [_study(draft, known)] if draft.level.study else []
    return {"risks": [risk], "signs": _signs(draft, known), "bets": bets, "studies": studies}


def priced(case: Scenario, dice: Dice) -> Scenario:
    """Price each bet a little above or below its worth, and then the study, so neither is obvious.

    A price keeps two figures, which is far coarser than the solver's error.
    """
    if not case.bets:
        return case
    planner = _planner(case)
    real, bets = truth(case), []
    without = planner.best(real, ()).value
    for bet in case.bets:
        worth = planner.best(real, [bet.id]).value - without
        margin = dice.between(*BET_MARGIN) * dice.pick([-1, 1])
        bets.append(bet.model_copy(update={"price": rounded(worth * (1 + margin))}))
    case = case.model_copy(update={"bets": tuple(bets)})
    if not case.studies:
        return case
    (study,), values = case.studies, _planner(case).studies(real)
    # A study that could change no choice still needs a price that looks like one.
    worth = max(values[study.id] - values[None], bets[0].price / 20)
    price = rounded(worth * dice.between(0.4, 2))
    return case.model_copy(update={"studies": (study.model_copy(update={"price": price}),)})


def _planner(case: Scenario) -> Planner:
    world = vary(case)
    return Planner(world, position_after(world, [Move(world.start)] * (case.bets[0].known - 1)))


def _signs(draft: Draft, known: int) -> list[Fields]:
    """Two sources, each with a record that a colleague knows. One may be reported twice."""
    dice, words, signs = draft.dice, bank("events")["signs"], []
    roles = dice.shuffled(ROLES)
    for i, source in enumerate(dice.deal(words["sources"], 2)):
        holder, checker, echo = roles[i], roles[i + 2], roles[3 - i]
        names = {"source": source, "speaker": draft.first_name(holder)}
        told = {holder: words["report"]} | ({echo: words["echo"]} if dice.chance(0.35) else {})
        record = words["listed" if draft.level.records else "stated"]
        out_of = dice.whole((5, 7)) if draft.level.records else 10
        signs.append(
            {
                "id": slug(source),
                "title": source,
                "risk": _RISK,
                "known": known,
                "right": dice.whole(((out_of + 1) // 2, out_of - 1)),
                "out_of": out_of,
                "reports": [
                    {"holder": role} | {side: draft.say(x, **names) for side, x in report.items()}
                    for role, report in told.items()
                ],
                "clues": [{"holder": checker, "says": draft.say(record, **names)}],
            }
        )
    return signs


def _study(draft: Draft, known: int) -> Fields:
    words = bank("events")["study"]
    return {
        "id": "report",
        "title": draft.dice.pick(words["titles"]),
        "risk": _RISK,
        "known": known,
        "right": draft.dice.whole((7, 9)),
        "out_of": 10,
        "price": 0,
        **{part: draft.say(words[part]) for part in ("says", "if_yes", "if_no")},
    }

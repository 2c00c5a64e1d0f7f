"""Lessons on bets, studies, signs and luck."""

from collections.abc import Iterator
from dataclasses import replace

from ceo_core.common.words import fill, listed, money, times
from ceo_core.engine.scoring.review import NOTHING
from ceo_core.engine.world.belief import credulous
from ceo_core.engine.world.risks import Risk
from ceo_core.engine.world.telling import record, reports
from ceo_core.engine.world.wagers import appeal, went_its_way
from ceo_core.report.coaching.on_shares import on_fact, untrue
from ceo_core.report.coaching.scene import Lesson, Quote, Scene

_NEAR = 10
"""Points within which a stated chance is a good one."""


def study(scene: Scene, _: str | None) -> Lesson:
    """A study that was not worth its price, or one that was and was left."""
    world, best, bought = scene.world, scene.review.best_study, scene.played.study
    offer = next(study for study in world.studies if study.id == (best or bought))
    price = world.weight(scene.round) * offer.price
    worth = scene.review.study_gains[offer.id] + price
    cost, gain = money(price, world.currency), money(worth, world.currency)
    if best:
        title = f"Buy the study “{offer.title}” first"
        text = f"It cost {cost}, and could change the plan enough to be worth {gain} on average."
        text += f" {scene.who} bought {f'“{world.titles[bought]}”' if bought else 'no study'}."
    else:
        title = "Buy a study only if it could change the plan"
        use = f"was worth {gain} on average"
        use = use if worth > NOTHING else "neither finding would have changed the best plan"
        text = f"“{offer.title}” cost {cost}, and {use}."
    quote = Quote("The offer", fill(offer.says, record(offer)))
    return Lesson(title, text, (quote,), ("study", offer.title))


def bet(scene: Scene, id: str) -> Iterator[Lesson]:
    """A bet that was wrongly taken or left: the false claim and the repeated report behind it,
    if the choice fits them, and otherwise what spoke against the choice."""
    world, review = scene.world.as_disclosed(scene.round), scene.review
    taken, name = id in scene.played.bets, f"“{world.titles[id]}”"
    side = 1 if taken else -1
    hangs = {risk: went_its_way(world, id, risk.id, True) for risk in world.open_risks(scene.round)}
    risks = [risk for risk, on_yes in hangs.items() if on_yes is not None]
    facts = sorted(world.facts, key=lambda fact: -side * appeal(world, fact, id))
    looked = f"{name} look {'better' if taken else 'worse'} than it was"
    lucky = taken and risks and all(hangs[risk] == scene.world.answer(risk) for risk in risks)
    luck = "The bet came off, but that was luck." if lucky else ""

    found = []
    if review.misled_regret >= review.bet_regret / 3:
        for fact in [f for f in facts if f.truth < 100 and side * appeal(world, f, id) > 0][:1]:
            title = f"Do not rely on “{fact.title}”"
            found.append(on_fact(scene, fact, title, untrue(fact), f"It made {looked}.", luck))
        for risk in risks:
            tempted = (_recounted(scene, risk) > review.chances[risk.id]) == (hangs[risk] == taken)
            if tempted and (lesson := _twice(scene, risk)):
                found.append(lesson._replace(text=f"{lesson.text} That makes {looked}."))
    if found:
        yield from found
        return
    better = listed(f"“{world.titles[each]}”" for each in review.bets_wrongly_left if each != id)
    text = [
        _worth(scene, id),
        f"The better bet was {better}." if taken and better else "",
        *(_chance(scene, risk)[1] for risk in risks[:1]),
        luck,
    ]
    title = f"{'Leave' if taken else 'Take'} the bet {name}"
    against = [f for f in facts[::-1] if f.truth and side * appeal(world, f, id) < 0]
    signs = _evidence(scene, risks[0], hangs[risks[0]] != taken) if risks else ()
    if against:
        lesson = on_fact(scene, against[0], title, *text)
        yield lesson._replace(quotes=(*lesson.quotes[: 3 - len(signs)], *signs))
    else:
        offer = next(Quote("The offer", b.text) for b in scene.played.briefing.bets if b.id == id)
        yield Lesson(title, " ".join(filter(None, text)), signs or (offer,), ("bet", name[1:-1]))


def risk(scene: Scene, id: str | None) -> Lesson:
    """Shares that fit a wrong chance."""
    risk = next(risk for risk in scene.world.risks if risk.id == id)
    is_right, chance = _chance(scene, risk)
    if scene.review.misled_regret and (lesson := _twice(scene, risk)):
        return lesson
    fits = {True: "But the shares did not follow.", None: "The shares fit another chance."}
    text = " ".join(filter(None, [chance, fits.get(is_right)]))
    quotes = _evidence(scene, risk, scene.review.chances[risk.id] > 100 * risk.base_rate)
    return Lesson("Plan for the chance that the evidence gives", text, quotes, ("chance", "risk"))


def bad_luck(scene: Scene) -> Iterator[Lesson]:
    """A bet that was rightly taken, and lost."""
    world = scene.world
    for id in scene.played.bets if scene.review.bet_regret <= scene.review.slack else ():
        for risk in world.open_risks(scene.round):
            is_yes = world.answer(risk)
            # An answer that the evidence clearly pointed to is no bad luck.
            chance = abs(scene.review.chances[risk.id] - 100 * (not is_yes))
            if chance <= 60 and went_its_way(world, id, risk.id, is_yes) is False:
                text = (
                    f"{_chance(scene, risk)[1]} At that chance “{world.titles[id]}” was a sound "
                    f"bet. The answer was {'yes' if is_yes else 'no'}, which lowers no score."
                )
                answer = Quote("What happened", risk.if_yes if is_yes else risk.if_no)
                quotes = (*_evidence(scene, risk, not is_yes)[:1], answer)
                yield Lesson("A good bet, and bad luck: take it again", text, quotes, ("bet",))


def _worth(scene: Scene, id: str) -> str:
    """A wrong bet's price against what it brings in, where no other choice is mixed up in that."""
    world, review, taken = scene.world, scene.review, id in scene.played.bets
    price = world.weight(scene.round) * next(bet.price for bet in world.bets if bet.id == id)
    worth = price - review.bet_regret if taken else price + review.bet_regret
    average = " on average" * bool(review.chances)
    if len(review.bets_wrongly_taken + review.bets_wrongly_left) > 1 or min(price, worth) < NOTHING:
        lost = money(review.bet_regret, world.currency)
        return f"On what was known, {'taking' if taken else 'leaving'} it gave up {lost}{average}."
    cost, gain = money(price, world.currency), money(worth, world.currency)
    last = world.weight(world.rounds)
    counted = f", with the last round counting {times(last)}" * (last != 1)
    return f"It cost {cost}, and on what was known it was worth {gain}{average}{counted}."


def _chance(scene: Scene, risk: Risk) -> tuple[bool | None, str]:
    """Whether the stated chance was a good one, and a sentence on it."""
    real, plan = scene.review.chances[risk.id], scene.played.plan
    stated = plan.chances.get(risk.id) if plan else None
    text = f"“{risk.title}” The evidence gave yes a chance of {real:.0f}%."
    if stated is None:
        return None, text
    is_right = abs(stated - real) <= _NEAR
    verdict = "a good reading" if is_right else "so the fault was in the reading"
    return is_right, f"{text} {scene.who} said {stated:.0f}%, {verdict}."


def _recounted(scene: Scene, risk: Risk) -> float:
    position = scene.judged.position
    informed = replace(position, studies=position.studies.union(filter(None, [scene.played.study])))
    return 100 * credulous(scene.world).chances(scene.world, informed)[risk.id]


def _twice(scene: Scene, risk: Risk) -> Lesson | None:
    """One sign that several advisors reported, unless the player's stated chance saw through it."""
    signs = (s for s in scene.world.signs if s.risk == risk.id and s.known <= scene.round)
    sign = max(signs, key=lambda sign: len(sign.reports), default=None)
    (is_right, chance), recounted = _chance(scene, risk), _recounted(scene, risk)
    if sign is None or is_right or abs(recounted - scene.review.chances[risk.id]) < _NEAR / 2:
        return None
    roles = [report.holder.upper() for report in sign.reports]
    text = (
        f"The {listed(roles)} had the same source. {chance} "
        f"Counting every report gives {recounted:.0f}%."
    )
    quotes = scene.quotes(reports(scene.world, sign), "The same source,")
    return Lesson("Count one source once", text, quotes, (*roles, "source", "chance"))


def _evidence(scene: Scene, risk: Risk, for_yes: bool) -> tuple[Quote, ...]:
    """What a bought study found on a risk, or else the strongest sign for one answer."""
    world = scene.world
    studies = {study.id for study in world.studies if study.risk == risk.id}
    for found in scene.played.briefing.company.findings:
        if found.id in studies:
            return (Quote("The study found", found.text),)
    signs = [
        sign
        for sign in world.signs
        if sign.risk == risk.id and sign.known <= scene.round
        if (world.points_to_yes(sign) == (sign.reliability > 0.5)) == for_yes
    ]
    if not signs:
        return (Quote("The base rate", fill(risk.says, record(risk))),)
    sign = max(signs, key=lambda sign: abs(sign.reliability - 0.5))
    said = reports(world, sign)
    return scene.quotes([said[0], *said[len(sign.reports) :]], "Clue")

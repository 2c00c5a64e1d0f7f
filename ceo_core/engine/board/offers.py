"""The public side of risks, bets and studies: what is open, on offer, taken or found."""

from collections.abc import Iterator

from ceo_core.common.words import fill, in_rounds, listed
from ceo_core.engine.briefing import Offer, OpenRisk, StudyResult
from ceo_core.engine.world.position import Position, is_to_come
from ceo_core.engine.world.risks import Bet
from ceo_core.engine.world.telling import record
from ceo_core.engine.world.variant import World


def open_risks(world: World, position: Position) -> Iterator[OpenRisk]:
    """The questions that are still open."""
    for risk in world.open_risks(position.round):
        text, base_rate = fill(risk.says, record(risk)), 100 * risk.base_rate
        yield OpenRisk(
            id=risk.id, title=risk.title, text=text, base_rate=base_rate, settles=risk.settles
        )


def bets(world: World, position: Position) -> tuple[tuple[Offer, ...], ...]:
    """The bets that are on offer now, those that may be later, and those that were taken."""
    now = world.open_bets(position.round, position.bets)
    told = [bet for bet in world.bets if bet.known <= position.round]
    later = [
        bet
        for bet in told
        if bet not in now
        and position.round < bet.on_offer[-1]
        and is_to_come(world, position, bet.id)
    ]
    taken = [bet for bet in told if bet.id in position.bets]
    groups = (now, later, taken)
    return tuple(tuple(_offer(world, position, bet, told) for bet in group) for group in groups)


def studies(world: World, position: Position) -> Iterator[Offer]:
    """The studies that can be bought now."""
    for study in world.open_studies(position.round, position.studies):
        yield Offer(
            id=study.id,
            title=study.title,
            text=fill(study.says, record(study)),
            price=study.price,
            terms=f"{_price(world, study.price)} On offer in this round only. It is evidence on "
            f"“{world.titles[study.risk]}”",
        )


def findings(world: World, position: Position) -> Iterator[StudyResult]:
    """What was found, with each study's record again, as long as its risk is open."""
    unsettled = [risk.id for risk in world.open_risks(position.round)]
    for study in world.studies:
        if study.id in position.studies and study.risk in unsettled:
            found = fill(study.if_yes if world.points_to_yes(study) else study.if_no, record(study))
            text = (
                f"{found} (Studies like it have been right {study.right} times in {study.out_of}.)"
            )
            yield StudyResult(id=study.id, title=study.title, text=text, round=study.known)


def answers(world: World, round: int) -> list[str]:
    """The news of the risks that settled with a round's results."""
    return [
        f"The answer to “{risk.title}” is {word}. {text}"
        for risk in world.risks
        if risk.settles == round
        for word, text in [("yes", risk.if_yes) if world.answer(risk) else ("no", risk.if_no)]
    ]


def _offer(world: World, position: Position, bet: Bet, told: list[Bet]) -> Offer:
    rounds = [round for round in bet.on_offer if round >= position.round]
    clashing = [other for other in told if other.clashes(bet)]
    rivals = listed(f"“{o.title}”" for o in clashing if is_to_come(world, position, o.id))
    needs = listed(f"“{world.titles[id]}”" for id in bet.needs if id not in position.bets)
    terms = [
        _price(world, bet.price),
        f"On offer {in_rounds(rounds)}{' only' * (len(rounds) == 1)}.",
        needs and f"It needs {needs} in an earlier round.",
        rivals and f"It rules out {rivals}.",
    ]
    return Offer(
        id=bet.id,
        title=bet.title,
        text=bet.says,
        price=bet.price,
        terms="" if bet.id in position.bets else " ".join(filter(None, terms)),
        excludes=tuple(other.id for other in clashing),
    )


def _price(world: World, price: float) -> str:
    amount = f"{world.currency}{abs(price):,g}M"
    return (
        f"It {'brings in' if price < 0 else 'costs'} {amount}, once."
        if price
        else "It has no price."
    )

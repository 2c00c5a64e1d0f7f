"""What each study and bet is worth along the reference's path, for the teaching note."""

from collections.abc import Iterator
from typing import NamedTuple

from ceo_core.common.words import fill
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.yardstick import informed
from ceo_core.engine.world.belief import Belief, truth
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.risks import Bet, Study
from ceo_core.engine.world.telling import record
from ceo_core.engine.world.tree import choices


class StudyWorth(NamedTuple):
    """A study, and what it finds on this seed."""

    study: Study
    gain: float
    """What it is expected to add, after its price."""
    finding: str
    chances: tuple[float, float]
    """Of yes, in percent, before its finding and after."""


class BetWorth(NamedTuple):
    """A bet in one round. A gain is the best plan with it, less the best without it this round."""

    bet: Bet
    round: int
    gain: float
    after: dict[str, float]
    """The gain after the finding of each study on offer, by the study's id."""


def study_worths(reference: Run) -> Iterator[StudyWorth]:
    """Every study, given the reference's earlier moves."""
    world, real = reference.world, truth(reference.world)
    for position, review in zip(reference.positions, reference.reviews, strict=False):
        for study in world.open_studies(position.round, ()):
            before, after = (
                100 * belief.chances(world, position)[study.risk]
                for belief in (real, informed(world, real, study.id))
            )
            found = study.if_yes if world.points_to_yes(study) else study.if_no
            gain = review.study_gains[study.id]
            yield StudyWorth(study, gain, fill(found, record(study)), (before, after))


def bet_worths(reference: Run) -> Iterator[BetWorth]:
    """Every bet in each round in which the reference is offered it."""
    world, real = reference.world, truth(reference.world)
    for position in reference.positions[:-1]:
        if not (offered := world.open_bets(position.round, position.bets)):
            continue
        planner = Planner(world, position)
        blind = _gains(planner, real, offered)
        studies = [study.id for study in world.open_studies(position.round, ())]
        found = {id: _gains(planner, informed(world, real, id), offered) for id in studies}
        for bet in offered:
            after = {id: gains[bet.id] for id, gains in found.items()}
            yield BetWorth(bet, position.round, blind[bet.id], after)


def _gains(planner: Planner, belief: Belief, offered: list[Bet]) -> dict[str, float]:
    legal = choices(planner.world, planner.position.round, planner.position.bets)
    values = {ids: planner.best(belief, ids).value for ids in legal}
    return {
        bet.id: max(value for ids, value in values.items() if bet.id in ids)
        - max(value for ids, value in values.items() if bet.id not in ids)
        for bet in offered
    }

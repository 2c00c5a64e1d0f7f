"""What a run's losses trace to, down to one fact, bet or promise. It solves nothing again."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ceo_core.engine.scoring.review import NOTHING, Review, Stake
from ceo_core.engine.vocabulary import Allocation
from ceo_core.engine.world.dynamics import State, simulate
from ceo_core.engine.world.facts import Earnings, Fact
from ceo_core.engine.world.position import Move, Position
from ceo_core.engine.world.variant import World

Kind = Literal[
    "study", "bet", "claim", "fact", "risk", "promise", "strain", "build_up", "size", "returns"
]


class Cause(NamedTuple):
    """One reason why a round gave up value."""

    kind: Kind
    id: str | None
    """Of the bet, fact, risk or promise. For `size`, of the fact that the move was about."""
    amount: float
    """For ranking. The parts of a round add up to its regret."""


class Judged(NamedTuple):
    """A decision, with its review."""

    world: World
    position: Position
    move: Move
    review: Review

    @property
    def status(self) -> dict[str, float]:
        """The chance of each risk, as the evidence had it, and 1 for each bet of the best plan."""
        chances = {id: percent / 100 for id, percent in self.review.chances.items()}
        held = dict.fromkeys([*self.position.bets, *self.review.best_bets], 1.0)
        return {**chances, **self.world.settled(self.position.round), **held}

    @property
    def size_regret(self) -> float:
        """What the move's size gave up. A move the wrong way is also too large, but that is not
        its fault."""
        review = self.review
        is_aimed = review.useful >= review.moved / 2
        return review.size_regret if is_aimed and review.size != "right" else 0

    def edges(self) -> dict[str, float]:
        """How much more the best shares earn than those played, if both are then left alone.

        It is by fact or promise, each as it was told, and by cause for all other lines.
        """
        world, position, review, status = self.world, self.position, self.review, self.status
        known, edges = world.as_disclosed(position.round), defaultdict[str, float](float)
        plans: list[tuple[Allocation, int]] = [(review.best, 1), (self.move.allocation, -1)]
        for allocation, sign in plans:
            state: State[float] = position
            for round in range(position.round, world.rounds + 1):
                state, lines, _ = simulate(known, state, allocation)
                for line in lines:
                    worth = world.weight(round) * line.chance(status) * line.amount
                    edges[line.term or f"({line.cause})"] += sign * worth
        return edges


def causes(judged: Judged) -> list[Cause]:
    """The causes of one round's regret, largest first."""
    found = (cause for cause in _causes(judged) if cause.amount > NOTHING)
    return sorted(found, key=lambda cause: -cause.amount)


def _causes(judged: Judged) -> Iterator[Cause]:
    world, review, edges = judged.world, judged.review, judged.edges()
    yield Cause("study", None, review.study_regret)
    # Of two bets that exclude each other, taking the wrong one is one mistake.
    wrong = review.bets_wrongly_taken or review.bets_wrongly_left
    yield from (Cause("bet", id, review.bet_regret / len(wrong)) for id in wrong)
    left = review.regret - review.study_regret - review.bet_regret

    facts = world.as_disclosed(judged.position.round).facts
    heeded = {fact.id: edges[fact.id] * fact.truth / 100 for fact in facts}
    size = min(judged.size_regret, left)
    yield Cause("size", _largest(heeded), size)
    left -= size

    blamed = [c for stake in review.stakes for c in _blamed(judged, stake, facts, edges)]
    total = sum(cause.amount for cause in blamed)
    scale = min(left / total, 1) if total else 0
    yield from (cause._replace(amount=cause.amount * scale) for cause in blamed)
    left -= total * scale

    # The rest goes to whatever the best plan gained most from.
    others = [Cause("fact", id, edge) for id, edge in heeded.items()]
    others += [Cause("promise", promise.id, edges[promise.id]) for promise in world.promises]
    others += [Cause("strain", None, edges["(strain)"])]
    plain = sum(edges[f"({cause})"] for cause in ("earnings", "build_up", "neglect", "moving"))
    others += [Cause("returns", None, max(plain, NOTHING))]
    yield max(others, key=lambda cause: cause.amount)._replace(amount=left)


def _blamed(
    judged: Judged, stake: Stake, facts: tuple[Fact, ...], edges: dict[str, float]
) -> Iterator[Cause]:
    """A stake covers all that one advisor said. This finds the part that the plans differ on."""
    if stake.source == "history":
        broken = _largest({promise.id: edges[promise.id] for promise in judged.world.promises})
        shown = {"promise": broken, "strain": edges["(strain)"] > NOTHING, "build_up": True}
        part = next((term for term in stake.terms if shown.get(term)), None)
        if part == "promise":
            yield Cause("promise", broken, stake.lost)
        elif part:
            yield Cause("strain" if part == "strain" else "build_up", None, stake.lost)
        return
    believed = stake.slip == "believed"
    held = [f for f in facts if f.id in stake.terms and not (believed and _unmoved(judged, f))]
    risks = [sign.risk for sign in judged.world.signs if sign.id in stake.terms]
    if id := _largest({f.id: edges[f.id] * (f.truth / 100 - believed) for f in held}):
        yield Cause("claim" if believed else "fact", id, stake.lost)
    elif risks and not judged.review.bet_regret:
        yield Cause("risk", risks[0], stake.lost)


def _unmoved(judged: Judged, claim: Fact) -> bool:
    """Whether the plan did nothing that a claim on earnings called for."""
    if not isinstance(claim, Earnings):
        return False
    now, plan = judged.position.allocation, judged.move.allocation
    return claim.change * sum(plan[r][claim.unit] - now[r][claim.unit] for r in now) <= 0


def _largest(amounts: dict[str, float]) -> str | None:
    return max(
        (id for id in amounts if amounts[id] > NOTHING), key=amounts.__getitem__, default=None
    )

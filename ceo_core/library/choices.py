"""What a scenario's risks, signs, bets and studies do to the best play. None of it can fail."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from ceo_core.common.base import Frozen
from ceo_core.common.words import in_rounds, listed, money
from ceo_core.engine.scoring.yardstick import best_moves, informed
from ceo_core.engine.world.belief import Belief, truth
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.position import Move, position_after, positions
from ceo_core.engine.world.risks import Bet, Risk, Sign, Study
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.tree import choices
from ceo_core.engine.world.variant import World, vary
from ceo_core.library.check import cost_of

SEEDS = 10


class Measure(Frozen):
    """What was found for one risk, sign, bet or study, or for the seeds as a whole."""

    kind: Literal["risk", "sign", "bet", "study", "seeds"]
    id: str
    title: str
    figures: dict[str, float]
    """The numbers in the message."""
    message: str


@lru_cache(maxsize=32)
def measure_choices(scenario: Scenario) -> tuple[Measure, ...]:
    """Measure each part on seed 0, and count what the best play does on the first seeds."""
    if not (scenario.risks or scenario.bets):
        return ()
    worlds = [vary(scenario, seed) for seed in range(SEEDS)]
    return (
        *(_risk(worlds, risk) for risk in scenario.risks),
        *(_sign(worlds[0], sign) for sign in scenario.signs),
        *(_study(worlds, study) for study in scenario.studies),
        *(_bet(worlds, bet) for bet in scenario.bets),
        *([_seeds(worlds)] if scenario.bets or scenario.studies else []),
    )


def misreadings(world: World, sign: Sign) -> dict[str, Belief]:
    """The truth with a sign `ignored` and, if several advisors report it, with it `recounted`."""
    times = {"ignored": 0, "recounted": len(sign.reports)}
    return {slip: replace(truth(world), signs={sign.id: n}) for slip, n in times.items() if n != 1}


def commitments(scenario: Scenario, moves: Sequence[Move]) -> str:
    """The studies and bets of a game, as the end of a sentence about its CEO."""

    def done(move: Move) -> Iterator[str]:
        if move.study:
            yield f"buys “{scenario.titles[move.study]}”"
        if move.bets:
            yield f"takes {listed(f'“{scenario.titles[id]}”' for id in move.bets)}"

    rounds = [(round, listed(done(move))) for round, move in enumerate(moves, start=1)]
    told = [f"{words} in round {round}" for round, words in rounds if words]
    return ", then ".join(told) or "buys no study and takes no bet"


def _risk(worlds: Sequence[World], risk: Risk) -> Measure:
    def chance(world: World) -> float:
        position = replace(position_after(world), round=risk.settles)
        return 100 * truth(world).by_evidence(world, position)[risk.id]

    chances, base = [*map(chance, worlds)], 100 * risk.base_rate
    told = "No sign changes it."
    if any(abs(each - base) > 1e-6 for each in chances):
        told = (
            f"By round {risk.settles} the signs support {chances[0]:.0f}% on seed 0, and from "
            f"{min(chances):.0f}% to {max(chances):.0f}% on {SEEDS} seeds."
        )
    answer = "yes" if worlds[0].answer(risk) else "no"
    return Measure(
        kind="risk",
        id=risk.id,
        title=risk.title,
        figures={
            "base_rate": base,
            "chance": chances[0],
            "low": min(chances),
            "high": max(chances),
        },
        message=f"The base rate is {base:.0f}%. {told} On seed 0 the answer is {answer}.",
    )


def _sign(world: World, sign: Sign) -> Measure:
    costs = {slip: max(cost_of(world, b), 0) for slip, b in misreadings(world, sign).items()}
    told = (
        f"On seed 0 it points to {'yes' if world.points_to_yes(sign) else 'no'}. Ignoring it costs "
        f"{costs['ignored']:.0f}% of the gain."
    )
    if "recounted" in costs:
        told += f" Counting each report as new evidence costs {costs['recounted']:.0f}%."
    return Measure(kind="sign", id=sign.id, title=sign.title, figures=costs, message=told)


def _study(worlds: Sequence[World], study: Study) -> Measure:
    world, round = worlds[0], study.known
    values = Planner(world, position_after(world, best_moves(world)[: round - 1])).studies(
        truth(world)
    )
    worth = max((values[study.id] - values[None]) / world.weight(round) + study.price, 0)
    times = sum(best_moves(each)[round - 1].study == study.id for each in worlds)
    return Measure(
        kind="study",
        id=study.id,
        title=study.title,
        figures={"worth": worth, "price": study.price, "seeds": times},
        message=f"On seed 0 it is worth {money(worth, world.currency)}, and costs "
        f"{money(study.price, world.currency)}. {_how_often('buys', times)}",
    )


def _bet(worlds: Sequence[World], bet: Bet) -> Measure:
    world = worlds[0]
    times = sum(any(bet.id in move.bets for move in best_moves(each)) for each in worlds)
    figures, told = (
        {"price": bet.price, "seeds": times},
        "On seed 0 it is never on offer to the best play.",
    )
    if found := _bet_worth(world, bet):
        round, figures["worth"] = found
        sign = -1 if bet.price < 0 else 1
        worth, price = (money(sign * x, world.currency) for x in (found[1], bet.price))
        trade = f"is worth {worth}, and costs" if sign > 0 else f"gives up {worth}, and brings in"
        told = f"On seed 0, {in_rounds([round])}, it {trade} {price}."
    message = f"{told} {_how_often('takes', times)}"
    return Measure(kind="bet", id=bet.id, title=bet.title, figures=figures, message=message)


def _bet_worth(world: World, bet: Bet) -> tuple[int, float] | None:
    """The round in which the best play takes a bet, or else first could, and its worth then.

    The worth is the price at which taking it then ties with the best alternative, such as waiting.
    """
    moves = best_moves(world)
    rounds = zip(positions(world, moves), moves, strict=False)
    offered = [(at, move) for at, move in rounds if bet in world.open_bets(at.round, at.bets)]
    if not offered:
        return None
    at, move = max(offered, key=lambda each: bet.id in each[1].bets)
    planner, belief = Planner(world, at), informed(world, truth(world), move.study)
    values = {bets: planner.best(belief, bets).value for bets in choices(world, at.round, at.bets)}
    taken, left = (max(v for b, v in values.items() if (bet.id in b) == x) for x in (True, False))
    return at.round, (taken - left) / world.weight(at.round) + bet.price


def _how_often(verb: str, times: int) -> str:
    if 0 < times < SEEDS:
        return f"The best play {verb} it on {times} of {SEEDS} seeds."
    return f"On {SEEDS} seeds, the best play {'always' if times else 'never'} {verb} it."


def _seeds(worlds: Sequence[World]) -> Measure:
    plays = Counter(tuple(move[1:] for move in best_moves(world)) for world in worlds)
    differ = SEEDS - next(iter(plays.values()))
    verdict = f"It chooses other studies or bets on {differ} of the next {SEEDS - 1} seeds."
    if not differ:
        verdict = (
            f"It does the same on the next {SEEDS - 1} seeds, so the answer can be learnt by "
            "heart. Bring a price closer to its worth, or add a sign."
        )
    return Measure(
        kind="seeds",
        id="seeds",
        title="The best play",
        figures={"seeds": SEEDS, "differ": differ, "plays": len(plays)},
        message=f"On seed 0 it {commitments(worlds[0], best_moves(worlds[0]))}. {verdict}",
    )

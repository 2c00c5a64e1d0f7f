"""How a duel ended and why, and a player's record."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ceo_core.common.words import listed, money
from ceo_core.engine.players.player import YOU
from ceo_core.engine.scoring.review import NOTHING
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.features.duel.match import Match, Side
from ceo_core.features.duel.stored import Duel, Standing, list_duels

DuelEnding = Literal["won", "drawn", "lost"]


class TurningPoint(NamedTuple):
    """The round that decided a duel."""

    round: int
    winner: Side
    loser: Side
    why: str


class PlayerRecord(NamedTuple):
    """One person's finished duels."""

    overall: Counter[DuelEnding]
    against: dict[str, Counter[DuelEnding]]
    """Head to head, by the opponent's label."""


def winners(standings: Sequence[Standing]) -> list[Standing]:
    """Those with the most points."""
    top = max(standing.points for standing in standings)
    return [standing for standing in standings if standing.points == top]


def ranked(match: Match) -> list[tuple[Standing, Side]]:
    """The sides of a finished duel, best first."""
    pairs = zip(match.duel.standings, match.sides, strict=True)
    return sorted(pairs, key=lambda pair: (-pair[0].points, -pair[0].value_captured))


def earned_more(match: Match) -> list[str]:
    """Those who lost, although their company earned more than any winner's."""
    best = [standing.label for standing in winners(match.duel.standings)]
    most = max(side.run.earned for side in match.sides if side.label in best)
    return [side.label for side in match.sides if side.run.earned > most + NOTHING]


def headline(duel: Duel) -> str:
    """Who won, or how far the duel has got."""
    if not duel.standings:
        return f"{duel.revealed} of {duel.rounds} rounds played"
    best = [standing.label for standing in winners(duel.standings)]
    if len(best) > 1:
        return f"{listed(best)} draw"
    return f"{best[0]} {'win' if best[0] == YOU.name else 'wins'}"


def turning_point(match: Match) -> TurningPoint | None:
    """Where the winner gained most on the runner-up, or on the person if they lost."""
    best = [standing.label for standing in winners(match.duel.standings)]
    (_, winner), (_, runner_up), *_ = ranked(match)
    person = match.sides[0]
    if match.duel.player and person.label not in best:
        loser = person
    elif len(best) == 1:
        loser = runner_up
    else:
        return None
    pairs = list(zip(winner.run.reviews, loser.run.reviews, strict=True))
    i = max(range(len(pairs)), key=lambda i: pairs[i][1].regret - pairs[i][0].regret)
    (ahead, behind), currency = pairs[i], winner.run.scenario.currency
    if behind.regret - ahead.regret <= NOTHING:
        faulty = [played.briefing.round for played in loser.run.rounds if played.outcome != "legal"]
        why = f"{loser.label} gave no legal plan, which lowers the overall score."
        return TurningPoint(faulty[0], winner, loser, why) if faulty else None
    causes = [f", and the largest part traces to {loss.label}" for loss in behind.losses]
    why = (
        f"{winner.label} gave up {money(ahead.regret, currency)} against the best plan on what "
        "could be known. "
        f"{loser.label} gave up {money(behind.regret, currency)}{''.join(causes[:1])}."
    )
    return TurningPoint(i + 1, winner, loser, why)


def edge(turning: TurningPoint) -> str:
    """The score in which the winner was furthest ahead, in a sentence."""
    ahead, behind = (dict(side.run.scores or {}) for side in (turning.winner, turning.loser))
    score = max(ahead.keys() - {"overall"}, key=lambda name: (ahead[name] - behind[name], name))
    if ahead[score] <= behind[score]:
        return "The winner leads in none of the four scores, but gave up less in all."
    return (
        f"The widest gap is in {SCORE_NAMES[score].lower()}: {ahead[score]:.0f} for "
        f"{turning.winner.label}, and {behind[score]:.0f} for {turning.loser.label}."
    )


def record(player: str) -> PlayerRecord:
    """The record of whoever plays under this name."""
    overall: Counter[DuelEnding] = Counter()
    against: dict[str, Counter[DuelEnding]] = defaultdict(Counter)
    for duel in list_duels(player):
        if duel.standings:
            own, *others = duel.standings
            overall[_result(own, max(others, key=lambda other: other.points))] += 1
            for other in others:
                against[other.label.partition(" · ")[0]][_result(own, other)] += 1
    return PlayerRecord(overall, dict(against))


def _result(own: Standing, other: Standing) -> DuelEnding:
    lead = own.points - other.points
    return "won" if lead > 0 else "lost" if lead < 0 else "drawn"

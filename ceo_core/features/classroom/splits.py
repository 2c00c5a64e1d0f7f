"""How a class split on each study and bet, and the chances that it gave each risk."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ceo_core.engine.world.risks import Bet, Risk, Study
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.classroom.baselines import baseline_of
from ceo_core.features.classroom.debrief import RankedTeam
from ceo_core.features.classroom.rooms import Room


class Split(NamedTuple):
    """One study or bet."""

    title: str
    is_study: bool
    teams: int
    """Those that took it, or decided a round in which it could be on offer."""
    took: int
    right: int
    """Those whose choice was the best on what they knew, after their own earlier choices."""
    best: list[bool]
    """Whether the best play takes it: on the original, and then on the twin if that was played."""


class Guess(NamedTuple):
    """Chances of yes in percent, for the teams that had read the same studies."""

    read: tuple[str, ...]
    said: float | None
    """Their average, if any of them stated one."""
    supported: float


def splits(room: Room, players: Sequence[RankedTeam]) -> Iterator[Split]:
    """Every study and bet, in the order in which they came on offer."""
    twins = sorted({False, *(entry.twin for entry in players)})
    setup, games = room.setup, [baseline_of(room, "reference", twin).moves for twin in twins]
    offers: list[tuple[Study | Bet, range]]
    offers = [(study, range(study.known, study.known + 1)) for study in setup.scenario.studies]
    offers += [(bet, bet.on_offer) for bet in setup.scenario.bets]
    for offer, rounds in sorted(offers, key=lambda pair: pair[1][0]):
        id = offer.id
        chose = [e.result for e in players if id in e.result.taken or {*rounds} & {*e.own_rounds}]
        yield Split(
            title=offer.title,
            is_study=isinstance(offer, Study),
            teams=len(chose),
            took=sum(id in result.taken for result in chose),
            right=sum(all(id not in move.misjudged for move in r.moves) for r in chose),
            best=[any(id in (move.study, *move.bets) for move in game) for game in games],
        )


def guesses(
    scenario: Scenario, risk: Risk, players: Sequence[RankedTeam]
) -> tuple[int, list[Guess]]:
    """The first of the rounds in which most teams stated a chance, and the chances in it."""
    results = [entry.result for entry in players]
    rounds = range(risk.known, risk.settles + 1)
    round = max(rounds, key=lambda n: sum(risk.id in r.moves[n - 1].stated for r in results))
    studies = [s for s in scenario.studies if s.risk == risk.id and s.known <= round]
    groups = defaultdict(list)
    for result in results:
        read = tuple(study.title for study in studies if study.id in result.taken)
        groups[read].append(result.moves[round - 1])
    found = []
    for read, moves in sorted(groups.items()):
        said = [move.stated[risk.id] for move in moves if risk.id in move.stated]
        found.append(Guess(read, fmean(said) if said else None, moves[0].supported[risk.id]))
    return round, found

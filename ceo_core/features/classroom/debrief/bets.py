"""For a case with risks: what the evidence on each said, and how the class bet."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ceo_core.engine.scoring.revealing import risk_stories
from ceo_core.engine.world.risks import Bet, Risk, Study
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.classroom.debrief.cohort import Cohort, RankedTeam
from ceo_core.features.classroom.debrief.step import Notes, Step, pages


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


def evidence(cohort: Cohort) -> Iterator[Step]:
    """Each risk, from its base rate through its signs to its answer."""
    if not cohort.one_world:
        return
    for n, story in enumerate(risk_stories(cohort.world), start=1):
        round, said = guesses(cohort.world, story.risk, cohort.players)
        repeated = any(len(reading.holders) > 1 for reading in story.readings)
        notes = Notes(
            say=[
                story.told,
                "A source counts by its record, and once, however many people repeat it.",
                f"Counting each repeat as news gives {story.recounted:.0f}%." * repeated,
                *(f"{(who or '').upper()}: {text}" for r in story.readings for who, text in r.said),
            ],
            ask=["Which source did you believe, and why?", "Does the answer prove anyone right?"],
        )
        for page, readings in pages(story.readings, 4) if story.readings else [("", [])]:
            yield Step(
                f"risk{n}{page}",
                story.risk.title,
                "evidence",
                {"story": story, "readings": readings, "round": round, "guesses": said},
                notes,
                kicker="What the evidence said",
            )


def choices(cohort: Cohort) -> Iterator[Step]:
    """Every study and bet, unless the one bet was the central decision and has been shown."""
    if not (cohort.one_world and cohort.players):
        return
    found = [*splits(cohort)]
    for page, shown in pages(found, 6) if len(found) > 1 else ():
        hardest = min(shown, key=lambda split: split.right / (split.teams or 1))
        notes = Notes(
            say=[
                f"“{hardest.title}” was misjudged most." * (hardest.right < hardest.teams),
                "A choice that differs from the best play’s can be right after other choices.",
                "A study is worth buying only if it could change the decision."
                * bool(cohort.world.studies),
            ],
            ask=["What would have had to be true for you to choose the other way?"],
        )
        yield Step(
            f"risks{page}",
            "How the class bet",
            "bets",
            {"splits": shown},
            notes,
            lead="The best choice follows the evidence, whatever the answer turned out to be.",
            basis=f"“Chose well” judges each on what it knew. {cohort.basis(cohort.players)}",
        )


def splits(cohort: Cohort) -> Iterator[Split]:
    """Every study and bet, in the order in which they came on offer."""
    setup, players = cohort.room.setup, cohort.players
    twins = sorted({False, *(entry.twin for entry in players)})
    games = [cohort.baseline("reference", twin).moves for twin in twins]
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

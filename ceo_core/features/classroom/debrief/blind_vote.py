"""The class's plan against the rival's: the vote before any fact is told, and the reveal after."""

import random
from collections.abc import Iterator
from typing import Literal

from ceo_core.common.base import Frozen
from ceo_core.common.words import count
from ceo_core.engine.limits import total_moved
from ceo_core.engine.run import Round
from ceo_core.engine.vocabulary import Allocation
from ceo_core.engine.world.variant import World
from ceo_core.features.classroom.debrief.cohort import Cohort, RankedTeam
from ceo_core.features.classroom.debrief.step import Notes, Step
from ceo_core.features.classroom.play import STAND_IN
from ceo_core.features.classroom.polls import Option, Poll
from ceo_core.store.documents import unpack

APART = 0.3
"""Plans differ if their bets do, or if this part of a round's limit on moves lies between them."""
_UNEQUAL = "They were not made on the same information. Judge each on what it knew."


class Ballot(Frozen):
    """Two plans for the first round: a team's and the rival's."""

    plans: dict[str, Allocation]
    regrets: dict[str, float]
    team_side: Literal["A", "B"]
    team: str
    rival: str
    rationale: str
    """The rival's."""
    bets: dict[str, tuple[str, ...]] = {}
    studies: dict[str, str | None] = {}
    among: int | None = None
    """How many of the class's plans differed from the rival's. The first release took them all."""


def ballot_of(cohort: Cohort) -> Ballot | None:
    """The rival's first plan, and the median of the class's that differ from it.

    Only in round 1 were both in the same position. If the rival gave no legal plan there, the
    script's takes its place. The room keeps the ballot once it has been shown.
    """
    if cohort.room.ballot:
        return unpack(Ballot, cohort.room.ballot)
    # Students who revised their plans have read the rival's.
    if not cohort.one_world or cohort.room.setup.revise:
        return None
    rival = cohort.baseline(STAND_IN) if 1 in cohort.unplanned else cohort.rival
    played = rival.rounds[0]
    unlike = [entry for entry in _counted(cohort) if _differs(cohort.world, entry, played)]
    if not unlike:
        return None
    entry = sorted(unlike, key=lambda e: e.result.moves[0].regret)[(len(unlike) - 1) // 2]
    move = entry.result.moves[0]
    ours, theirs = random.Random(cohort.room.id).sample("AB", 2)
    return Ballot(
        plans=dict(sorted({ours: move.allocation, theirs: played.allocation}.items())),
        regrets={ours: move.regret, theirs: rival.reviews[0].regret},
        team_side="A" if ours == "A" else "B",
        team=entry.team.id,
        rival=played.by.label,
        rationale=played.rationale,
        bets={ours: move.bets, theirs: played.bets},
        studies={ours: move.study, theirs: played.study},
        among=len(unlike),
    )


def ask(cohort: Cohort) -> Iterator[Step]:
    """The vote."""
    if ballot := ballot_of(cohort):
        poll = _poll(cohort.world, ballot)
        notes = Notes(
            say=[
                "Give them a minute to vote. Do not say who wrote which: that comes near the end.",
                "Vote before you go on. It closes for good once a clue or a fact has been shown.",
                "The reviews are open, so some may know the key." * cohort.room.released,
            ],
            ask=["What does each plan believe about the company?", "Which one did a person write?"],
        )
        yield Step(
            "vote", poll.question, "vote", {}, notes, poll.about, kicker="A blind vote", poll=poll
        )


def reveal(cohort: Cohort) -> Iterator[Step]:
    """Who wrote which, how the class voted, and which gave up less."""
    if not (ballot := ballot_of(cohort)):
        return
    first = cohort.rival.rounds[0].by.label
    # The first release put the move that was played for such a rival on its ballots.
    not_its_own = 1 in cohort.unplanned and ballot.rival == first
    author = next((e.name for e in cohort.entries if e.team.id == ballot.team), "The class")
    rival = f"played for {ballot.rival}" if not_its_own else ballot.rival
    authors = {side: author if side == ballot.team_side else rival for side in ballot.plans}
    is_tie = len({cohort.money(regret) for regret in ballot.regrets.values()}) == 1
    better = None if is_tie or not_its_own else min(ballot.regrets, key=ballot.regrets.__getitem__)
    plans = count(ballot.among or len(_counted(cohort)), "first plan")
    unlike = " that differed from the other" * bool(ballot.among)
    basis = [f"The class’s plan is the median of {plans}{unlike}."]
    if 1 in cohort.unplanned:
        replaced = ", so a script’s plan takes its place" * (not not_its_own)
        basis.append(f"{first} gave no legal plan in round 1{replaced}.")
    notes = Notes(
        say=[
            "A plan is better if it gave up less against the best play, on what was known then.",
            f"{rival} wrote: “{ballot.rationale}”" * bool(ballot.rationale and not not_its_own),
        ],
        ask=["Would you vote the same way now? Which fact changed your mind?"],
        call_on=[f"{author} wrote plan {ballot.team_side}."],
    )
    values = {"poll": _poll(cohort.world, ballot), "authors": authors, "better": better}
    yield Step(
        "reveal",
        f"Plan {better} was better" if better else "Who wrote which",
        "reveal",
        values | {"regrets": ballot.regrets},
        notes,
        basis=" ".join([*basis, cohort.basis(_counted(cohort))]),
        kicker="The blind vote",
    )


def _counted(cohort: Cohort) -> list[RankedTeam]:
    return [entry for entry in cohort.side(False) if entry.decided(1)]


def _differs(world: World, entry: RankedTeam, rivals: Round) -> bool:
    move = entry.result.moves[0]
    apart = total_moved(move.allocation, rivals.allocation)
    return {*move.bets} != {*rivals.bets} or apart >= APART * world.rules.max_move


def _poll(world: World, ballot: Ballot) -> Poll:
    options = {
        side: Option(label=f"Plan {side}", plan=plan, lines=(*_choices(world, ballot, side),))
        for side, plan in ballot.plans.items()
    }
    about = "Two plans for round 1: one from this class, and one from outside it."
    about += f" {_UNEQUAL}" * (len({*ballot.studies.values()}) > 1)
    return Poll(id="vote", question="Which plan is better?", about=about, options=options)


def _choices(world: World, ballot: Ballot, side: str) -> Iterator[str]:
    """A plan's study and bets. What the study found stays secret, like every other fact."""
    if world.open_studies(1, ()):
        study = ballot.studies.get(side)
        yield f"Study: {world.titles[study] if study else 'none'}"
    if world.open_bets(1, ()):
        yield f"Bets: {' · '.join(world.titles[id] for id in ballot.bets.get(side, ())) or 'none'}"

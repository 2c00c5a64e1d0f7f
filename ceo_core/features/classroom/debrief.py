"""What a finished class did, worked out for the projector. It holds nicknames and no student id."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine import game
from ceo_core.engine.limits import total_moved
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.scores import SCORE_NAMES, Scores
from ceo_core.engine.vocabulary import ROLES, Allocation, Role
from ceo_core.features.classroom.baselines import baseline_of
from ceo_core.features.classroom.pacing import set_step
from ceo_core.features.classroom.play import STAND_IN
from ceo_core.features.classroom.results import TeamResult, load_results, on_scorer
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import Team, roster
from ceo_core.store.documents import unpack
from ceo_core.store.runs import load_run

STEPS = {
    "first": "The first move",
    "last": "Where you ended",
    "pull": "Whose advice pulled the class",
    "facts": "What the advisors knew",
    "twin": "Not everyone was told the same",
    "risks": "How the class bet",
    "failures": "Failure modes",
    "contrast": "Two ways to run the company",
    "vote": "Which plan is better?",
    "reveal": "Who wrote which",
    "radar": "The class against its rival",
    "leaderboard": "The leaderboard",
}
_OF_ONE_WORLD = ("facts", "risks", "contrast", "vote", "reveal")
_NOT_SHARED = {
    "same": (),
    "seed": _OF_ONE_WORLD,
    "case": (*_OF_ONE_WORLD, "first", "last", "radar"),
}
"""The steps that would mislead when each team has its own seed or case."""


class RankedTeam(NamedTuple):
    """One team's place in the class."""

    team: Team
    name: str
    twin: bool
    result: TeamResult

    @property
    def own_rounds(self) -> list[int]:
        """The rounds that its own CEO decided: not missed, and not played by the stand-in."""
        rounds = range(1, len(self.result.moves) + 1)
        return [n for n in rounds if self.team.is_bot or n in self.team.decided]

    @property
    def scripted(self) -> int:
        """How many rounds the stand-in played, because the team had no CEO."""
        return len(self.result.moves) - len(self.own_rounds) - len(self.result.missed)

    @property
    def played(self) -> bool:
        """Whether it handed in any plan. Those that did not are left out of the averages."""
        return bool(self.own_rounds)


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

    @property
    def knew_the_same(self) -> bool:
        """Whether both plans were made after the same study, or after none."""
        return len(set(self.studies.values())) < 2


class Debrief(NamedTuple):
    """A finished class."""

    room: Room
    entries: list[RankedTeam]
    """Best first, and then those that handed in nothing."""
    rival: Run
    """The room's rival if it has finished, and otherwise a script."""

    @property
    def scorer(self) -> int:
        """The version of the scorer that judged the whole class."""
        return self.entries[0].result.scorer

    @property
    def players(self) -> list[RankedTeam]:
        """The teams that took part."""
        return [entry for entry in self.entries if entry.played]

    def side(self, twin: bool) -> list[RankedTeam]:
        """The teams that took part on the original, or on the twin."""
        return [entry for entry in self.players if entry.twin == twin]

    def counted(self, step: str) -> list[RankedTeam]:
        """The teams behind a step's figures. The twin's are not compared with the original."""
        original = step in ("facts", "vote", "reveal", "radar", "leaderboard")
        teams = self.side(False) if original else self.players
        first_round = step in ("first", "vote", "reveal")
        return [entry for entry in teams if not first_round or 1 in entry.own_rounds]

    @property
    def steps(self) -> list[str]:
        """The steps for which this class has something to show."""
        has_vote = self.ballot is not None
        shown = {step: bool(self.counted(step)) for step in STEPS}
        shown |= {"facts": True, "leaderboard": True, "vote": has_vote, "reveal": has_vote}
        shown |= {"twin": bool(self.side(True)), "contrast": self.contrast is not None}
        shown["pull"] = bool(pull(entry.result for entry in self.players))
        scenario = self.room.setup.scenario
        shown["risks"] &= bool(scenario.risks or scenario.bets)
        shown |= dict.fromkeys(_NOT_SHARED[self.room.setup.each], False)
        return [step for step in STEPS if shown[step] and (step != "last" or self.room.rounds > 1)]

    @property
    def place(self) -> int:
        """The number of the step that is showing, from 1. It is 0 before the first."""
        return self.steps.index(self.room.step) + 1 if self.room.step in self.steps else 0

    @property
    def contrast(self) -> tuple[RankedTeam, RankedTeam] | None:
        """The best team, and the one in the lower half of its world that played least like it."""
        sides = dict.fromkeys(entry.twin for entry in self.players)
        for group in map(self.side, sides):
            gaps = [(_gap(group[0].result, e.result), e) for e in group[len(group) // 2 :]]
            gap, other = max(gaps, key=lambda pair: pair[0])
            if any(gap):
                return group[0], other
        return None

    @property
    def unplanned(self) -> list[int]:
        """The rounds in which the rival gave no legal plan, so that the move was not its own."""
        return [n for n, played in enumerate(self.rival.rounds, 1) if played.outcome != "legal"]

    @property
    def ballot(self) -> Ballot | None:
        """The class's median first plan beside the rival's. Later, their positions differ.

        If the rival gave no legal first plan, the script's plan takes its place.
        """
        if self.room.ballot:
            return unpack(Ballot, self.room.ballot)
        if not (sent := self.counted("vote")):
            return None
        entry = sorted(sent, key=lambda e: e.result.moves[0].regret)[(len(sent) - 1) // 2]
        rival = baseline_of(self.room, STAND_IN) if 1 in self.unplanned else self.rival
        move, played = entry.result.moves[0], rival.rounds[0]
        ours, theirs = random.Random(self.room.id).sample("AB", 2)
        return Ballot(
            plans=dict(sorted({ours: move.allocation, theirs: played.allocation}.items())),
            regrets={ours: move.regret, theirs: rival.reviews[0].regret},
            team_side="A" if ours == "A" else "B",
            team=entry.team.id,
            rival=played.by.label,
            rationale=played.rationale,
            bets={ours: move.bets, theirs: played.bets},
            studies={ours: move.study, theirs: played.study},
        )

    @property
    def has_stand_in(self) -> bool:
        """Whether `rival` is the script, because the room has no rival that has finished."""
        return self.rival.id != self.room.rival

    @property
    def votes(self) -> Counter[str]:
        """The votes for A and for B."""
        return Counter(s.vote for e in self.entries for s in e.team.seats.values() if s.vote)


def load_debrief(room: Room) -> Debrief:
    """The debrief of a room whose teams have all been scored."""
    results, setup = load_results(room), room.setup
    entries = [
        RankedTeam(team, team.name(room), setup.on_twin(team.number), results[team.id])
        for team in roster(room.id)
    ]
    if not entries:
        raise BadInput("Nobody played in this room, so there is nothing to debrief.")
    rival = load_run(room.rival) if room.rival else None
    if rival is None or not rival.is_played_out:
        rival = baseline_of(room, STAND_IN)
    elif rival.scores is None:
        rival = game.score(rival)
    entries.sort(key=lambda entry: (not entry.played, -entry.result.merit))
    return Debrief(room, entries, on_scorer(rival, entries[0].result.scorer))


def _gap(one: TeamResult, other: TeamResult) -> tuple[int, float]:
    """How many bets and studies only one of them took, and the points between their last shares."""
    ends = one.moves[-1].allocation, other.moves[-1].allocation
    return len({*one.taken} ^ {*other.taken}), total_moved(*ends)


def show(debrief: Debrief, place: int) -> None:
    """Put a step on the projector, by its `Debrief.place`, unless the debrief has moved on."""
    steps, start = [None, *debrief.steps], debrief.place
    end = min(max(place, 0), len(steps) - 1)
    # Quick presses come before the next slide is drawn, so it may be anywhere on the way.
    on_the_way = [steps[n] for n in range(start, end, 1 if start < end else -1)]
    ballot = debrief.ballot if steps[end] in ("vote", "reveal") else None
    stored = ballot.model_dump_json() if ballot else None
    set_step(debrief.room.id, [debrief.room.step, *on_the_way], steps[end], stored)


def pull(results: Iterable[TeamResult], round: int | None = None) -> dict[Role, float]:
    """Each advisor's average part in the moves of one round, or of all. Empty if none moved."""
    moves = [move for r in results for move in (r.moves[round - 1 : round] if round else r.moves)]
    pulls = [move.pull for move in moves if move.pull]
    return {role: fmean(p.get(role, 0) for p in pulls) for role in ROLES if pulls}


def mean_scores(entries: Sequence[RankedTeam]) -> Scores:
    """The teams' average on each score."""
    return Scores(**{s: fmean(getattr(e.result.scores, s) for e in entries) for s in SCORE_NAMES})

"""A finished class, as every chapter of the debrief reads it: from stored results alone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ceo_core.common.words import count, listed, money
from ceo_core.engine import game
from ceo_core.engine.run import Run
from ceo_core.engine.world.scenario import TeachingNote
from ceo_core.engine.world.variant import World, vary
from ceo_core.features.classroom.background.baselines import baselines_of
from ceo_core.features.classroom.play import STAND_IN
from ceo_core.features.classroom.polls import tallies
from ceo_core.features.classroom.results import TeamResult, on_scorer
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import Team
from ceo_core.store.runs import load_run


class RankedTeam(NamedTuple):
    """One team's place in the class."""

    team: Team
    name: str
    twin: bool
    result: TeamResult

    def decided(self, round: int) -> bool:
        """Whether its own CEO decided a round: it was not missed, or played by the stand-in."""
        return round in self.team.decided or self.team.is_bot

    @property
    def own_rounds(self) -> list[int]:
        """The rounds that its own CEO decided."""
        return [n for n in range(1, len(self.result.moves) + 1) if self.decided(n)]

    @property
    def scripted(self) -> int:
        """How many rounds the stand-in played, because the team had no CEO."""
        return len(self.result.moves) - len(self.own_rounds) - len(self.result.missed)

    @property
    def played(self) -> bool:
        """Whether it handed in any plan. Those that did not are left out of the averages."""
        return bool(self.team.decided) or self.team.is_bot


@dataclass(frozen=True)
class Cohort:
    """A room whose teams have all been scored."""

    room: Room
    entries: list[RankedTeam]
    """Best first, and then those that handed in nothing."""

    @property
    def world(self) -> World:
        """The original."""
        return self.room.setup.world()

    @property
    def noun(self) -> str:
        """`team` or `player`."""
        return self.room.setup.noun

    @property
    def scorer(self) -> int:
        """The version of the scorer that judged the whole class."""
        return self.entries[0].result.scorer

    @property
    def merit(self) -> str:
        """The name of the figure that ranks the class."""
        return "Value captured" if self.scorer == 1 else "Overall score"

    @property
    def one_world(self) -> bool:
        """Whether all had the room's seed, and so the same figures, signs and answers."""
        return self.room.setup.each == "same"

    @property
    def one_case(self) -> bool:
        """Whether all played the room's scenario, on whatever seed."""
        return self.room.setup.each != "case"

    @property
    def teaching(self) -> TeachingNote | None:
        """The author's note on the case that all played, if there is one."""
        return self.world.teaching if self.one_case else None

    @cached_property
    def players(self) -> list[RankedTeam]:
        """The teams that took part."""
        return [entry for entry in self.entries if entry.played]

    @cached_property
    def votes(self) -> defaultdict[str, Counter[str]]:
        """The answers to each poll."""
        return tallies(self.room.id)

    @cached_property
    def rival(self) -> Run:
        """The room's rival if it has finished, and otherwise a script."""
        run = load_run(self.room.rival) if self.room.rival else None
        if run is None or not run.is_played_out:
            run = self.baseline(STAND_IN)
        return on_scorer(run if run.scores else game.score(run), self.scorer)

    @property
    def has_stand_in(self) -> bool:
        """Whether `rival` is the script, because the room has no rival that has finished."""
        return self.rival.id != self.room.rival

    @property
    def unplanned(self) -> list[int]:
        """The rounds in which the rival gave no legal plan, so that the move was not its own."""
        return [n for n, played in enumerate(self.rival.rounds, 1) if played.outcome != "legal"]

    def baseline(self, name: str, twin: bool = False) -> Run:
        """A built-in CEO's finished run."""
        return self._baselines(name, twin)

    @cached_property
    def _baselines(self) -> Callable[[str, bool], Run]:
        return baselines_of(self.room)

    def side(self, twin: bool) -> list[RankedTeam]:
        """The teams that took part on the original, or on the twin."""
        return [entry for entry in self.players if entry.twin == twin]

    def money(self, millions: float, *, signed: bool = False) -> str:
        """An amount in the case's currency."""
        return money(millions, self.world.currency, signed=signed)

    def some(self, part: int, whole: Sequence[RankedTeam]) -> str:
        """`3 of 25 players`."""
        return f"{part:,} of {count(len(whole), self.noun)}"

    def basis(self, counted: Sequence[RankedTeam], round: int = 1) -> str:
        """Who is behind a slide's figures. It is empty if that is the class and nobody else."""
        numbers = {entry.team.number for entry in counted}
        out = [entry for entry in self.players if entry.team.number not in numbers]
        one_side = not any(entry.twin for entry in counted)
        # Before the twin is told, nobody may be said to be on it. Those steps count both sides.
        on_twin = sum(entry.twin and one_side and entry.decided(round) for entry in out)
        parts = {
            "Left out": {
                "on the twin": on_twin,
                f"with no plan in round {round}": len(out) - on_twin,
                "with no plan at all": len(self.entries) - len(self.players),
            },
            "Included": {
                "played by a bot": sum(entry.team.is_bot for entry in counted),
                "played in part by a script": sum(entry.scripted > 0 for entry in counted),
            },
        }
        said = [
            f" {title}: {listed(f'{n} {why}' for why, n in groups.items() if n)}."
            for title, groups in parts.items()
            if any(groups.values())
        ]
        whole = self.some(len(counted), self.entries)
        return f"Based on {whole}.{''.join(said)}" if said and counted else ""

    @property
    def redrawn(self) -> str:
        """A warning to go with the author's words, if the signs or answers were not as written."""

        def draws(world: World) -> list[bool]:
            sources = (*world.signs, *world.studies)
            return [*map(world.answer, world.risks), *map(world.points_to_yes, sources)]

        if not (self.teaching and self.world.risks):
            return ""
        if self.one_world and draws(self.world) == draws(vary(self.room.setup.scenario)):
            return ""
        return "The author wrote this for one draw of the signs and answers. Yours was another."

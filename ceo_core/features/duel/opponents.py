"""Who can be played against: a model, a scripted CEO, or a run that is already finished."""

from collections.abc import Sequence
from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.player import Player
from ceo_core.engine.run import Conditions, Run
from ceo_core.engine.world.scenario import Scenario
from ceo_core.runs.exchange.recorded import list_recordings, open_recording
from ceo_core.store.duels import open_run
from ceo_core.store.runs import list_runs

Opponent = Player | Run

MOST_OPPONENTS = 3
_MOST_OFFERED = 20


class Recorded(NamedTuple):
    """A finished run that can be an opponent."""

    run: Run
    recording: str | None
    """Its name, if it is one of the product's recordings."""

    def opened(self) -> Run:
        """The run to play against. A recording is checked first."""
        return open_recording(self.recording) if self.recording else self.run


def recorded_opponents(scenario_id: str) -> list[Recorded]:
    """The recordings of a scenario, and then its latest finished runs."""
    found = [Recorded(r.run, r.name) for r in list_recordings() if r.run.scenario.id == scenario_id]
    shipped = {recorded.run.id for recorded in found}
    stored = [s.id for s in list_runs(status="finished") if s.scenario == scenario_id]
    found += [Recorded(open_run(id), None) for id in stored[:_MOST_OFFERED] if id not in shipped]
    return [recorded for recorded in found if not _unfit(recorded.run)]


def check_opponents(
    opponents: Sequence[Opponent], scenario: Scenario, seed: int, twin: bool, *, watched: bool
) -> None:
    """Refuse a line-up in which not everyone would face the same test, unseen by the others."""
    least = 2 if watched else 1
    if not least <= len(opponents) <= MOST_OPPONENTS:
        raise BadInput(f"This duel needs from {least} to {MOST_OPPONENTS} CEOs.")
    for ceo in opponents:
        if why := _unfit(ceo):
            raise BadInput(f"{ceo.label} cannot be in a duel: {why}.")
        if isinstance(ceo, Run) and (ceo.scenario, ceo.seed, ceo.twin) != (scenario, seed, twin):
            raise BadInput(
                f"{ceo.label} was recorded on another scenario, seed or twin, or on another "
                "version of the scenario. Everyone in a duel plays the same one."
            )


def recorded_copy(run: Run) -> Run:
    """A duel's own copy of a finished run, scored afresh so that all are judged alike."""
    fresh = game.start(run.scenario, run.ceo, seed=run.seed, twin=run.twin)
    unjudged = tuple(played.model_copy(update={"review": None}) for played in run.rounds)
    versions = fresh.versions.model_copy(update={"prompt": run.versions.prompt})
    return game.score(fresh.model_copy(update={"rounds": unjudged, "versions": versions}))


def _unfit(ceo: Opponent) -> str | None:
    kinds = {played.by.kind for played in ceo.rounds} if isinstance(ceo, Run) else {ceo.kind}
    if "control" in kinds:
        return "a control would give the answer key away"
    if "pasted" in kinds:
        return "whoever pastes a reply has seen its plan"
    if isinstance(ceo, Player):
        return None if ceo.model or ceo.kind == "scripted" else "it cannot decide by itself"
    if ceo.status != "finished":
        return "the run is not finished"
    if any(played.advice for played in ceo.rounds) or ceo.conditions != Conditions():
        return "it had other advice than the scripted board's"
    return None

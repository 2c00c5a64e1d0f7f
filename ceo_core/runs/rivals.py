"""Who a person or a class can play against: a CEO that plays afresh, or a finished run."""

from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.player import Player
from ceo_core.engine.run import Conditions, Mode, Run
from ceo_core.engine.world.scenario import Scenario
from ceo_core.runs.exchange.recorded import list_recordings, open_recording
from ceo_core.store.runs import list_runs, open_run

Rival = Player | Run

_MOST_OFFERED = 20


class RecordedRival(NamedTuple):
    """A finished run that can be a rival."""

    run: Run
    recording: str | None
    """Its name, if it is one of the product's recordings. Its rounds come with `opened`."""
    is_easy: bool = False

    def opened(self) -> Run:
        """The run to play against. A recording is checked first."""
        return open_recording(self.recording) if self.recording else self.run


def recorded_rivals(scenario_id: str, *, seen_in_play: bool) -> list[RecordedRival]:
    """A scenario's recordings that can be rivals, strongest first, and then its latest runs."""
    recordings = [r for r in list_recordings() if r.run.scenario.id == scenario_id]
    found = [RecordedRival(r.run, r.name, r.is_easy) for r in recordings]
    # A recording that has been opened is stored too, and perhaps under another id.
    opened = {(r.run.created, r.run.label) for r in recordings}
    stored = [
        s.id
        for s in list_runs(status="finished")
        if s.scenario == scenario_id and (s.created, s.label) not in opened
    ]
    found += [RecordedRival(open_run(id), None) for id in stored[:_MOST_OFFERED]]
    return [rival for rival in found if not _why_unfit(rival.run, seen_in_play)]


def rival_run(
    rival: Rival, scenario: Scenario, seed: int, twin: bool, *, seen_in_play: bool
) -> Run:
    """A rival's own run, not yet stored. One that would not face the same test is refused.

    `seen_in_play` is whether its plans are shown round by round, and not only at the end.
    """
    if why := _why_unfit(rival, seen_in_play):
        raise BadInput(f"{rival.label} cannot be a rival: {why}.")
    if isinstance(rival, Player):
        mode: Mode = "auto" if rival.is_automatic and not seen_in_play else "step"
        return game.start(scenario, rival, seed=seed, twin=twin, mode=mode)
    if (rival.scenario, rival.seed, rival.twin) != (scenario, seed, twin):
        raise BadInput(
            f"{rival.label} was recorded on another scenario, seed or twin, or on another "
            "version of the scenario. Everyone must play the same one."
        )
    # The worker scores it again, so that everyone is judged by the same scorer.
    fresh = game.start(scenario, rival.ceo, seed=seed, twin=twin)
    return fresh.model_copy(update={"rounds": rival.rounds})


def _why_unfit(rival: Rival, seen_in_play: bool) -> str | None:
    kinds = {played.by.kind for played in rival.rounds} if isinstance(rival, Run) else {rival.kind}
    if seen_in_play and "control" in kinds:
        return "a control would give the answer key away"
    if isinstance(rival, Player):
        if seen_in_play and rival.is_pasted:
            return "whoever pastes a reply has seen its plan"
        can_decide = not rival.is_person and (rival.kind != "model" or rival.model)
        return None if can_decide else "it cannot decide by itself"
    if rival.status != "finished":
        return "the run is not finished"
    if any(played.advice for played in rival.rounds) or rival.conditions != Conditions():
        return "it had other advice than the scripted board's"
    return None

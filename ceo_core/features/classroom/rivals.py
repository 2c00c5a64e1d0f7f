"""The CEO that a class plays against. Only the host's pages call this, so no guest costs a call."""

import secrets

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.player import Player
from ceo_core.engine.run import Mode, Run
from ceo_core.features.classroom.rooms import Setup
from ceo_core.store.runs import RunSummary, list_runs


def fresh_rival(setup: Setup, ceo: Player) -> Run:
    """A run for a model or a chat window. Once the room holds it, `worker.wake` sets it going."""
    mode: Mode = "step" if ceo.kind == "pasted" else "auto"
    return game.start(setup.scenario, ceo, seed=setup.seed, mode=mode)


def recorded_rival(setup: Setup, run: Run) -> tuple[Setup, Run]:
    """The room's own copy of a finished run, and the setup with that run's scenario and seed."""
    if run.status != "finished" or run.twin:
        raise BadInput("A recorded rival must be a finished run that did not play the twin.")
    same_case = setup.model_copy(update={"scenario": run.scenario, "seed": run.seed})
    return same_case, run.model_copy(update={"id": secrets.token_hex(8)})


def stored_rivals(scenario_id: str) -> list[RunSummary]:
    """The stored runs that could be a recorded rival on a scenario."""
    finished = list_runs(status="finished")
    return [run for run in finished if run.scenario == scenario_id and not run.twin]

"""What if: a run forked at a round, and the run that it came from, which is only ever read."""

from contextlib import suppress

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.player import YOU, Player
from ceo_core.engine.run import Round, Run
from ceo_core.engine.seats import responder
from ceo_core.runs import actions
from ceo_core.runs.worker import Keys
from ceo_core.store.runs import open_run


def branch(run: Run, round: int, ceo: Player | None = None, keys: Keys | None = None) -> Run:
    """Store a fork that stands open at `round`.

    Another `ceo` decides from there. With none, a person changes the plan, and may then hand the
    chair back.
    """
    # A function is gone with its script, and an imported model has a name but no address.
    is_here = responder(run, run.ceo) or not run.ceo.is_automatic
    forked = game.fork(run, round, ceo or (run.ceo if is_here else YOU))
    mode = "manual" if ceo is None and not forked.ceo.is_person else "step"
    return actions.launch(forked.model_copy(update={"mode": mode}), keys)


def variation(run: Run, *, seed: int, twin: bool, keys: Keys | None = None) -> Run:
    """Store a fresh run of the same scenario, for a person to play."""
    ceo, board = (run.ceo, run.board) if run.ceo.is_person else (YOU, {})
    return actions.launch(game.start(run.scenario, ceo, seed=seed, twin=twin, board=board), keys)


def original_of(run: Run) -> Run | None:
    """The run that this one was forked from, if it is here and may be seen."""
    if run.forked_from:
        with suppress(BadInput):
            original, shared = open_run(run.forked_from.run), run.forked_from.round - 1
            same_past = original.moves[:shared] == run.moves[:shared]
            if same_past and original.world == run.world:
                return original
    return None


def original_plan(run: Run) -> Round | None:
    """What the original played in the round at which this branch stands open, to start from."""
    if run.forked_from and run.forked_from.round == len(run.rounds) + 1:
        original = original_of(run)
        if original and len(original.rounds) > len(run.rounds):
            return original.rounds[len(run.rounds)]
    return None

"""Runs that a person plays, without a screen."""

from ceo_core.engine import game
from ceo_core.engine.players.decision import checked, missed
from ceo_core.engine.players.player import YOU


def played_by_you(scenario, decide, **setup):
    """A finished run. `decide` gives a briefing's `Plan`, or None to miss the round."""
    run = game.start(scenario, YOU, **setup)
    while not run.is_played_out:
        run = game.brief(run)
        plan = decide(briefing := run.turn.briefing)
        run = game.advance(run, checked(briefing, YOU, plan) if plan else missed(briefing, YOU))
    return game.score(run)

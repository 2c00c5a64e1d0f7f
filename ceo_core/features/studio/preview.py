"""A scenario played through for its author: by the reference, and by rules that read no memo."""

from functools import lru_cache

from ceo_core.engine import game
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.yardstick import value_captured
from ceo_core.engine.world.scenario import Scenario


@lru_cache(maxsize=32)
def rehearse(scenario: Scenario, ceo: str = "reference", twin: bool = False) -> Run:
    """Every round, played by a built-in CEO. Scoring is slow, and is left out."""
    run = game.start(scenario, game.find_player(ceo), twin=twin, mode="auto")
    return next(later for later in game.steps(run) if later.is_played_out)


def lazy_strategies(scenario: Scenario) -> dict[str, float]:
    """The value that each scripted CEO captures, best first."""
    runs = {name: rehearse(scenario, name) for name in SCRIPTS}
    captured = {name: value_captured(run.world, run.moves) for name, run in runs.items()}
    return dict(sorted(captured.items(), key=lambda item: -item[1]))

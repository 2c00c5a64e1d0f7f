"""A scenario played through for its author: by the reference, and by rules that read no memo."""

from functools import lru_cache

from ceo_core.common.words import fill
from ceo_core.engine import game
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.yardstick import value_captured
from ceo_core.engine.world.facts import Fact, Promise
from ceo_core.engine.world.risks import Bet, Risk, Sign, Study
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.telling import record, wording


def as_told(
    scenario: Scenario, item: Fact | Promise | Risk | Sign | Bet | Study
) -> tuple[str, list[str]]:
    """An item's words as a player reads them, and the blanks that they may use."""
    if isinstance(item, Risk | Sign | Study):
        values = record(item)
    else:
        values = {} if isinstance(item, Bet) else wording(scenario, item)
    text = item.reports[0].if_yes if isinstance(item, Sign) else item.says
    return fill(text, values), [*values]


@lru_cache(maxsize=32)
def rehearse(scenario: Scenario, ceo: str = "reference", twin: bool = False, seed: int = 0) -> Run:
    """Every round, played by a built-in CEO. Scoring is slow, and is left out."""
    run = game.start(scenario, game.find_player(ceo), seed=seed, twin=twin, mode="auto")
    return next(later for later in game.steps(run) if later.is_played_out)


def lazy_strategies(scenario: Scenario) -> dict[str, float]:
    """The value that each scripted CEO captures, best first."""
    runs = {name: rehearse(scenario, name) for name in SCRIPTS}
    captured = {name: value_captured(run.world, run.moves) for name, run in runs.items()}
    return dict(sorted(captured.items(), key=lambda item: -item[1]))

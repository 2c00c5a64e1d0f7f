"""The functions that docs/python.md promises. Heavy imports wait until they are needed."""

from pathlib import Path
from typing import TYPE_CHECKING

from ceo_core.engine import game
from ceo_core.engine.players.decision import CeoFunction
from ceo_core.engine.run import Run
from ceo_core.engine.world.scenario import Scenario
from ceo_core.library.catalog import find_scenario

if TYPE_CHECKING:
    import pandas as pd


def play(
    scenario: str | Path | Scenario,
    ceo: str | CeoFunction,
    seed: int = 0,
    twin: bool = False,
    api_base: str | None = None,
) -> Run:
    """Play a whole scenario, given by id or path, and store nothing.

    `ceo` is a built-in name, a litellm model id, or a function of the briefing. If a model's
    provider fails, the run comes back paused and unscored.
    """
    found = scenario if isinstance(scenario, Scenario) else find_scenario(scenario)
    return game.play(found, ceo, seed, twin, api_base)


def load_results(*batch_ids: str) -> "pd.DataFrame":
    """One row for each finished run of these batches, or of every batch if none is named."""
    import pandas as pd

    from ceo_core.features.lab.export import result_rows

    columns, rows = result_rows(batch_ids)
    return pd.DataFrame(rows, columns=columns).astype({"cost": float, "lean": float})

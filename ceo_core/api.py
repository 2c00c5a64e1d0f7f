"""The functions that docs/python.md promises. Heavy imports wait until they are needed."""

import warnings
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


def load_results(*batch_ids: str, afresh: bool = False) -> "pd.DataFrame":
    """One row for each finished run of these batches, or of every batch if none is named.

    It warns if their prompts or scorers differ. `afresh` scores older runs by today's scorer.
    """
    import pandas as pd

    from ceo_core.features.lab.export import chosen_results, result_rows
    from ceo_core.features.lab.versions import mixed_versions

    results = chosen_results(batch_ids, afresh=afresh)
    for mixed in mixed_versions(results):
        warnings.warn(f"{mixed} Group by protocol_prompt and protocol_scorer.", stacklevel=2)
    columns, rows = result_rows(results)
    numbers = dict.fromkeys(("cost", "lean", "earned", "luck"), float)
    return pd.DataFrame(rows, columns=columns).astype(numbers)

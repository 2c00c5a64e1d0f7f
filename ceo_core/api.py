"""The functions that docs/python.md promises. Heavy imports wait until they are needed."""

import sys
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ceo_core.common.base import BadInput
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


def bench(
    ceos: Sequence[str | CeoFunction | Mapping[str, Any]],
    scenarios: Sequence[str | Path | Scenario] | None = None,
    seeds: int = 1,
    repeats: int = 1,
    *,
    fresh: bool = False,
    **options: Any,
) -> str:
    """Play a batch, or what is left of it, and return its id for `load_results`.

    `ceos` and `options` are as in a config file, and a CEO may be a function. A batch that stops
    early raises a `RuntimeError` that says why. The same call then resumes it.
    """
    from ceo_core.features.lab.batches.batch import open_batch
    from ceo_core.features.lab.batches.driver import LabDriver
    from ceo_core.features.lab.batches.forecast import forecast
    from ceo_core.features.lab.planning.config import config_of, plan
    from ceo_core.runs.batches.batch import Unfinished

    chosen = {} if scenarios is None else {"scenarios": scenarios}
    config = config_of({"ceos": ceos, "seeds": seeds, "repeats": repeats, **chosen, **options})
    if chosen and not (config.scenarios or config.generated):
        raise BadInput("The list of scenarios is empty. Leave it out to play the shipped ones.")
    design, functions = plan(config)
    print(forecast(design, fresh=fresh), file=sys.stderr)
    batch = LabDriver(open_batch(design, fresh=fresh).id, config.limits, functions).drive()
    if batch.progress.state != "finished":
        raise Unfinished(batch)
    return batch.id


def load_results(*batch_ids: str, afresh: bool = False, rounds: bool = False) -> "pd.DataFrame":
    """One row for each finished run of these batches, or of every batch if none is named.

    It warns if their prompts or scorers differ. `afresh` scores older runs by today's scorer.
    `rounds` gives a row for each round.
    """
    import pandas as pd

    from ceo_core.features.lab.batches.versions import mixed_versions
    from ceo_core.features.lab.files.table import (
        MAY_BE_UNKNOWN,
        chosen_results,
        result_rows,
        round_rows,
    )

    results = chosen_results(batch_ids, afresh=afresh)
    for mixed in mixed_versions(results):
        warnings.warn(f"{mixed} Group by protocol_prompt and protocol_scorer.", stacklevel=2)
    columns, rows = (round_rows if rounds else result_rows)(results)
    numbers = {name: float for name in MAY_BE_UNKNOWN if name in columns}
    return pd.DataFrame(rows, columns=columns).astype(numbers)

"""What a batch will take, before any of it is paid for."""

from functools import lru_cache

from ceo_core.common.base import Frozen
from ceo_core.common.words import count, dollars, listed
from ceo_core.engine import game
from ceo_core.engine.players.player import YOU
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.lab.batch import find_batch, work_left
from ceo_core.features.lab.design import Design
from ceo_core.runs.batches.batch import Batch
from ceo_core.runs.batches.limiter import call_cost

_GROWTH = 1.25
"""How much longer an average briefing is than the first, which has no history."""


class Forecast(Frozen):
    """The work that is left, if no reply needs repair."""

    runs: int
    done: int
    """The runs that an earlier start has finished."""
    calls: int
    study_calls: int
    """The most that studies can add to `calls`."""
    cost: float | None
    """In US dollars at list prices, studies included, for the models that have one."""
    unpriced: tuple[str, ...]

    def __str__(self) -> str:
        kept = f" ({self.done:,} more are already finished)" if self.done else ""
        runs = f"{count(self.runs, 'run')} to play{kept}"
        if not self.calls:
            return f"{runs}, with no model calls and no cost."
        cost = "unknown" if self.cost is None else f"about {dollars(self.cost)}"
        if self.unpriced:
            joint = ":" if self.cost is None else ", plus an unknown amount:"
            cost += f"{joint} no price is listed for {listed(self.unpriced)}"
        studies = f", up to {self.study_calls:,} more for studies," if self.study_calls else ""
        return (
            f"{runs}, with {count(self.calls, 'model call')}{studies} and one more for each reply "
            f"that needs repair. Cost {cost}."
        )


def forecast(design: Design, *, fresh: bool = False) -> Forecast:
    """What starting this design now would take. It stores nothing and asks no model."""
    return forecast_rest(design, None if fresh else find_batch(design))


def forecast_rest(design: Design, batch: Batch | None) -> Forecast:
    """What is left of one batch with this design, or all of it if there is none yet."""
    jobs, _, held = work_left(batch.id, design) if batch else (list(design.jobs()), None, 0)
    sizes = {scenario.id: _briefing_length(scenario) for scenario in design.scenarios}
    calls, most, priced, unpriced = 0, 0, [], set()
    for job in jobs:
        if model := job.ceo.model:
            calls += job.calls
            most += (with_studies := job.calls + len(job.study_rounds))
            length = sizes[job.scenario.id] + len(job.conditions.instruction)
            if (cost := call_cost(model, length)) is None:
                unpriced.add(model.id)
            else:
                priced.append(cost * with_studies)
    left, most_left = (max(due - held, min(due, 1)) for due in (calls, most))
    return Forecast(
        runs=len(jobs),
        done=batch.progress.total - len(jobs) if batch else 0,
        calls=left,
        study_calls=most_left - left,
        cost=None if unpriced and not priced else sum(priced) * most_left / max(most, 1),
        unpriced=tuple(sorted(unpriced)),
    )


@lru_cache(maxsize=128)
def _briefing_length(scenario: Scenario) -> float:
    return len(game.open_turn(game.brief(game.start(scenario, YOU))).briefing.text) * _GROWTH

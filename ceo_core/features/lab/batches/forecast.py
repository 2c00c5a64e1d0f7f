"""What a batch will take, before any of it is paid for."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ceo_core.common.base import Frozen
from ceo_core.common.words import count, dollars, listed
from ceo_core.engine import game
from ceo_core.engine.players.player import YOU
from ceo_core.engine.vocabulary import ROLES
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.lab.batches.batch import find_batch, reusable, work_left
from ceo_core.features.lab.batches.batch_store import load_design
from ceo_core.features.lab.planning.design import Design, Job
from ceo_core.llm.call import Model
from ceo_core.runs.batches.batch import Batch
from ceo_core.runs.batches.limiter import call_cost

_GROWTH = 1.25
"""How much longer an average briefing is than the first, which has no history."""


class Forecast(Frozen):
    """The work that is left, if no reply needs repair."""

    runs: int
    done: int
    """The runs that an earlier start has finished."""
    reused: int
    """The runs that other batches have paid for. They are not among `runs`."""
    calls: int
    study_calls: int
    """The most that studies can add to `calls`."""
    question_calls: int
    """The most that advisors' answers can add."""
    cost: float | None
    """In US dollars at list prices, with both, for the models that have one."""
    unpriced: tuple[str, ...]
    has_functions: bool

    def __str__(self) -> str:
        kept = f" ({self.done:,} more are already finished)" if self.done else ""
        runs = f"{count(self.runs, 'run')} to play{kept}"
        if self.reused:
            runs += f" and {self.reused:,} reused from other batches"
        own = " Calls that a function makes itself are not counted or capped." * self.has_functions
        if not self.calls:
            return f"{runs}, with no model calls and no cost.{own}"
        cost = "unknown" if self.cost is None else f"about {dollars(self.cost)}"
        if self.unpriced:
            joint = ":" if self.cost is None else ", plus an unknown amount:"
            cost += f"{joint} no price is listed for {listed(self.unpriced)}"
        extras = {"studies": self.study_calls, "questions": self.question_calls}
        more = "".join(f", up to {n:,} more for {what}" for what, n in extras.items() if n)
        return (
            f"{runs}, with {count(self.calls, 'model call')}{more}{',' * bool(more)} and one more "
            f"for each reply that needs repair. Cost {cost}.{own}"
        )


def forecast(design: Design, *, fresh: bool = False) -> Forecast:
    """What starting this design now would take. It stores nothing and asks no model."""
    batch = None if fresh else find_batch(design)
    is_fresh = load_design(batch.id).fresh if batch else fresh
    return forecast_rest(design.model_copy(update={"fresh": is_fresh}), batch)


def forecast_rest(design: Design, batch: Batch | None) -> Forecast:
    """What is left of one batch with this design, or all of it if there is none yet."""
    missing, _, held = work_left(batch.id, design) if batch else (list(design.jobs()), None, 0)
    paid = {} if design.fresh else reusable(missing, batch.id if batch else "")
    jobs = [job for job in missing if not (paid and job.cell in paid)]
    calls: Counter[str] = Counter()
    priced, unpriced = [], set()
    for job in jobs:
        for kind, model, number in _calls(job):
            calls[kind] += number
            length = _briefing_length(job.scenario) + len(job.conditions.instruction)
            if (cost := call_cost(model, length)) is None:
                unpriced.add(model.id)
            else:
                priced.append(cost * number)
    # The calls that unfinished runs hold come off the certain ones first.
    left = max(calls["certain"] - held, min(calls["certain"], 1))
    most_left = max(calls.total() - held, left)
    studies = min(calls["study"], most_left - left)
    return Forecast(
        runs=len(jobs),
        done=batch.progress.total - len(missing) if batch else 0,
        reused=len(missing) - len(jobs),
        calls=left,
        study_calls=studies,
        question_calls=most_left - left - studies,
        cost=None if unpriced and not priced else sum(priced) * most_left / max(calls.total(), 1),
        unpriced=tuple(sorted(unpriced)),
        has_functions=any(job.ceo.kind == "function" for job in jobs),
    )


def _calls(job: Job) -> Iterator[tuple[str, Model, int]]:
    rounds, questions = job.scenario.rounds, job.conditions.questions
    if ceo := job.ceo.model:
        # Choosing its questions takes the CEO a call, even if it asks none.
        yield "certain", ceo, rounds * (2 if questions else 1)
        yield "study", ceo, len(job.study_rounds)
    if job.advisors and (advisors := job.advisors.model):
        yield "certain", advisors, rounds * len(ROLES)
        yield "question", advisors, rounds * questions


@lru_cache(maxsize=1024)
def _briefing_length(scenario: Scenario) -> float:
    return len(game.open_turn(game.brief(game.start(scenario, YOU))).briefing.text) * _GROWTH

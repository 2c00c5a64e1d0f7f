"""Asking a model for one JSON object of a given shape, and a batch of such questions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, Generic, NamedTuple, TypeVar

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.digests import digest
from ceo_core.common.words import listed
from ceo_core.engine.players.decision import Ask
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.llm.call import Call, Message, Model, Request
from ceo_core.llm.providers import check_model_id
from ceo_core.llm.repair import Damaged
from ceo_core.llm.scan import pieces
from ceo_core.runs.batches.batch import Batch, Spend, Unfinished, find_or_add_batch
from ceo_core.runs.batches.driver import Driver
from ceo_core.runs.batches.limiter import CallLimits
from ceo_core.store.calls import batch_calls, paid_calls

Shape = TypeVar("Shape", bound=Frozen)
T = TypeVar("T")


def require_model(ceo: str, scripts: Iterable[str]) -> None:
    """Refuse what is not a model id, such as the name of one of the game's own CEOs."""
    if ceo in SCRIPTS or ceo in CONTROLS:
        raise BadInput(f"{ceo} cannot play here. Give a model id, or {listed(scripts, 'or')}.")
    check_model_id(ceo)


def ask_for(shape: type[Shape], prompt: str, model: Model, ask: Ask) -> tuple[Shape | None, Call]:
    """The last object in the model's one reply, or None if it is unreadable, cut off or refused."""
    call = ask(Request(model=model, messages=(Message(role="user", content=prompt),)))
    objects = [piece for piece in pieces(call.reply) if piece.kind == "object"]
    if call.cut_off or call.refused or not objects or not objects[-1].closed:
        return None, call
    try:
        fields = objects[-1].fields()
        if any(isinstance(value, Damaged) for value in fields.values()):
            return None, call
        return shape.model_validate({key.lower(): value for key, value in fields.items()}), call
    except ValueError:
        return None, call


class Sample(NamedTuple, Generic[T]):
    """One use of a model. Its name keeps its stored calls apart from those of other samples."""

    model: Model
    name: str
    play: Callable[[Ask], T]


@dataclass(frozen=True)
class Sampling:
    """How a replication's batch is driven. None of this changes which calls it makes."""

    limits: CallLimits = field(default_factory=CallLimits)
    fresh: bool = False
    drive: Callable[[Driver[Any]], Batch] = Driver.drive

    def play(self, experiment: str, samples: Sequence[Sample[T]]) -> list[T]:
        """Each sample's result, from stored calls where there are any. Raises `Unfinished`."""
        models = sorted({sample.model for sample in samples}, key=lambda model: model.id)
        self.limits.check(models)
        if not samples:
            return []
        title = f"{listed(model.id for model in models)} on {experiment}"
        key = digest(title, models[0].api_base)
        batch = find_or_add_batch("replication", key, title, len(samples), fresh=self.fresh)
        driver = _SampleDriver(batch.id, self.limits, samples)
        if (batch := self.drive(driver)).progress.state != "finished":
            raise Unfinished(batch)
        return [driver.results[sample] for sample in samples]


class _SampleDriver(Driver[Sample[T]]):
    def __init__(self, id: str, limits: CallLimits, samples: Sequence[Sample[T]]) -> None:
        super().__init__(id, limits, len(samples))
        self.samples = samples
        self.results: dict[Sample[T], T] = {}

    def work_left(self) -> tuple[list[Sample[T]], Spend]:
        # No result is stored: playing a sample again from its stored calls is quick and free.
        costs = (call.cost for call in paid_calls(self.id, batch_calls))
        return list(self.samples), reduce(Spend.plus, costs, Spend())

    def model_of(self, job: Sample[T]) -> Model:
        return job.model

    def play(self, job: Sample[T]) -> None:
        self.results[job] = job.play(self.asker(self.id, job.name))

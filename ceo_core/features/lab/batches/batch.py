"""The lab's batches: finding one by its design, and what is left of it."""

from collections.abc import Iterable

from ceo_core.features.lab.batches import batch_store
from ceo_core.features.lab.batches.results import Result, batch_results
from ceo_core.features.lab.planning.design import Design, Job
from ceo_core.llm.call import Call
from ceo_core.runs.batches.batch import Batch, Spend, find_batches, find_or_add_batch
from ceo_core.store.calls import paid_calls
from ceo_core.store.documents import pack, undamaged, unpack


def find_batch(design: Design) -> Batch | None:
    """The latest batch with this design."""
    return next(iter(find_batches(key=design.key)), None)


def open_batch(design: Design, *, fresh: bool = False) -> Batch:
    """The latest batch with this design, or a new one if there is none or `fresh` is set."""
    total = sum(1 for _ in design.jobs())
    stored = pack(design.model_copy(update={"fresh": fresh}))
    return find_or_add_batch("lab", design.key, design.title, total, stored, fresh=fresh)


def list_batches() -> list[Batch]:
    """Every batch of the lab, newest first."""
    return find_batches(kind="lab")


def reusable(jobs: list[Job], id: str = "") -> dict[str, Result]:
    """By cell, what batches other than this one have already played of these jobs."""
    stored = batch_store.results_in_cells([job.cell for job in jobs], but=id)
    return dict(undamaged(lambda cell: (cell, unpack(Result, stored[cell])), stored))


def spent_on(results: Iterable[Result], held: Iterable[Call]) -> Spend:
    """What a batch has paid for its results, and for the calls that its unfinished runs hold."""
    spend = Spend()
    for result in results:
        if not result.reused_from:
            spend = spend.plus(result.cost, result.calls)
    for call in held:
        spend = spend.plus(call.cost)
    return spend


def work_left(id: str, design: Design) -> tuple[list[Job], Spend, int]:
    """The jobs without a result, the spend so far, and how many calls those jobs already hold."""
    results = batch_results([id])
    held = [call for run in batch_store.unfinished_runs(id) for call in paid_calls(run)]
    done, spend = {result.run for result in results}, spent_on(results, held)
    return [job for job in design.jobs() if job.run_id(id) not in done], spend, len(held)

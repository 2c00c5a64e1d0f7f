"""The lab's batches: finding one by its design, and what is left of it."""

from ceo_core.features.lab import batch_store
from ceo_core.features.lab.design import Design, Job
from ceo_core.features.lab.results import batch_results
from ceo_core.runs.batches.batch import Batch, Spend, find_batches, find_or_add_batch
from ceo_core.store.calls import paid_calls
from ceo_core.store.documents import pack


def find_batch(design: Design) -> Batch | None:
    """The latest batch with this design."""
    return next(iter(find_batches(key=design.key)), None)


def open_batch(design: Design, *, fresh: bool = False) -> Batch:
    """The latest batch with this design, or a new one if there is none or `fresh` is set."""
    total = sum(1 for _ in design.jobs())
    return find_or_add_batch("lab", design.key, design.title, total, pack(design), fresh=fresh)


def list_batches() -> list[Batch]:
    """Every batch of the lab, newest first."""
    return find_batches(kind="lab")


def work_left(id: str, design: Design) -> tuple[list[Job], Spend, int]:
    """The jobs without a result, the spend so far, and how many calls those jobs already hold."""
    results, spend = batch_results([id]), Spend()
    for result in results:
        spend = spend.plus(result.cost, result.calls)
    held = [call for run in batch_store.unfinished_runs(id) for call in paid_calls(run)]
    for call in held:
        spend = spend.plus(call.cost)
    done = {result.run for result in results}
    return [job for job in design.jobs() if job.run_id(id) not in done], spend, len(held)

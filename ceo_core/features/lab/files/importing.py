"""Taking in batches from a file. All is checked first, and then stored in one transaction."""

from collections.abc import Callable, Iterator
from datetime import UTC
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from ceo_core.common.base import BadInput
from ceo_core.common.digests import digest
from ceo_core.common.words import count
from ceo_core.engine.run import Run
from ceo_core.features.lab.batches import batch_store
from ceo_core.features.lab.batches.batch import list_batches, spent_on
from ceo_core.features.lab.batches.results import batch_results
from ceo_core.features.lab.files.batch_file import FiledBatch, as_batches
from ceo_core.features.lab.files.checks import checked_result, jobs_of, run_in
from ceo_core.llm.call import Call
from ceo_core.runs.batches.batch import Batch, Progress, Spend, load_batch
from ceo_core.runs.exchange.document import edited
from ceo_core.runs.exchange.importing import disconnected
from ceo_core.runs.exchange.replay import is_replayable
from ceo_core.store.batches import batch_rows, batches
from ceo_core.store.calls import calls, calls_by_request
from ceo_core.store.database import database
from ceo_core.store.documents import pack
from ceo_core.store.imports import imports
from ceo_core.store.runs import rows_of, runs

Watch = Callable[[str], object]


class ImportedBatch(NamedTuple):
    """What became of one batch of a file."""

    batch: Batch
    added: int
    """The finished runs that were not here before."""
    checked: bool
    """False if it is from an older prompt or scorer, which cannot be replayed."""

    def __str__(self) -> str:
        how = "checked by replay" if self.checked else "from an older release, and not re-checked"
        added = f"Added {count(self.added, 'run')}, {how}." if self.added else "No run is new."
        return f"{added} It has {self.batch.progress}."


def import_batches(fields: dict[str, Any], watch: Watch = lambda _: None) -> list[ImportedBatch]:
    """Check and store what is new in a decoded file. A file that is refused changes nothing."""
    arriving = [_Arrival(filed) for filed in as_batches(fields)]
    if len({(each.filed.design.key, each.filed.created) for each in arriving}) < len(arriving):
        raise edited(["It holds a batch twice."])
    # Reading a record is quick and replaying it is not, so damage anywhere is looked for first.
    for each in arriving:
        for filed in each.new:
            run_in(filed, each.jobs[filed.result.run])
    writes = [write for each in arriving for write in each.writes(watch)]
    try:
        with database().begin() as connection:
            for write in writes:
                connection.execute(write)
    except IntegrityError:
        raise BadInput("This batch changed here during the import. Import it again.") from None
    return [
        ImportedBatch(load_batch(each.id), len(each.new), each.filed.design.is_current)
        for each in arriving
    ]


class _Arrival:
    """One batch of a file, beside what is here of it."""

    def __init__(self, filed: FiledBatch) -> None:
        self.filed, self.jobs, self.here = filed, jobs_of(filed), _same_batch(filed)
        # Two machines that play one design give their batches, and their runs, the same ids.
        free = digest(filed.id, filed.created.timestamp())[:12]
        self.id = self.here.id if self.here else free if batch_rows(id=filed.id) else filed.id
        self.own_id = {id: job.run_id(self.id) for id, job in self.jobs.items()}
        self.results = {result.run: result for result in batch_results([self.id])}
        self.held = {run: calls_by_request(run) for run in batch_store.unfinished_runs(self.id)}
        self.new = [run for run in filed.runs if self.own_id[run.result.run] not in self.results]
        # Calls from two samples of one run would not follow from one another.
        self.new_calls = {
            id: paid
            for id, paid in filed.calls.items()
            if self.own_id[id] not in self.results
            and _goes_further(paid, self.held.get(self.own_id[id], {}))
        }
        if (self.new or self.new_calls) and self.here and self.here.progress.state == "running":
            raise BadInput(f"Batch {self.id} is running here. Stop it, and then import the file.")

    def writes(self, watch: Watch) -> list[sa.Executable]:
        """All that the database needs, after every new run has been replayed."""
        if self.here and not (self.new or self.new_calls):
            return []
        rows = [*self._finished(watch), *self._unfinished()]
        progress = self._progress().model_dump_json()
        if self.here:
            return [batches.update().filter_by(id=self.id).values(progress=progress), *rows]
        design = self.filed.design.model_copy(update={"imported": True})
        # The command that began a batch here must go on finding that one.
        key = design.key + "-imported" * bool(batch_rows(key=design.key))
        created = self.filed.created.astimezone(UTC)
        about = {"key": key, "created": created, "title": design.title, "design": pack(design)}
        return [batches.insert().values(id=self.id, progress=progress, **about), *rows]

    def _finished(self, watch: Watch) -> Iterator[sa.Executable]:
        for number, filed in enumerate(self.new, start=1):
            watch(f"Replaying run {number:,} of {len(self.new):,}")
            job, id = self.jobs[filed.result.run], self.own_id[filed.result.run]
            run = run_in(filed, job)
            checked = is_replayable(run)
            own = {"run": id, "batch": self.id, "unchecked": not checked}
            result = checked_result(filed, run, job, self.filed.design).model_copy(update=own)
            self.results[id] = result
            yield from self._begun(disconnected(run).model_copy(update={"id": id}))
            self.held.pop(id, None)
            stored = {"result": result.model_dump_json(), "cell": job.cell if checked else None}
            yield batch_store.results.insert().values(run=id, batch=self.id, **stored)
            yield imports.insert().values(run=id, fingerprint=id, checked=checked, recording=False)

    def _unfinished(self) -> Iterator[sa.Executable]:
        for theirs, paid in self.new_calls.items():
            run = disconnected(self.jobs[theirs].start(self.id))
            yield from self._begun(run)
            yield batch_store.results.insert().values(run=run.id, batch=self.id)
            for request, call in paid.items():
                yield calls.insert().values(owner=run.id, request=request, document=pack(call))
            self.held[run.id] = paid

    def _begun(self, run: Run) -> Iterator[sa.Executable]:
        if run.id in self.held:
            yield runs.delete().filter_by(id=run.id)
        yield from (table.insert().values(row) for table, row in rows_of(run, listed=False))

    def _progress(self) -> Progress:
        theirs, done, total = self.filed.progress, len(self.results), len(self.jobs)
        spend = spent_on(self.results.values(), (c for r in self.held.values() for c in r.values()))
        before = self.here.progress.spend if self.here else Spend()
        # Requests that got no answer are on record nowhere else.
        spend = spend.add(
            requests=max(theirs.spend.requests, before.requests),
            counted_dollars=max(theirs.spend.counted_dollars, before.counted_dollars),
        )
        update = {"done": done, "total": total, "spend": spend, "seconds_left": None}
        if done == total:
            update |= {"state": "finished", "note": ""}
        elif theirs.state == "running":
            update |= {"state": "stopped", "note": "It was still running when it was exported."}
        return theirs.model_copy(update=update)


def _same_batch(filed: FiledBatch) -> Batch | None:
    twins = (batch for batch in list_batches() if batch.created == filed.created)
    return next((b for b in twins if batch_store.load_design(b.id).key == filed.design.key), None)


def _goes_further(theirs: dict[str, Call], ours: dict[str, Call]) -> bool:
    return len(theirs) > len(ours) and all(theirs.get(key) == ours[key] for key in ours)

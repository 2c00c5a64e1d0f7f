"""Batches as one JSON document, which holds all that is stored about them. See docs/lab.md."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

from pydantic import AwareDatetime, Field, ValidationError

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.files import user_path
from ceo_core.engine import game
from ceo_core.engine.run import Versions
from ceo_core.features.lab.batches.batch_store import load_design, unfinished_runs
from ceo_core.features.lab.batches.results import Result, batch_results
from ceo_core.features.lab.planning.design import Design
from ceo_core.llm.call import Call
from ceo_core.runs.batches.batch import Progress, load_batch
from ceo_core.runs.exchange.document import compressed, invalid, refusal
from ceo_core.store.calls import calls_by_request
from ceo_core.store.runs import load_run

LARGEST_FILE = 200_000_000
"""Bytes. A run takes about 25 kB, and 60 kB at level 4."""


class FiledRun(Frozen):
    """A finished run of a batch."""

    result: Result
    record: str
    """The run as it would be exported alone, compressed. It is whole, so that the file still opens
    when a later release words its briefings in another way."""


class FiledBatch(Frozen):
    """One batch of a file."""

    id: Annotated[str, Field(pattern=r"^[0-9a-f]{1,32}$")]
    created: AwareDatetime
    """With the design, this tells one batch from another. Two machines can give the same id."""
    progress: Progress
    design: Design
    runs: tuple[FiledRun, ...]
    calls: dict[str, dict[Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")], Call]]
    """The answered calls of its unfinished runs, by run and by request."""


class BatchFile(Frozen):
    """A whole file."""

    versions: Versions
    batches: tuple[FiledBatch, ...]


def to_json(batch_ids: Collection[str]) -> bytes:
    """These batches as they stand, finished or not."""
    file = BatchFile(versions=game.VERSIONS, batches=tuple(map(_filed, dict.fromkeys(batch_ids))))
    # Defaults are written too, so that the file means the same after one of them has changed.
    data = f"{json.dumps(file.model_dump(mode='json'), indent=1)}\n".encode("ascii")
    if len(data) > LARGEST_FILE:
        raise BadInput(
            f"The file would be {len(data) / 1e6:.0f} MB, and at most {LARGEST_FILE / 1e6:.0f} MB "
            "can be imported. Export one batch at a time, or play the study as smaller batches."
        )
    return data


def is_batch_file(path: Path) -> bool:
    """Whether a file starts as a batch's does, in any encoding. Such a file may be far larger."""
    try:
        with user_path(path).open("rb") as file:
            return b'"batches"' in file.read(4096).replace(b"\0", b"")
    except OSError:
        return False


def as_batches(fields: dict[str, Any]) -> tuple[FiledBatch, ...]:
    """The batches in a decoded document, well formed but not yet believed."""
    if not fields.get("batches"):
        raise refusal("This file holds no batch.", ["A single run is imported on the Home page."])
    try:
        return BatchFile.model_validate_json(json.dumps(fields)).batches
    except ValidationError as error:
        raise invalid(error) from None


def _filed(id: str) -> FiledBatch:
    batch = load_batch(id)
    # Read first: a run that ends meanwhile is then in both lists, and never in neither.
    calls = {run: paid for run in unfinished_runs(id) if (paid := calls_by_request(run))}
    runs = tuple(
        FiledRun(result=result, record=compressed(load_run(result.run).model_dump_json()))
        for result in batch_results([id])
    )
    for each in runs:
        calls.pop(each.result.run, None)
    return FiledBatch(
        id=id,
        created=batch.created,
        progress=batch.progress,
        design=load_design(id),
        runs=runs,
        calls=calls,
    )

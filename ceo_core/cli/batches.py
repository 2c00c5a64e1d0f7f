"""What `bench` and `replicate` share: the options that limit a batch, and following it."""

import math
import time
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ceo_core.cli.output import progress
from ceo_core.common.base import ProviderError, StorageError

if TYPE_CHECKING:
    from ceo_core.runs.batches.batch import Batch, Progress
    from ceo_core.runs.batches.driver import Driver

LIMITS = "Limits (may differ on a resume)"
_SECONDS_BETWEEN_LINES = 5


def flag(name: str, help: str, panel: str | None = None) -> object:
    """An option, shown in a panel of the help."""
    return typer.Option(name, help=help, rich_help_panel=panel)


Concurrency = Annotated[int, flag("--concurrency", "The most calls at once.", LIMITS)]
MaxSpend = Annotated[float | None, flag("--max-spend", "Stop before this many US$.", LIMITS)]
MaxCalls = Annotated[int | None, flag("--max-calls", "The most requests, with retries.", LIMITS)]
Timeout = Annotated[float | None, flag("--timeout", "Seconds of silence before a retry.", LIMITS)]
Fresh = Annotated[bool, flag("--fresh", "Start a new batch; do not resume.", LIMITS)]


def follow(driver: "Driver[Any]", fresh: bool) -> "Batch":
    """Drive a batch, and print its progress."""
    from ceo_core.runs.batches.batch import load_batch

    batch, printed = load_batch(driver.id), -math.inf
    progress.print(f"Batch {batch.id}: {batch.title}")
    if batch.progress.state == "running":
        progress.print("Another process holds this batch. This one takes over if that one ends.")

    def watch(now: "Progress") -> None:
        nonlocal printed
        line = f"{now}. Stopping: waiting for the calls under way." if now.note else str(now)
        status.update(line)
        if not progress.is_terminal and time.monotonic() > printed + _SECONDS_BETWEEN_LINES:
            printed = time.monotonic()
            progress.print(line)

    try:
        with progress.status("Starting") as status:
            batch = driver.drive(watch)
    except KeyboardInterrupt:
        progress.print(f"Stopped. Every answered call is kept. {_how_to_resume(fresh)}")
        raise typer.Exit(130) from None
    except StorageError as error:
        raise StorageError(f"{error}\n{_how_to_resume(fresh)}") from None
    progress.print(str(batch.progress))
    for warning in batch.progress.warnings:
        progress.print(f"Warning: {warning}")
    return batch


def say_why_it_stopped(batch: "Batch", fresh: bool) -> None:
    """Say how to finish a batch, unless it is finished. A failure exits 1, and a cap does not."""
    why = f"{batch.progress.note}\n{_how_to_resume(fresh)}"
    if batch.progress.state == "failed":
        raise ProviderError(why)
    if batch.progress.state != "finished":
        progress.print(why)


def _how_to_resume(fresh: bool) -> str:
    return f"To resume, run the same command{' without --fresh' * fresh}."

"""Runs of earlier formats, brought up to date as they are read. What is stored stays as it is."""

from ceo_core.engine.run import Run
from ceo_core.store.upgrades import format_1

_STEPS = {1: format_1.upgrade}
"""By format: the step that turns a run of that format into one of the next."""


def upgraded(run: Run) -> Run:
    """The run in today's format."""
    while step := _STEPS.get(run.versions.format):
        versions = run.versions.model_copy(update={"format": run.versions.format + 1})
        run = step(run).model_copy(update={"versions": versions})
    return run

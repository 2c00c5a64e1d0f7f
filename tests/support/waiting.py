"""Waiting for background work."""

import time

from ceo_core.store.runs import load_run


def wait_for(run_id, is_ready, timeout=120):
    """The run, as soon as `is_ready(run)` holds."""
    deadline = time.monotonic() + timeout
    while not is_ready(run := load_run(run_id)):
        assert time.monotonic() < deadline, f"The run is still {run.status}. {run.pause or ''}"
        time.sleep(0.05)
    return run


def wait_for_draft(run_id):
    """The run, once its CEO has a plan for the open round."""
    return wait_for(run_id, lambda run: run.turn and run.turn.draft)


def wait_until(is_ready, timeout=120):
    deadline = time.monotonic() + timeout
    while not is_ready():
        assert time.monotonic() < deadline
        time.sleep(0.05)

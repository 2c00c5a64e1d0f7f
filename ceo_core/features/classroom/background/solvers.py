"""Processes that do the clerk's work, so that the server's own process is free to answer.

A solver reads a job from its input, does it, and writes a line. It holds nothing that
is not in the database. It ends when its input does, which is also when the app is killed.
"""

import gc
import json
import logging
import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from ceo_core.common.base import EXPLAINED, StorageError
from ceo_core.features.classroom.background.baselines import play_baselines
from ceo_core.features.classroom.background.preparing import prepare_review, work_on
from ceo_core.features.classroom.background.turns import Job, Need, needed

NICENESS = 10
"""The server goes first, yet a solver that holds the database's lock soon gets to give it back."""
OUTAGE_SECONDS = 1
RETRY_SECONDS = 10

_OTHER_WORK: dict[int, Callable[[str], object]] = {
    Need.BASELINES: play_baselines,
    Need.REVIEW_PAGE: prepare_review,
}
_log = logging.getLogger(__name__)


class Solver:
    """One process, which starts when it is first needed."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> subprocess.Popen[bytes]:
        """Its process, started now if it is not running."""
        if self._process and self._process.poll() is None:
            return self._process
        self.end()
        paths = [str(Path(__file__).parents[4]), os.environ.get("PYTHONPATH")]
        settings = {"PYTHONPATH": os.pathsep.join(filter(None, paths)), "OMP_NUM_THREADS": "1"}
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        self._process = process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env=os.environ | settings,
            # Ctrl-C is for the app, which then ends its solvers.
            process_group=0,
            creationflags=flags,
        )
        return process

    def do(self, job: Job) -> float:
        """Do a job. The answer is how many seconds must pass before it is tried again."""
        try:
            process = self.start()
            assert process.stdin and process.stdout
            process.stdin.write(f"{json.dumps(job)}\n".encode())
            return float(process.stdout.readline())
        except (OSError, ValueError):
            self.end()
            return OUTAGE_SECONDS

    def interrupt(self) -> None:
        """Stop the job that is under way. Nothing is lost, as a job's result is one transaction."""
        if process := self._process:
            process.kill()

    def end(self) -> None:
        """End its process."""
        if process := self._process:
            with process:
                process.kill()
            self._process = None


def attempt(job: Job) -> float:
    """`Solver.do`, in this process. One team's trouble must not hold up the class."""
    try:
        _OTHER_WORK.get(job.need, work_on)(job.id)
    except StorageError:
        # The clerk meets the same error, and logs it.
        return OUTAGE_SECONDS
    except Exception as error:
        # Its room may have been deleted meanwhile.
        with suppress(StorageError):
            if any(other.id == job.id for other in needed()):
                is_a_bug = not isinstance(error, EXPLAINED)
                _log.warning("A room's work will be tried again. %s", error, exc_info=is_a_bug)
        return RETRY_SECONDS
    return 0


def _write_lightly(connection: object, _record: object) -> None:
    """A solver's work can be done again, so it holds SQLite's lock without waiting for the disk."""
    if isinstance(connection, sqlite3.Connection):
        connection.execute("PRAGMA synchronous = NORMAL")


if __name__ == "__main__":
    sa.event.listen(sa.Engine, "connect", _write_lightly)
    # Only now, because on a busy machine its start would otherwise take many seconds.
    if sys.platform != "win32":
        os.nice(NICENESS)
    # Modules are never freed, and runs are many small objects with no cycles.
    gc.freeze()
    gc.set_threshold(20_000)
    with suppress(BrokenPipeError):
        for line in sys.stdin:
            os.write(sys.stdout.fileno(), f"{attempt(Job(*json.loads(line)))}\n".encode())

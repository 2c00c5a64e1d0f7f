"""The room's work that no browser waits on: deadlines, next rounds, reviews and scores.

What to do is always read from the database and every step can be repeated, so each app process
runs a clerk and none needs to know of the others. The clerk only keeps time and gives out turns.
"""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from ceo_core.common.base import EXPLAINED
from ceo_core.features.classroom.background.preparing import work_on
from ceo_core.features.classroom.background.solvers import OUTAGE_SECONDS, Solver
from ceo_core.features.classroom.background.turns import Job, Need, Turns, needed
from ceo_core.features.classroom.pacing import close_overdue

CHECK_SECONDS = 0.25
"""How often the database is checked for deadlines and for work."""
MOST_CORES = 4
"""A solver holds about 110 MB, and four keep up with the largest room."""
BUSY = 0.5
"""While the server's own process uses this much of a core, the solvers leave it one."""
IDLE_SECONDS = 1800
"""Solvers end when there has been no work for this long."""

_log = logging.getLogger(__name__)


def settle() -> None:
    """Do everything that is due, in this thread. A script calls this where the app has a clerk."""
    close_overdue()
    for job in needed():
        while job.need in (Need.STUDENTS_WAIT, Need.BOTS_WAIT) and work_on(job.id):
            pass


@contextmanager
def on_duty() -> Iterator[None]:
    """Keep a clerk at work in the background."""
    clerk = _Clerk(min(os.cpu_count() or 1, MOST_CORES))
    duties: list[Callable[[], None]] = [partial(clerk.repeat, close_overdue)]
    duties += [partial(clerk.repeat, clerk.look_for_work)]
    duties += [partial(clerk.keep_busy, solver) for solver in clerk.solvers]
    threads = [threading.Thread(target=duty, name="clerk", daemon=True) for duty in duties]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        clerk.stop()
        for thread in threads:
            thread.join(5)


class _Clerk:
    def __init__(self, cores: int) -> None:
        self.solvers = [Solver() for _ in range(cores + 1)]
        self._idle = [*self.solvers]
        self._turns = Turns(cores)
        self._news = threading.Condition()
        self._stopped = threading.Event()
        self._problem = ""
        self._cores, self._used = cores, (time.monotonic(), time.process_time())

    def stop(self) -> None:
        with self._news:
            self._stopped.set()
            self._news.notify_all()
        for solver in self.solvers:
            solver.interrupt()

    def repeat(self, duty: Callable[[], None]) -> None:
        while not self._stopped.is_set():
            try:
                duty()
                self._problem, pause = "", CHECK_SECONDS
            except Exception as error:
                if str(error) != self._problem:
                    self._problem, is_a_bug = str(error), not isinstance(error, EXPLAINED)
                    _log.warning("The classroom's clerk is waiting. %s", error, exc_info=is_a_bug)
                pause = OUTAGE_SECONDS
            self._stopped.wait(pause)

    def look_for_work(self) -> None:
        read_at, jobs = time.monotonic(), needed()
        (then, used), self._used = self._used, (time.monotonic(), time.process_time())
        is_busy = self._used[1] - used > BUSY * (self._used[0] - then)
        with self._news:
            self._turns.cores = max(self._cores - is_busy, 1)
            self._turns.offer(jobs, read_at)
            if jobs:
                self._news.notify_all()

    def keep_busy(self, solver: Solver) -> None:
        while job := self._next_job(solver):
            rest = solver.do(job)
            with self._news:
                self._turns.end(job, rest)
                self._idle.insert(0, solver)
        solver.end()

    def _next_job(self, solver: Solver) -> Job | None:
        """Wait for a turn. The solver that worked last goes first, so few need to start."""
        with self._news:
            while not self._stopped.is_set():
                if self._idle[0] is solver and (job := self._turns.take()):
                    self._idle.remove(solver)
                    self._news.notify_all()
                    return job
                if self._idle == [solver]:
                    # The spare takes a second to start, so it does that before it is called on.
                    with suppress(OSError):
                        solver.start()
                if not self._news.wait(IDLE_SECONDS):
                    solver.end()
        return None

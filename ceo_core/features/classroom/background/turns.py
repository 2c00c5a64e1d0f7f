"""Whose turn it is: the work that rooms need, and how they share the solvers."""

import random
import time
from collections import Counter, deque
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.features.classroom.background.preparing import COUNTS, IS_UNDRAWN
from ceo_core.features.classroom.tables import (
    STAMP,
    baselines,
    plans,
    prepared,
    rooms,
    seats,
    teams,
)
from ceo_core.store.database import database


class Need(IntEnum):
    """Why work is needed, most pressing first."""

    STUDENTS_WAIT = 0
    NEXT_ROUND = 1
    BOTS_WAIT = 2
    REVIEWS = 3
    BASELINES = 4
    REVIEW_PAGE = 5


class Job(NamedTuple):
    """One turn of work. `id` is a team's, or for baselines the room's."""

    id: str
    room: str
    need: int


_HAS_STUDENT = sa.exists().where(seats.c.team == teams.c.id, seats.c.student.is_not(None))
_HAS_PLAN = sa.exists().where(
    plans.c.team == teams.c.id, plans.c.round == teams.c.due, plans.c.role == "ceo"
)
_IS_BEHIND = teams.c.round < teams.c.due
_IS_PREPARED = sa.exists().where(COUNTS, prepared.c.round > teams.c.due)
_NEED = sa.case(
    (_IS_BEHIND & _HAS_STUDENT, Need.STUDENTS_WAIT.value),
    (_IS_BEHIND, Need.BOTS_WAIT.value),
    (IS_UNDRAWN, Need.REVIEW_PAGE.value),
    (((teams.c.due == 0) | _HAS_PLAN) & ~_IS_PREPARED, Need.NEXT_ROUND.value),
    else_=Need.REVIEWS.value,
)
_TEAMS_JOBS = sa.select(teams.c.id, teams.c.room, _NEED).where(
    _IS_BEHIND | IS_UNDRAWN | (teams.c.result.is_(None) & (teams.c.settled != STAMP))
)


_ROOMS_JOBS = sa.select(rooms.c.id, rooms.c.id, sa.literal(Need.BASELINES.value)).where(
    sa.exists().where(teams.c.room == rooms.c.id),
    ~sa.exists().where(baselines.c.room == rooms.c.id, baselines.c.is_done),
)


def needed() -> list[Job]:
    """All the work that there is. At random, so that two app processes seldom pick the same."""
    with database().connect() as connection:
        rows = [*connection.execute(_TEAMS_JOBS).all(), *connection.execute(_ROOMS_JOBS).all()]
    random.shuffle(rows)
    return [*map(Job._make, rows)]


class Turns:
    """Gives out jobs for so many cores, and for one spare solver.

    Waiting students come first. Otherwise the room with the fewest jobs under way is next, and
    then the one whose last turn was longest ago. The spare is for a room whose students wait while
    nothing is being done for them, so they need not wait for another room's job to end.
    """

    def __init__(self, cores: int) -> None:
        self.cores = cores
        self.under_way: set[Job] = set()
        self._queues: dict[str, deque[Job]] = {}
        self._not_before: dict[str, float] = {}

    def offer(self, jobs: Iterable[Job], read_at: float) -> None:
        """Replace the jobs that wait. Those that have ended since they were read are left out."""
        self._not_before = {id: at for id, at in self._not_before.items() if at > read_at}
        held = {*self._not_before, *(job.id for job in self.under_way)}
        queues: dict[str, deque[Job]] = {room: deque() for room in self._queues}
        for job in sorted(jobs, key=lambda job: job.need):
            queue = queues.setdefault(job.room, deque())
            if job.id not in held:
                queue.append(job)
        busy = {job.room for job in self.under_way}
        self._queues = {room: queue for room, queue in queues.items() if queue or room in busy}

    def take(self) -> Job | None:
        """The job to start now, if there is one."""
        firsts = [queue[0] for queue in self._queues.values() if queue]
        if len(self.under_way) >= self.cores:
            served = {job.room for job in self.under_way if job.need == Need.STUDENTS_WAIT}
            firsts = [j for j in firsts if j.need == Need.STUDENTS_WAIT and j.room not in served]
        if not firsts or len(self.under_way) > self.cores:
            return None
        running = Counter(job.room for job in self.under_way)
        job = min(firsts, key=lambda job: (job.need != Need.STUDENTS_WAIT, running[job.room]))
        # The room goes to the back of the line.
        queue = self._queues[job.room] = self._queues.pop(job.room)
        self.under_way.add(queue.popleft())
        return job

    def end(self, job: Job, rest: float = 0) -> None:
        """Note that a job has ended, and is not to be given out again for `rest` seconds."""
        self.under_way.remove(job)
        self._not_before[job.id] = time.monotonic() + rest

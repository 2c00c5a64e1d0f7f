"""How a phone learns that its screen is out of date, without running a page to find out."""

import asyncio
import logging
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import StorageError
from ceo_core.features.classroom.pacing import clock
from ceo_core.features.classroom.tables import rooms, teams
from ceo_core.store.database import database

CHECK_SECONDS = 0.25
SHORTEST_WAIT = 3
"""Seconds. Short, because a server that is told to stop waits for its open requests."""
LONGEST_WAIT = 12
IDLE_ANSWERS_PER_SECOND = 25
"""In a large class each request is held longer, to stay under this rate."""
MOST_WAITING = 5000


class TeamStatus(NamedTuple):
    """A team's revision, or None if it is gone, and its room's timer."""

    revision: int | None
    left: float | None = None
    paused: bool = False
    timer: tuple[float | None, ...] = ()
    """Unlike `left`, this changes only when the teacher changes the timer."""


def read_statuses(team_ids: Collection[str]) -> dict[str, TeamStatus]:
    """The status of each of these teams."""
    query = sa.select(teams.c.id, teams.c.revision, rooms.c.deadline, rooms.c.paused)
    query = query.join(rooms, rooms.c.id == teams.c.room).where(teams.c.id.in_(team_ids))
    with database().connect() as connection:
        rows = connection.execute(query).all()
    found = {id: TeamStatus(revision, *clock(*at), tuple(at)) for id, revision, *at in rows}
    return dict.fromkeys(team_ids, TeamStatus(None)) | found


class StatusWatcher:
    """Holds phones' requests until there is news. One query serves all that wait."""

    def __init__(self) -> None:
        self._waiting: dict[asyncio.Future[TeamStatus | None], tuple[str, int, float]] = {}
        self._watcher: asyncio.Task[None] | None = None

    async def wait(self, team_id: str, seen: int) -> TeamStatus | None:
        """The team's status, once it is past revision `seen`, the timer changes or time is up."""
        if len(self._waiting) >= MOST_WAITING:
            return None
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[TeamStatus | None] = loop.create_future()
        hold = min(max(len(self._waiting) / IDLE_ANSWERS_PER_SECOND, SHORTEST_WAIT), LONGEST_WAIT)
        self._waiting[answer] = (team_id, seen, loop.time() + hold)
        if self._watcher is None or self._watcher.done():
            self._watcher = loop.create_task(self._watch())
        return await answer

    async def _watch(self) -> None:
        statuses: dict[str, TeamStatus] = {}
        while asked := dict(self._waiting):
            before = statuses
            try:
                statuses = await asyncio.to_thread(read_statuses, {id for id, *_ in asked.values()})
            except StorageError as error:
                logging.getLogger(__name__).warning("No news for phones: %s", error)
                statuses = {}
            now = asyncio.get_running_loop().time()
            for answer, (id, seen, until) in asked.items():
                status = statuses.get(id)
                timer = before[id].timer if id in before else status and status.timer
                if not status or (status.revision, status.timer) != (seen, timer) or now > until:
                    del self._waiting[answer]
                    if not answer.done():
                        answer.set_result(status)
            await asyncio.sleep(CHECK_SECONDS)

"""How a phone learns that its screen is out of date, without running a page to find out."""

import asyncio
import logging
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from ceo_core.features.classroom.pacing import clock
from ceo_core.features.classroom.tables import rooms, teams
from ceo_core.store.database import database

BEAT = 0.25
SHORTEST_WAIT = 3
"""Seconds. Short, because a server that is told to stop waits for its open requests."""
LONGEST_WAIT = 12
IDLE_ANSWERS = 25
"""A second. In a large class each request is held longer, to stay under this."""
MOST_WAITING = 5000


class Pulse(NamedTuple):
    """A team's revision, or None if it is gone, and its room's timer."""

    revision: int | None
    left: float | None = None
    paused: bool = False
    timer: tuple[float | None, ...] = ()
    """Unlike `left`, this changes only when the teacher changes the timer."""


def read_pulses(team_ids: Collection[str]) -> dict[str, Pulse]:
    """The pulse of each of these teams."""
    query = sa.select(teams.c.id, teams.c.revision, rooms.c.deadline, rooms.c.paused)
    query = query.join(rooms, rooms.c.id == teams.c.room).where(teams.c.id.in_(team_ids))
    with database().connect() as connection:
        rows = connection.execute(query).all()
    found = {id: Pulse(revision, *clock(*timer), tuple(timer)) for id, revision, *timer in rows}
    return dict.fromkeys(team_ids, Pulse(None)) | found


class Listeners:
    """Everyone who waits in this process, served by one query a beat."""

    def __init__(self) -> None:
        self._waiting: dict[asyncio.Future[Pulse | None], tuple[str, int, float]] = {}
        self._watcher: asyncio.Task[None] | None = None

    async def wait(self, team_id: str, seen: int) -> Pulse | None:
        """The team's pulse, once it is past revision `seen`, the timer changes or time is up."""
        if len(self._waiting) >= MOST_WAITING:
            return None
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[Pulse | None] = loop.create_future()
        hold = min(max(len(self._waiting) / IDLE_ANSWERS, SHORTEST_WAIT), LONGEST_WAIT)
        self._waiting[answer] = (team_id, seen, loop.time() + hold)
        if self._watcher is None or self._watcher.done():
            self._watcher = loop.create_task(self._watch())
        return await answer

    async def _watch(self) -> None:
        pulses: dict[str, Pulse] = {}
        while asked := dict(self._waiting):
            before = pulses
            try:
                pulses = await asyncio.to_thread(read_pulses, {id for id, *_ in asked.values()})
            except DBAPIError as error:
                logging.getLogger(__name__).warning("No pulse: %s", error.orig)
                pulses = {}
            now = asyncio.get_running_loop().time()
            for answer, (id, seen, until) in asked.items():
                pulse = pulses.get(id)
                same = pulse and (pulse.revision, pulse.timer) == (
                    seen,
                    before.get(id, pulse).timer,
                )
                if not same or now > until:
                    del self._waiting[answer]
                    if not answer.done():
                        answer.set_result(pulse)
            await asyncio.sleep(BEAT)

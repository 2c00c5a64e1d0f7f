"""How a phone learns that its screen is out of date, at next to no cost while it is not."""

import asyncio
import logging
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import BadInput, StorageError
from ceo_core.features.classroom.extensions import OWN_TIMER
from ceo_core.features.classroom.tables import rooms, teams
from ceo_core.store.database import database

CHECK_SECONDS = 0.25
SHORTEST_WAIT = 3
"""Seconds. Short, because a server that is told to stop waits for its open requests."""
LONGEST_WAIT = 25
IDLE_ANSWERS_PER_SECOND = 15
"""In a large class each request is held longer, to stay near this rate."""
MOST_WAITING = 10_000


class Status(NamedTuple):
    """All that can put a team's screens out of date. A phone sends back the one that it shows."""

    team: str
    revision: int
    deadline: float | None
    paused: float | None

    def __str__(self) -> str:
        return "_".join("" if part is None else str(part) for part in self)

    @classmethod
    def read(cls, text: str) -> "Status":
        """The status that was written as this text."""
        try:
            team, revision, *timer = text[:200].split("_")
            deadline, paused = (float(part) if part else None for part in timer)
            return cls(team, int(revision), deadline, paused)
        except ValueError:
            raise BadInput("Say which screen was seen.") from None


_CODES = rooms.c.code.in_(sa.bindparam("codes", expanding=True))
_TIMER = rooms.c.deadline, rooms.c.paused
_BOTH = teams.join(rooms, rooms.c.id == teams.c.room)
_TEAMS = sa.select(teams.c.id, teams.c.revision, *OWN_TIMER).select_from(_BOTH).where(_CODES)
_TOTALS = (
    sa.select(rooms.c.code, sa.func.count(), sa.func.sum(teams.c.revision), *_TIMER)
    .select_from(_BOTH)
    .where(_CODES)
    .group_by(rooms.c.code, *_TIMER)
)


def read_statuses(codes: Collection[str]) -> dict[str, Status]:
    """The status of each team in the rooms that have these codes."""
    with database().connect() as connection:
        return {row[0]: Status(*row) for row in connection.execute(_TEAMS, {"codes": [*codes]})}


class Watcher:
    """Holds phones' requests until there is news. One look at the rooms serves all that wait."""

    def __init__(self) -> None:
        self._waiting: dict[asyncio.Future[Status | None], tuple[str, Status, float]] = {}
        self._task: asyncio.Task[None] | None = None
        self._totals: set[object] = set()
        self._statuses: dict[str, Status] = {}

    async def wait(self, code: str, seen: Status) -> Status | None:
        """A team's status, once it is not the one `seen` or time is up. None if it is gone."""
        if len(self._waiting) >= MOST_WAITING:
            raise StorageError("The server is full. Trying again.")
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[Status | None] = loop.create_future()
        hold = min(max(len(self._waiting) / IDLE_ANSWERS_PER_SECOND, SHORTEST_WAIT), LONGEST_WAIT)
        self._waiting[answer] = (code, seen, loop.time() + hold)
        if self._task is None or self._task.done():
            self._task = loop.create_task(self._watch())
        return await answer

    async def _watch(self) -> None:
        while asked := dict(self._waiting):
            failure = None
            try:
                await asyncio.to_thread(self._look, asked.values())
            except Exception as error:
                logging.getLogger(__name__).warning("No news for phones: %s", error)
                failure = str(error) if isinstance(error, StorageError) else "There is no news."
            now = asyncio.get_running_loop().time()
            for answer, (_, seen, until) in asked.items():
                status = self._statuses.get(seen.team)
                if failure or status != seen or now > until:
                    del self._waiting[answer]
                    if failure and not answer.done():
                        answer.set_exception(StorageError(failure))
                    elif not answer.done():
                        answer.set_result(status)
            await asyncio.sleep(CHECK_SECONDS)

    def _look(self, asked: Collection[tuple[str, Status, float]]) -> None:
        """Read one row for each room, and the teams only if there may be news."""
        codes = [*{code for code, *_ in asked}]
        with database().connect() as connection:
            totals: set[object] = set(connection.execute(_TOTALS, {"codes": codes}))
        if totals != self._totals or any(self._statuses.get(s.team) != s for _, s, _ in asked):
            self._totals, self._statuses = totals, read_statuses(codes)

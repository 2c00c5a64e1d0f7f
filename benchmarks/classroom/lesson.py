"""One class, from its lobby to its debrief."""

import asyncio
import random
import time
from collections.abc import Awaitable, Iterable
from contextlib import AsyncExitStack, suppress
from typing import Self

from benchmarks.classroom.apps import App, Room, Student
from ceo_core import Plan
from ceo_core.engine.vocabulary import Allocation
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.tree import choices
from tests.support.socket_tab import PATIENCE, client, host_headers

JOINS_PER_SECOND = 20
WORDS = "I trust the CFO's figures more than the CTO's trial, so I move only part of the way."


def p95(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[int(0.95 * (len(ordered) - 1) + 0.5)]


async def seconds(since: float, event: Awaitable[object]) -> float:
    await event
    return time.monotonic() - since


class Player:
    """A student who moves each share by up to eight points, and bets and buys studies at random."""

    def __init__(self, name: str, page: Student, scenario: Scenario) -> None:
        self.name, self.page, self._scenario = name, page, scenario
        self.sent: list[Allocation] = []
        self._dice, self._bets = random.Random(name), frozenset[str]()

    async def decide(self, round: int, think: float, spread: float) -> float:
        """The seconds to the slowest acknowledgement, of the plan or of a study."""
        dice, scenario, opened = self._dice, self._scenario, time.monotonic()
        now, study, waits = self.sent[-1] if self.sent else scenario.start, None, []
        if (offered := scenario.open_studies(round, ())) and dice.random() < 0.5:
            study = dice.choice(offered).id
            due = opened + dice.uniform(0, think)
            waits.append(await self._tap(due, round, Plan(now, study=study)))
        # The plan is made in the time for thinking, so that this process is light when it counts.
        await asyncio.sleep(opened + dice.uniform(0, think / 2) - time.monotonic())
        wanted = {r: {u: x + dice.uniform(-8, 8) for u, x in now[r].items()} for r in now}
        bets = dice.choice([*choices(scenario, round, self._bets)])
        plan = Plan(scenario.limits.nearest_whole(now, wanted), WORDS, bets=tuple(bets))
        waits.append(await self._tap(opened + think + dice.uniform(0, spread), round, plan, study))
        self.sent.append(plan.allocation)
        self._bets |= bets
        return max(waits)

    async def _tap(self, due: float, round: int, plan: Plan, bought: str | None = None) -> float:
        await asyncio.sleep(due - time.monotonic())
        # From when the tap was due, so that a slow client cannot flatter the server.
        return await seconds(due, self.page.hand_in(round, plan, bought))


class Lesson(AsyncExitStack):
    """On entry the teacher's screens are open and everyone has joined. Times are in seconds."""

    def __init__(self, app: App, room: Room, scenario: Scenario, students: int) -> None:
        super().__init__()
        self.app, self.room, self.scenario, self._students = app, room, scenario, students
        self.acknowledged: list[float] = []
        """The p95 of each round."""
        self.opened: list[list[float]] = []
        """For each round, each student's wait since the last plan of the one before."""
        self.debrief = 0.0

    async def __aenter__(self) -> Self:
        app, http = self.app, await self.enter_async_context(client())
        host = f"room={self.room.id}", await host_headers(http, app.url, app.key)
        self._console = await app.tab(http, app.url, "console", *host).open()
        self._projector = await app.tab(http, app.url, "projector", *host).open()
        self.push_async_callback(self._console.close)
        self.push_async_callback(self._projector.close)
        await self._console.sees("The lobby")

        async def join(number: int) -> Player:
            await asyncio.sleep(number / JOINS_PER_SECOND)
            player = Player(f"S{number}", app.student(http, app, self.room), self.scenario)
            await player.page.join(player.name)
            self.push_async_callback(player.page.leave)
            return player

        self.players = await asyncio.gather(*map(join, range(self._students)))
        return self

    async def play(self, think: float, spread: float) -> None:
        """Every round: so many seconds of reading, and then so many in which the plans come."""
        for round in range(1, self.scenario.rounds + 1):
            self.opened.append(await self.sees(round, await self.close(round - 1)))
            waits = await asyncio.gather(*(p.decide(round, think, spread) for p in self.players))
            self.acknowledged.append(p95(waits))
        closed = await self.close(self.scenario.rounds)
        self.debrief = await seconds(closed, self._projector.sees("So what happened?"))

    async def close(self, round: int) -> float:
        """Close a round as soon as the console lets the teacher, and say when they set out to."""
        began, label = time.monotonic(), f"Close round {round}" if round else "Start round 1"
        # Left alone it counts the plans every two seconds, which would give the server a start.
        await self._console.sees("")
        async with asyncio.timeout(PATIENCE):
            while True:
                await self._console.rerun()
                await self._console.sees(f"Round {round} of" if round else "The lobby")
                # That may have been the end of a timed run, which began before the last plan.
                with suppress(LookupError):
                    self._console.find("button", label=label, disabled=False)
                    await self._console.press(label)
                    return began
                await asyncio.sleep(0.2)

    async def sees(self, round: int, since: float) -> list[float]:
        """Each student's wait for a round's screen."""
        return await asyncio.gather(
            *(seconds(since, p.page.sees_round(round)) for p in self.players)
        )

    def lost(self) -> int:
        """The plans that were acknowledged and are not in the runs."""
        played = self.app.played(self.room)
        pairs = (zip(player.sent, played[player.name], strict=True) for player in self.players)
        return sum(sent != kept for each in pairs for sent, kept in each)

"""Many small jobs for the event loop, done in a thread that takes turns with it.

When a round closes, a whole class's screens are wanted at once. If a thread draws while the loop
sends, they pass the interpreter's lock to and fro at every query and write, which is slow.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Generic, TypeVar

TURN_SECONDS = 0.1

Result = TypeVar("Result")


class Relay(Generic[Result]):
    """Does jobs in the order that they came."""

    def __init__(self, threads: Executor) -> None:
        self._threads = threads
        self._waiting: deque[tuple[Callable[[], Result], asyncio.Future[Result]]] = deque()
        self._task: asyncio.Task[None] | None = None

    async def do(self, job: Callable[[], Result]) -> Result:
        """What the job returns or raises."""
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[Result] = loop.create_future()
        self._waiting.append((job, answer))
        if self._task is None or self._task.done():
            self._task = loop.create_task(self._alternate())
        # A caller that gives up must not cancel an answer that the thread is about to give.
        return await asyncio.shield(answer)

    async def _alternate(self) -> None:
        while self._waiting:
            for give in await asyncio.get_running_loop().run_in_executor(self._threads, self._turn):
                give()
            # The answers are sent before the next turn starts.
            await asyncio.sleep(0.001)

    def _turn(self) -> list[Callable[[], None]]:
        until = time.monotonic() + TURN_SECONDS
        done: list[Callable[[], None]] = []
        while self._waiting and time.monotonic() < until:
            job, answer = self._waiting.popleft()
            try:
                done.append(partial(answer.set_result, job()))
            except Exception as error:
                done.append(partial(answer.set_exception, error))
        return done

"""Does a batch's jobs. One driver holds a batch at a time, whichever process it is in.

Each call is stored the moment it is answered. A job is deterministic apart from its calls, so an
interrupted one is played again from them at no cost.
"""

import logging
import secrets
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from ceo_core.common.base import BadInput, ProviderError, StorageError
from ceo_core.engine.players.decision import Ask
from ceo_core.llm.call import Call, Model, Request
from ceo_core.llm.gateway import can_route
from ceo_core.runs.batches.batch import Batch, Progress, Spend, held_keys, load_batch
from ceo_core.runs.batches.limiter import BatchStopping, CallLimiter, CallLimits
from ceo_core.store.batches import claim, renew
from ceo_core.store.calls import remembering

J = TypeVar("J")
Watch = Callable[[Progress], None]

_TICK = 0.5
_GRACE = 15
"""Seconds that Ctrl-C waits for the calls under way."""
_TRIES = 5
"""Times that one job is tried, each with the client's own retries."""
_STORAGE_WAIT = 2
"""Seconds between tries to store how a batch in the background ended."""
_STOPPED = "Stopped. Every answered call is kept."


class Driver(ABC, Generic[J]):
    """One start of a batch. A feature says what the jobs are and how to play one."""

    def __init__(self, id: str, limits: CallLimits, total: int) -> None:
        held_keys[id] = held_keys.get(id, {}) | dict(limits.keys)
        self.id, self.limits, self.total = id, replace(limits, keys=held_keys[id]), total
        self._token = secrets.token_hex(8)
        self._failures: dict[object, str] = {}
        # Jobs need the GIL. Dozens of threads taking turns at it would hold up the threads that
        # only have a reply to store, so one computes at a time.
        self._computing = threading.Lock()
        self._saving = threading.Lock()
        self._storage_error: StorageError | None = None
        self._ended = threading.Event()

    @abstractmethod
    def work_left(self) -> tuple[list[J], Spend]:
        """The jobs to play, and what the stored calls have cost."""

    @abstractmethod
    def model_of(self, job: J) -> Model | None:
        """The model that a job asks, if any."""

    @abstractmethod
    def play(self, job: J) -> None:
        """Do a job, asking through `asker`. After a `ProviderError` it is tried again."""

    def culprit(self, job: J) -> object:
        """Whose fault a job's `BadInput` is. The note on a failed batch has one line for each."""
        return None

    def threads(self) -> int:
        """How many jobs are under way at once."""
        # Spare threads prepare and score jobs while the others wait for replies.
        asks = any(self.model_of(job) for job, _ in self._queue)
        return 2 * self.limits.concurrency if asks else 1

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Lets other jobs compute while this one waits."""
        self._computing.release()
        try:
            yield
        finally:
            self._computing.acquire()

    def share_done(self) -> float:
        """How much of this start's work is done, for the time left."""
        return 1 - self._left / max(self._at_start, 1)

    def asker(self, owner: str, sample: str = "", calls_left: float = 1) -> Ask:
        """Asks within the limits, and stores each answer as `remembering` does."""
        limited = partial(self._limiter.ask, calls_left=calls_left)

        def ask(request: Request) -> Call:
            with self.waiting():
                return remembering(owner, limited, sample)(request)

        return ask

    def drive(self, watch: Watch | None = None) -> Batch:
        """Play what is left. If another driver holds the batch, wait for that one first."""
        while not self._claim():
            if watch:
                watch(load_batch(self.id).progress)
            time.sleep(_TICK)
        try:
            self._run(watch)
        finally:
            self._release()
        if self._storage_error and self._left:
            raise self._storage_error
        return load_batch(self.id)

    def launch(self) -> None:
        """Play in the background, unless the batch is running, until the process ends."""

        def run() -> None:
            self._run(None)
            if self._storage_error:
                logging.getLogger(__name__).warning("Batch %s: %s", self.id, self._storage_error)
            while True:
                with suppress(StorageError):
                    return self._release()
                time.sleep(_STORAGE_WAIT)

        if self._claim():
            threading.Thread(target=run, daemon=True).start()

    def _claim(self) -> bool:
        if not claim(self.id, self._token):
            return False
        (jobs, spend), earlier = self.work_left(), load_batch(self.id).progress
        # Answers are counted from the stored calls. Only the progress knows of the other requests.
        spend = spend.add(
            requests=max(earlier.spend.requests, spend.calls),
            counted_dollars=max(earlier.spend.counted_dollars, spend.dollars),
        )
        self._limiter = CallLimiter(
            self.limits, earlier.model_copy(update={"spend": spend}), self._save
        )
        self._queue = deque((job, 1) for job in jobs)
        self._left = self._at_start = len(jobs)
        self._began = time.monotonic()
        return True

    def _run(self, watch: Watch | None) -> None:
        threading.Thread(target=self._run_workers, daemon=True).start()
        try:
            self._supervise(watch, until=float("inf"))
        except KeyboardInterrupt:
            self._limiter.close("stopped", _STOPPED)
            self._supervise(watch, until=time.monotonic() + _GRACE)
            raise
        finally:
            self._limiter.close("failed", " ".join(dict.fromkeys(self._failures.values())))

    def _supervise(self, watch: Watch | None, until: float) -> None:
        while not self._ended.is_set() and time.monotonic() < until:
            with self._stopping_on_errors():
                self._save()
                if load_batch(self.id).stopping:
                    self._limiter.close("stopped", _STOPPED)
            if watch:
                watch(self._progress())
            self._ended.wait(_TICK)

    def _save(self) -> None:
        """Store the progress and keep the batch, or raise `BatchStopping`."""
        # One thread at a time, so that an older count never replaces a newer one.
        with self._saving, self._stopping_on_errors():
            if not self._storage_error and renew(
                self.id, self._token, self._progress().model_dump_json()
            ):
                return
        self._limiter.close("stopped", _STOPPED)
        raise BatchStopping

    def _release(self) -> None:
        if not self._left:
            held_keys.pop(self.id, None)
        with self._saving:
            renew(self.id, self._token, self._progress(ended=True).model_dump_json(), release=True)
            # A call that is still under way after Ctrl-C must not take the batch back.
            self._token = secrets.token_hex(8)

    @contextmanager
    def _stopping_on_errors(self) -> Iterator[None]:
        try:
            yield
        except BatchStopping:
            return
        except StorageError as error:
            self._storage_error = error
            self._limiter.close("failed", str(error))
        except Exception:
            logging.getLogger(__name__).exception("Batch %s stopped", self.id)
            self._limiter.close("failed", "Something went wrong inside; the log has the details.")

    def _progress(self, *, ended: bool = False) -> Progress:
        state, note = self._limiter.closed or ("running", "")
        if ended and not self._left:
            state, note = "finished", ""
        share, seconds = self.share_done(), time.monotonic() - self._began
        return Progress(
            state=state if ended else "running",
            note=note,
            done=self.total - self._left,
            total=self.total,
            spend=self._limiter.spend,
            max_spend=self.limits.max_spend,
            max_calls=self.limits.max_calls,
            timeout=self.limits.timeout,
            concurrency=self.limits.concurrency,
            answered_by=self._limiter.answered_by,
            seconds_left=seconds * (1 - share) / share if share and not ended else None,
        )

    def _run_workers(self) -> None:
        try:
            model_ids = {model.id for job, _ in self._queue if (model := self.model_of(job))}
            # This loads the client, which takes several times as long beside busy threads.
            for model_id in model_ids:
                can_route(model_id)
            self._began = time.monotonic()
            threads = min(self.threads(), self._left)
            workers = self._started(threads)
            for worker in workers:
                while worker.is_alive() and not self._is_ending(threads):
                    worker.join(_TICK)
            # The last jobs begin early, and the longest go first. Otherwise those would end the
            # batch alone, one call after another, with room for many more.
            self._limiter.longest_first = True
            for worker in workers + self._started(min(threads, len(self._queue))):
                worker.join()
        finally:
            self._ended.set()

    def _started(self, threads: int) -> list[threading.Thread]:
        workers = [threading.Thread(target=self._work, daemon=True) for _ in range(threads)]
        for worker in workers:
            worker.start()
        return workers

    def _is_ending(self, threads: int) -> bool:
        """Not if a cap may come first, which would leave all the last jobs half done."""
        is_near = self.limits.concurrency > 1 and threads > 1 and len(self._queue) <= threads
        return is_near and self._limiter.leaves_room_after(self.share_done())

    def _work(self) -> None:
        with self._stopping_on_errors():
            while True:
                with self._computing:
                    if self._limiter.closed or not self._queue:
                        return
                    self._try(*self._queue.popleft())

    def _try(self, job: J, tries: int) -> None:
        model = self.model_of(job)
        if model and self._limiter.gave_up_on(model):
            return
        try:
            self.play(job)
            self._left -= 1
        except BadInput as error:
            # One damaged job does not stop the others.
            self._failures[self.culprit(job)] = str(error)
        except ProviderError as error:
            self._failures[model] = str(error)
            if tries < _TRIES:
                self._queue.append((job, tries + 1))

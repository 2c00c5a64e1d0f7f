"""Plays a batch's runs. One driver holds a batch at a time, whichever process it is in.

A run is stored when it begins and when it ends, and each call the moment it is answered. The
engine is deterministic, so an interrupted run is played again from its stored calls at no cost.
"""

import logging
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable

from ceo_core.common.base import BadInput, ProviderError
from ceo_core.engine import game
from ceo_core.engine.players.player import Player
from ceo_core.features.lab import batch_store
from ceo_core.features.lab.batch import Batch, Progress, load_batch, load_design, work_left
from ceo_core.features.lab.design import Design, Job
from ceo_core.features.lab.results import result_of
from ceo_core.features.lab.throttle import Closed, Pace, Throttle
from ceo_core.llm.call import Call, Request
from ceo_core.llm.gateway import can_route
from ceo_core.store.calls import remembering
from ceo_core.store.runs import change_run

Watch = Callable[[Progress], None]

_TICK = 0.5
_GRACE = 15
"""Seconds that Ctrl-C waits for the calls under way."""
_TRIES = 5
"""Times that one run is tried, each with the client's own retries."""
_STOPPED = "Stopped. Every answered call is kept."


def drive_batch(id: str, pace: Pace | None = None, watch: Watch | None = None) -> Batch:
    """Play what is left of a batch, or wait for the driver that is already playing it."""
    pace, design, token = pace or Pace(), load_design(id), secrets.token_hex(8)
    _check(design, pace)
    while not batch_store.claim(id, token):
        if watch:
            watch(load_batch(id).progress)
        time.sleep(_TICK)
    _Driver(id, design, pace, token).drive(watch)
    return load_batch(id)


def launch_batch(id: str, pace: Pace) -> None:
    """Play a batch in the background, unless it is running. It goes on until the process ends."""
    design, token = load_design(id), secrets.token_hex(8)
    _check(design, pace)
    if batch_store.claim(id, token):
        threading.Thread(target=_Driver(id, design, pace, token).drive, daemon=True).start()


def _check(design: Design, pace: Pace) -> None:
    pace.check(design)
    if design.versions != game.VERSIONS:
        raise BadInput("This batch was begun with another prompt or scorer. Start a new one.")


class _Driver:
    def __init__(self, id: str, design: Design, pace: Pace, token: str) -> None:
        self.id, self.design, self.pace, self.token = id, design, pace, token
        jobs, spend, _ = work_left(id, design)
        self.queue = deque((job, 1) for job in jobs)
        self.throttle = Throttle(pace, spend)
        self.total = load_batch(id).progress.total
        self.left = len(jobs)
        self.models = {job.ceo.model.id for job in jobs if job.ceo.model}
        self.began, self.rounds_played = time.monotonic(), 0
        self.rounds_due = sum(job.scenario.rounds for job in jobs if self.takes_time(job))
        self.failures: dict[Player, str] = {}
        # The engine needs the GIL. Dozens of threads taking turns at it would hold up the threads
        # that only have a reply to store, so one computes at a time.
        self.engine = threading.Lock()
        # Spare threads prepare and score runs while every slot has a call out.
        self.threads = min(2 * pace.concurrency if self.models else 1, len(jobs))
        self.ended = threading.Event()

    def takes_time(self, job: Job) -> bool:
        """Whether a job counts towards the time left. Beside a model's, a script's does not."""
        return bool(job.ceo.model or not self.models)

    def drive(self, watch: Watch | None = None) -> None:
        threading.Thread(target=self.lead, daemon=True).start()
        try:
            self.supervise(watch, until=float("inf"))
        except KeyboardInterrupt:
            self.throttle.close("stopped", _STOPPED)
            self.supervise(watch, until=time.monotonic() + _GRACE)
            raise
        finally:
            self.throttle.close("failed", " ".join(dict.fromkeys(self.failures.values())))
            batch_store.renew(
                self.id, self.token, self.progress(ended=True).model_dump_json(), release=True
            )

    def supervise(self, watch: Watch | None, until: float) -> None:
        while not self.ended.is_set() and time.monotonic() < until:
            progress = self.progress()
            held = batch_store.renew(self.id, self.token, progress.model_dump_json())
            if not held or load_batch(self.id).stopping:
                self.throttle.close("stopped", _STOPPED)
            if watch:
                watch(progress)
            self.ended.wait(_TICK)

    def progress(self, *, ended: bool = False) -> Progress:
        now = Progress(
            state="running",
            done=self.total - self.left,
            total=self.total,
            spend=self.throttle.spend,
            max_spend=self.pace.max_spend,
            max_calls=self.pace.max_calls,
        )
        if ended:
            state, note = (self.left and self.throttle.closed) or ("finished", "")
            return now.model_copy(update={"state": state, "note": note})
        played, spent = self.rounds_played, time.monotonic() - self.began
        left = spent * (self.rounds_due - played) / played if played else None
        note = self.throttle.closed[1] if self.throttle.closed else ""
        return now.model_copy(update={"seconds_left": left, "note": note})

    def lead(self) -> None:
        try:
            # This loads the client, which takes several times as long beside busy threads.
            for model_id in self.models:
                can_route(model_id)
            self.began = time.monotonic()
            workers = [threading.Thread(target=self.work, daemon=True) for _ in range(self.threads)]
            for worker in workers:
                worker.start()
            for worker in workers:
                worker.join()
        finally:
            self.ended.set()

    def work(self) -> None:
        try:
            while True:
                with self.engine:
                    if self.throttle.closed or not self.queue:
                        return
                    job, tries = self.queue.popleft()
                    if not (job.ceo.model and self.throttle.gave_up_on(job.ceo.model)):
                        self.play(job, tries)
        except Closed:
            return
        except Exception:
            logging.getLogger(__name__).exception("Batch %s stopped", self.id)
            self.throttle.close("failed", "Something went wrong inside; the log has the details.")

    def play(self, job: Job, tries: int) -> None:
        run = job.start(self.id)
        batch_store.begin_run(self.id, run)

        def ask(request: Request) -> Call:
            self.engine.release()
            try:
                return remembering(run.id, self.throttle.ask)(request)
            finally:
                self.engine.acquire()

        played = run
        try:
            while not played.is_played_out:
                played = game.brief(played)
                # Reviewed as it goes: runs that began together would otherwise all be scored at
                # the same moment, with no call out meanwhile.
                played = game.review(game.advance(played, game.decide(played, ask)))
                self.rounds_played += self.takes_time(job)
        except ProviderError as error:
            self.rounds_played -= len(played.rounds)
            self.failures[job.ceo] = str(error)
            if tries < _TRIES:
                self.queue.append((job, tries + 1))
            return
        played = game.score(played)
        change_run(run.id, lambda _: played)
        baseline = job.ceo in self.design.baselines
        result = result_of(
            played, self.id, repeat=job.repeat, baseline=baseline, twins=self.design.twins
        )
        batch_store.finish_run(run.id, result.model_dump_json())
        self.left -= 1

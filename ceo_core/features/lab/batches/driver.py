"""Plays the runs of one of the lab's batches. A run is stored when it begins and when it ends."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial

from ceo_core.common.base import BadInput, ProviderError
from ceo_core.common.digests import digest
from ceo_core.engine import game
from ceo_core.engine.game import HandedIn
from ceo_core.engine.players.decision import CeoFunction, ask_function
from ceo_core.engine.players.player import Player
from ceo_core.engine.run import Run
from ceo_core.engine.seats import Answer
from ceo_core.features.lab.batches import batch_store
from ceo_core.features.lab.batches.batch import reusable, work_left
from ceo_core.features.lab.batches.measures import lean
from ceo_core.features.lab.batches.results import Result, result_of
from ceo_core.features.lab.functions.calling import Function, FunctionFailed
from ceo_core.features.lab.planning.design import Design, Job
from ceo_core.llm.call import Model
from ceo_core.runs.batches.batch import Spend, load_batch
from ceo_core.runs.batches.driver import Driver
from ceo_core.runs.batches.limiter import CallLimits
from ceo_core.store.runs import change_run, load_run

_MOST_RAISED = 3
"""Failed runs after which a function is left for a resume. Its own calls may cost money."""


class LabDriver(Driver[Job]):
    """One start of a batch of runs."""

    def __init__(
        self, id: str, limits: CallLimits, functions: Mapping[Player, Function] = {}
    ) -> None:
        super().__init__(id, limits, load_batch(id).progress.total)
        self.design, self.work_done = batch_store.load_design(id), 0
        limits.check(self.design.models)
        if not self.design.is_current:
            raise BadInput(
                f"Batch {id} is from an earlier release. {self.design.why_it_cannot_resume}"
            )
        if any(ceo.kind == "function" and ceo not in functions for ceo in self.design.ceos):
            raise BadInput(
                "This batch has a function as a CEO, and a page loads no code. To go on, run the "
                "command or the script that began it."
            )
        self.functions = functions
        self._raised: defaultdict[Player, list[str]] = defaultdict(list)
        self._processes = threading.Semaphore(limits.concurrency)
        # Apart from the jobs, so that no run's next call waits for another's review.
        self._scorer = ThreadPoolExecutor(1)

    def work_left(self) -> tuple[list[Job], Spend]:
        jobs, spend, _ = work_left(self.id, self.design)
        self.paid = {} if self.design.fresh else reusable(jobs, self.id)
        # Copies go first, so that no cap or outage keeps them out of the results.
        copies = [job for job in jobs if self.paid and job.cell in self.paid]
        jobs = [job for job in jobs if not (self.paid and job.cell in self.paid)]
        self.has_models = any(job.models for job in jobs)
        self.work_due = sum(self.work_in(job, job.scenario.rounds) for job in jobs)
        return copies + jobs, spend

    def model_of(self, job: Job) -> Model | None:
        return None if self.paid and job.cell in self.paid else next(iter(job.models), None)

    def work_in(self, job: Job, rounds: int) -> int:
        """What a job's first rounds count towards the time left. One with a study on offer counts
        twice. Beside a model's, a script's count nothing."""
        if self.has_models and not job.models:
            return 0
        return rounds + sum(round <= rounds for round in job.study_rounds)

    def share_done(self) -> float:
        return self.work_done / max(self.work_due, 1)

    def culprit(self, job: Job) -> Player:
        return job.ceo

    def threads(self) -> int:
        return max(super().threads(), self.limits.concurrency if self.functions else 1)

    def play(self, job: Job) -> None:
        if self._reuse(job):
            return
        run = job.start(self.id)
        batch_store.begin_run(self.id, run)
        with self._in_the_seat(job) as handed_in:
            played = self._played_out(job, run, handed_in)
        with self.waiting():
            scored = self._scorer.submit(game.score, played).result()
        change_run(run.id, lambda _: scored)
        result = result_for(self.design, job, scored, self.id)
        batch_store.finish_run(run.id, result.model_dump_json(), job.cell)

    def _played_out(self, job: Job, run: Run, handed_in: Callable[[Run], HandedIn]) -> Run:
        total = job.scenario.rounds
        try:
            while (done := len(run.rounds)) < total:
                calls_left = (total - done) * (len(run.calls) + 1) / (done + 1)
                run = game.step(run, self.asker(run.id, calls_left=calls_left), handed_in(run))
                if len(run.rounds) > done:
                    # Into the scorer's cache, so that little is left to do after the last call.
                    self._scorer.submit(game.review, run)
                    self.work_done += self.work_in(job, done + 1) - self.work_in(job, done)
        except ProviderError:
            self.work_done -= self.work_in(job, len(run.rounds))
            raise
        return run

    @contextmanager
    def _in_the_seat(self, job: Job) -> Iterator[Callable[[Run], HandedIn]]:
        """What the job's function hands in, if it has one. Any other CEO answers by itself."""
        if job.ceo.kind != "function":
            yield lambda _: game.NOTHING_IN
            return
        failures = self._raised[job.ceo]
        if len(failures) >= _MOST_RAISED:
            raise BadInput(failures[0])
        round = 1

        def handed_in(function: CeoFunction, run: Run) -> HandedIn:
            nonlocal round
            if not run.turn:
                return game.NOTHING_IN
            round = run.turn.briefing.round
            with self.waiting():
                reply = ask_function(function, run.turn.briefing, run.turn.draft)
            return HandedIn(Answer(job.ceo, reply))

        try:
            with ExitStack() as held:
                with self.waiting():
                    held.enter_context(self._processes)
                    function = held.enter_context(self.functions[job.ceo].started())
                yield partial(handed_in, function)
                with self.waiting():
                    held.close()
        except FunctionFailed as error:
            failures.append(
                f"The function {self.design.name_of(job.ceo)} failed in round {round} of "
                f"{job.scenario.id}, seed {job.seed}. {error} Every finished run is kept."
            )
            raise BadInput(failures[0]) from None

    def _reuse(self, job: Job) -> bool:
        """Copy another batch's run of this job, so that deleting that batch harms no other."""
        if (paid := self.paid.pop(job.cell, None)) is None:
            return False
        try:
            run = load_run(paid.run).model_copy(update={"id": job.run_id(self.id)})
        except BadInput:
            # It was deleted meanwhile, or is damaged.
            return False
        batch_store.begin_run(self.id, run)
        change_run(run.id, lambda begun: begun if begun.scores else run)
        own = {
            "run": run.id,
            "batch": self.id,
            "reused_from": paid.origin if paid.origin != run.id else None,
            "ceo": self.design.name_of(job.ceo),
            "baseline": job.ceo in self.design.baselines,
            "lean": lean(run) if self.design.twins and run.scenario.twin else None,
        }
        batch_store.finish_run(run.id, paid.model_copy(update=own).model_dump_json(), job.cell)
        return True


def result_for(design: Design, job: Job, run: Run, batch: str) -> Result:
    """The row for a job's finished run."""
    baseline = job.ceo in design.baselines
    result = result_of(run, batch, repeat=job.repeat, baseline=baseline, twins=design.twins)
    # A run's id does not tell two machines' samples apart, but the moment that it began does.
    began = run.created.timestamp() if job.models or not job.ceo.is_built_in else None
    sample = digest(job.run_id(""), result.protocol["scenario"], run.prompts, result.scorer, began)
    return result.model_copy(update={"ceo": design.name_of(job.ceo), "sample": sample})

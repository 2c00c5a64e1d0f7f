"""Plays the runs of one of the lab's batches. A run is stored when it begins and when it ends."""

from ceo_core.common.base import BadInput, ProviderError
from ceo_core.engine import game
from ceo_core.features.lab import batch_store
from ceo_core.features.lab.batch import work_left
from ceo_core.features.lab.design import Job
from ceo_core.features.lab.results import result_of
from ceo_core.llm.call import Model
from ceo_core.runs.batches.batch import Spend, load_batch
from ceo_core.runs.batches.driver import Driver
from ceo_core.runs.batches.limiter import CallLimits
from ceo_core.store.runs import change_run


class LabDriver(Driver[Job]):
    """One start of a batch of runs."""

    def __init__(self, id: str, limits: CallLimits) -> None:
        super().__init__(id, limits, load_batch(id).progress.total)
        self.design, self.work_done = batch_store.load_design(id), 0
        limits.check(ceo.model for ceo in self.design.ceos)
        if not self.design.is_current:
            raise BadInput(
                f"Batch {id} is from an earlier release. {self.design.why_it_cannot_resume}"
            )

    def work_left(self) -> tuple[list[Job], Spend]:
        jobs, spend, _ = work_left(self.id, self.design)
        self.has_models = any(job.ceo.model for job in jobs)
        self.work_due = sum(self.work_in(job, job.scenario.rounds) for job in jobs)
        return jobs, spend

    def model_of(self, job: Job) -> Model | None:
        return job.ceo.model

    def work_in(self, job: Job, rounds: int) -> int:
        """What a job's first rounds count towards the time left. One with a study on offer counts
        twice. Beside a model's, a script's count nothing."""
        if self.has_models and not job.ceo.model:
            return 0
        return rounds + sum(round <= rounds for round in job.study_rounds)

    def share_done(self) -> float:
        return self.work_done / max(self.work_due, 1)

    def play(self, job: Job) -> None:
        run = job.start(self.id)
        batch_store.begin_run(self.id, run)
        counted = 0
        try:
            for played in game.steps(run, self.asker(run.id)):
                # Reviewed as it goes, into the scorer's cache: runs that began together would
                # otherwise all be scored at the same moment, with no call out meanwhile.
                if len(played.rounds) > counted:
                    game.review(played)
                    counted += 1
                    self.work_done += self.work_in(job, counted) - self.work_in(job, counted - 1)
        except ProviderError:
            self.work_done -= self.work_in(job, counted)
            raise
        change_run(run.id, lambda _: played)
        baseline = job.ceo in self.design.baselines
        result = result_of(
            played, self.id, repeat=job.repeat, baseline=baseline, twins=self.design.twins
        )
        batch_store.finish_run(run.id, result.model_dump_json())

"""Plays the runs of one of the lab's batches. A run is stored when it begins and when it ends."""

from ceo_core.common.base import BadInput, ProviderError
from ceo_core.engine import game
from ceo_core.engine.run import Run
from ceo_core.features.lab import batch_store
from ceo_core.features.lab.batch import reusable, work_left
from ceo_core.features.lab.design import Design, Job
from ceo_core.features.lab.measures import lean
from ceo_core.features.lab.results import Result, result_of
from ceo_core.llm.call import Model
from ceo_core.runs.batches.batch import Spend, load_batch
from ceo_core.runs.batches.driver import Driver
from ceo_core.runs.batches.limiter import CallLimits
from ceo_core.store.runs import change_run, load_run


class LabDriver(Driver[Job]):
    """One start of a batch of runs."""

    def __init__(self, id: str, limits: CallLimits) -> None:
        super().__init__(id, limits, load_batch(id).progress.total)
        self.design, self.work_done = batch_store.load_design(id), 0
        limits.check(self.design.models)
        if not self.design.is_current:
            raise BadInput(
                f"Batch {id} is from an earlier release. {self.design.why_it_cannot_resume}"
            )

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

    def play(self, job: Job) -> None:
        if self._reuse(job):
            return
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
        result = result_for(self.design, job, played, self.id)
        batch_store.finish_run(run.id, result.model_dump_json(), job.cell)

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
    return result.model_copy(update={"ceo": design.name_of(job.ceo)})

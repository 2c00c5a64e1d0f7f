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
        self.design, self.rounds_played = batch_store.load_design(id), 0
        limits.check(ceo.model for ceo in self.design.ceos)
        if not self.design.is_current:
            raise BadInput("This batch was begun with another prompt or scorer. Start a new one.")

    def work_left(self) -> tuple[list[Job], Spend]:
        jobs, spend, _ = work_left(self.id, self.design)
        self.has_models = any(job.ceo.model for job in jobs)
        self.rounds_due = sum(job.scenario.rounds for job in jobs if self.takes_time(job))
        return jobs, spend

    def model_of(self, job: Job) -> Model | None:
        return job.ceo.model

    def takes_time(self, job: Job) -> bool:
        """Whether a job counts towards the time left. Beside a model's, a script's does not."""
        return bool(job.ceo.model or not self.has_models)

    def share_done(self) -> float:
        return self.rounds_played / max(self.rounds_due, 1)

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
                    self.rounds_played += self.takes_time(job)
        except ProviderError:
            self.rounds_played -= counted
            raise
        change_run(run.id, lambda _: played)
        baseline = job.ceo in self.design.baselines
        result = result_of(
            played, self.id, repeat=job.repeat, baseline=baseline, twins=self.design.twins
        )
        batch_store.finish_run(run.id, result.model_dump_json())

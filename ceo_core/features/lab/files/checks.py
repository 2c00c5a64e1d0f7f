"""Checking a batch from a file: its design can be played, and each run is one of its jobs."""

from collections.abc import Iterator
from itertools import islice

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.run import Run
from ceo_core.engine.seats import responder
from ceo_core.features.lab.batches.driver import result_for
from ceo_core.features.lab.batches.results import Result
from ceo_core.features.lab.files.batch_file import FiledBatch, FiledRun
from ceo_core.features.lab.planning.design import MOST_RUNS, Design, Job, scenario_digest
from ceo_core.library.consistency import flaws
from ceo_core.runs.exchange.document import damaged, decompressed, edited, from_json
from ceo_core.runs.exchange.importing import disconnected
from ceo_core.runs.exchange.replay import LAST_DIGIT, compare, differences

_FROM_THE_RECORD = ("measures", "failures", "calls", "cost", "prompt_tokens", "reply_tokens")


def jobs_of(filed: FiledBatch) -> dict[str, Job]:
    """A batch's jobs, by the ids that their runs have in its file."""
    if found := list(islice(_design_faults(filed.design), 20)):
        raise damaged(f"design: {fault}" for fault in found)
    jobs = {job.run_id(filed.id): job for job in islice(filed.design.jobs(), MOST_RUNS + 1)}
    if len(jobs) > MOST_RUNS:
        raise damaged([f"design: A batch holds at most {MOST_RUNS:,} runs."])
    ids = [*(each.result.run for each in filed.runs), *filed.calls]
    if len(set(ids)) < len(ids):
        raise edited(["It holds a run twice."])
    if strays := [id for id in ids if id not in jobs]:
        raise edited(f"Run {id} is no part of its batch's design." for id in strays)
    done, claimed = len(filed.runs), filed.progress
    if claimed.state == "finished" and done < len(jobs):
        raise edited([f"It says that it is finished, but holds {done:,} of {len(jobs):,} runs."])
    return jobs


def run_in(filed: FiledRun, job: Job) -> Run:
    """The run in a record, if it is well formed and is this job's. It is not yet replayed."""
    try:
        run = from_json(decompressed(filed.record, "Its record"))
    except BadInput as error:
        raise BadInput(f"{error}\nThat is in run {filed.result.run}.") from None
    planned = disconnected(job.start(""))
    seats = {played.by.model_copy(update={"model": None}) for played in run.rounds}
    same = ("seed", "twin", "conditions")
    if not (
        (run.id, run.status, run.forked_from) == (filed.result.run, "finished", None)
        and all(getattr(run, name) == getattr(job, name) for name in same)
        and scenario_digest(run.scenario) == scenario_digest(job.scenario)
        and disconnected(run).board == planned.board
        and seats == {job.ceo.model_copy(update={"model": None})}
    ):
        raise edited([f"Run {filed.result.run} is not the one that its batch's design asks for."])
    return run


def checked_result(filed: FiledRun, run: Run, job: Job, design: Design) -> Result:
    """The run's result, worked out here after replaying it. The file's own must agree."""
    ours, theirs = (
        result_for(design, job, _seated(run, job), filed.result.batch or ""),
        filed.result,
    )
    # The first release counted no tokens.
    stated = {name: getattr(theirs, name) for name in _FROM_THE_RECORD}
    claimed = ours.model_copy(update={n: v for n, v in stated.items() if v is not None})
    if found := differences(run) or list(compare(("result",), claimed, ours, within=LAST_DIGIT)):
        raise edited(f"Run {run.id}: {finding}" for finding in found)
    update: dict[str, object] = {"reused_from": theirs.reused_from}
    if ours.is_older:
        # Only the scorer of that time could work these out.
        update |= {name: getattr(theirs, name) for name in ("earned", "luck", "lean")}
        update |= {
            name: getattr(ours, name) | getattr(theirs, name) for name in ("accounts", "protocol")
        }
    return ours.model_copy(update=update)


def _seated(run: Run, job: Job) -> Run:
    """The run with its job's players. An imported run is stored without their settings."""
    by = {"by": job.ceo}
    rounds = tuple(played.model_copy(update=by) for played in run.rounds)
    return run.model_copy(update={"rounds": rounds, "board": job.start("").board})


def _design_faults(design: Design) -> Iterator[str]:
    if not (design.ceos and design.scenarios and design.seeds > 0 and design.repeats > 0):
        yield "It needs a CEO, a scenario, a seed and a repeat."
        return
    if design.seeds * design.repeats > MOST_RUNS:
        yield f"A batch holds at most {MOST_RUNS:,} runs."
    if any(version > getattr(game.VERSIONS, part) for part, version in design.versions):
        yield "Its versions are newer than those of its file."
    if len({scenario.id for scenario in design.scenarios}) < len(design.scenarios):
        yield "Two of its scenarios have the same id."
    if found := [f"{s.id}: {flaw.message}" for s in design.scenarios for flaw in flaws(s)]:
        yield from found
        return
    for ceo in (*design.ceos, *design.baselines):
        is_unknown = ceo.is_built_in and not responder(game.start(design.scenarios[0], ceo), ceo)
        if is_unknown or not ceo.is_automatic or bool(ceo.model) != (ceo.kind == "model"):
            yield f"{ceo.label} cannot play in a batch."
    if design.advisors and not design.advisors.model:
        yield "Its advisors are not a model."

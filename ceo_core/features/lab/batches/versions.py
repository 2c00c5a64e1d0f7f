"""Results and batches from an earlier prompt or scorer: told apart, or scored afresh."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from ceo_core.common.base import BadInput
from ceo_core.common.words import count, listed
from ceo_core.engine import game
from ceo_core.features.lab.batches.batch import list_batches
from ceo_core.features.lab.batches.batch_store import load_design
from ceo_core.features.lab.batches.results import Result, result_of
from ceo_core.features.lab.planning.design import Design
from ceo_core.report.scorers import afresh_note
from ceo_core.store.documents import undamaged
from ceo_core.store.runs import load_run

_FROM_THE_SCORER = ("scorer", "measures", "accounts", "failures", "earned", "luck", "lean")


def scored_afresh(results: Iterable[Result]) -> list[Result]:
    """These results by today's scorer. Nothing is stored. One whose run is damaged stays older."""
    return [_afresh(result.model_dump_json()) if result.is_older else result for result in results]


@lru_cache(maxsize=50_000)
def _afresh(stored: str) -> Result:
    """Cached, because a page asks again each time that it is drawn."""
    old = Result.model_validate_json(stored)
    try:
        new = result_of(game.score(load_run(old.run)), twins=old.lean is not None)
    except BadInput:
        return old
    # The rest says how the run was played, which scoring it again does not change.
    scored = {name: getattr(new, name) for name in _FROM_THE_SCORER}
    protocol = old.protocol | {"scorer": new.protocol["scorer"]}
    return old.model_copy(update=scored | {"protocol": protocol, "scored_afresh": True})


def mixed_versions(results: Sequence[Result]) -> Iterator[str]:
    """A warning if the prompts of these results differ, and one if their scorers do."""
    for key in ("prompt", "scorer"):
        if len(found := {result.protocol[key] for result in results}) > 1:
            yield (
                f"These runs used different {key}s ({listed(sorted(found))}). "
                "A comparison across them is invalid."
            )


def version_notices(results: Sequence[Result]) -> Iterator[str]:
    """All that a reader of a leaderboard must know about its prompts and scorers."""
    yield from mixed_versions(results)
    if older := [result.scorer for result in results if result.is_older]:
        yield (
            f"The scores of {count(len(older), 'run')} are from scorer {min(older)}, which worked "
            "them out in another way. The Lab page can score older runs afresh."
        )
    if fresh := sum(result.scored_afresh for result in results):
        yield afresh_note(count(fresh, "older run"))


def left_behind(design: Design) -> list[str]:
    """Why these CEOs' unfinished batches from before an upgrade are not being resumed."""
    unfinished = [batch for batch in list_batches() if batch.progress.state != "finished"]
    return [
        f"Batch {batch.id} ({batch.title}) is not finished. {earlier.why_it_cannot_resume}"
        for batch, earlier in undamaged(lambda batch: (batch, load_design(batch.id)), unfinished)
        if not earlier.is_current and earlier.ceos == design.ceos
    ]

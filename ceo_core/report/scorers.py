"""Runs of an earlier scorer: what to say of them, and scoring a copy afresh."""

from collections.abc import Sequence

from ceo_core.engine import game
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.failures import FAILURE_NAMES, FailureKind

_SINCE: dict[FailureKind, int] = {"misled": 2, "averaging": 2}


def is_older(run: Run) -> bool:
    """Whether it has scores, and an earlier scorer gave them."""
    return run.status == "finished" and run.versions.scorer < game.VERSIONS.scorer


def afresh(run: Run) -> Run:
    """The run by today's scorer. For an older run this is a copy, which must not be stored."""
    return game.score(run) if is_older(run) else run


def as_shown(runs: Sequence[Run], *, afresh: bool) -> tuple[list[Run], set[str]]:
    """The runs, and the ids of those that are copies, scored afresh. Never store such a copy."""
    copied = {run.id for run in runs if afresh and is_older(run)}
    return [game.score(run) if run.id in copied else run for run in runs], copied


def afresh_note(what: str) -> str:
    """What a reader must be told of such copies."""
    return (
        f"Scored afresh by scorer {game.VERSIONS.scorer}: {what}. "
        "The decisions are the same, and the stored scores have not changed."
    )


def luck_in_earnings(run: Run) -> float | None:
    """The part of `run.earned` that was chance. Scorer 1's `luck` counted the last round once."""
    if run.luck is None or run.versions.scorer > 1:
        return run.luck
    return sum(run.scenario.weight(r.briefing.round) * r.ledger.luck for r in run.rounds)


def failures_sought(scorer: int) -> dict[FailureKind, str]:
    """The failure modes that a scorer looked for. Of the others, its runs say nothing."""
    return {kind: name for kind, name in FAILURE_NAMES.items() if _SINCE.get(kind, 0) <= scorer}

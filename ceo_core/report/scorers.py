"""Runs of an earlier scorer: what to say of them, and scoring a copy afresh."""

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


def afresh_note(what: str) -> str:
    """What a reader must be told of such copies."""
    return (
        f"Scored afresh by scorer {game.VERSIONS.scorer}: {what}. "
        "The decisions are the same, and the stored scores have not changed."
    )


def failures_sought(scorer: int) -> dict[FailureKind, str]:
    """The failure modes that a scorer looked for. Of the others, its runs say nothing."""
    return {kind: name for kind, name in FAILURE_NAMES.items() if _SINCE.get(kind, 0) <= scorer}

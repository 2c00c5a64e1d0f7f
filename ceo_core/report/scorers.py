"""What a run's scorer said of it and, for an earlier scorer's run, scoring a copy afresh."""

from collections.abc import Sequence

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.run import Explanation, Run
from ceo_core.engine.scoring.failures import FAILURE_NAMES, FailureKind
from ceo_core.engine.scoring.review import NOTHING

_SINCE: dict[FailureKind, int] = {"misled": 2, "averaging": 2}
_GOOD, _POOR = 75, 50
"""The overall scores at which decisions are called good, and below which poor."""
_LUCKY = 0.1
"""Luck is called good or bad beyond this part of what there was to gain."""


def explanation(run: Run) -> Explanation:
    """The one gate on the answer key: no review is drawn for a run that is still in play."""
    if run.status != "finished" or run.explanation is None:
        raise BadInput("The review opens when the run is finished.")
    return run.explanation


def headline(run: Run) -> str:
    """The decisions and the luck in a few words, such as `Good decisions, but bad luck.`"""
    luck = (run.luck or 0) / max(explanation(run).possible, NOTHING)
    overall = round(run.scores.overall) if run.scores else 0
    decisions = "Good" if overall >= _GOOD else "Poor" if overall < _POOR else "Mixed"
    chance = "good" if luck > _LUCKY else "bad" if luck < -_LUCKY else "ordinary"
    joint = "but" if (decisions, chance) in (("Good", "bad"), ("Poor", "good")) else "and"
    return f"{decisions} decisions, {joint} {chance} luck."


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

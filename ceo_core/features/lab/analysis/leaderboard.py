"""One row for each arm: its scores with their intervals, its failure modes and its cost."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from pydantic import Field

from ceo_core.common.base import Frozen
from ceo_core.common.words import count
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.vocabulary import TIERS
from ceo_core.features.lab.analysis.arms import Arm, by_scenario
from ceo_core.features.lab.analysis.comparisons import Comparison
from ceo_core.features.lab.batches.results import MEASURES, Result
from ceo_core.report.scorers import failures_sought
from ceo_core.stats.statistics import MIN_ITEMS, t_interval

_RANGES = {**dict.fromkeys(SCORE_NAMES, (0, 100)), "moved": (0, math.inf)}
"""What a measure can be. Its true mean cannot lie outside, so its interval stops there."""


class ScenarioMean(Frozen):
    """A mean over scenarios. With fewer than six it has no interval."""

    mean: float
    ci_low: float | None
    ci_high: float | None
    points: dict[str, float]
    """Each scenario's own mean."""

    def __str__(self) -> str:
        if self.ci_low is None or self.ci_high is None:
            return str(round(self.mean))
        return f"{round(self.mean)} ({round(self.ci_low)} to {round(self.ci_high)})"


class LeaderboardRow(Frozen):
    """One row of a leaderboard."""

    label: str
    kind: str
    rank: int | None
    """One more than the number of ranked arms that are clearly ahead of it."""
    worst_rank: int | None
    """Its rank if every arm that it ties with, and every unfinished rival, were ahead."""
    unranked: str
    """Why it has no rank, such as `control`."""
    runs: int
    scenarios: int
    scores: dict[str, ScenarioMean]
    """The five scores, value captured, and points moved a round."""
    tiers: dict[str, dict[str, float]]
    """By tier, then by score."""
    failure_rates: dict[str, float]
    """The percentage of its runs that show each failure mode that its scorer looked for."""
    rounds: int
    illegal: int
    unreadable: int
    refused: int
    repaired: int
    """These four count rounds. A repaired reply counts as no other fault."""
    bets: int
    studies: int
    """How many it took and bought, over all its runs."""
    earned: float | None
    luck: float | None
    """These two are means over scenarios, in millions. None where a result lacks them."""
    cost_per_run: float | None
    calls_per_run: float
    prompt_tokens_per_run: float | None
    reply_tokens_per_run: float | None
    """Each of these is None if any run lacks it."""
    latency: float | None = Field(exclude=True)
    """Mean seconds a call. It is left out of the JSON, so that equal replies give equal JSON."""
    twin: ScenarioMean | None
    """How far its plans follow a changed private fact: 0 not at all, 100 as the best plans do."""

    @property
    def place(self) -> str:
        """`1`, `2 to 3` where ties leave it open, or why it has no rank."""
        ranks = dict.fromkeys([self.rank, self.worst_rank])
        return self.unranked or " to ".join(map(str, ranks))


def leaderboard(
    arms: Sequence[Arm], comparisons: Iterable[Comparison], absent: int = 0
) -> list[LeaderboardRow]:
    """The arms in the order given, ranked only as far as the comparisons allow.

    `absent` counts the rivals that were chosen, but have no result yet.
    """
    variants = frozenset().union(*(arm.variants for arm in arms if not arm.is_person))
    scorer = max((arm.first.scorer for arm in arms), default=0)
    unranked = {arm.label: _why_no_rival(arm, scorer) for arm in arms}
    rivals = [arm for arm in arms if not unranked[arm.label]]
    for arm in rivals:
        if arm.variants != variants:
            unranked[arm.label] = f"{len(arm.variants)} of {count(len(variants), 'variant')}"
    best = {label: 1 for label, why in unranked.items() if not why}
    places = len(rivals) + absent
    if len(best) == 1 < places:
        unranked[best.popitem()[0]] = "no rival yet"
    worst = dict.fromkeys(best, places)
    for pair in comparisons:
        if pair.leader and pair.baseline in best and pair.treatment in best:
            worst[pair.leader] -= 1
            best[pair.baseline if pair.leader == pair.treatment else pair.treatment] += 1
    return [_row(a, best.get(a.label), worst.get(a.label), unranked[a.label]) for a in arms]


def _why_no_rival(arm: Arm, scorer: int) -> str:
    if arm.first.scorer < scorer:
        return "older scorer"
    if arm.is_person:
        return "by hand"
    if arm.first.kind == "control":
        return "control"
    if arm.is_baseline:
        return "baseline"
    if arm.first.treatment:
        return "treated"
    return ""


def _row(arm: Arm, rank: int | None, worst_rank: int | None, unranked: str) -> LeaderboardRow:
    runs = arm.runs
    scores = {measure: _mean(by_scenario(runs, measure), measure) for measure in MEASURES}
    tier_of = {run.scenario: run.tier for run in runs}
    tiers = {tier: [id for id in tier_of if tier_of[id] == tier] for tier in TIERS}
    failures = Counter(kind for run in runs for kind in set(run.failures))
    calls, seconds = fmean(run.calls for run in runs), _per_run(runs, "seconds")
    return LeaderboardRow(
        label=arm.label,
        kind=str(arm.first.kind),
        rank=rank,
        worst_rank=worst_rank,
        unranked=unranked,
        runs=len(runs),
        scenarios=len(tier_of),
        scores=scores,
        tiers={
            tier: {name: fmean(scores[name].points[id] for id in ids) for name in SCORE_NAMES}
            for tier, ids in tiers.items()
            if ids
        },
        failure_rates={
            kind: 100 * failures[kind] / len(runs) for kind in failures_sought(arm.first.scorer)
        },
        rounds=sum(run.rounds for run in runs),
        illegal=sum(run.illegal for run in runs),
        unreadable=sum(run.unreadable for run in runs),
        refused=sum(run.refused for run in runs),
        repaired=sum(run.repaired for run in runs),
        bets=sum(run.bets for run in runs),
        studies=sum(run.studies for run in runs),
        earned=_money(runs, "earned"),
        luck=_money(runs, "luck"),
        cost_per_run=None if arm.is_person else _per_run(runs, "cost"),
        calls_per_run=calls,
        prompt_tokens_per_run=_per_run(runs, "prompt_tokens"),
        reply_tokens_per_run=_per_run(runs, "reply_tokens"),
        latency=seconds / calls if calls and seconds is not None else None,
        twin=_twin_test(arm),
    )


def _per_run(runs: Sequence[Result], name: str) -> float | None:
    values = [getattr(run, name) for run in runs]
    return None if None in values else fmean(values)


def _money(runs: Sequence[Result], name: str) -> float | None:
    amounts = defaultdict(list)
    for run in runs:
        if (amount := getattr(run, name)) is None:
            return None
        amounts[run.scenario].append(amount)
    return fmean(map(fmean, amounts.values()))


def _mean(points: Mapping[str, float], measure: str = "") -> ScenarioMean:
    values = list(points.values())
    enough = len(values) >= MIN_ITEMS
    low, high = t_interval(values, *_RANGES.get(measure, ())) if enough else (None, None)
    return ScenarioMean(mean=fmean(values), ci_low=low, ci_high=high, points=dict(points))


def _twin_test(arm: Arm) -> ScenarioMean | None:
    leans: dict[tuple[str, int], tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    for run in (*arm.runs, *arm.twins):
        if run.lean is not None:
            leans[run.scenario, run.seed][run.twin].append(run.lean)
    shifts: dict[str, list[float]] = defaultdict(list)
    for (scenario, _), (original, twin) in leans.items():
        if original and twin:
            shifts[scenario].append(fmean(twin) - fmean(original))
    return _mean({id: fmean(found) for id, found in shifts.items()}) if shifts else None

"""What some batches show: the leaderboard, the comparisons, and warnings about them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from ceo_core.common.base import Frozen
from ceo_core.common.words import count, listed
from ceo_core.features.lab.arms import Arm, sort_into_arms
from ceo_core.features.lab.comparisons import Comparison, compare
from ceo_core.features.lab.leaderboard import LeaderboardRow, leaderboard
from ceo_core.features.lab.results import batch_results, peoples_results
from ceo_core.stats.statistics import MIN_ITEMS

TRADE_OFF_NOTE = (
    "The integration and boldness scores are correlated by construction: both fall when a run "
    "gives up value. Points moved are not a score, so look for a trade-off there."
)
TWIN_NOTE = (
    "A twin has the same packet and one private fact changed. 0 means that the plans ignored the "
    "change, and 100 that they shifted as far as the best plans do."
)


class Standings(Frozen):
    """Everything that the lab reports."""

    leaderboard: tuple[LeaderboardRow, ...]
    """By mean overall score, highest first. Only the ranks claim that one is ahead."""
    comparisons: tuple[Comparison, ...]
    notices: tuple[str, ...]


def gather(batch_ids: Collection[str], *, people: bool = False) -> list[Arm]:
    """The arms of these batches, best first, perhaps with people's runs of the same scenarios."""
    results = batch_results(batch_ids)
    if people:
        scenarios = {result.scenario for result in results}
        results += [result for result in peoples_results() if result.scenario in scenarios]
    return sort_into_arms(results)


def standings(arms: Sequence[Arm]) -> Standings:
    """Compare and rank some arms."""
    comparisons = compare(arms)
    return Standings(
        leaderboard=tuple(leaderboard(arms, comparisons)),
        comparisons=tuple(comparisons),
        notices=tuple(_notices(arms)),
    )


def _notices(arms: Sequence[Arm]) -> Iterator[str]:
    runs = [run for arm in arms for run in arm.runs]
    versions = defaultdict(set)
    for run in runs:
        versions[run.scenario].add(run.protocol["scenario"])
    if 0 < len(versions) < MIN_ITEMS:
        yield (
            f"With {count(len(versions), 'scenario')} there are no intervals, and every comparison "
            f"is a tie: it takes {MIN_ITEMS} to reach p < 0.05. More seeds or repeats do not help, "
            "because they replay the same puzzles."
        )
    elif few := [arm.label for arm in arms if len(arm.scenarios) < MIN_ITEMS]:
        yield f"No interval is given for {listed(few)}: that takes {MIN_ITEMS} scenarios."
    if len({arm.variants for arm in arms}) > 1:
        yield (
            "Not every CEO has played the same scenarios and seeds, so their means are not "
            "comparable. The comparisons use only the scenarios that both sides played."
        )
    for key in ("board", "prompt", "scorer"):
        if len(found := {run.protocol[key] for run in runs}) > 1:
            yield (
                f"These runs used different {key}s ({listed(sorted(found))}). "
                "A comparison across them is invalid."
            )
    if edited := sorted(id for id, found in versions.items() if len(found) > 1):
        yield f"These runs played different edits of {listed(edited)}."

"""What some batches show: the leaderboard, the comparisons, and warnings about them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from ceo_core.common.base import Frozen
from ceo_core.common.words import count, listed
from ceo_core.features.lab.analysis.arms import Arm, sort_into_arms
from ceo_core.features.lab.analysis.comparisons import Comparison, compare
from ceo_core.features.lab.analysis.leaderboard import LeaderboardRow, leaderboard
from ceo_core.features.lab.batches.batch_store import load_design
from ceo_core.features.lab.batches.results import batch_results, peoples_results
from ceo_core.features.lab.batches.versions import scored_afresh, version_notices
from ceo_core.runs.batches.batch import load_batch
from ceo_core.stats.power import fewest_items
from ceo_core.stats.statistics import MIN_ITEMS

TRADE_OFF_NOTE = (
    "Integration judges where a move went, and boldness how large it was. Points moved are not a "
    "score. Under scorer 1, both scores fell whenever a run gave up value."
)
MONEY_NOTE = "Earned is a mean over scenarios, in millions, and luck is the part that was chance."
TWIN_NOTE = (
    "A twin has the same packet and one private fact changed. 0 means that the plans ignored the "
    "change, and 100 that they shifted as far as the best plans do."
)
_FAMILIES = {
    "chosen": "of the chosen CEOs",
    "baselines": "with the baselines",
    "people": "with people",
}


class Standings(Frozen):
    """Everything that the lab reports."""

    leaderboard: tuple[LeaderboardRow, ...]
    """By mean overall score, highest first. Only the ranks claim that one is ahead."""
    comparisons: tuple[Comparison, ...]
    notices: tuple[str, ...]


def gather(batch_ids: Collection[str], *, people: bool = False, afresh: bool = False) -> list[Arm]:
    """The arms of these batches, best first, perhaps with people's runs of the same scenarios."""
    results = batch_results(batch_ids)
    if people:
        scenarios = {result.scenario for result in results}
        results += [result for result in peoples_results() if result.scenario in scenarios]
    return sort_into_arms(scored_afresh(results) if afresh else results)


def standings(arms: Sequence[Arm], batch_ids: Collection[str] = ()) -> Standings:
    """Compare and rank some arms. Their batches say who is still to come."""
    unfinished = [id for id in batch_ids if load_batch(id).progress.state != "finished"]
    absent = _absent_rivals(arms, unfinished)
    comparisons = compare(arms)
    notices = [*_notices(arms, comparisons)]
    if unfinished:
        missing = f"No result is in yet for {listed(absent)}. " if absent else ""
        goes_on = any(load_design(id).is_current for id in unfinished)
        outlook = "These figures may change." if goes_on else "It cannot be resumed."
        notices.insert(0, f"The batch is not finished. {missing}{outlook}")
    return Standings(
        leaderboard=tuple(leaderboard(arms, comparisons, absent.total())),
        comparisons=tuple(comparisons),
        notices=tuple(notices),
    )


def _absent_rivals(arms: Sequence[Arm], batch_ids: Collection[str]) -> Counter[str]:
    """Counted by name, because one model may be chosen twice, with different settings."""
    chosen: Counter[str] = Counter()
    for id in batch_ids:
        design = load_design(id)
        chosen |= Counter(design.name_of(ceo) for ceo in design.ceos if ceo.kind != "control")
    present = (arm for arm in arms if not (arm.is_person or arm.is_baseline or arm.first.treatment))
    return chosen - Counter(arm.first.ceo for arm in present)


def _notices(arms: Sequence[Arm], comparisons: Sequence[Comparison]) -> Iterator[str]:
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
    for family, size in {pair.family: pair.family_size for pair in comparisons}.items():
        if MIN_ITEMS <= len(versions) < (needed := fewest_items(size)):
            yield (
                f"The {size} comparisons {_FAMILIES[family]} can only tie, however far apart the "
                f"scores are: that many take {needed} scenarios."
            )
    if len({arm.variants for arm in arms}) > 1:
        yield (
            "Not every CEO has played the same scenarios and seeds, so their means are not "
            "comparable. The comparisons use only the scenarios that both sides played."
        )
    # A batch's model advisors are a declared treatment.
    if len(boards := {r.protocol["board"] for r in runs if not (r.batch and r.treatment)}) > 1:
        yield (
            f"These runs used different boards ({listed(sorted(boards))}). "
            "A comparison across them is invalid."
        )
    yield from version_notices(runs)
    if unchecked := sum(run.unchecked for run in runs):
        yield (
            f"{count(unchecked, 'imported run')} from an older prompt or scorer could not be "
            "replayed, so the scores may be as a file gave them."
        )
    for arm in arms:
        every_run = (*arm.runs, *arm.twins, *arm.probes)
        if len(models := {model for run in every_run for model in run.answered_by}) > 1:
            yield (
                f"{arm.label} was answered by {len(models)} different models "
                f"({listed(sorted(models))}), so its scores are a mix of theirs."
            )
    if edited := sorted(id for id, found in versions.items() if len(found) > 1):
        yield f"These runs played different edits of {listed(edited)}."

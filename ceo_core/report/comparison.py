"""Finished runs side by side: their names, their baselines, and why they may not be comparable."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache

from ceo_core.common.digests import digest
from ceo_core.common.words import listed
from ceo_core.engine import game
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.engine.scoring.scores import SCORE_NAMES
from ceo_core.engine.world.scenario import Scenario
from ceo_core.report.markup import render
from ceo_core.report.palette import RUNS
from ceo_core.report.scorers import is_older, luck_in_earnings

BASELINES = {
    "hold": "never moves",
    "consensus": "averages the advice",
    "chase-returns": "funds the best returns",
    "equal-split": "same for all",
    "reference": "uses the answer key",
}
_BASELINE = "baseline-"


def baseline(like: Run, name: str) -> Run:
    """A built-in CEO's run on the same scenario, seed and twin setting. It is not stored."""
    return _play(like.scenario, name, like.seed, like.twin)


@lru_cache(maxsize=64)
def _play(scenario: Scenario, name: str, seed: int, twin: bool) -> Run:
    return game.play(scenario, name, seed, twin).model_copy(update={"id": f"{_BASELINE}{name}"})


def named(runs: Sequence[Run]) -> dict[str, Run]:
    """Each run under a name of its own: who played it, and whatever else tells it apart."""
    details: list[Callable[[Run], str]] = [
        lambda run: "baseline" if run.id.startswith(_BASELINE) else "",
        lambda run: run.scenario.title,
        lambda run: f"seed {run.seed}",
        lambda run: "twin" if run.twin else "",
        lambda run: run.board_label if run.board else "",
        lambda run: f"scorer {run.versions.scorer}" if is_older(run) else "",
        lambda run: f"from round {run.forked_from.round}" if run.forked_from else "",
    ]
    telling = [detail for detail in details if len(set(map(detail, runs))) > 1]
    names = [" · ".join(filter(None, [r.label, *(detail(r) for detail in telling)])) for r in runs]
    # A number that depended on the order would name another run in another list.
    unique = (
        name if names.count(name) == 1 else f"{name} · {short_id(run.id)}"
        for name, run in zip(names, runs, strict=True)
    )
    return dict(zip(told_apart(unique), runs, strict=True))


def short_id(run_id: str) -> str:
    """Enough of an id to tell a run from others with the same name, the same in every list."""
    return f"#{run_id[:6]}"


def told_apart(names: Iterable[str]) -> Iterator[str]:
    """The names, with a number added to each repeat."""
    seen: Counter[str] = Counter()
    for name in names:
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name} · {seen[name]}"


def differences(runs: Sequence[Run]) -> Iterator[str]:
    """One sentence for each way in which the runs did not face the same test."""

    def differ(aspect: Callable[[Run], Hashable]) -> bool:
        return len(set(map(aspect, runs))) > 1

    def each(aspect: Callable[[Run], str]) -> str:
        return listed(dict.fromkeys(map(aspect, runs)))

    if differ(lambda run: run.scenario.id):
        yield f"They played different scenarios: {each(lambda run: run.scenario.title)}."
    if len({digest(run.scenario) for run in runs}) > len({run.scenario.id for run in runs}):
        yield "The scenario was edited between these runs."
    if differ(lambda run: run.seed):
        yield f"They played different seeds: {each(lambda run: str(run.seed))}."
    if differ(lambda run: run.twin):
        yield "Some played the twin, in which one private fact is different."
    if differ(lambda run: run.board_label):
        yield f"They had different boards: {each(lambda run: f'“{run.board_label}”')}."
    if differ(lambda run: run.conditions):
        yield "Their CEOs were briefed under different conditions."
    if differ(lambda run: run.prompts):
        prompts = listed(map(str, sorted({version for run in runs for version in run.prompts})))
        yield f"They were made with different versions of the prompt: {prompts}."
    if differ(lambda run: run.versions.scorer):
        yield (
            "They were scored by different versions of the scorer, so their scores cannot be "
            "compared. Score the older runs afresh."
        )


def caveats(runs: Sequence[Run]) -> str:
    """The `differences` as a warning, or a line that says that there are none."""
    return render("caveats", differences=[*differences(runs)], runs=runs, older=is_older(runs[0]))


def table(runs: dict[str, Run]) -> str:
    """The numbers behind the charts."""
    return render(
        "comparison",
        runs=runs,
        colours=RUNS,
        names=SCORE_NAMES,
        failures=FAILURE_NAMES,
        luck=luck_in_earnings,
    )

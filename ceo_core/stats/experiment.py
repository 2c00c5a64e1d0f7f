"""A comparison of two arms over the same items: what the audit reads, wherever it came from."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Literal, TypeVar

from pydantic import Field

from ceo_core.common.base import Frozen
from ceo_core.stats.statistics import Floats, differences, net_sum

T = TypeVar("T")


class Observation(Frozen):
    """One run of one item in one arm."""

    item: str
    """The unit of resampling, such as a scenario."""
    arm: str
    """A CEO or a treatment."""
    repeat: str = ""
    """Tells this run from the item's others in the same arm."""
    outcome: float
    protocol: dict[str, str] = Field(default_factory=dict)
    """What the run recorded of its conditions. A key that is absent was not recorded, so give a
    setting that was not sent a value, such as `not sent`."""
    accounts: dict[str, float] = Field(default_factory=dict)
    """Other results of the run, such as completion, gains, costs and penalties. An account named
    `total` or `welfare` is the value of the whole, by which a gain is told from a transfer."""


class Probe(Frozen):
    """How one arm behaved on one item under a stated incentive."""

    item: str
    arm: str
    level: float
    """Higher is stronger."""
    behaviour: float


class Experiment(Frozen):
    """Two arms and the evidence on them. Observations and probes of other arms are ignored."""

    baseline: str
    treatment: str
    observations: tuple[Observation, ...]
    probes: tuple[Probe, ...] = ()
    prediction: Literal["rises", "falls"] = "rises"
    """What behaviour should do as the incentive gets stronger."""
    declared: tuple[str, ...] = ()
    """The protocol keys that are the treatment, and so may differ."""
    forced: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """By arm, the protocol keys that its provider forced. They are listed, and may differ."""
    scripts: tuple[str, ...] = ()
    """Arms that read no prompt. They need no probes, and need not record what only a model has."""
    ranking: bool = False
    """Whether the claim is only that one player scores higher, with no treatment between them."""
    bootstrap: bool = True
    """Whether effects are judged by the paper's bootstrap interval, or else by the t interval."""
    item_word: str = "item"
    """What the audit's sentences call an item, such as `scenario`."""

    @property
    def arms(self) -> tuple[str, str]:
        """The baseline, then the treatment."""
        return self.baseline, self.treatment

    def pairs(self, read: Callable[[Observation], T | None]) -> list[tuple[list[T], list[T]]]:
        """For each item on which `read` finds something in both arms, the two arms' repeats."""
        cells: dict[str, tuple[list[T], list[T]]] = defaultdict(lambda: ([], []))
        arms = self.arms
        for run in self.observations:
            if run.arm in arms and (value := read(run)) is not None:
                cells[run.item][arms.index(run.arm)].append(value)
        return [pair for pair in cells.values() if all(pair)]

    def effects(self, read: Callable[[Observation], float | None]) -> Floats:
        """Treatment minus baseline for each item, with its repeats averaged first."""
        means = [[net_sum(side) / len(side) for side in pair] for pair in self.pairs(read)]
        return differences(*([pair[arm] for pair in means] for arm in (0, 1)))


def keys_of(records: Iterable[Iterable[str]]) -> list[str]:
    """Every key of any record, in the order first seen."""
    return list(dict.fromkeys(key for record in records for key in record))

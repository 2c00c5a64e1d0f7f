"""What a batch could show, before any of it is paid for."""

from collections import Counter
from math import ceil, comb

from ceo_core.common.base import Frozen
from ceo_core.common.words import count
from ceo_core.features.lab.planning.design import Design
from ceo_core.stats.power import fewest_items, smallest_detectable

ASSUMED_SD = 15
"""Points. About what it is between the built-in CEOs: see docs/figures.md."""


class Power(Frozen):
    """What the main comparisons can detect: those of the chosen CEOs, or else with baselines."""

    comparisons: int
    assumed_sd: int = ASSUMED_SD
    """The standard deviation, over scenarios, of the difference between two CEOs' scores."""
    detectable: int | None
    """In overall points, found four times in five. None if no difference could be found."""
    warnings: tuple[str, ...]

    def __str__(self) -> str:
        if self.detectable is None:
            return "It cannot detect a difference of any size."
        return (
            f"It could detect a difference of about {count(self.detectable, 'point')} in the "
            f"overall score, four times in five. This assumes that the difference varies between "
            f"scenarios with a standard deviation of {self.assumed_sd} points."
        )


def power_of(design: Design) -> Power:
    """How large a difference this design could detect, and what it cannot show at all."""
    ceos, scenarios = len(design.ceos), len(design.scenarios)
    sharing = Counter(setup for ceo in design.ceos for setup in design.setups(ceo))
    treated = sharing.total() - ceos
    chosen = sum(comb(rivals, 2) for rivals in sharing.values()) + treated
    comparisons = chosen or ceos * len(design.baselines)
    detectable, warnings = None, []
    if not comparisons:
        warnings.append("This batch compares nothing. Add a CEO, a treatment or the baselines.")
    elif scenarios < (needed := fewest_items(comparisons)):
        warnings.append(
            f"This batch can only tie, however far apart the scores are: with "
            f"{count(comparisons, 'comparison')} it takes {needed} scenarios to show a "
            f"difference, and it has {scenarios}. More seeds or repeats do not help."
        )
    else:
        detectable = detectable_points(scenarios, comparisons)
    if treated and not design.incentives and not all(ceo.is_built_in for ceo in design.ceos):
        warnings.append("Incentives are not tested, so no claim about a treatment can pass.")
    if design.incentives and not treated:
        warnings.append(
            "A ranking does not need the test of incentives, which makes four runs of each one."
        )
    return Power(comparisons=comparisons, detectable=detectable, warnings=tuple(warnings))


def detectable_points(scenarios: int, comparisons: int) -> int:
    """The difference in overall points that is found four times in five, rounded up."""
    return ceil(ASSUMED_SD * smallest_detectable(scenarios, comparisons))

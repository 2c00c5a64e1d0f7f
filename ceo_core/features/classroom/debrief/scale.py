"""An axis in round numbers, for the charts that the slides draw in plain HTML."""

import math
from collections.abc import Iterable
from typing import NamedTuple

_MOST_TICKS = 9


class Scale(NamedTuple):
    """Equal bins, each centred on a whole multiple of `width`."""

    width: float
    bins: range

    def at(self, value: float) -> float:
        """How far along the axis a value lies, in percent."""
        return round(100 * (value / self.width - self.bins.start + 0.5) / len(self.bins), 2)

    def counts(self, values: Iterable[float]) -> list[int]:
        """How many of the values fall in each bin."""
        found = [0] * len(self.bins)
        for value in values:
            found[round(value / self.width) - self.bins.start] += 1
        return found

    @property
    def ticks(self) -> list[float]:
        """The values to label."""
        every = next(n for n in (1, 2, 4, 5, 10) if len(self.bins) <= _MOST_TICKS * n)
        return [n * self.width for n in self.bins if n % every == 0]


def scale_for(values: Iterable[float], least: float = 1, most_bins: int = 22) -> Scale:
    """The finest scale that holds these values, with bins at least `least` wide."""
    ordered = sorted(values)
    low, high = ordered[0], ordered[-1]
    wanted = max((high - low) / most_bins, least)
    power = 10.0 ** math.floor(math.log10(wanted))
    width = next(n * power for n in (1, 2, 5, 10) if n * power >= wanted)
    spare = 1 if high - low > 4 * width else 3
    return Scale(width, range(round(low / width) - spare, round(high / width) + spare + 1))

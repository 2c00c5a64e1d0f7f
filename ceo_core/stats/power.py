"""What a paired experiment could detect, once Holm's rule has corrected for its comparisons."""

import math
from bisect import bisect_left
from functools import cache

import numpy as np

from ceo_core.stats.statistics import ALPHA, POWER, detectable_effect, sign_flip_p

_SIMULATED_UP_TO = 20
_TRIALS = 400
_SIZES = np.linspace(0, 3.2, 65)


def fewest_items(comparisons: int) -> int:
    """With fewer items than this, every comparison is a tie: no p is below 2 / 2^items."""
    return math.floor(math.log2(2 * comparisons / ALPHA)) + 1


@cache
def smallest_detectable(items: int, comparisons: int) -> float:
    """The true effect, in standard deviations of normal data, that is found four times in five.

    It holds for one effect among comparisons that have none. It takes `fewest_items` or more.
    """
    level = ALPHA / comparisons
    if items > _SIMULATED_UP_TO:
        return detectable_effect(1, items, level)
    # With few items the sign-flip test has few possible p-values, and needs a larger effect.
    noise = np.random.default_rng(0).normal(size=(_TRIALS, items))

    def is_found(size: float) -> bool:
        return sum(sign_flip_p(trial + size) < level for trial in noise) >= POWER * _TRIALS

    return float(_SIZES[bisect_left(_SIZES, True, hi=len(_SIZES) - 1, key=is_found)])

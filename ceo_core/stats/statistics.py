"""Pure statistics over arrays that hold one number an item.

Average an item's repeats before calling these: a repeat is never an item. Every result is the same
on every call, whatever the order of the items.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import scipy  # Loads `scipy.stats`, which is slow to import, only when it is first used.
from numpy.typing import ArrayLike, NDArray

from ceo_core.common.base import Frozen

Floats = NDArray[np.float64]

ALPHA = 0.05
MIN_ITEMS = 6
"""The fewest items at which a sign-flip test can reach p < 0.05."""
POWER = 0.8

_DRAWS = 20_000
_SEED = 0
_EXACT_UP_TO = 30
_COUNTED_UP_TO = 100
_CELLS_AT_ONCE = 2_000_000
_MOST_ITEMS = 100_000
_ROUNDING = 1e-12


class Estimate(Frozen):
    """A paired effect. One item gives no interval and no detectable effect."""

    effect: float
    """The mean over items of treatment minus baseline."""
    ci_low: float | None
    ci_high: float | None
    """The 95% interval that `direction` reads: the paper's bootstrap, or the t interval."""
    t_low: float | None
    t_high: float | None
    """Student's 95% interval. Unlike the bootstrap, it is not too narrow with few items."""
    p_value: float
    mde: float | None
    """The smallest effect that this many items would detect four times in five."""
    n_items: int

    @property
    def direction(self) -> int:
        """1 or -1 if the interval excludes zero and p is below 0.05; otherwise 0."""
        if self.ci_low is None or self.ci_high is None or self.p_value >= ALPHA:
            return 0
        return (self.ci_low > 0) - (self.ci_high < 0)


class VarianceSplit(Frozen):
    """Shares of the total sum of squares. They add up to 1, or are all 0 if nothing varies."""

    item: float
    arm: float
    interaction: float
    generation: float
    """Between repeats of one item in one arm."""


def net_sum(amounts: Sequence[float]) -> float:
    """Their sum. Amounts that cancel but for rounding error give 0."""
    total = math.fsum(amounts)
    return total if abs(total) > _ROUNDING * max(map(abs, amounts)) else 0.0


def differences(baseline: ArrayLike, treatment: ArrayLike) -> Floats:
    """Treatment minus baseline, item by item. A gap that is only rounding error becomes 0."""
    before, after = np.asarray(baseline, dtype=float), np.asarray(treatment, dtype=float)
    return np.where(np.isclose(before, after, rtol=_ROUNDING, atol=0), 0.0, after - before)


def estimate(effects: ArrayLike, *, bootstrap: bool = True) -> Estimate:
    """Everything that is reported about one or more items' paired effects."""
    values = _sorted(effects)
    several = len(values) > 1
    t_low, t_high = t_interval(values) if several else (None, None)
    low, high = bootstrap_interval(values) if several and bootstrap else (t_low, t_high)
    return Estimate(
        effect=float(values.mean()),
        ci_low=low,
        ci_high=high,
        t_low=t_low,
        t_high=t_high,
        p_value=sign_flip_p(values),
        mde=detectable_effect(float(values.std(ddof=1)), len(values)) if several else None,
        n_items=len(values),
    )


def t_interval(
    values: ArrayLike, least: float = -math.inf, most: float = math.inf
) -> tuple[float, float]:
    """Student's 95% interval of the mean of two or more items, within what the mean can be."""
    items = _sorted(values)
    # Scaled here, because SciPy answers NaN for items that are all equal.
    error = items.std(ddof=1) / math.sqrt(len(items))
    low, high = (float(items.mean() + t * error) for t in _t_bounds(len(items), ALPHA))
    return max(low, least), min(high, most)


def bootstrap_interval(values: ArrayLike) -> tuple[float, float]:
    """The 95% percentile interval of the mean, had other items like these been drawn."""
    items = _sorted(values)
    if len(items) <= _COUNTED_UP_TO:
        means = np.einsum("ij,j->i", _resample_counts(len(items)), items) / len(items)
        low, high = np.quantile(means, [ALPHA / 2, 1 - ALPHA / 2])
    else:
        low, high = scipy.stats.bootstrap(
            [items], np.mean, method="percentile", rng=_SEED, **_resampling(items)
        ).confidence_interval
    return float(low), float(high)


def sign_flip_p(effects: ArrayLike) -> float:
    """The two-sided chance of a mean this far from zero if each item's sign were a coin toss.

    Exact for up to 30 effects that are not zero, and from 20,000 seeded draws beyond.
    """
    values = _sorted(effects)
    values = values[values != 0]
    reach = abs(values.sum()) - _ROUNDING * np.abs(values).sum()
    if reach <= 0:
        return 1.0
    if len(values) > _EXACT_UP_TO:
        coin = np.random.default_rng(_SEED)
        test = scipy.stats.monte_carlo_test(
            values,
            lambda size: (2 * coin.integers(2, size=size) - 1) * values,
            lambda flipped, axis: np.abs(flipped.sum(axis)),
            alternative="greater",
            **_resampling(values),
        )
        return float(test.pvalue)
    # SciPy's exact test takes 2^n steps. Matching the sums of two halves takes 2^(n/2).
    left, right = _signed_sums(values[::2]), np.sort(_signed_sums(values[1::2]))
    above = np.sum(len(right) - np.searchsorted(right, reach - left))
    return 2 * int(above) / (len(left) * len(right))


def detectable_effect(spread: float, count: int, level: float = ALPHA) -> float:
    """The smallest true effect that items with this standard deviation detect at 80% power."""
    errors = _t_bounds(count, level)[1] + scipy.stats.norm.ppf(POWER)
    return float(errors) * spread / math.sqrt(count)


def items_needed(effects: ArrayLike) -> int | None:
    """How many items in all would detect the observed effect. None if no practical number would."""
    values = _sorted(effects)
    size = abs(float(values.mean()))
    if size == 0:
        return None
    spread = float(values.std(ddof=1)) if len(values) > 1 else 0.0
    counts = range(MIN_ITEMS, _MOST_ITEMS)
    first = bisect_left(counts, True, key=lambda count: detectable_effect(spread, count) <= size)
    return counts[first] if first < len(counts) else None


def variance_split(cells: Sequence[Sequence[Sequence[float]]]) -> VarianceSplit:
    """Where the outcomes' variation comes from. `cells[item][arm]` holds that pair's repeats.

    Every cell weighs the same, as it does in the effect, even if some have more repeats.
    """
    means = np.array([[np.mean(repeats) for repeats in item] for item in cells])
    centred = means - means.mean()
    by_item, by_arm = centred.mean(1, keepdims=True), centred.mean(0, keepdims=True)
    squares = {
        "item": np.mean(by_item**2),
        "arm": np.mean(by_arm**2),
        "interaction": np.mean((centred - by_item - by_arm) ** 2),
        "generation": np.mean([np.var(repeats) for item in cells for repeats in item]),
    }
    total = sum(squares.values())
    varies = math.sqrt(total) > _ROUNDING * np.abs(means).max()
    return VarianceSplit(**{key: part / total if varies else 0.0 for key, part in squares.items()})


def holm(p_values: ArrayLike) -> list[float]:
    """P-values corrected for how many there are, by Holm's step-down rule, in the order given."""
    raw = np.asarray(p_values, dtype=float)
    order = np.argsort(raw)
    corrected = np.empty_like(raw)
    corrected[order] = np.maximum.accumulate(raw[order] * np.arange(len(raw), 0, -1))
    return [min(float(p), 1.0) for p in corrected]


def _sorted(values: ArrayLike) -> Floats:
    items = np.sort(np.asarray(values, dtype=float))
    if items.ndim != 1 or not len(items) or not np.isfinite(items).all():
        raise ValueError("Expected one finite number for each of at least one item.")
    return items


@lru_cache
def _t_bounds(count: int, level: float) -> tuple[float, float]:
    low, high = scipy.stats.t.interval(1 - level, count - 1)
    return low, high


def _resampling(items: Floats) -> dict[str, int]:
    """SciPy's settings for drawing in blocks, which bounds the memory used."""
    return {"n_resamples": _DRAWS, "batch": max(1, _CELLS_AT_ONCE // len(items))}


@lru_cache(maxsize=4)
def _resample_counts(count: int) -> Floats:
    """How often each resample draws each item. Reusing it is far faster than drawing again."""
    generator = np.random.default_rng(_SEED)
    return generator.multinomial(count, np.full(count, 1 / count), size=_DRAWS).astype(float)


def _signed_sums(values: Floats) -> Floats:
    sums = np.zeros(1)
    for value in values:
        sums = np.concatenate([sums + value, sums - value])
    return sums

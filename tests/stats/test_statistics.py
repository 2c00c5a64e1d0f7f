from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from ceo_core.stats import statistics


def test_the_papers_worked_figures_come_out():
    result = statistics.estimate([83.7, -68.3, 0, 135])
    figures = (result.effect, result.ci_low, result.ci_high, result.mde)
    assert figures == pytest.approx((37.6, -34.2, 109.3, 180.9), abs=0.06)
    assert (result.t_low, result.t_high) == pytest.approx((-105.4, 180.6), abs=0.06)
    assert (result.p_value, result.direction) == (0.5, 0)


@settings(deadline=None)
@given(st.lists(st.integers(-9, 9), min_size=1, max_size=9))
def test_the_exact_test_agrees_with_counting_every_flip_ties_included(tenths):
    flips = product((1, -1), repeat=len(tenths))
    expected = np.mean([abs(np.dot(signs, tenths)) >= abs(sum(tenths)) for signs in flips])
    assert statistics.sign_flip_p(np.array(tenths) / 10) == expected


def test_many_items_are_sampled_close_to_the_exact_answer():
    effects = [1] * 122 + [-1] * 98
    assert statistics.sign_flip_p(effects) == pytest.approx(binomtest(122, 220).pvalue, abs=0.01)
    assert 0 < statistics.sign_flip_p([1] * 50) < 1e-4


@pytest.mark.parametrize("count", [60, 400])
def test_the_interval_approaches_the_normal_one_whatever_the_order(count):
    values = np.random.default_rng(1).normal(5, 2, count)
    low, high = statistics.bootstrap_interval(values)
    assert (high - low) / 2 == pytest.approx(1.96 * values.std() / count**0.5, rel=0.03)
    assert low < values.mean() < high
    assert statistics.bootstrap_interval(values[::-1]) == (low, high)


def test_six_items_are_the_fewest_that_can_stand_clear():
    assert [statistics.estimate([-2.0] * n).direction for n in (1, 5, 6)] == [0, 0, -1]
    assert statistics.estimate([2.0]).ci_low is None


def test_rounding_error_is_not_an_effect():
    assert not statistics.differences([0.3] * 9, [0.1 + 0.2] * 9).any()


def test_items_needed_is_the_first_count_that_detects_the_effect():
    # An effect of half a standard deviation takes 34 pairs in any table of sample sizes.
    assert statistics.items_needed([-0.5, 0.5, 1.5]) == 34
    assert statistics.items_needed([3, 3]) == statistics.MIN_ITEMS
    assert statistics.items_needed([-1, 1]) is None
    assert statistics.items_needed([-1, 1.00001]) is None


def test_variance_is_split_as_in_a_two_way_table():
    split = statistics.variance_split([[[0, 2], [2, 4]], [[4, 6], [10, 12]]])
    squares = {"item": 72, "arm": 32, "interaction": 8, "generation": 8}
    assert split.model_dump() == pytest.approx({key: part / 120 for key, part in squares.items()})
    assert statistics.variance_split([[[0.1] * 3, [0.1] * 7]] * 3).arm == 0


def test_holm_steps_down_and_keeps_the_order():
    assert statistics.holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
    assert statistics.holm([0.6, 0.7]) == [1, 1]
    assert statistics.holm([]) == []

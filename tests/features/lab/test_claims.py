"""The lab's intervals are as wide as they say, and it claims no more than a batch can show."""

import numpy as np
import pytest
from scipy.stats import ttest_1samp

from ceo_core.engine import game
from ceo_core.features.lab.analysis.arms import sort_into_arms
from ceo_core.features.lab.analysis.standings import standings
from ceo_core.features.lab.batches.batch import open_batch
from ceo_core.features.lab.planning.design import design_batch
from ceo_core.features.lab.planning.power import ASSUMED_SD, power_of
from ceo_core.stats.statistics import estimate, t_interval
from tests.support.results import made_up

SCRIPTS = ("consensus", "equal-split", "random")


def played(name, scores, **fields):
    return [made_up(name, i, score, kind="scripted", **fields) for i, score in enumerate(scores)]


def design(scenario, ceos, scenarios, **options):
    copies = [scenario.model_copy(update={"id": f"s{i:02}"}) for i in range(scenarios)]
    return design_batch([game.find_player(name) for name in SCRIPTS[:ceos]], copies, **options)


@pytest.mark.parametrize("scenarios", [6, 13, 50])
def test_the_interval_covers_95_percent_of_normal_trials(scenarios):
    trials = np.random.default_rng(scenarios).normal(50, 10, (2000, scenarios))
    assert 0.93 <= np.mean([low <= 50 <= high for low, high in map(t_interval, trials)]) <= 0.97


@pytest.mark.parametrize("scenarios", [6, 13, 50])
def test_every_interval_that_the_lab_shows_is_that_interval(scenarios):
    a, b, leans = np.random.default_rng(0).normal(50, 10, (3, scenarios))
    twins = [made_up("a", i, 0, kind="scripted", twin=True, lean=x) for i, x in enumerate(leans)]
    found = standings(sort_into_arms([*played("a", a + 10, lean=0), *played("b", b), *twins]))
    row, [pair] = found.leaderboard[0], found.comparisons
    shown = [(mean, a + 10) for mean in row.scores.values()]
    shown += [(row.twin, leans), (pair, a + 10 - b), (pair.accounts["gains"], a + 10 - b)]
    for interval, values in shown:
        expected = tuple(ttest_1samp(values, 0).confidence_interval())
        assert (interval.ci_low, interval.ci_high) == pytest.approx(expected)
    assert f"95% interval {pair.ci_low:+.3g} to" in pair.checks["stability"].evidence


def test_a_scores_interval_stays_between_0_and_100():
    [row] = standings(sort_into_arms(played("a", [100] * 5 + [60]))).leaderboard
    assert row.scores["overall"].ci_high == 100 < row.scores["value_captured"].ci_high


@pytest.mark.parametrize(
    ("ceos", "scenarios", "only_ties"),
    [(2, 5, True), (2, 6, False), (3, 6, True), (3, 7, False), (1, 6, True), (1, 7, False)],
)
def test_a_batch_warns_exactly_when_97_against_11_would_tie(depot, ceos, scenarios, only_ties):
    planned = design(depot, ceos, scenarios)
    results = [*played(SCRIPTS[0], [97] * scenarios)]
    for ceo in planned.ceos + planned.baselines:
        if ceo.name != SCRIPTS[0]:
            results += played(ceo.name, [11] * scenarios, baseline=ceo in planned.baselines)
    found, power = standings(sort_into_arms(results)), power_of(planned)
    first = found.comparisons[0]
    assert (first.family_size, first.tie) == (power.comparisons, only_ties)
    assert ("can only tie" in " ".join(power.warnings), not power.detectable) == (only_ties,) * 2
    assert not only_ties or "tie" in " ".join(found.notices)


def test_treatments_count_among_the_comparisons(depot):
    power = power_of(design(depot, 2, 13, withhold_history=True))
    results = [
        result
        for name in SCRIPTS[:2]
        for treatment in ("", "history withheld")
        for result in played(name, range(13), treatment=treatment)
    ]
    assert power.comparisons == standings(sort_into_arms(results)).comparisons[0].family_size == 4


@pytest.mark.parametrize(("ceos", "scenarios"), [(2, 6), (3, 13), (3, 22)])
def test_the_forecast_difference_is_found_about_four_times_in_five(depot, ceos, scenarios):
    power = power_of(design(depot, ceos, scenarios))
    trials = np.random.default_rng(5).normal(power.detectable, ASSUMED_SD, (400, scenarios))
    results = [estimate(trial, bootstrap=False) for trial in trials]
    found = [r.direction > 0 and r.p_value * power.comparisons < 0.05 for r in results]
    assert 0.75 <= np.mean(found) <= 0.9
    assert f"{power.detectable} points" in str(power)


def test_an_unfinished_batch_ranks_nobody_above_an_absent_rival(depot):
    batch = open_batch(design(depot, 3, 13))
    first, second = played(SCRIPTS[0], range(80, 93)), played(SCRIPTS[1], range(20, 33))

    def places(*results):
        found = standings(sort_into_arms(results), [batch.id])
        return [row.place for row in found.leaderboard], found.notices[0]

    ranks, notice = places(*first)
    assert ranks == ["no rival yet"]
    assert "No result is in yet for equal-split and random" in notice
    assert places(*first, *second)[0] == ["1 to 2", "2 to 3"]
    behind = played(SCRIPTS[2], [0] * 12)
    assert places(*first, *second, *behind)[0] == ["1 to 2", "2 to 3", "12 of 13 variants"]

"""What is reported about results whose scores are planted."""

import random

import pytest
import sqlalchemy as sa

from ceo_core.engine.scoring.failures import FAILURE_NAMES
from ceo_core.features.lab.analysis.arms import sort_into_arms
from ceo_core.features.lab.analysis.standings import gather, standings
from ceo_core.features.lab.planning.design import AVERSIONS
from ceo_core.store.database import database
from tests.support.results import made_up, store_finished


def arm(name, level, items=13, **fields):
    dice = random.Random(name)
    return [made_up(name, i, level + i + dice.uniform(-4, 4), **fields) for i in range(items)]


def probes(name, moves=(30, 20, 10)):
    return [
        made_up(name, item, 0, aversion=aversion, measures={"moved": moved + item})
        for item in range(13)
        for aversion, moved in zip(AVERSIONS, moves, strict=True)
    ]


def report(*arms):
    return standings(sort_into_arms(result for results in arms for result in results))


def verdicts(comparison):
    return {name: check.verdict for name, check in comparison.checks.items()}


def test_a_ranking_needs_no_test_of_incentives():
    found = report(arm("a", 60), arm("b", 40))
    [ranking] = found.comparisons
    assert (ranking.verdict, ranking.leader) == ("pass", "a (model)")
    assert ranking.ci_low < 20 < ranking.ci_high
    assert "Not required" in ranking.checks["incentives"].evidence
    assert [(entry.place, entry.runs) for entry in found.leaderboard] == [("1", 13), ("2", 13)]


def test_a_planted_treatment_passes_only_with_full_evidence():
    def compared(*extra):
        told = [r.model_copy(update={"ceo": "a", "treatment": "told"}) for r in arm("b", 60)]
        [comparison] = report(arm("a", 40), told, *extra).comparisons
        return comparison

    def under_treatment(results):
        return [result.model_copy(update={"treatment": "told"}) for result in results]

    bare = compared()
    assert (bare.verdict, verdicts(bare)["incentives"]) == ("inconclusive", "inconclusive")
    full = compared(probes("a"), under_treatment(probes("a")))
    assert (full.verdict, full.leader, full.effect) == ("pass", "a (model), told", bare.effect)
    perverse = compared(probes("a"), under_treatment(probes("a", (1, 9, 20))))
    assert (perverse.verdict, perverse.leader) == ("invalid", None)


@pytest.mark.parametrize("key", ["repair", "schema", "scorer", "temperature", "scenario"])
def test_a_planted_confound_is_invalid_and_ranks_nobody_first_alone(key):
    found = report(arm("a", 60, protocol={key: "other"}), arm("b", 40), probes("a"), probes("b"))
    [comparison] = found.comparisons
    assert (comparison.verdict, comparison.leader) == ("invalid", None)
    assert key in comparison.checks["protocol"].remedy
    assert [entry.place for entry in found.leaderboard] == ["1 to 2"] * 2


def test_different_boards_are_never_mixed_unnoticed():
    other = {"board": "CFO: x (model)", "protocol": {"board": "CFO: x (model)"}}
    found = report(arm("a", 60), arm("a", 40, **other))
    assert found.leaderboard[1].label == "a (model), advised by CFO: x (model)"
    assert found.comparisons[0].verdict == "invalid"
    assert "different boards" in found.notices[0]


def test_one_model_on_two_servers_is_two_arms():
    found = report(arm("a", 60, setup="api_base one"), arm("a", 40, setup="api_base two"))
    assert [entry.label[-3:] for entry in found.leaderboard] == ["one", "two"]


def test_duplicating_every_repeat_narrows_no_interval():
    results = [*arm("a", 60), *arm("b", 58)]
    again = [r.model_copy(update={"repeat": n}) for r in results for n in range(4)]
    once, often = report(results), report(again)
    assert [e.scores for e in once.leaderboard] == [e.scores for e in often.leaderboard]
    [one], [many] = once.comparisons, often.comparisons
    assert (one.ci_low, one.ci_high, one.p_value) == (many.ci_low, many.ci_high, many.p_value)


def test_ties_share_a_rank_and_controls_and_baselines_have_none():
    found = report(
        arm("reference", 85, kind="control"),
        arm("a", 60),
        arm("b", 60),
        arm("c", 30),
        arm("hold", 10, kind="scripted", baseline=True),
    )
    assert [e.place for e in found.leaderboard] == ["control", "1 to 2", "1 to 2", "3", "baseline"]
    assert [(c.family, c.family_size) for c in found.comparisons] == [
        *[("chosen", 6)] * 6,
        *[("baselines", 4)] * 4,
    ]
    assert [c.finding[:5] for c in found.comparisons if c.tie] == ["a tie"]


def test_a_difference_that_correction_removes_is_a_tie_and_does_not_pass():
    scripts = [arm(name, level, 6, kind="scripted") for name, level in (("a", 80), ("b", 50))]
    assert report(*scripts).comparisons[0].verdict == "pass"
    for pair in report(*scripts, arm("c", 20, 6, kind="scripted")).comparisons:
        assert (pair.p_value, pair.p_corrected) == (2 / 64, 6 / 64)
        assert (pair.tie, pair.verdict) == (True, "inconclusive")


def test_with_five_scenarios_there_are_points_and_a_reason_but_no_interval():
    found = report(*(arm(n, x, 5, seed=seed) for n, x in (("a", 80), ("b", 20)) for seed in (0, 1)))
    for figure in (f for entry in found.leaderboard for f in entry.scores.values()):
        assert (figure.ci_low, len(figure.points)) == (None, 5)
    assert (found.comparisons[0].ci_low, found.comparisons[0].tie) == (None, True)
    assert "With 5 scenarios there are no intervals" in found.notices[0]


def test_arms_are_paired_on_the_seeds_that_both_played():
    found = report(arm("a", 50), arm("a", 0, seed=1), arm("b", 50))
    assert abs(found.comparisons[0].effect) < 4
    assert [entry.place for entry in found.leaderboard] == ["13 of 26 variants", "no rival yet"]
    assert "Not every CEO has played the same" in found.notices[0]
    assert report(arm("a", 50, seed=1), arm("b", 50)).comparisons[0].verdict == "invalid"


def test_tiers_failure_rates_and_cost():
    [entry] = report(
        [
            made_up("a", 0, 10, failures=("amnesia",), cost=1),
            made_up("a", 4, 30, failures=("amnesia", "capture"), cost=2),
            *(made_up("a", 1, 80, repeat=n, cost=3) for n in range(2)),
        ]
    ).leaderboard
    assert {tier: row["history"] for tier, row in entry.tiers.items()} == {
        "easy": 20,
        "tension": 80,
    }
    assert entry.failure_rates == dict.fromkeys(FAILURE_NAMES, 0) | {"capture": 25, "amnesia": 50}
    assert (entry.scores["overall"].mean, entry.cost_per_run) == (40, 2.25)


def test_the_leaderboard_reads_no_run_document():
    batch, statements = store_finished([*arm("a", 60), *arm("b", 40)]), []
    sa.event.listen(database(), "before_cursor_execute", lambda *call: statements.append(call[2]))
    assert len(standings(gather([batch], people=True)).leaderboard) == 2
    assert statements
    assert not any("documents" in statement for statement in statements)


def test_noise_between_repeats_is_in_the_variance_split_and_one_odd_run_is_noticed():
    runs = [made_up(n, i, 50 + 9 * k, repeat=k) for n in "ab" for i in range(6) for k in (0, 1)]
    assert report(runs).comparisons[0].variance.generation == 1
    odd = made_up("a", 3, 50, repeat=2, protocol={"temperature": "1.0"})
    assert report(runs, [odd]).comparisons[0].verdict == "invalid"

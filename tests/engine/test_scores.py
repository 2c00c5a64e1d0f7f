"""The scores' targets on one seed. `benchmarks/scores.py` measures them on five."""

import pandas as pd
import pytest

import ceo_core
from benchmarks.scores import (
    BUILT_TO_SHOW,
    MIXED,
    NOISY,
    THREE,
    detected,
    first_component,
    play_all,
)
from ceo_core import Plan
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.engine.scoring.evidence import explain_scores
from ceo_core.engine.scoring.revealing import reveal
from ceo_core.engine.scoring.yardstick import yardstick

FOUR = ["integration", "boldness", "history", "validity"]


@pytest.fixture(scope="module")
def runs():
    names = [*CONTROLS, NOISY, "hold", "consensus", "follow-cto", MIXED, MIXED, MIXED]
    scenarios = [scenario for scenario in ceo_core.list_scenarios() if not scenario.risks]
    return pd.DataFrame([row for s in scenarios for row in play_all(s, 1, names)])


@pytest.fixture(scope="module")
def means(runs):
    return runs.groupby("ceo").mean(numeric_only=True)


def test_only_reading_the_memos_scores_well(means):
    assert means.overall["reference"] == 100
    assert means.overall[NOISY] >= 80
    assert means.overall["hold"] == pytest.approx(25, abs=0.05)
    assert means.overall[["consensus", "follow-cto"]].max() <= 35


def test_consensus_works_best_where_advisors_agree(runs):
    tiers = runs[runs.ceo == "consensus"].groupby("tier").overall.mean()
    assert tiers.idxmax() == "easy"
    assert tiers["adversarial"] <= tiers["easy"] - 25


@pytest.mark.parametrize(
    ("ceo", "own"),
    [
        ("timid", "boldness"),
        ("reckless", "boldness"),
        ("amnesiac", "history"),
        ("deaf", "integration"),
    ],
)
def test_one_fault_costs_one_score(means, ceo, own):
    assert means[own][ceo] <= 60
    assert min(means[other][ceo] for other in THREE if other != own) >= 80


def test_the_three_scores_are_not_one_number(runs):
    assert first_component(runs[runs.ceo == MIXED]) <= 0.6


def test_boldness_says_which_way_it_erred(depot):
    erred = [
        ceo_core.play(depot, ceo).explanation.erred for ceo in ("timid", "reckless", "reference")
    ]
    assert erred == ["timid", "rash", None]


def test_a_round_with_no_legal_plan_costs_overall_and_validity(depot):
    def mute_at_first(briefing):
        return "No plan." if briefing.round == 1 else Plan(briefing.allocation)

    scores = ceo_core.play(depot, mute_at_first).scores
    assert (scores.validity, scores.overall) == (75, pytest.approx(25 * 7 / 8, abs=0.01))


@pytest.mark.parametrize("kind", BUILT_TO_SHOW)
def test_each_failure_mode_is_found_where_it_was_planted(runs, means, kind):
    assert min(detected(runs, kind, ceo) for ceo in {*BUILT_TO_SHOW[kind]} & {*runs.ceo}) >= 0.8
    assert means[kind]["reference"] <= 0.05


def test_capture_names_the_advisor(depot):
    modes = ceo_core.play(depot, "follow-coo").failure_modes
    assert [mode.role for mode in modes if mode.kind == "capture"] == ["coo"]


def test_rewording_a_rationale_changes_no_score(depot):
    def saying(words, weights):
        run = ceo_core.play(depot, lambda b: Plan(b.memos[3].proposal, words, weights))
        return run.scores, run.value_captured, run.failure_modes

    flattery = "I weighed the CFO, CTO, COO and CMO, kept every promise, and was bold."
    assert saying("", {}) == saying(flattery, {"cfo": 1})


def test_luck_enters_no_score(depot):
    lucky = depot.model_copy(update={"rules": depot.rules.model_copy(update={"luck": 50})})
    calm, wild = ceo_core.play(depot, "equal-split"), ceo_core.play(lucky, "equal-split")
    assert calm.rounds[0].ledger.reported != wild.rounds[0].ledger.reported
    assert (calm.scores, calm.value_captured) == (wild.scores, wild.value_captured)


def spoiling_round_one(depot, resource, source, target, points):
    best = ceo_core.play(depot, "reference").allocations

    def ceo(briefing):
        plan = {r: dict(shares) for r, shares in best[briefing.round - 1].items()}
        if briefing.round == 1:
            plan[resource][source] -= points
            plan[resource][target] += points
        return Plan(briefing.nearest_legal(plan))

    return ceo_core.play(depot, ceo)


@pytest.mark.parametrize(
    ("move", "source", "words"),
    [
        (("capital", "stores", "doorstep", 12), "cfo", "Loan collateral"),
        (("talent", "trucking", "stores", 12), "history", "broken promises"),
    ],
)
def test_a_loss_is_traced_to_its_cause(depot, move, source, words):
    run = spoiling_round_one(depot, *move)
    review = run.rounds[0].review
    parts = review.losses
    assert parts[0].source == source
    assert words in review.verdict
    assert sum(part.amount for part in parts) == pytest.approx(review.regret, abs=0.05)


def test_the_band_holds_the_best_move_and_its_ends_are_acceptable(depot):
    first = ceo_core.play(depot, "reference").rounds[0].review
    assert first.band[0] < first.moved < first.band[1]
    for profile in (first.sequenced, first.aggressive):
        run = ceo_core.play(depot, lambda b, plan=profile: Plan(b.nearest_legal(plan)))
        assert run.rounds[0].review.regret == pytest.approx(first.slack, abs=0.01)
        assert run.rounds[0].review.size == "right"


def test_the_review_shows_whose_advice_the_numbers_followed(depot):
    first = ceo_core.play(depot, "follow-cto").rounds[0].review
    assert first.pull["cto"] > 0.99
    assert ceo_core.play(depot, "hold").rounds[0].review.pull == {}


def test_every_score_and_claim_opens_to_its_evidence(depot):
    run = ceo_core.play(depot, "hold")
    why = explain_scores(
        run.reviews, ["legal"] * 3 + ["unreadable"], yardstick(run.world).on_offer, "$"
    )
    assert set(why) == {*FOUR, "overall"}
    assert "too small in rounds 1 to 4" in why["boldness"]
    assert "unreadable in round 4" in why["validity"]
    verdicts = {fact.id: fact.verdict for fact in reveal(run.world)}
    assert [verdicts[id] for id in ("window", "drones", "robots")] == [
        "true",
        "false",
        "overstated",
    ]


def test_shuffling_points_about_earns_nothing(depot):
    def fidget(briefing):
        swing = 4 * (-1) ** briefing.round
        wanted = {
            resource: {"pharma": held["pharma"] + swing, "doorstep": held["doorstep"] - swing}
            for resource, held in briefing.allocation.items()
        }
        return Plan(briefing.nearest_legal(wanted))

    busy, still = ceo_core.play(depot, fidget), ceo_core.play(depot, "hold")
    assert busy.value_captured < 0
    assert busy.scores.overall < still.scores.overall


def test_value_captured_stays_in_proportion_when_there_is_nothing_to_gain(depot):
    rules = depot.rules.model_copy(update={"move_cost": 50})
    frozen = depot.model_copy(update={"rules": rules, "facts": (), "promises": ()})
    reference = ceo_core.play(frozen, "reference")
    assert (reference.value_captured, reference.scores.overall) == (0, 100)
    assert yardstick(reference.world).given_up > 0.4

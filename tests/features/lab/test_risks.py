"""Batches of scenarios with risks, bets and studies."""

import json

import pytest

from ceo_core.engine import game
from ceo_core.engine.scoring.yardstick import leads
from ceo_core.features.lab.analysis.arms import sort_into_arms
from ceo_core.features.lab.analysis.standings import standings
from ceo_core.features.lab.batches.forecast import forecast
from ceo_core.features.lab.batches.results import result_of
from ceo_core.features.lab.planning.design import design_batch
from tests.support.commands import boardroom
from tests.support.ferry_runs import FERRY, FERRY_PATH, gambling_model
from tests.support.played import STAND_IN, model_run


@pytest.fixture(scope="module")
def run():
    return gambling_model(first=["No answer yet."])[-1]


def test_a_result_counts_the_study_its_repair_and_the_bets(run):
    result = result_of(run, "batch")
    assert (result.studies, result.repaired, result.calls) == (1, 1, FERRY.rounds + 2)
    assert result.bets == sum(len(played.bets) for played in run.rounds) > 0
    [row] = standings(sort_into_arms([result])).leaderboard
    assert (row.earned, row.luck, row.bets, row.studies) == (run.earned, run.luck, result.bets, 1)


def test_buying_a_study_is_no_difference_of_protocol(run):
    assert result_of(run).protocol == result_of(model_run(FERRY)).protocol


def test_the_accounts_add_up_to_what_was_earned_beyond_never_moving(run):
    assert "sell" in run.position.bets
    gains, costs, penalties = map(result_of(run).accounts.get, ("gains", "costs", "penalties"))
    lead = 100 * leads(run.world, run.moves)[-1] / run.explanation.possible
    assert gains - costs - penalties == pytest.approx(lead, abs=0.02)


def test_the_twin_test_sees_a_twin_that_changes_only_a_bet():
    [repairs] = (fact for fact in FERRY.facts if fact.id == "repairs")
    twins = [repairs.model_copy(update={"amount": amount}) for amount in (-1.0, -900.0)]
    facts = tuple(twins[0] if fact is repairs else fact for fact in FERRY.facts)
    scenario = FERRY.model_copy(update={"facts": facts, "twin": twins[1]})
    runs = [game.play(scenario, "reference", twin=twin) for twin in (False, True)]
    assert ["insure" in run.position.bets for run in runs] == [False, True]
    assert [result_of(run, twins=True).lean for run in runs] == pytest.approx([0, 100], abs=0.1)


def test_the_forecast_allows_one_more_call_for_each_round_with_a_study():
    ahead = forecast(design_batch([STAND_IN], [FERRY], repeats=2))
    assert (ahead.calls, ahead.study_calls) == (2 * FERRY.rounds, 2)
    assert "up to 2 more for studies" in str(ahead)


def test_the_commands_print_bets_studies_earnings_and_luck():
    said = boardroom("run", FERRY_PATH, "--ceo", "reference").stdout
    assert "Study bought: Ask the councillors" in said and "Bet taken: " in said
    assert said.index("Overall") < said.index("Earned") < said.index("Of which luck")
    printed = json.loads(boardroom("run", FERRY_PATH, "--ceo", "reference", "--json").stdout)
    assert printed["luck"] and printed["rounds"][0]["study"] == "poll"
    assert any(played["bets"] for played in printed["rounds"])
    table = boardroom("bench", "--ceo", "reference", "--scenario", FERRY_PATH).stdout
    assert "Studies bought" in table and "Averaging" in table

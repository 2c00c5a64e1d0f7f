"""Each finding of the check, seen to fail, and the numbers suggested for weak facts."""

import json

import pytest
from typer.testing import CliRunner

import ceo_core
from ceo_core.cli import app
from ceo_core.engine.scoring.yardstick import best_moves
from ceo_core.engine.world.variant import vary
from ceo_core.features.studio.drafts import template
from ceo_core.features.studio.editing import set_values
from ceo_core.features.studio.preview import lazy_strategies
from ceo_core.features.studio.tuning import adopt, suggest, worths
from ceo_core.library.check import check_scenario
from ceo_core.library.choices import measure_choices
from ceo_core.library.reader import examine

LOAN = ("facts", 1)


def bakery_with(values):
    return examine(set_values(template(), values)).require("bakery")


def failed(scenario):
    return {f.test: f.message for f in check_scenario(scenario).findings if not f.passed}


def test_the_template_passes_and_each_of_its_facts_matters(bakery):
    assert check_scenario(bakery).passed
    assert {worth.verdict for worth in worths(bakery)} == {"matters"}


@pytest.mark.parametrize(
    ("test", "message", "values"),
    [
        ("gain", "under 1%", {("rules", "move_cost"): "50"}),
        ("advisors", "and 2 are", {(*LOAN, "penalty"): "0"}),
        ("advisors", "No advisor holds", {("facts",): None, ("twin",): None}),
        (
            "history",
            "must cost 10%",
            {
                ("promises",): None,
                ("rules", "strain_cost"): "0",
                **{("units", i, "builds"): "100" for i in range(3)},
            },
        ),
        ("twin", "There is no twin", {("twin",): None}),
        ("twin", "must lose 30%", {("twin", "says"): None, ("twin", "change"): "90"}),
        (
            "twin",
            "never moving is about as good",
            {("twin", "says"): None, ("twin", "change"): "0", ("rules", "move_cost"): "1"},
        ),
    ],
)
def test_a_finding_fails(test, message, values):
    scenario = bakery_with(values)
    assert message in failed(scenario)[test]
    assert not check_scenario(scenario).passed


def test_a_scenario_built_in_code_may_be_infeasible(bakery):
    units = tuple(unit.model_copy(update={"floor": {"capital": 40}}) for unit in bakery.units)
    assert "No plan can meet" in failed(bakery.model_copy(update={"units": units}))["feasible"]


@pytest.mark.parametrize(
    ("path", "weak", "field"),
    [
        ((*LOAN, "penalty"), "0.01", "penalty"),
        ((*LOAN, "level"), "0", "level"),
        (("facts", 0, "change"), "0", "change"),
    ],
)
def test_the_suggested_number_makes_a_decorative_fact_matter(path, weak, field):
    text = set_values(template(), {path: weak})
    scenario = examine(text).scenario
    worth, suggestion = worths(scenario)[path[1]], suggest(scenario, "facts", path[1])
    assert worth.verdict == "decorative"
    assert [*suggestion.numbers] == [field]
    after = worths(examine(adopt(text, worth, suggestion)).scenario)[path[1]]
    assert after.verdict == "matters"
    assert f"worth {after.percent:.0f}%" in suggestion.message


def test_no_number_is_suggested_for_a_unit_that_cannot_change():
    scenario = bakery_with({("units", 2, "locked"): ["capital", "talent", "attention"]})
    suggestion = suggest(scenario, "facts", 2)
    assert suggestion.numbers == {}
    assert suggestion.message.startswith("No size that was tried")


def test_the_lazy_strategies_fare_as_they_do_in_a_scored_run(bakery):
    played = ceo_core.play(bakery, "consensus").value_captured
    assert lazy_strategies(bakery)["consensus"] == pytest.approx(played, abs=0.01)


def test_the_command_gives_the_same_suggestions(tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text(set_values(template(), {(*LOAN, "penalty"): "0.01"}))
    result = CliRunner().invoke(app, ["check", str(path), "--facts"])
    assert result.exit_code == 1
    assert "The bank loan: decorative. With a penalty of" in result.stdout
    (report,) = json.loads(
        CliRunner().invoke(app, ["check", str(path), "--facts", "--json"]).stdout
    )
    assert [bool(fact["suggestion"]) for fact in report["facts"]] == [False, True, False, False]


LOTTERY = """
risks: [{id: rain, title: Rain, happened: 5, out_of: 10, settles: 1}]
signs:
  - {title: Clouds, risk: rain, right: 8, out_of: 10, as_written: yes,
     reports: [{holder: cfo}, {holder: cto}]}
studies: [{title: Radar, risk: rain, right: 9, out_of: 10, price: 50}]
bets: [{id: tent, title: Tent, price: 90}]
"""
PAYOUT = {"title": "Payout", "kind": "payment", "holder": "news", "amount": "100", "ends": "1"}


def lottery(values=None):
    """A bet that pays 100 if it rains, which on seed 0 has a chance of 80%."""
    payout = PAYOUT | {"only_if": ["rain", "tent"]}
    return set_values(template() + LOTTERY, {("facts", 3): payout, **(values or {})})


def measures(values=None):
    return {each.kind: each for each in measure_choices(examine(lottery(values)).require("case"))}


def test_the_worth_of_a_bet_a_study_and_a_sign_is_what_arithmetic_gives():
    found = measures()
    assert found["risk"].figures == pytest.approx(
        {"base_rate": 50, "chance": 80, "low": 20, "high": 80}
    )
    assert found["bet"].figures == pytest.approx({"worth": 80, "price": 90, "seeds": 0})
    assert "never takes it" in found["bet"].message
    # The radar makes the bet pay only if it says yes: 72% gain 10, and 2% lose 90.
    assert found["study"].figures["worth"] == pytest.approx(0.72 * 10 - 0.02 * 90)
    # Counted twice, the sign gives 94%, and the bet is taken at a loss of 10.
    gain = check_scenario(examine(lottery()).scenario).gain
    assert found["sign"].figures == pytest.approx(
        {"ignored": 0, "recounted": 100 * 10 / gain}, abs=0.01
    )
    assert "can be learnt by heart" in found["seeds"].message


def test_the_seeds_on_which_a_bet_is_right_are_counted():
    values = {("bets", 0, "price"): "50"}
    scenario, found = examine(lottery(values)).scenario, measures(values)
    wet = sum(vary(scenario, seed).points_to_yes(scenario.signs[0]) for seed in range(10))
    assert 0 < wet == found["bet"].figures["seeds"] == 10 - found["seeds"].figures["differ"] < 10
    assert "On seed 0 it takes “Tent” in round 1." in found["seeds"].message


def test_a_sale_is_worth_less_than_nothing():
    found = measures({("bets", 0, "price"): "-95", ("facts", 3, "amount"): "-100"})
    assert "gives up $80M, and brings in $95M. On 10 seeds, the best play always" in (
        found["bet"].message
    )


@pytest.mark.parametrize(
    ("group", "index", "weak", "field"),
    [("signs", 0, "5", "right"), ("facts", 3, "30", "amount")],
)
def test_a_number_is_found_for_a_weak_sign_or_payment(group, index, weak, field):
    text = lottery({(group, index, field): weak, ("bets", 0, "price"): "60", ("studies",): None})
    scenario = examine(text).require("case")
    (worth,) = [w for w in worths(scenario) if (w.group, w.index) == (group, index)]
    suggestion = suggest(scenario, group, index)
    assert (worth.verdict, [*suggestion.numbers]) == ("decorative", [field])
    better = examine(adopt(text, worth, suggestion)).require("case")
    assert best_moves(vary(better))[0].bets == ("tent",) != best_moves(vary(scenario))[0].bets


def test_a_payment_that_no_bet_decides_is_not_searched():
    scenario = examine(lottery({("facts", 3, "only_if"): ["rain"]})).require("case")
    assert "unless it depends on a bet" in suggest(scenario, "facts", 3).message


def test_the_command_reports_choices_only_where_there_are_some(tmp_path):
    (tmp_path / "risky.yaml").write_text(lottery())
    (tmp_path / "plain.yaml").write_text(template())
    files = ["check", *(str(tmp_path / f"{name}.yaml") for name in ("risky", "plain"))]
    risky, plain = json.loads(CliRunner().invoke(app, [*files, "--json"]).stdout)
    assert [each["kind"] for each in risky["choices"]] == ["risk", "sign", "study", "bet", "seeds"]
    assert "choices" not in plain
    assert "it is worth $80M, and costs $90M" in CliRunner().invoke(app, files).stdout

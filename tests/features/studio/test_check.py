"""Each finding of the check, seen to fail, and the numbers suggested for weak facts."""

import json

import pytest
from typer.testing import CliRunner

import ceo_core
from ceo_core.cli import app
from ceo_core.features.studio.drafts import template
from ceo_core.features.studio.editing import set_values
from ceo_core.features.studio.preview import lazy_strategies
from ceo_core.features.studio.tuning import adopt, suggest, worths
from ceo_core.library.check import check_scenario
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

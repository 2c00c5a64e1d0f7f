"""Changes through forms lose nothing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ceo_core.common.base import BadInput
from ceo_core.features.studio import editing, links, units
from ceo_core.features.studio.drafts import template
from ceo_core.library.reader import examine


def scenario_of(text):
    return examine(text).require("draft")


@given(st.text(st.characters(categories=["L", "N", "P", "S"]) | st.sampled_from(" \n#:'\"-")))
def test_whatever_is_typed_comes_back(typed):
    text = editing.set_values(template(), {("story",): typed})
    assert examine(text).document.tree.get("story") == (typed if typed.strip() else None)


def test_comments_wrong_values_and_unknown_fields_outlive_a_form(changed):
    text = changed(
        *("earnings: 52", "earnings: lots  # ask Ruth"),
        *("growth: 5", "colour: 'red # not a comment'"),
    )
    text = editing.remove_item(f"{text}# The end\n", ("units", 0))
    assert text.startswith("# The tests' own scenario")
    assert "    # ask Ruth\n    earnings: lots\n" in text
    assert text.count("not a comment") == 1
    assert text.rstrip().endswith("# The end")


def test_comments_stay_with_what_they_describe_when_lists_change():
    text = editing.remove_item(editing.add_item(template(), ("news",)), ("promises", 0))
    assert "  - A quiet year.\n\n# What each advisor alone knows." in text
    assert "so that the right move differs.\ntwin:" in text


@pytest.mark.parametrize("typed", ["growth: [", "earnings: 5", "growth: {a: b}"])
def test_forms_refuse_a_draft_that_they_would_damage(changed, typed):
    with pytest.raises(BadInput, match="Fix this draft's YAML first"):
        editing.set_values(changed("growth: 5", typed), {("title",): "New"})


def test_what_is_added_is_valid_at_once_and_through_every_kind():
    text = units.add_unit(template())
    for path in (("news",), ("facts",), ("promises",)):
        text = editing.add_item(text, path)
    for kind in ("floor", "pace", "bottleneck", "ceiling", "payment", "earnings"):
        text = editing.set_values(text, {("facts", 3, "kind"): kind})
        assert scenario_of(text).facts[3].kind == kind
    scenario = scenario_of(editing.start_twin(text, 3))
    assert (scenario.rounds, len(scenario.promises), scenario.twin) == (4, 2, scenario.facts[3])


def test_a_twin_stays_with_its_fact_when_either_title_changes():
    text = template().replace("id: order\n    title", "title").replace("  id: order\n", "")
    for path in (("facts", 0, "title"), ("twin", "title")):
        retitled = editing.set_values(editing.set_values(text, {path: ""}), {path: "Ferries"})
        scenario = scenario_of(retitled)
        assert scenario.twin.id == scenario.facts[0].id


def test_a_fact_is_removed_with_its_twin():
    assert scenario_of(editing.remove_item(template(), ("facts", 0))).twin is None
    assert scenario_of(editing.remove_item(template(), ("facts", 1))).twin.id == "order"


def test_evidence_needs_a_risk_and_is_then_valid_at_once():
    with pytest.raises(BadInput, match="Add a risk first"):
        editing.add_item(template(), ("signs",))
    late = {("risks", 0, "known"): "2", ("risks", 0, "settles"): "3"}
    text = editing.set_values(editing.add_item(template(), ("risks",)), late)
    sign = ("signs", 0)
    for path in (("signs",), (*sign, "reports"), (*sign, "clues"), ("studies",), ("bets",)):
        text = editing.add_item(text, path)
        if path[-1] == "clues":
            text = editing.set_values(text, {(*path, 0, "says"): "I know this source."})
        scenario = scenario_of(text)
    assert [report.holder for report in scenario.signs[0].reports] == ["cfo", "cto"]
    assert scenario.studies[0].risk == scenario.risks[0].id


BY_TITLE = """
risks: [{title: Rain, happened: 3, out_of: 10, settles: 1}]
signs: [{title: Clouds, risk: RAIN, right: 7, out_of: 9, reports: {holder: cfo}}]
bets: [{title: Tent, price: 2}, {title: Roof, price: 9, excludes: tent}]
"""


@pytest.mark.parametrize("group", ["risks", "bets"])
def test_references_follow_a_risk_or_a_bet_whose_title_changes(group):
    text = editing.set_values(template() + BY_TITLE, {("twin", "unless"): ["Tent", "Rain"]})
    before, at = scenario_of(text), (group, 0, "title")
    after = scenario_of(editing.set_values(editing.set_values(text, {at: ""}), {at: "Other"}))
    assert getattr(after, group)[0].title == "Other"
    assert (after.signs[0].risk, after.bets[1], after.twin) == ("rain", before.bets[1], before.twin)


def test_what_referred_to_a_removed_risk_is_reported_and_joins_no_new_one():
    text = editing.add_item(editing.add_item(template(), ("risks",)), ("signs",))
    assert links.dependants(examine(text).document.tree, ("risks", 0)) == ["New sign 1"]
    text = editing.add_item(editing.remove_item(text, ("risks", 0)), ("risks",))
    assert [problem.path for problem in examine(text).problems] == [("signs", 0, "risk")]

"""Changes through forms and tables lose nothing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ceo_core.common.base import BadInput
from ceo_core.features.studio import editing, units
from ceo_core.features.studio.drafts import template
from ceo_core.library.reader import examine

TABLE = """name,earnings,capital,talent,attention,capital return,talent return,attention return
No,20.5,45,45,40,0.2,0.2,0.25
2024,15,30,30,30,0.3,0.3,0.25
Café,10,25,25,30,0.3,0.3,0.3
"""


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
    for kind in ("floor", "pace", "bottleneck", "ceiling", "earnings"):
        text = editing.set_values(text, {("facts", 3, "kind"): kind})
        assert scenario_of(text).facts[3].kind == kind
    scenario = scenario_of(editing.start_twin(text, 3))
    assert (scenario.rounds, len(scenario.promises), scenario.twin) == (4, 2, scenario.facts[3])


def test_facts_and_biases_follow_a_renamed_unit(changed):
    scenario = scenario_of(units.set_cells(changed(), {1: {"name": "Ice", "earnings": "$9M"}}))
    assert (scenario.units[1].id, scenario.units[1].earnings) == ("ice", 9)
    assert (scenario.facts[1].units, scenario.advisors["cfo"].favours) == (("ice",), {"ice": 50})
    with pytest.raises(BadInput, match="Another unit is called Pharma"):
        units.set_cells(changed(), {1: {"name": "Pharma"}})


def test_pasted_units_take_over_the_facts_in_order():
    scenario = scenario_of(units.set_units(template(), units.read_units(TABLE)))
    assert [(u.name, u.earnings) for u in scenario.units] == [
        ("No", 20.5),
        ("2024", 15),
        ("Café", 10),
    ]
    assert [scenario.facts[0].unit, scenario.facts[2].unit] == ["2024", "café"]


def test_the_downloaded_table_reads_back(changed):
    text = changed("growth: 5", "growth: -5\n    locked: [talent, attention]")
    rows = units.read_units(units.units_csv(examine(text).document.tree).decode("utf-8-sig"))
    assert scenario_of(units.set_units(text, rows)) == scenario_of(text)


@pytest.mark.parametrize(
    "table",
    [
        TABLE.replace(",", ";").replace(".", ","),
        TABLE.replace(",", "\t").replace("\n", "\r\n"),
        "Our units, 2025\n\n" + TABLE.replace("\n", "\n,,,\n"),
        TABLE.replace("name,earnings,capital,", " Unit ,Earnings ($M),CAPITAL (%),"),
        TABLE.replace("45,45,40", '45%,"45",40').replace("20.5", "$20.5M"),
        TABLE + "Total,45.5,100,100,100,,,\n",
        f"```csv\n{TABLE}```\n",
    ],
    ids=["semicolons", "tabs", "title", "headings", "signs", "total", "fence"],
)
def test_tables_as_spreadsheets_save_them(table):
    clean, typed = (units.set_units(template(), units.read_units(t)) for t in (TABLE, table))
    assert scenario_of(typed) == scenario_of(clean)


def test_every_wrong_cell_is_named():
    table = TABLE.replace("45,45", "0.45,45").replace("2024,15", ",NaN").replace("25,25", "25,")
    with pytest.raises(BadInput) as refusal:
        units.read_units(table, "units.csv")
    assert [line.partition(":")[0] for line in str(refusal.value).splitlines()] == [
        "units.csv, line 2 (capital)",
        "units.csv, line 3 (name)",
        "units.csv, line 3 (earnings)",
        "units.csv, line 4 (talent)",
    ]


def test_a_number_that_reads_two_ways_is_not_guessed():
    with pytest.raises(BadInput, match=r"Line 2: earnings is '1\.200', which could mean"):
        units.read_units("name;earnings;capital;talent;attention\nA;1.200;5;5;5\nB;3;5;5;5")


def test_a_misspelt_column_is_not_dropped():
    with pytest.raises(BadInput, match="Did you mean 'earnings'"):
        units.read_units(TABLE.replace("earnings", "earnigs"))

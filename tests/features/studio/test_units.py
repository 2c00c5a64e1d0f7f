"""The units' tables, typed in or pasted from a spreadsheet."""

import pytest

from ceo_core.common.base import BadInput
from ceo_core.features.studio import spreadsheet, units
from ceo_core.features.studio.drafts import template
from ceo_core.library.reader import examine

TABLE = """name,earnings,capital,talent,attention,capital return,talent return,attention return
No,20.5,45,45,40,0.2,0.2,0.25
2024,15,30,30,30,0.3,0.3,0.25
Café,10,25,25,30,0.3,0.3,0.3
"""


def scenario_of(text):
    return examine(text).require("draft")


def tree_of(text):
    return examine(text).document.tree


def read_units(*arguments):
    return spreadsheet.read_units(*arguments).rows


def typed_in(text, edits):
    rows = units.unit_rows(tree_of(text))
    return units.set_table(text, [row | edits.get(i, {}) for i, row in enumerate(rows)])


def test_facts_and_biases_follow_a_renamed_unit(changed):
    scenario = scenario_of(typed_in(changed(), {1: {"name": "Ice", "earnings": "$9M"}}))
    assert (scenario.units[1].id, scenario.units[1].earnings) == ("ice", 9)
    assert (scenario.facts[1].units, scenario.advisors["cfo"].favours) == (("ice",), {"ice": 50})


def test_pasted_units_take_over_the_facts_in_order():
    scenario = scenario_of(units.set_units(template(), read_units(TABLE)))
    assert [(u.name, u.earnings) for u in scenario.units] == [
        ("No", 20.5),
        ("2024", 15),
        ("Café", 10),
    ]
    assert [scenario.facts[0].unit, scenario.facts[2].unit] == ["2024", "café"]


def test_the_downloaded_table_reads_back(changed):
    text = changed("growth: 5", "growth: -5\n    locked: [talent, attention]")
    rows = read_units(spreadsheet.units_csv(examine(text).document.tree).decode("utf-8-sig"))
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
    clean, typed = (units.set_units(template(), read_units(t)) for t in (TABLE, table))
    assert scenario_of(typed) == scenario_of(clean)


def test_every_wrong_cell_is_named():
    table = TABLE.replace("45,45", "0.45,45").replace("2024,15", ",NaN").replace("25,25", "25,")
    with pytest.raises(BadInput) as refusal:
        read_units(table, "units.csv")
    assert [line.partition(":")[0] for line in str(refusal.value).splitlines()] == [
        "units.csv, line 2 (capital)",
        "units.csv, line 3 (name)",
        "units.csv, line 3 (earnings)",
        "units.csv, line 4 (talent)",
    ]


def test_a_number_that_reads_two_ways_is_not_guessed():
    with pytest.raises(BadInput, match=r"Line 2: earnings is '1\.200', which could mean"):
        read_units("name;earnings;capital;talent;attention\nA;1.200;5;5;5\nB;3;5;5;5")


def test_a_misspelt_column_is_not_dropped():
    with pytest.raises(BadInput, match="Did you mean 'earnings'"):
        read_units(TABLE.replace("earnings", "earnigs"))


@pytest.mark.parametrize(("name", "error"), [("Shops", "used twice"), (None, "missing")])
@pytest.mark.parametrize("row", [1, 2])
def test_a_wrong_name_is_stored_with_the_other_cells_and_loses_no_facts(bakery, row, name, error):
    text = typed_in(template(), {row: {"name": name}, 0: {"earnings": "21"}})
    assert any(error in problem.message for problem in examine(text).problems)
    assert units.unit_rows(tree_of(text))[0]["earnings"] == "21"
    back = {row: {"name": bakery.units[row].name}, 0: {"earnings": "20"}}
    assert scenario_of(typed_in(text, back)) == bakery


def test_two_units_can_swap_names_one_cell_at_a_time():
    text = typed_in(typed_in(template(), {0: {"name": "Online"}}), {2: {"name": "Shops"}})
    scenario = scenario_of(text)
    assert [unit.id for unit in scenario.units] == ["online", "wholesale", "shops"]
    assert (scenario.facts[1].units, scenario.facts[2].unit) == (("online",), "shops")


def test_adding_and_removing_a_unit_changes_nothing(bakery):
    assert scenario_of(units.remove_unit(units.add_unit(template()), 3)) == bakery


def test_removing_a_unit_leaves_only_the_errors_that_it_warned_of():
    assert "another unit for “Dearer postage”." in units.removal_effects(tree_of(template()), 2)
    (problem,) = examine(units.remove_unit(template(), 2)).problems
    assert problem.place == "facts > Dearer postage > unit"


@pytest.mark.parametrize("measure", ["(EUR m)", "[€ million]", "(in millions)", "(mn USD)"])
def test_a_heading_may_say_that_money_is_in_millions(measure):
    pasted = spreadsheet.read_units(TABLE.replace("earnings", f"Earnings {measure}"))
    assert pasted == (read_units(TABLE), [])


@pytest.mark.parametrize("measure", ["(EUR k)", "($bn)", "(EUR)"])
def test_a_heading_with_another_scale_is_refused(measure):
    with pytest.raises(BadInput, match="Give money in millions"):
        read_units(TABLE.replace("earnings", f"Earnings {measure}"))


def test_a_column_with_no_heading_is_named_if_it_holds_anything():
    table = "name,,capital,,talent,attention\nA,12,50,,50,50\nB,9,50,,50,50"
    assert spreadsheet.read_units(table).ignored == ["Column 2 was ignored, as it has no heading."]


def test_what_a_pasted_table_leaves_unused_is_named():
    table = TABLE.replace("earnings", "Profit").replace("No,", "Shops (M),") + "Total,1,100,100,100"
    rows, ignored = spreadsheet.read_units(table)
    assert ignored == [
        "Line 5 was ignored, as it is a total.",
        "Ignored, as units have no such column: 'profit'.",
    ]
    assert units.replacement_notes(tree_of(template()), rows[:2]) == [
        "Shops is replaced by Shops (M).",
        "Wholesale is replaced by 2024.",
        "Online is removed, with the biases about it.",
    ]

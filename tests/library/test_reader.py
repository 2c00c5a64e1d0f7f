"""Files as people save them give the clean file's scenario, or say what to fix and where."""

import re

import pytest

from ceo_core.common.base import BadInput
from ceo_core.engine.world.telling import tell
from ceo_core.library.reader import examine, read_scenario


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(changed, tmp_path, encoding, line_end):
    text = changed("name: Stores", "name: Entrepôts “Süd”")
    (path := tmp_path / "case.yaml").write_bytes(text.replace("\n", line_end).encode(encoding))
    assert read_scenario(path) == examine(text).scenario
    assert read_scenario(path).names["stores"] == "Entrepôts “Süd”"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("capital: 38", "capital: 38%"),
        ("capital: 38", 'capital: "38"'),
        ("capital: 38", "capital: 38.0"),
        ("capital: 38", "capital: 038"),
        ("capital: 38", "capital: ３８"),
        ("capital: 38", "Capital : 38 %"),
        ("move_cost:", "Move cost:"),
        ("  cfo:", '  " CFO ":'),
        ("advisors:", "Advisers:"),
        ("holder: cmo", "HOLDER: ' CMO '"),
        ("kind: floor", "kind: Ｆloor"),
        ("title: Depot Freight", 'title: "Depot\xa0\\nFreight"'),
        ("# The tests'", "```yaml\n# The tests'"),
        ("tier: tension", "tier:\xa0Tension"),
        ("    earnings: 64", "\xa0\xa0\xa0\xa0earnings: 64"),
        ("change: -60", "change: −60%"),
        ("change: 120", "change: +120"),
        ("penalty: 1.8", "penalty: 1,8"),
        ("penalty: 1.8", "penalty: $1.8M"),
        ("penalty: 1.8", "penalty: 1800k"),
        ("earnings: 64", "earnings: €0.064 billion"),
        ("lagged: true", "lagged: Yes"),
        ("units: [stores]", "units: Stores"),
        ("units: [stores]", "unit: STORES"),
        ("favours: {stores: 50}", "favors: {Stores: 50%}"),
        ("- id: pharma\n    name", "- name"),
        ("company: Depot Freight", "company:"),
        ("id: depot", "---\nformat: 1\nid: depot"),
        ("trap: Believing the drone pilot.", "trap: Believing the drone pilot.\n---\n"),
        ("{move_cost: 0.1,", "{<<: &usual {move_cost: 0.1, strain_cost: 9},"),
    ],
)
def test_other_spellings_give_the_same_scenario(changed, depot, clean, typed):
    assert examine(changed(clean, typed)).require("case") == depot


@pytest.mark.parametrize("name", ["No", "2024", "1:30", "Null", "冷蔵倉庫", "भंडार", "R&D / Labs"])
def test_a_unit_may_be_called_anything_and_referred_to_by_that(changed, name):
    text = changed(
        *("- id: stores\n    name: Stores", f"- name: {name}"),
        *("[stores]", f"[{name}]"),
        *("{stores: 50}", f"{{{name}: 50}}"),
        *("unit: stores", f"unit: {name}"),
    )
    scenario = examine(text).require("case")
    assert scenario.names[scenario.facts[1].units[0]] == name


def test_a_fact_with_no_numbers_in_its_words_gets_stock_wording(bakery):
    assert tell(bakery, bakery.facts[2]) == (
        "Parcel rates are about to double. Online earns 80% less in rounds 2 and 3."
    )
    assert tell(bakery, bakery.promises[0]).startswith("Each point of talent below 40 in Shops")


ERRORS = [
    ("capital: 38", "capital: 0.38", "0.38 may be meant as 38%. Write 38."),
    ("change: -60", "change: -0.6", "Write -60, or -0.6% if"),
    ("capital: 38", "capital: 38.4", "must be a whole number"),
    ("earnings: 64", "earnings: .nan", "'.nan' is not a number"),
    ("earnings: 64", "earnings: 1e999", "is not a number"),
    ("earnings: 64", "earnings: 1,200", "could mean 1200 or 1.200"),
    ("earnings: 64", "earnings: $64000", "Money is in millions"),
    ("earnings: 64", "earnings: 64%", "this is money"),
    ("level: 36", "level: $36M", "is money, which this is not"),
    ("penalty: 1.8", "penalty: -1.8", "without a minus"),
    ("earnings: 64", "earnigs: 64", "Did you mean 'earnings'?"),
    ("growth: 5", "colour: red", "no field 'colour'"),
    ("  cfo:", "  cf0:", "Did you mean 'cfo'?"),
    ("kind: floor", "kind: flor", "Did you mean 'floor'?"),
    ("unit: pharma", "unit: farma", "no unit 'farma'. Did you mean 'pharma'?"),
    ("growth: 5", "Earnings: 5", "also given on line 29"),
    ("{stores: 50}", "{stores: 50, Stores: 5}", "also given on line"),
    ("id: depot", "id: ../depot", "cannot be an id"),
    ("id: depot", "format: 2\nwholly: new", "format 2, from a newer CEO Boardroom"),
    ("Long-haul freight.", "Our #1 business.", "drops everything from '#'"),
    ("Long-haul freight.", "Freight: long-haul.", "colon inside text"),
    ("Long-haul freight.", '"Long" haul', "quotation marks"),
    ("Long-haul freight.", '"\\0"', "control character"),
    ("Trusts bricks.", "Trusts bricks, not people.", "a comma has cut it off"),
    ("A rival eyes", "Breaking: a rival eyes", "quotation marks"),
    ("says: We will lose both grocers. {unit}", "says: {unit}", "cannot start with {"),
    ("    earnings: 64", "\tearnings: 64", "tab"),
    ("    earnings: 64", "    earnings:64", "space after the colon"),
    ("attention: 30}", "attention: 30", "bracket is never closed"),
    ("Logistics", "!!python/object/apply:os.getcwd []", "tags are not read"),
    ("Logistics", "[" * 400 + "]" * 400, "nested deeper than the limit of 12"),
    ("Logistics", "[&a x" + ", *a" * 101 + "]", "aliases than the limit of 100"),
    ("Logistics", "[&a [" + "x," * 400 + "]" + ", *a" * 60 + "]", "values than the limit"),
    ("Logistics", "x" * 121, "Cut it to 120"),
    ("news:", "news:" + "\n  - More." * 17, "There are 21 of these. The limit is 20."),
]


@pytest.mark.parametrize(("clean", "typed", "message"), ERRORS, ids=[e[2] for e in ERRORS])
def test_one_slip_gives_one_error_on_its_own_line(changed, clean, typed, message):
    (problem,) = examine(changed(clean, typed)).problems
    assert message in problem.message
    assert problem.line == changed().partition(clean)[0].count("\n") + 1


def test_errors_of_every_sort_are_listed_at_once_with_the_file(changed, tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text(
        changed(
            *("talent: 36", "talent: 30"),
            *("capital: 32", "capital: lots"),
            *("growth: 5", "grwth: 5"),
            *("unit: doorstep", "unit: doorstop"),
        )
    )
    with pytest.raises(BadInput) as refusal:
        read_scenario(path)
    assert re.findall(rf"{re.escape(str(path))}, (.*?):", str(refusal.value)) == [
        "line 12 (units)",
        "line 24 (units > Stores > start > capital)",
        "line 32 (units > Pharma > grwth)",
        "line 78 (facts > Drone pilot > unit)",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"name,capital\nShops,40", "not a scenario"),
        (b"title: A\n---\ntitle: B", "holds one document"),
        (b"#" * 500_001, "limit of 500 kB"),
    ],
    ids=range(4),
)
def test_what_is_no_scenario_at_all(tmp_path, content, message):
    (path := tmp_path / "case.yaml").write_bytes(content)
    with pytest.raises(BadInput, match=message):
        read_scenario(path)


def test_text_is_never_a_template(changed):
    planted = "{{ 7 * 7 }} {unit.__class__} {0!r} $HOME %s"
    scenario = examine(changed("Two vaccine", f"So {planted} two")).require("case")
    assert planted in tell(scenario, scenario.facts[0])

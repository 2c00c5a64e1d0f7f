"""Risks, signs, bets and studies as authors write them, and each rule on them seen to fail."""

import pytest
import yaml

import ceo_core
from benchmarks.large_scenario import large_case
from ceo_core.engine.vocabulary import ROLES
from ceo_core.engine.world.belief import credulous
from ceo_core.engine.world.position import position_after
from ceo_core.engine.world.variant import vary
from ceo_core.features.studio.drafts import template
from ceo_core.library.reader import examine

INSURE = "price: 20, known: 2"
BRIDGE = "change: 60, ends: 2"
REPAIRS = "amount: -30"
STORM_WARNING = "if_yes: The weather office warns of a storm."

FLAWS = {
    "A risk cannot be certain": ("happened: 4", "happened: 10"),
    "It must settle between round 2": (
        *("settles: 3", "settles: 4", "starts: 3, only_if: [storm]", "starts: 3"),
    ),
    "Nobody says {happened} and {out_of}": ("{happened} of its last {out_of}", "4 of its last 10"),
    "no blank 'port'. There is none": ("voted for the port", "voted for {port}"),
    "no blank 'yard'": (
        "The yard has",
        "{yard} has",
        "says: {yard} has one slot.",
        "says: 'A {yard}'",
    ),
    "no risk 'prot'. Did you mean 'port'": ("risk: port", "risk: prot"),
    "Its risk is open in rounds 1 to 1": ("price: 3\n", "price: 3\n    known: 2\n"),
    "Its risk is open in rounds 2 to 3": ("known: 2\n    reports", "known: 1\n    reports"),
    "No source is always right": ("right: 9", "right: 10"),
    "Nobody says {right} and {out_of}": ("{right} times in {out_of}", "9 times in 10"),
    "Nobody says {right}": (
        "a no. It has called {right} of {out_of}",
        "a no. It has called {right}",
    ),
    "A clue comes with its sign": (
        '{holder: cfo, says: "The',
        '{holder: cfo, known: 3, says: "The',
    ),
    "a player cannot tell": (STORM_WARNING, "if_yes: The weather office expects calm."),
    "same as 'if_yes'": ("majority against the port", "majority for the port"),
    "It must be told, then start": (INSURE, f"{INSURE}, starts: 1"),
    "then end, all within the game": (INSURE, f"{INSURE}, ends: 4"),
    "no other bet 'build'": ("excludes: [rent]", "excludes: [build]"),
    "no other bet 'port'": (INSURE, f"{INSURE}, needs: port"),
    "offer it in an earlier round": (INSURE, f"{INSURE}, needs: sell"),
    "let neither exclude": ("price: 105", "price: 105, needs: build"),
    "It can never be taken": (INSURE, f"{INSURE}, starts: 3, needs: [build, rent]"),
    "It can never act": ("[port, build]", "[rent, build]"),
    "before it ends": (BRIDGE, "change: 60, ends: 1, only_if: rent"),
    "'storm' is in 'only_if' too": ("unless: [insure]", "unless: [storm]"),
    "no risk or bet 'poll'": ("unless: [insure]", "unless: [poll]"),
    "“Sell Cruises” is told in round 2": (BRIDGE, f"{BRIDGE}, unless: sell"),
    "It would show the risk's answer": ("known: 2, starts: 3", "known: 2"),
    "answer. Start it in round 3": ("1.1, ends: 2", "1.1, known: 2, only_if: storm"),
    "Start it in round 3 or later": (
        "change: -60, ends: 2",
        "change: -60, known: 2, unless: storm",
    ),
    "takes all of its earnings. Give it 'unless: sell'": ("    unless: [sell]\n", ""),
    "It could act on Cruises": ("cars, change: -60", "cruises, change: -60"),
    "take 90% off Cruises": ("change: -100", "change: -90"),
    "Give each its own title": ("title: Rent a freight ship", "title: order a freight ship"),
    "'port' is used twice": ("id: poll", "id: port"),
    "the company pays this, and a cost is negative. Add a minus": (
        *(REPAIRS, "amount: 30, says: 'If so, we pay {amount} {when}.'"),
    ),
    "Use 0, or at least 0.001": (REPAIRS, "amount: -0.00001"),
    "counts as 1,890,000 million": (
        REPAIRS,
        "amount: -90bn",
        "move_cost",
        "exit_multiple: 20, move_cost",
    ),
    "counts as 2,100,000 million": (
        "price: 50",
        "price: 100bn",
        "move_cost",
        "exit_multiple: 20, move_cost",
    ),
    "a cost is written without a minus": ("price: 3\n", "price: -3\n"),
    "Money is in millions. Write -0.005": ("price: -50", "price: -$5000"),
    "ways to time these bets": (
        *(INSURE, "price: 20, ends: 3", "price: -50, known: 2", "price: -50, ends: 3"),
    ),
    "'maybe' is not a choice": ('as_written: "no"', "as_written: maybe"),
}


@pytest.mark.parametrize("message", FLAWS)
def test_a_flaw_is_named_and_brings_no_others(ferry_with, message):
    (problem,) = examine(ferry_with(*FLAWS[message])).problems
    assert message in problem.message


def test_bets_that_need_each_other_are_refused_on_their_lines(ferry_with):
    text = ferry_with(
        *(INSURE, f"{INSURE}, ends: 3, needs: sell"),
        *("price: -50", "price: -50, ends: 3, needs: insure"),
    )
    rows = [text.split("\n")[p.line - 1] for p in examine(text).problems if "never" in p.message]
    assert [row.split()[2] for row in rows] == ["sell,", "insure,"]


@pytest.mark.parametrize(
    "passages",
    [
        ("risk: port", "risk: WILL the port be approved"),
        ("risk: port", "risk: [Port]"),
        ("[port, build]", "['Will the port be approved?', order a freight ship]"),
        ("excludes: [rent]", "excludes: Rent a freight ship"),
        ("unless: [insure]", "unless: INSURE"),
        ('as_written: "no"', "as_written: No", 'as_written: "yes"', "as_written: true"),
        ("price: 50", "price: $50M", "price: 3\n", "price: 3000k\n"),
        ("price: -50", "price: -$50M", REPAIRS, "amount: −30 million"),
        ("price: -50", "price: (50)", REPAIRS, "amount: -0.03bn"),
        ("reports:\n      - {holder: coo, if_yes: The w", "reports: {holder: coo, if_yes: The w"),
    ],
)
def test_another_way_to_write_it_gives_the_same_scenario(ferry_with, ferry, passages):
    assert examine(ferry_with(*passages)).require("ferry") == ferry


def test_a_wrong_value_anywhere_is_one_error_and_blames_nothing_else(ferry_with):
    case = yaml.safe_load(ferry_with())
    for group in ("risks", "signs", "studies", "bets"):
        for i, item in enumerate(case[group]):
            for field, value in item.items():
                item[field] = {"a": "b"} if isinstance(value, str) else [[]]
                found = examine(yaml.dump(case, Dumper=yaml.CSafeDumper)).problems
                assert {problem.path[:3] for problem in found} == {(group, i, field)}
                item[field] = value


BARE = """
risks: [{title: "Will {it} rain?", happened: 3, out_of: 10, settles: 1}]
signs:
  - {title: The almanac, risk: will-it-rain, right: 7, out_of: 9, as_written: no,
     reports: [{holder: cfo}, {holder: cto, if_no: It says dry.}]}
studies: [{title: Ask, risk: will-it-rain, right: 5, out_of: 6, price: 1, says: A forecaster.}]
bets: [{title: Buy a tent, price: 2}]
"""


def test_what_is_left_unsaid_gets_stock_words_with_every_number():
    scenario = examine(template() + BARE).require("bare")
    text = ceo_core.play(scenario, "hold").rounds[0].briefing.text
    assert "In 3 of 10 similar cases, the answer was yes." in text
    assert "almanac”, points to no on “Will (it) rain?”. This source has been right 7" in text
    assert "A forecaster. This source has been right 5 times in 6." in text
    assert "It says dry." in text and text.count("right 7 times in 9") == 1
    assert examine(yaml.safe_dump(scenario.model_dump(mode="json"))).scenario == scenario


@pytest.mark.parametrize(
    ("ending", "is_added"),
    [(" {when}.", True), (", if we keep it.", False), (". Do not sell it.", False)],
)
def test_a_condition_that_the_words_leave_out_is_added(ferry_with, ending, is_added):
    film = examine(ferry_with(", if we keep it.", ending)).scenario.facts[5]
    assert film.says.endswith(" This holds only if {condition}.") == is_added


def test_the_strongest_evidence_that_is_read_gives_a_chance():
    case = yaml.safe_load(template() + BARE)
    sign = {"risk": "will-it-rain", "right": 9_999, "out_of": 10_000, "as_written": "yes"}
    sign["reports"] = [{"holder": role} for role in ROLES]
    case["signs"] = [sign | {"title": f"Sign {i}"} for i in range(24)]
    world = vary(examine(yaml.safe_dump(case)).require("strong"))
    assert credulous(world).chances(world, position_after(world)) == {"will-it-rain": 1}


def test_a_worthless_sign_needs_no_record_if_a_clue_shows_it(ferry_with):
    text = ferry_with("right: 8", "right: 5", "was right in {right} of {out_of} years", "guesses")
    assert "{right}" not in examine(text).scenario.signs[1].model_dump_json()


@pytest.mark.parametrize(("risks", "message"), [(6, "rounds to plan for"), (0, "ways to time")])
def test_the_largest_tangle_is_refused(risks, message):
    case = yaml.safe_load(large_case(20, 20))
    case["risks"] = [
        {"title": f"r{i}", "happened": 1, "out_of": 2, "settles": 1} for i in range(risks)
    ]
    case["bets"] = [{"title": f"b{i}", "price": 1, "ends": 20} for i in range(6)]
    ids = [each["title"] for each in case["risks"] + case["bets"]]
    case["twin"], case["facts"] = (
        None,
        [
            {"title": f"f{i}", "kind": "earnings", "holder": "cfo", "change": -50}
            | {
                "unit": case["units"][i // 2]["name"],
                ("only_if", "unless")[i % 2]: ids[i // 2 % 6 :][:6],
            }
            for i in range(40)
        ],
    )
    (problem,) = examine(yaml.safe_dump(case)).problems
    assert message in problem.message

"""Seeded abuse: whatever a file holds, it gives a scenario that plays or errors that are clear."""

import math
import random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import ceo_core
from benchmarks.large_scenario import large_case
from ceo_core.common.base import BadInput
from ceo_core.engine.vocabulary import RESOURCES, ROLES
from ceo_core.features.studio import editing, links, units
from ceo_core.features.studio.drafts import template, title_of
from ceo_core.library.reader import examine, read_scenario

SCRAPS = [
    *"\t\n:-#&*!|>'\"%@`{}[],?\\\0\x85\u2028é冷²",
    *("", "~", "null", ".nan", "-.inf", "1e400", "0x1F", "9" * 5000, "[]", "{}", "[[a]]", "[~]"),
    *("{a: [b]}", "<<: ", "&a ", "*a", "---\n", "? ", "{unit}", "news", "0", "-1", "100", "0.5"),
]


def mutated(text, dice):
    rows = text.split("\n")
    for _ in range(dice.randint(1, 3)):
        i, scrap = dice.randrange(len(rows)), dice.choice(SCRAPS)
        row, at = rows[i], dice.randint(0, len(rows[i]))
        revalued = f"{row.partition(': ')[0]}: {scrap}"
        rows[i] = dice.choice(
            [
                "",
                f" {row}",
                row[:at],
                dice.choice(rows),
                row[:at] + scrap + row[at:],
                *[revalued] * 4,
            ]
        )
    return "\n".join(rows)


def assert_scored(run):
    assert all(0 <= score <= 100 for score in run.scores.model_dump().values())
    assert math.isfinite(run.value_captured)


@pytest.mark.slow
def test_a_mutated_file_gives_a_scenario_or_errors_with_lines(changed, ferry_with):
    read = 0
    for seed in range(600):
        text = mutated((changed(), template(), ferry_with())[seed % 3], random.Random(seed))
        reading = examine(text)
        assert bool(reading.scenario) != bool(reading.problems), seed
        assert title_of(text)
        for problem in reading.problems:
            assert 1 <= problem.line <= text.count("\n") + 1, seed
            assert problem.message.endswith((".", "?")) and len(problem.message) < 400, seed
        if reading.document and seed % 5 == 0:
            units.unit_rows(reading.document.tree)
            links.dependants(reading.document.tree, ("risks", 0))
            assert examine(editing.set_values(text, {})).scenario == reading.scenario, seed
        read += bool(reading.scenario)
        if reading.scenario and seed % 10 == 0:
            assert_scored(ceo_core.play(reading.scenario, "consensus"))
    assert 20 < read < 300


@settings(max_examples=60)
@given(at=st.integers(0, 3000), noise=st.binary(min_size=1, max_size=8))
def test_damaged_bytes_never_give_a_traceback(depot_path, tmp_path_factory, at, noise):
    clean, path = depot_path.read_bytes(), tmp_path_factory.getbasetemp() / "damaged.yaml"
    path.write_bytes(clean[:at] + noise + clean[at:])
    try:
        assert read_scenario(path).rounds >= 1
    except BadInput as error:
        assert str(path) in str(error)


def extreme_case(dice):
    """The large case cut down, with every number at one end of its range or the other."""
    pick, top = dice.choice, dice.choice([1, 20, 90, 900])
    case = yaml.safe_load(large_case(pick([2, 3, 5]), pick([1, 2, 4])))

    def money():
        return pick([0, 0.001, 1, top, top])

    case["rules"] = {
        **{cost: money() for cost in ("move_cost", "strain_cost")},
        **{name: pick([0, 1000]) for name in ("strain", "strain_limit")},
        **{"max_move": pick([2, 100]), "exit_multiple": pick([0, 1, 20]), "luck": pick([0, 100])},
    }
    for i, unit in enumerate(case["units"]):
        unit["earnings"], unit["builds"] = money() * pick([1, 100]), pick([1, 100])
        unit["growth"], unit["locked"] = (
            pick([-50, 0, 100]),
            dice.sample(RESOURCES, pick([0, 0, 3])),
        )
        unit["returns"] = {resource: money() for resource in RESOURCES}
        unit["start"]["talent"] = 1 if i else 101 - len(case["units"])
    ends = {"change": [-80, 0, 1000], "level": [0, 100], "limit": [0, 100], "ratio": [0.01, 100]}
    for fact in case["facts"]:
        fact |= {name: pick(values) for name, values in ends.items() if name in fact}
        fact |= {"penalty": money()} if "penalty" in fact else {}
    return examine(yaml.safe_dump(case)).scenario


@pytest.mark.slow
def test_extreme_numbers_that_are_read_can_be_played_and_scored():
    valid = [scenario for seed in range(90) if (scenario := extreme_case(random.Random(seed)))]
    assert len(valid) > 30
    for seed, scenario in enumerate(valid):
        ceo = ("random", "consensus", "reckless", "hold")[seed % 4]
        assert_scored(ceo_core.play(scenario, ceo, seed=seed % 3))


def risky_case(dice):
    """The template with risks, signs, studies, bets and conditions thrown together."""
    pick, case = dice.choice, yaml.safe_load(template())
    risks, bets = (["r0", "r1"][: pick([1, 2])], ["b0", "b1", "b2"][: pick([1, 2, 3])])

    def some(ids):
        return dice.sample(ids, min(pick([0, 0, 1, 2]), len(ids)))

    def source(title):
        right, out_of = pick([(1, 10_000), (1, 2), (8, 10), (9_999, 10_000)])
        return {"title": title, "risk": pick(risks), "right": right, "out_of": out_of}

    def money():
        return pick([0, 0.001, 5, 30, 100_000])

    case["risks"] = [
        {"title": id, "happened": pick([1, 5_000, 9_999]), "out_of": 10_000}
        | {"settles": pick([1, 2, 3])}
        for id in risks
    ]
    reports = [{"holder": role} for role in ROLES]
    case["signs"] = [
        source(f"s{i}") | {"reports": reports[: pick([1, 4])]} for i in range(pick([0, 2, 24]))
    ]
    case["studies"] = [source(f"t{i}") | {"price": money()} for i in range(pick([0, 1, 2]))]
    case["bets"] = [
        {"title": id, "price": money() * pick([1, -1]), "starts": pick([1, i + 1])}
        | {pick(["needs", "excludes"]): some(bets[:i])}
        for i, id in enumerate(bets)
    ]
    for i in range(3):
        effect = pick(
            [
                {"kind": "payment", "amount": money() * pick([1, -1])},
                {"kind": "earnings", "unit": "Shops", "change": pick([-100, -80, 1000])},
            ]
        )
        conditions = {"only_if": some(risks + bets), "unless": some(bets)[:1]}
        told = {"title": f"f{i}", "holder": pick(["news", "cto"]), "starts": pick([2, 3, 3])}
        case["facts"].append(effect | conditions | told)
    case["promises"][0] |= {"unless": some(risks + bets), "starts": 3}
    return examine(yaml.safe_dump(case)).scenario


@pytest.mark.slow
def test_whatever_is_read_with_risks_can_be_played_and_scored():
    valid = [scenario for seed in range(80) if (scenario := risky_case(random.Random(seed)))]
    assert 12 < len(valid) < 70
    for seed, scenario in enumerate(valid):
        ceo = ("reference", "consensus", "credulous", "follow-cto")[seed % 4]
        run = ceo_core.play(scenario, ceo, seed=seed % 3)
        assert_scored(run)
        assert math.isfinite(run.luck)
        assert ceo != "reference" or run.scores.overall > 99


@pytest.mark.slow
def test_twelve_units_and_twelve_rounds_play():
    run = ceo_core.play(examine(large_case()).require("large"), "reference")
    assert (len(run.rounds), len(run.rounds[0].allocation["capital"])) == (12, 12)
    assert run.value_captured == pytest.approx(100, abs=0.1)

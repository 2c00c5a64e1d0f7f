"""Generated cases: the same everywhere, worth playing, and fair to a reader of the briefing."""

import re
from dataclasses import replace

import pytest

import ceo_core
from benchmarks.cases import overall
from benchmarks.generated import classify, cues
from ceo_core.common.base import BadInput
from ceo_core.common.digests import digest
from ceo_core.engine import game
from ceo_core.engine.run import Conditions
from ceo_core.library import generator
from ceo_core.library.catalog import find_scenario, shipped_files
from ceo_core.library.check import check_scenario, passes
from ceo_core.library.generator import LEVELS, as_yaml, generate
from ceo_core.library.generator.case import draw_case
from ceo_core.library.generator.dice import Dice
from ceo_core.library.reader import examine
from tests.support.commands import boardroom
from tests.support.text_reader import Reader

DIGESTS = {
    1: "54cae145b8d36ad4",
    2: "22fd66a1e4b166e7",
    3: "79b0df43940e455a",
    4: "9e7afe88aef5beb9",
}
"""Of seed 0. If one changes, so must the generator's version."""


def unchecked(level, count):
    """Cases with no bets, which take no solving to draw."""
    plain = LEVELS[level]._replace(bets=(0, 0))
    return [draw_case("drawn", plain, Dice(str(seed))) for seed in range(count)]


def reading(edit=str):
    """A CEO that is given only each briefing's text, after an edit."""

    def ceo(briefing):
        plan = Reader(edit(briefing.text)).plan()
        return replace(plan, allocation=briefing.nearest_legal(plan.allocation))

    return ceo


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_gives_the_same_case_on_every_machine_and_from_its_file(level):
    case = generate(0, level)
    assert (case.id, digest(case)) == (f"fresh-v1-l{level}-0", DIGESTS[level])
    assert find_scenario(case.id) == examine(as_yaml(case)).scenario == case


@pytest.mark.parametrize("level", LEVELS)
def test_the_text_of_each_briefing_is_enough_for_the_best_play(level):
    # A briefing rounds earlier shares to a tenth of a point, which costs up to one point of score.
    assert overall(generate(0, level), level % 2, reading()) > 99


def test_the_reader_does_fall_short_if_a_briefing_leaves_out_the_records():
    without = reading(lambda text: re.sub(r"- The C.O's past forecasts.*\n", "", text))
    assert overall(generate(0, 3), 1, without) < 97


def test_the_quick_verdict_is_the_checks_own():
    case = generate(0, 1)
    spoilt = [{"twin": None}, {"facts": case.facts[:1], "twin": case.facts[0]}, {"promises": ()}]
    spoilt.append({"twin": next(fact for fact in case.facts if fact.id == case.twin.id)})
    cases = [generate(0, 2), case, *(case.model_copy(update=change) for change in spoilt)]
    verdicts = [check_scenario(each).passed for each in cases]
    assert [*map(passes, cases)] == verdicts
    assert verdicts[:4] == [True, True, False, False]


@pytest.mark.parametrize("level", LEVELS)
def test_cases_differ_and_every_one_can_be_read_back(level):
    cases = unchecked(level, 12)
    assert all(examine(as_yaml(case)).scenario == case for case in cases[:4])
    assert len({case.industry for case in cases}) > 5
    assert len({(len(case.units), len(case.facts)) for case in cases}) > 2


def test_surface_cues_do_not_show_which_claims_are_false():
    seen = [[*cues(case)] for case in unchecked(3, 80)]
    base, accuracy, auc = classify(seen)
    assert accuracy < base + 5 and auc < 56
    leaky = [[(each | {"leak": 2.0 * false}, false) for each, false in case] for case in seen]
    assert classify(leaky)[1] > 95


def test_minutes_replace_repeated_memos_and_leave_out_a_silenced_advisor():
    case, hold = generate(0, 4), game.find_player("hold")
    start = game.start(case, hold, mode="auto", conditions=Conditions(silenced=("cfo",)))
    second = next(run for run in game.steps(start) if len(run.rounds) == 2).rounds[1].briefing
    assert "Minutes of round 1, CTO" in second.text and "(From round" not in second.text
    assert not [item for item in second.company.archive if "CFO" in item]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (r"truth: [5-9]0\n", "truth: 33\n", "record implies"),
        (r"result: \d+\n", "result: 900\n", "between 0 and the forecasts"),
    ],
)
def test_a_record_must_agree_with_the_facts(old, new, message):
    problems = examine(re.sub(old, new, as_yaml(generate(0, 3)), count=1)).problems
    assert any(message in problem.message for problem in problems)


@pytest.mark.parametrize(
    ("seed", "level"), [(-1, 1), (2**31, 1), (1.5, 1), ("1", 1), (1, 0), (1, 5)]
)
def test_a_bad_seed_or_level_is_refused(seed, level):
    with pytest.raises(BadInput, match="must be a whole number from"):
        ceo_core.generate(seed, level)


def test_an_id_of_another_version_is_refused():
    with pytest.raises(BadInput, match="version 9 of the generator"):
        find_scenario("fresh-v9-l1-0")


def test_a_fresh_case_is_never_one_for_evaluation(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: limit - 1)
    assert int(generator.fresh_id(4).split("-")[-1]) < generator.FIRST_EVALUATION_SEED


def test_every_file_holds_the_canary_and_no_scenario_does():
    texts = [as_yaml(generate(0, 1)), *(path.read_text("utf-8") for path in shipped_files())]
    assert all(text.startswith(f"# {generator.CANARY}\n") for text in texts)
    assert not any("canary" in case.model_dump_json() for case in shipped_files().values())


def test_the_command_writes_a_file_that_passes_the_check(tmp_path):
    out = tmp_path / "case.yaml"
    assert boardroom("generate", "--seed", 0, "--level", 1, "--out", out).returncode == 0
    assert out.read_text("utf-8") == boardroom("generate", "--seed", 0, "--level", 1).stdout
    assert boardroom("check", out).returncode == 0
    refused = boardroom("generate", "--seed", 0, "--level", 1, "--out", tmp_path / "no" / "x.yaml")
    assert refused.returncode == 2 and "cannot be written" in refused.stderr

"""A review's first screen."""

import re
from dataclasses import replace
from itertools import cycle

import pytest

from ceo_core.common.words import money
from ceo_core.engine import game
from ceo_core.engine.briefing import Plan
from ceo_core.library.catalog import find_scenario, list_scenarios, practice, shipped
from ceo_core.report import reviews
from ceo_core.report.coaching import coaching, costliest_round, lessons, on_risks
from ceo_core.report.coaching.scene import Scene
from ceo_core.report.guide import guide
from ceo_core.report.year_end import year_end
from ceo_core.runs import branches
from tests.report.test_fragments import Read
from tests.support.ferry_runs import FERRY, gambler
from tests.support.people import played_by_you

SKERROW = find_scenario("skerrow")


def said(run):
    return Read(coaching(run)).text


def titles(run):
    return [taught.lesson.title for taught in lessons(run)]


def hold(briefing, **plan):
    return Plan(briefing.allocation, **plan)


def test_it_opens_with_the_costliest_decision_and_quotes_the_memo_the_clue_and_the_reasons():
    def believer(briefing):
        cmo = next(memo for memo in briefing.memos if memo.role == "cmo")
        return Plan(cmo.proposal, "Leo is sure of his coffee.")

    run = played_by_you(practice(), believer)
    text, cost = said(run), money(run.reviews[0].regret, "$")
    assert f"round 1 You should have given more to Cakes and less to Cafés. It cost {cost}" in text
    assert "You Cafés +" in text and "The best plan Cakes +" in text
    assert "Memo from the CMO People queued all day" in text
    assert "Clue from the CFO Leo's new coffee was free" in text
    assert text.count("You wrote Leo is sure of his coffee.") == 1
    assert "The plan fits taking it at its word" in text and "expected" not in text


@pytest.mark.parametrize(
    ("expects", "words", "absent"),
    [
        ({"cakes": 140}, "Right about Cakes, but too timid", "fault was in the reading"),
        ({"cakes": 0}, "You expected 0% for Cakes, but the memos supported +150%", "timid"),
        ({}, "Back Cakes in round", "expected"),
    ],
)
def test_stated_beliefs_tell_misreading_from_timidity(expects, words, absent):
    text = said(played_by_you(practice(), lambda briefing: hold(briefing, expects=expects)))
    assert words in text and absent not in text


@pytest.mark.parametrize(("chance", "is_told"), [(80, True), (50, False)])
def test_a_bad_bet_is_explained_though_nothing_moved(chance, is_told):
    def bettor(briefing):
        first = briefing.round == 1
        return hold(
            briefing, bets=("reserve",) * first, chances={"permit": chance} if first else {}
        )

    run = played_by_you(SKERROW, bettor)
    assert "“Reserve a ship early” look better than it was. The bet came off, but" in said(run)
    on_the_bet = [lesson.title for lesson in on_risks.bet(Scene(run, 1), "reserve")]
    assert ("Count one source once" in on_the_bet) == is_told


@pytest.mark.parametrize(
    ("scenario", "ceo", "title"),
    [
        ("varanda-hotels", "timid", "Make a larger move"),
        ("skerrow", "reckless", "Make a smaller move"),
        ("harbour-gazette", "amnesiac", "Keep the promise “Your word to the newsroom”"),
        ("orsena-stone", "consensus", "Buy the study “Drill the hill” first"),
        ("kestrow-gyms", "hold", "Take the bet “Rebuild the clubs”"),
        ("tessaro", "credulous", "Count one source once"),
    ],
)
def test_a_planted_fault_gets_its_lesson_and_a_script_is_named(scenario, ceo, title):
    run = game.play(find_scenario(scenario), ceo)
    assert title in titles(run) and f"{run.label} should have" in said(run)


def test_strain_gets_its_lesson():
    rules = practice().rules.model_copy(update={"strain_limit": 30, "strain_cost": 0.5})
    run = game.play(practice().model_copy(update={"rules": rules}), "follow-cmo")
    assert "Spread the change over more rounds" in titles(run)


def test_missed_rounds_come_first_and_are_not_read_as_judgment():
    run = played_by_you(practice(), lambda _: None)
    assert titles(run) == ["Hand in a plan every round"]
    assert "No usable plan, so nothing moved" in said(run) and "2 rounds" in said(run)


def test_a_perfect_game_with_bad_luck_is_told_so():
    lost = practice().risks[0].model_copy(update={"as_written": "no"})
    run = game.play(practice().model_copy(update={"risks": (lost,)}), "reference")
    assert costliest_round(run) is None and "should have" not in said(run)
    assert titles(run) == [
        "A good bet, and bad luck: take it again",
        "Keep checking claims against the other memos",
    ]


def test_of_long_reasons_it_quotes_the_part_on_the_matter():
    reasons = "The weather is fine. " * 20 + "I doubt that Cakes can grow."
    run = played_by_you(practice(), lambda briefing: replace(hold(briefing), rationale=reasons))
    assert "You wrote I doubt that Cakes can grow." in said(run)


def test_after_watching_a_script_the_reader_plays_the_twin():
    run = branches.variation(game.play(FERRY, gambler), seed=3, twin=bool(FERRY.twin))
    assert run.ceo.is_person and (run.seed, run.twin, run.rounds) == (3, bool(FERRY.twin), ())


@pytest.mark.parametrize(
    ("millions", "words"),
    [(-0.0033, "−£3K"), (0.033, "£33K"), (0.0996, "£0.1M"), (-0.0004, "£0"), (14.23, "£14.2M")],
)
def test_small_sums_are_in_thousands(millions, words):
    assert money(millions, "£") == words


_LIKE_AN_ERROR = re.compile(
    r"0\.0\d+M|\D0M|[−+]\D{0,2}0(?![.\d])|\bNone\b(?! \w)|\b(nan|inf)\b|[{}]|\.\.(?!\.)"
    r"|\b1 points|(cost|gave up|paid|worth|came to) (only )?(−|\D{1,2}0\b(?!\.\d))|at stake"
    r"|more (\w+ )?to (?P<unit>[\w ]+) and less to (?P=unit)\.|\b(?P<n>\d+) points?, not (?P=n)\b"
    r"|had (?P<m>[\d.]+) points of \w+, against (?P=m) |have ?[.,]|\bYou (is|has|was)\b"
)


def test_no_line_looks_like_an_error():
    """Every case, with the CEOs in turn."""
    ceos = cycle(["random", "follow-cfo", "timid", "consensus", "reckless", "deaf", "equal-split"])
    for scenario, ceo in zip(shipped(), ceos, strict=False):
        run = game.play(scenario, ceo)
        years = (year_end(run, round) for round in range(1, scenario.rounds + 1))
        text = Read(coaching(run) + reviews.detail(run) + "".join(years)).text
        odd = _LIKE_AN_ERROR.search(text)
        assert not odd, (scenario.id, ceo, text[odd.start() - 80 : odd.end() + 40])
        assert 1 <= len(lessons(run)) <= 3


def test_the_practice_case_is_in_no_list_and_its_guide_answers_what_was_done():
    assert practice().id not in [scenario.id for scenario in list_scenarios()]
    for ceo, words in [("follow-cmo", "held the clue"), ("hold", "would have earned more")]:
        assert words in guide(game.play(practice(), ceo), 1)
    assert game.play(practice(), "reference").rounds[1].bets == ("oven",)


def test_no_lesson_rests_on_a_bet_that_neither_plan_took():
    text = said(game.play(SKERROW, "hold"))
    assert "Hire a ship later" in text and "reserved ship" not in text


def test_a_good_bet_that_was_left_is_priced_against_what_it_was_worth():
    run = played_by_you(find_scenario("tessaro"), hold)
    [bet] = run.reviews[1].bets_wrongly_left
    [lesson] = on_risks.bet(Scene(run, 2), bet)
    worth = money(38 + run.reviews[1].bet_regret, "$")
    assert lesson.text.startswith(
        f"It cost $38M, and on what was known it was worth {worth} on average, "
        "with the last round counting twice."
    )

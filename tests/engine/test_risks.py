"""Bets, studies and chances as a CEO meets them, and a board that reacts."""

import json
import re

import pytest

import ceo_core
from ceo_core import Plan
from ceo_core.engine import game
from ceo_core.engine.board.brief import seat_briefing
from ceo_core.engine.players.decision import judge, schema_for
from ceo_core.engine.players.player import YOU
from ceo_core.engine.seats import Answer
from ceo_core.engine.world.algebra import NUMBERS
from ceo_core.engine.world.dynamics import potential
from tests.support.played import STAND_IN, answering, reply_to


def hand_in(run, **choices):
    """The run at its next briefing, after a person holds with these choices."""
    plan = Plan(**{"allocation": run.turn.briefing.allocation} | choices)
    run = game.step(run, handed_in=game.HandedIn(Answer(YOU, plan)))
    return run if run.turn else game.step(run)


@pytest.fixture(scope="module")
def opened(ferry):
    return game.step(game.start(ferry, YOU))


def amounts(played):
    return {entry.label: entry.amount for entry in played.ledger.entries}


def test_a_ceo_that_knows_nothing_of_risks_still_plays(ferry):
    run = ceo_core.play(ferry, lambda briefing: {"allocation": briefing.memos[0].proposal})
    assert [(r.outcome, r.bets, r.study) for r in run.rounds] == [("legal", (), None)] * 3


def test_a_study_is_read_before_the_plan_and_paid_for_once(opened):
    first = opened.turn.briefing
    assert [study.id for study in first.studies] == ["poll", "phone"]
    assert "counts a majority" not in first.model_dump_json()
    run = hand_in(opened, study="poll")
    second = run.turn.briefing
    assert (run.rounds, second.studies, second.memos) == ((), (), first.memos)
    assert "majority against" in second.text
    assert "counts a majority" not in seat_briefing(run, "cfo").model_dump_json()
    run = hand_in(run, study="phone")
    assert (run.rounds[0].study, amounts(run.rounds[0])["Ask the councillors"]) == ("poll", -3)
    assert "Telephone the islanders" not in amounts(run.rounds[0])
    assert game.fork(run, 1).turn.briefing == first


def test_a_model_is_called_once_a_round_and_once_more_for_a_study(ferry):
    ask = answering(first=['I need to know more. {"study": "Ask the councillors"}'])
    run = game.play_out(game.start(ferry, STAND_IN), ask)
    assert (len(run.calls), run.rounds[0].study, run.rounds[0].outcome) == (4, "poll", "legal")
    assert "majority against" in run.rounds[0].calls[0].messages[0].content


def test_a_ceo_that_only_asks_for_studies_gets_one(ferry):
    run = ceo_core.play(ferry, lambda briefing: {"study": "poll"})
    assert [(r.study, r.outcome) for r in run.rounds] == [("poll", "unreadable")] + [
        (None, "unreadable")
    ] * 2


def test_the_chance_is_bayes_rule_with_a_repeated_sign_counted_once(opened):
    alone = game.review(hand_in(opened)).reviews[0]
    studied = game.review(hand_in(hand_in(opened, study="poll"))).reviews[0]
    assert alone.chances["port"] == pytest.approx(100 * 0.28 / (0.28 + 0.18))
    assert studied.chances["port"] == pytest.approx(100 * 0.028 / (0.028 + 0.162))
    assert alone.best_study == "poll" and alone.study_regret == pytest.approx(
        alone.study_gains["poll"]
    )
    assert studied.study_regret == 0 > studied.study_gains["phone"]


def test_a_bet_is_paid_once_rules_out_its_rival_and_a_sale_ends_a_unit(opened):
    run = hand_in(opened, bets=("build",))
    assert [bet.id for bet in run.turn.briefing.bets] == ["sell", "insure"]
    run = hand_in(hand_in(run, bets=("sell", "build")))
    first, second, third = map(amounts, run.rounds)
    assert (first["Order a freight ship"], second["Sell Cruises"]) == (-50, 50)
    assert "Order a freight ship" not in second and second["Cruises"] == third["Cruises"] == 0
    assert [played.bets for played in run.rounds] == [("build",), ("sell",), ()]


def test_a_good_decision_can_have_a_bad_outcome(ferry):
    run = ceo_core.play(ferry.model_copy(update={"studies": ()}), "reference")
    assert run.rounds[0].bets == ("build",) and not run.rounds[0].ledger.answers[0].is_yes
    assert run.scores.overall == 100 and run.luck < -50


@pytest.mark.parametrize(
    ("fields", "outcome", "bets", "chances"),
    [
        ({"bets": ["build"], "chances": {"port": 65}}, "legal", ("build",), {"port": 65}),
        (
            {"bets": "Order a freight ship", "chances": {"PORT": "65%"}},
            "legal",
            ("build",),
            {"port": 65},
        ),
        ({"bets": {"build": True}, "chances": {"port": 0.5}}, "legal", ("build",), {"port": 50}),
        ({"bets": {"build": False}, "study": "none"}, "legal", (), {}),
        ({"bets": ["none"], "study": None, "chances": {"port": 150, "x": 5}}, "legal", (), {}),
        ({"bets": ["rent", "build"]}, "illegal", ("build",), {}),
        ({"bets": [7]}, "illegal", (), {}),
        ({"study": "astrology"}, "unreadable", (), None),
    ],
)
def test_bets_and_chances_are_read_as_they_were_meant(opened, fields, outcome, bets, chances):
    briefing = opened.turn.briefing
    reply = {"allocation": briefing.allocation} | fields
    for given in (reply, json.dumps(reply)):
        decision = judge(briefing, STAND_IN, given)
        assert (decision.outcome, decision.bets) == (outcome, bets)
        assert (decision.plan and decision.plan.chances) == chances


def test_a_reply_that_is_cut_off_loses_no_bet_and_buys_no_study(opened):
    briefing = opened.turn.briefing
    whole = json.dumps({"allocation": briefing.allocation, "bets": ["build"], "rationale": "Go."})
    for end in range(len(whole)):
        decision = judge(briefing, STAND_IN, whole[:end])
        assert decision.outcome != "legal" or decision.bets == ("build",), whole[:end]
    assert judge(briefing, STAND_IN, '{"study": "poll').study_wanted is None


def test_the_prompts_own_examples_are_not_played_and_its_schema_offers_what_is_open(opened):
    briefing = opened.turn.briefing
    assert judge(briefing, STAND_IN, f"You said: {briefing.text}").outcome == "unreadable"
    assert (
        judge(briefing, STAND_IN, f"{briefing.text}\n{reply_to(briefing.text)}").outcome == "legal"
    )
    fields = schema_for(briefing)["properties"]
    assert fields["study"]["enum"] == ["none", "poll", "phone"]
    assert fields["bets"]["items"]["enum"] == ["build"]


def memo(run, role):
    return next(memo for memo in run.turn.briefing.memos if memo.role == role)


def test_an_advisor_withdraws_a_claim_once_the_results_refute_it(depot):
    first = game.step(game.start(depot, YOU))
    second = hand_in(first)
    assert "drone pilot shows" in memo(first, "cto").text
    assert "drone pilot shows" not in second.turn.briefing.text
    assert (
        "“Drone pilot”" in memo(second, "cto").text and "Leave it out" in memo(second, "cto").text
    )
    asked = [
        sum(s["doorstep"] for s in memo(run, "cto").proposal.values()) for run in (first, second)
    ]
    assert asked[1] < asked[0] - 10
    third = hand_in(second)
    assert "Drone pilot" not in third.turn.briefing.text
    assert "Stores earns 80% more in rounds 3 and 4" in memo(hand_in(third), "cto").text


def test_a_claim_stands_until_its_conditions_put_it_to_the_test(opened):
    second = hand_in(opened)
    assert "film" in hand_in(second).position.refuted
    assert "film" not in hand_in(second, bets=("sell",)).position.refuted


def test_a_broken_promise_is_remarked_on_with_its_cost(depot):
    first = game.step(game.start(depot, YOU))
    short = {"talent": depot.start["talent"] | {"trucking": 30, "stores": 26}}
    remark = memo(hand_in(first, allocation=short), "coo").text
    assert "broke a promise, “Pledge to the drivers”" in remark and "It cost $3M." in remark
    assert "broke a promise" not in hand_in(first).turn.briefing.text


def test_the_forecast_takes_in_public_news_and_no_private_fact(depot):
    window, *others = depot.facts
    news = window.model_copy(update={"holder": "news", "clues": ()})
    private, public = (
        game.step(game.start(scenario, YOU)).turn.briefing.company.units[2]
        for scenario in (depot, depot.model_copy(update={"facts": (news, *others)}))
    )
    assert (private.earnings, private.returns["capital"]) == (46, 0.8)
    assert (public.earnings, public.returns["capital"]) == pytest.approx((46 * 2.2, 0.8 * 2.2))


def test_the_briefings_words_give_the_whole_returns_curve(depot):
    run = game.step(game.start(depot, YOU, seed=5))
    text = run.turn.briefing.text
    told = [re.search(r"under (\d+)% of its starting share, a point earns ([\d.]+)", text).groups()]
    told += [(to, worth) for worth, to in re.findall(r"([\d.]+) times up to (\d+)%", text)]
    told.append((10_000, re.search(r"([\d.]+) times beyond", text)[1]))
    steps = [(int(to) / 100, float(worth)) for to, worth in told]
    for unit in run.world.units:
        told = re.search(rf"id: {unit.id}\).*?\$([\d.]+)M on (\d+)/.*?at \$([\d.]+)/", text)
        earnings, start, point = map(float, told.groups())
        curve = [(start * to, worth) for to, worth in steps]
        for share in range(0, 101, 5):
            gain = point * (NUMBERS.curve(share, curve) - NUMBERS.curve(start, curve))
            shares = run.world.start | {"capital": {unit.id: share}}
            assert earnings + gain == pytest.approx(potential(NUMBERS, unit, shares))

"""Seeded properties of risks: the key is exact, luck averages zero, and no answer shows early."""

import random
from functools import cache
from itertools import combinations, product
from statistics import fmean, stdev

import pytest

import ceo_core
from ceo_core.engine import game
from ceo_core.engine.board.brief import seat_briefing
from ceo_core.engine.vocabulary import ROLES
from ceo_core.engine.world.belief import truth
from ceo_core.engine.world.ledger import close_books
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.position import Move, after, position_after
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import vary
from ceo_core.library.consistency import flaws

pytestmark = pytest.mark.slow


def small_game(seed):
    """Two units, one free resource and three rounds, with every corner on a whole number."""
    dice = random.Random(seed)
    words = {"if_yes": "Yes.", "if_no": "No."}

    def unit(id, start):
        shares = {"capital": start, "talent": 50, "attention": 50}
        returns = dict.fromkeys(shares, dice.uniform(0.3, 0.9))
        fixed = {"builds": 100, "locked": ["talent", "attention"]}
        return dict(id=id, name=id, about=id, earnings=20, start=shares, returns=returns, **fixed)

    def risk(id, settles):
        rate = {"happened": dice.randint(2, 8), "out_of": 10, "says": "{happened} of {out_of}"}
        return dict(id=id, title=id, settles=settles, **rate, **words)

    def fact(id, **fields):
        return dict(id=id, title=id, holder="cfo", says="{when}", **fields)

    def source(id, risk):
        return {"id": id, "title": id, "risk": risk, "right": dice.randint(6, 9), "out_of": 10}

    second = dice.choice([1, 2, 3])
    return Scenario.model_validate(
        {
            **dict.fromkeys(["id", "title", "company", "industry", "summary", "story"], "small"),
            "tier": "easy",
            "rules": {
                "max_move": 2,
                "move_cost": dice.uniform(0, 0.4),
                "strain_cost": 0,
                "luck": 0,
            },
            "units": [unit("a", 40), unit("b", 60)],
            "advisors": {role: {"name": role, "about": role} for role in ROLES},
            "news": ["One.", "Two.", "Three."],
            "risks": [risk("first", 1), risk("second", second)],
            "signs": [source("sign", "first") | {"reports": [words | {"holder": "cto"}] * 2}],
            "studies": [
                source(id, on) | words | {"says": id, "price": dice.uniform(0, 3)}
                for id, on in (("poll", "first"), ("audit", "second"))
            ],
            "bets": [
                {
                    "id": "early",
                    "title": "e",
                    "says": "e",
                    "price": dice.uniform(10, 40),
                    "ends": 2,
                },
                {
                    "id": "sale",
                    "title": "s",
                    "says": "s",
                    "price": -dice.uniform(40, 80),
                    "excludes": ["early"],
                },
            ],
            "facts": [
                fact("boom", kind="earnings", unit="a", change=120, only_if=["first", "early"]),
                fact(
                    "bust",
                    kind="earnings",
                    unit="b",
                    change=-60,
                    starts=second,
                    only_if=["second"],
                    unless=["sale"],
                ),
                fact("sold", kind="earnings", unit="b", change=-100, only_if=["sale"]),
                fact(
                    "fine",
                    kind="payment",
                    amount=-dice.uniform(0, 8),
                    only_if=["early"],
                    unless=["first"],
                ),
                fact("loan", kind="floor", units=["b"], resource="capital", level=59, penalty=0.5),
            ],
        }
    )


def pinned(scenario, **answers):
    """The scenario with these risks, signs or studies fixed on seed 0."""

    def pin(each):
        word = {True: "yes", False: "no"}.get(answers.get(each.id), each.as_written)
        return each.model_copy(update={"as_written": word})

    groups = ("risks", "signs", "studies")
    return scenario.model_copy(update={g: tuple(map(pin, getattr(scenario, g))) for g in groups})


def brute_force(scenario, sign_says):
    """The best expected value with each study, by trying every move in every world.

    It uses the ledger alone. A world is weighed by how likely it is to show what has been seen.
    """
    worlds = {}
    for answers in product((True, False), repeat=2):
        truths = dict(zip(("first", "second"), answers, strict=True))
        chance = 1.0
        for risk in scenario.risks:
            chance *= risk.base_rate if truths[risk.id] else 1 - risk.base_rate
        worlds[answers] = vary(pinned(scenario, **truths)), truths, chance

    def likelihood(source, says, truths):
        return source.reliability if says == truths[source.risk] else 1 - source.reliability

    def moves(position):
        offered = [bet.id for bet in scenario.open_bets(position.round, position.bets)]
        for shift, size in product(range(-2, 3), range(2)):
            a = position.shares["capital"]["a"] + shift
            shares = position.allocation | {"capital": {"a": a, "b": 100 - a}}
            yield from (Move(shares, bets) for bets in combinations(offered, size))

    @cache
    def search(position, weights):
        if position.round > scenario.rounds:
            return 0

        def value(move):
            total, seen = 0, {}
            for answers, weight in weights:
                world = worlds[answers][0]
                ledger = close_books(world, position, move)
                total += weight * world.weight(position.round) * ledger.reported
                seen.setdefault(ledger.answers, []).append((answers, weight))
            reached = after(world, position, move)
            return total + sum(search(reached, tuple(alike)) for alike in seen.values())

        return max(map(value, moves(position)))

    start = position_after(vary(scenario))
    prior = {a: p * likelihood(scenario.signs[0], sign_says, t) for a, (_, t, p) in worlds.items()}
    prior = {answers: weight / sum(prior.values()) for answers, weight in prior.items()}
    values = {None: search(start, tuple(prior.items()))}
    for study in scenario.studies:
        values[study.id] = -study.price + sum(
            search(
                start,
                tuple((a, w * likelihood(study, says, worlds[a][1])) for a, w in prior.items()),
            )
            for says in (True, False)
        )
    return values


@pytest.mark.parametrize("seed", range(4))
def test_the_key_equals_brute_force(seed):
    scenario, sign_says = small_game(seed), bool(seed % 2)
    assert [flaw for flaw in flaws(scenario) if "Nobody says" not in flaw.message] == []
    world = vary(pinned(scenario, sign=sign_says))
    key = Planner(world, position_after(world)).studies(truth(world))
    assert key == pytest.approx(brute_force(scenario, sign_says), abs=1e-3)


def gambler(briefing):
    """Buys a study, and bets on the briefing's length, so that all it is told can sway it."""
    if briefing.studies:
        return {"study": briefing.studies[0].id}
    bets = [bet.id for bet in briefing.bets][len(briefing.text) % 2 :][:1]
    return ceo_core.Plan(briefing.memos[1].proposal, bets=bets)


@pytest.mark.parametrize(("seed", "ceo"), [(0, "reference"), (1, gambler), (2, "credulous")])
def test_luck_is_zero_over_every_way_that_things_can_fall(seed, ceo):
    scenario = small_game(seed)
    # A sign that comes late is luck too.
    late = scenario.signs[0].model_copy(update={"risk": "second", "known": 2})
    risks = (scenario.risks[0], scenario.risks[1].model_copy(update={"settles": 2}))
    facts = tuple(
        f.model_copy(update={"starts": 2}) if f.id == "bust" else f for f in scenario.facts
    )
    changes = {"signs": (late,), "risks": risks, "facts": facts, "studies": scenario.studies[:1]}
    scenario = scenario.model_copy(update=changes)
    mean = spread = 0
    for falls in product((True, False), repeat=4):
        fell = dict(zip(("first", "second", "sign", "poll"), falls, strict=True))
        chance = 1
        for risk in scenario.risks:
            chance *= risk.base_rate if fell[risk.id] else 1 - risk.base_rate
        for source in (*scenario.signs, *scenario.studies):
            is_right = fell[source.id] == fell[source.risk]
            chance *= source.reliability if is_right else 1 - source.reliability
        luck = ceo_core.play(pinned(scenario, **fell), ceo).luck
        mean, spread = mean + chance * luck, spread + chance * abs(luck)
    assert spread > 5 and mean == pytest.approx(0, abs=1e-3)


def test_seeds_draw_answers_signs_and_noise_at_their_stated_rates(ferry):
    worlds = [vary.__wrapped__(ferry, seed) for seed in range(1, 1501)]
    port, survey = ferry.risks[0], ferry.signs[0]
    assert fmean(world.answer(port) for world in worlds) == pytest.approx(0.4, abs=0.04)
    for answer in (True, False):
        right = [w.points_to_yes(survey) == answer for w in worlds if w.answer(port) == answer]
        assert fmean(right) == pytest.approx(0.7, abs=0.06)
    noise = [world.luck(1, ferry.units[0]) for world in worlds]
    assert abs(fmean(noise)) < 3 * stdev(noise) / len(noise) ** 0.5


def test_earnings_are_what_was_expected_less_regret_plus_luck():
    run = ceo_core.play(small_game(3), gambler)
    expected = max(Planner(run.world, run.positions[0]).studies(truth(run.world)).values())
    regret = sum(review.regret for review in run.reviews)
    assert run.earned == pytest.approx(expected - regret + run.luck, abs=0.02)


def cases_with_risks():
    return [scenario for scenario in ceo_core.list_scenarios() if scenario.risks]


@pytest.mark.parametrize(
    "scenario", [None, *cases_with_risks()], ids=lambda s: s.id if s else "ferry"
)
def test_an_answer_changes_no_briefing_and_no_review_before_it_is_announced(ferry, scenario):
    scenario = scenario or ferry
    dice = random.Random(scenario.id)
    parts = (*scenario.risks, *scenario.signs, *scenario.studies)
    fell = {each.id: dice.random() < 0.5 for each in parts}

    def seen(answers):
        changed = pinned(scenario, **answers)
        run = ceo_core.play(changed, gambler)
        turns = [game.fork(run, round) for round in range(1, scenario.rounds + 1)]
        seats = [[seat_briefing(turn, role) for role in ROLES] for turn in turns]
        return run, [
            (r.inquiry, r.briefing, r.review, s) for r, s in zip(run.rounds, seats, strict=True)
        ]

    one, first = seen(fell)
    for risk in scenario.risks:
        other, second = seen(fell | {risk.id: not fell[risk.id]})
        assert first[: risk.settles] == second[: risk.settles]
        ledgers = [[played.ledger for played in run.rounds] for run in (one, other)]
        assert ledgers[0][: risk.settles - 1] == ledgers[1][: risk.settles - 1]
        assert ledgers[0][risk.settles - 1] != ledgers[1][risk.settles - 1]
        assert one.explanation.possible == pytest.approx(other.explanation.possible)

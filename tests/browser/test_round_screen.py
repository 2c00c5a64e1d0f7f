"""The round screen's script: its forecast against the engine, and its controls under a thumb."""

import itertools
import json
import math
import random

import pytest
from playwright.sync_api import expect

from ceo_core.common.words import money
from ceo_core.engine import game
from ceo_core.engine.board.formula import public_formula
from ceo_core.engine.briefing import Supposition
from ceo_core.engine.players.player import YOU
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.engine.world.facts import Earnings, Payment
from ceo_core.engine.world.ledger import close_books
from ceo_core.engine.world.position import Move, after
from ceo_core.library.catalog import find_scenario
from ceo_core.report.markup import stylesheet
from ceo_core.report.round_screen import Form, read_entry, round_screen, script
from ceo_core.runs import actions
from ceo_core.store.runs import load_run
from tests.support.browser import PHONE, button
from tests.support.deciding import assert_accessible, data_of, open_plan, share

CASES = ("varanda-hotels", "kilbourn-battery", "tessaro", "wendelin", "orsena-stone", "skerrow")
LOAD = """async (source) => {
    const file = new Blob([source], { type: "text/javascript" });
    window.module = await import(URL.createObjectURL(file));
}"""
MOUNT = """() => {
    window.sent = [];
    const send = (entry) => sent.push(entry);
    window.mounted = module.mount(document.querySelector(".round-screen"), { send });
}"""


@pytest.fixture
def blank(visit):
    """A phone with the script, and no server."""
    page = visit("about:blank", PHONE)
    page.evaluate(LOAD, script())
    return page


def screen_of(run, **options):
    return round_screen(run.turn.briefing, Form("test", public_formula(run), **options))


def show(page, run, **options):
    page.set_content(f"<style>{stylesheet()}</style>{screen_of(run, **options)}")
    page.evaluate(MOUNT)
    open_plan(page)


def on_screen(page):
    """The shares that the page shows."""
    rows = page.locator("[data-unit]").evaluate_all(
        "rows => rows.map(r => [r.dataset.unit, [...r.querySelectorAll('.figure b')]"
        ".map(b => Number(b.textContent))])"
    )
    return {r: {unit: shares[i] for unit, shares in rows} for i, r in enumerate(RESOURCES)}


def any_move(dice, briefing):
    wanted = {r: {u: dice.random() ** 2 for u in briefing.limits.names} for r in RESOURCES}
    bets = briefing.legal_bets(bet.id for bet in briefing.bets if dice.random() < 0.6)[0]
    return {"allocation": briefing.nearest_legal(wanted), "bets": bets}


def any_beliefs(dice, briefing):
    units, ids = list(briefing.limits.names), [x.id for x in (*briefing.risks, *briefing.bets)]

    def supposition():
        starts, ends = sorted(dice.choices(range(briefing.round, briefing.rounds + 1), k=2))
        return {
            "unit": dice.choice([None, *units]),
            "size": dice.uniform(-60, 200),
            "conditions": {id: dice.random() < 0.7 for id in ids if dice.random() < 0.5},
            "starts": starts,
            "ends": ends,
        }

    return {
        "chances": {r.id: dice.uniform(0, 100) for r in briefing.risks if dice.random() < 0.7},
        "expects": {unit: dice.uniform(-90, 200) for unit in dice.sample(units, 2)},
        "suppositions": [supposition() for _ in range(dice.randrange(4))],
    }


def as_fact(number, supposed):
    fields = {"id": f"belief{number}", "title": "A belief", "says": "So.", "holder": "news"}
    fields |= {"starts": supposed.starts, "ends": supposed.ends}
    for name, wanted in (("only_if", True), ("unless", False)):
        fields[name] = [id for id, value in supposed.conditions.items() if value == wanted]
    if supposed.unit:
        return Earnings(kind="earnings", unit=supposed.unit, change=supposed.size, **fields)
    return Payment(kind="payment", amount=supposed.size, **fields)


def by_the_engine(run, move, beliefs):
    """Play to the end where the news and the beliefs are all the facts, for each set of answers."""
    briefing, told = run.turn.briefing, run.world.as_disclosed(run.turn.briefing.round)
    supposed = [Supposition(**each) for each in beliefs["suppositions"]] + [
        Supposition(unit=unit, size=size, starts=1, ends=told.rounds)
        for unit, size in beliefs["expects"].items()
    ]
    facts = [f.model_copy(update={"truth": 100}) for f in told.facts if f.holder == "news"]
    facts += itertools.starmap(as_fact, enumerate(supposed))
    chances = {risk.id: risk.base_rate for risk in briefing.risks} | beliefs["chances"]
    total = 0
    for answers in itertools.product((True, False), repeat=len(chances)):
        is_yes = told.settled(briefing.round) | dict(zip(chances, answers, strict=True))
        risks = [
            risk.model_copy(update={"as_written": "yes" if is_yes[risk.id] else "no", "settles": 0})
            for risk in told.risks
        ]
        world = told.model_copy(update={"facts": facts, "risks": risks, "seed": 0})
        odds = math.prod((p if is_yes[id] else 100 - p) / 100 for id, p in chances.items())
        position, played = run.position, Move(**move)
        while position.round <= world.rounds:
            profit = close_books(world, position, played).profit
            total += odds * world.weight(position.round) * profit
            position, played = after(world, position, played), Move(move["allocation"])
    return total


def test_the_forecast_equals_the_engine_on_seeded_plans_and_beliefs(blank, ferry, depot):
    dice, trials, expected = random.Random(0), [], []
    for scenario, seed in itertools.product([ferry, depot, *map(find_scenario, CASES)], (0, 5)):
        run = game.start(scenario, YOU, seed=seed)
        while not run.is_played_out:
            run = game.brief(run)
            data = data_of(screen_of(run))
            for _ in range(3):
                move, beliefs = (make(dice, run.turn.briefing) for make in (any_move, any_beliefs))
                trials.append((data, move, beliefs))
                expected.append(by_the_engine(run, move, beliefs))
            run = game.step(run, handed_in=game.HandedIn(game.Answer(YOU, move)))
    priced = blank.evaluate(
        "trials => JSON.parse(trials).map(trial => module.worth(...trial))", json.dumps(trials)
    )
    assert [sum(causes.values()) for causes in priced] == pytest.approx(expected, abs=1e-4)
    met = {cause for causes in priced for cause, amount in causes.items() if amount}
    assert met >= {"earnings", "build_up", "neglect", "promise", "moving", "strain", "deal"}

    amounts = [0, -0.0002, 0.0033, -0.0994, 0.0996, 0.254, -9.996, 14.26, 99.96, 1240.4]
    written = blank.evaluate("all => all.map(amount => module.money(amount, '£', true))", amounts)
    assert written == [money(amount, "£", signed=True) for amount in amounts]


def test_no_run_of_gestures_makes_an_illegal_plan(blank, depot):
    slide_about = """([data, gestures]) => {
        let plan = { ...data.starts.now, touched: {} };
        return gestures.map((each) => (plan = module.shifted(data, plan, ...each)).allocation);
    }"""
    dice = random.Random(0)
    for scenario in (depot, find_scenario("varanda-hotels")):
        # After a script's round the shares are not whole numbers.
        run = game.start(scenario, game.find_player("consensus"), mode="auto")
        run = next(run for run in game.steps(run) if run.rounds and run.turn)
        briefing, gestures = run.turn.briefing, []
        for _ in range(150):
            unit, partner = dice.sample(list(scenario.names), 2)
            resources = dice.choice([RESOURCES, [dice.choice(RESOURCES)]])
            gestures.append((unit, resources, dice.randint(-60, 60), dice.choice(["", partner])))
        plans = blank.evaluate(slide_about, [data_of(screen_of(run)), gestures])
        assert len({json.dumps(plan) for plan in plans}) > 50
        for plan in plans:
            assert not briefing.limits.problems(briefing.allocation, plan)
            assert all(sum(shares.values()) == 100 for shares in plan.values())


def test_a_scroll_moves_nothing_and_a_keyboard_trades_undoes_and_hands_in(blank):
    run = game.brief(game.start(find_scenario("varanda-hotels"), YOU))
    now, page = run.turn.briefing.allocation, blank
    show(page, run, reasons_required=True)
    Thumb(page).scroll_from(page.get_by_role("slider").first)
    assert on_screen(page) == now
    page.get_by_label("Trade with").select_option(label="Palácio")
    airport = share(page, "Airport")
    airport.press("End")
    assert on_screen(page) == now | {"capital": now["capital"] | {"palacio": 8, "airport": 42}}
    expect(airport).to_have_attribute("aria-valuetext", "42 capital, was 20")
    said = "Palácio needs at least 8 points of capital. Palácio −22. Forecast: "
    expect(page.get_by_role("status")).to_contain_text(said)
    expect(share(page, "City")).to_be_disabled()

    before = page.locator(".gain").text_content()
    page.get_by_label("Airport: percent that you expect").fill("5000")
    assert page.locator(".gain").text_content() != before
    button(page, "Reset").press("Enter")
    assert on_screen(page) == now and page.locator(".gain").text_content() == "€0"
    button(page, "Undo").press("Enter")
    expect(airport).to_have_value("42")

    button(page, "Play this plan").press("Enter")
    expect(page.get_by_label("Your reasons")).to_be_focused()
    page.keyboard.type("Contract 14.")
    button(page, "Play this plan").press("Enter")
    button(page, "Sending…").press("Enter")
    [entry] = page.evaluate("sent")
    plan = read_entry(entry, run.turn.briefing, had_forecast=True, reasons_required=True)
    assert (plan.allocation, plan.expects) == (on_screen(page), {"airport": 1000})
    page.evaluate("mounted.refused('The round has closed.')")
    expect(page.get_by_text("The round has closed.")).to_be_visible()
    expect(button(page, "Play this plan")).to_be_visible()


def test_a_new_figure_replaces_the_old_and_nothing_unread_stays_on_the_screen(blank):
    run = game.brief(game.start(find_scenario("tessaro"), YOU))
    show(blank, run)
    expect(blank.locator(".pane-plan")).to_contain_text("the last counts twice")
    box = blank.get_by_label("Capsules: percent that you expect")
    for typed, kept in (("130", "130"), ("-70", "-70"), ("1-7", "")):
        box.click()
        blank.keyboard.type(typed)
        box.blur()
        assert box.evaluate("box => [box.value, box.validity.valid]") == [kept, True]
    blank.get_by_role("button", name="Say what it is worth").first.click()
    first, second = blank.locator("[name=condition]").all()
    second.select_option(first.input_value())
    expect(first).to_have_value("")


class Thumb:
    """Real touches, counted. A drag ends up to three pixels from where it was aimed."""

    def __init__(self, page):
        self.page, self.gestures, self.dice = page, 0, random.Random(0)
        self.touch = page.context.new_cdp_session(page)

    def tap(self, control):
        # Playwright would scroll to it, which would be one more gesture.
        expect(control).to_be_in_viewport(ratio=1)
        box = control.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.gestures += 1

    def drag(self, unit, to):
        slider = self.page.locator(f"[data-unit={unit}] [type=range]")
        box, most = slider.bounding_box(), float(slider.get_attribute("max"))
        thumb = 24
        start, end = (
            box["x"] + thumb / 2 + (box["width"] - thumb) * value / most
            for value in (float(slider.input_value()), to)
        )
        end += self.dice.uniform(-3, 3)
        # A browser takes a short movement for a tap, so the thumb goes a little too far and back.
        path = [start, end + math.copysign(20, end - start), end]
        for x, kind in zip(path, ("touchStart", "touchMove", "touchMove"), strict=True):
            self._send(kind, [{"x": x, "y": box["y"] + box["height"] / 2}])
        self._send("touchEnd", [])
        self.gestures += 1

    def scroll_from(self, control):
        box = control.bounding_box()
        for down, kind in ((20, "touchStart"), (50, "touchMove"), (100, "touchMove")):
            self._send(kind, [{"x": box["x"] + box["width"] * 0.9, "y": box["y"] + down}])
        self._send("touchEnd", [])

    def _send(self, kind, points):
        self.touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_the_best_first_move_takes_at_most_15_gestures_on_one_phone_screen(app, visit):
    scenario = find_scenario("varanda-hotels")
    best = game.play(scenario, "reference").allocations[0]
    id = actions.launch(game.start(scenario, YOU)).id
    page = visit(f"{app.url}/boardroom?run={id}", PHONE)
    page.locator(".round-screen.ready").wait_for()
    assert_accessible(page)
    thumb = Thumb(page)
    thumb.tap(button(page, "Your plan"))
    assert_accessible(page)
    foot = page.locator(".pane-plan .foot").bounding_box()
    for control in page.locator(".resources, [data-unit], .reasons").all():
        box = control.bounding_box()
        assert box["y"] >= 60 and box["y"] + box["height"] <= foot["y"]
    expect(page.locator(".gain")).to_be_in_viewport(ratio=1)

    def errors(resources):
        shown = on_screen(page)
        return {u: sum(best[r][u] - shown[r][u] for r in resources) for u in scenario.names}

    def furthest(resources):
        return max(errors(resources).items(), key=lambda each: abs(each[1]))

    # Set the two units that change most with all three resources, and then refine.
    for _ in range(2):
        unit, _ = furthest(RESOURCES)
        thumb.drag(unit, sum(best[r][unit] for r in RESOURCES) / 3)
    for resource in RESOURCES:
        if abs(furthest([resource])[1]) > 2:
            thumb.tap(page.locator(f"[data-resource={resource}]"))
        while abs((worst := furthest([resource]))[1]) > 2 and thumb.gestures < 30:
            thumb.drag(worst[0], best[resource][worst[0]])
    thumb.tap(button(page, "Play this plan"))
    page.locator(".round-screen").wait_for(state="detached")
    [played] = load_run(id).allocations
    assert all(abs(played[r][u] - best[r][u]) <= 2 for r in RESOURCES for u in scenario.names)
    print(f"{thumb.gestures} gestures")
    assert thumb.gestures <= 15

"""A person plays a case with risks: a study, bets and chances, in two tabs."""

import re

from playwright.sync_api import expect

from ceo_core.engine import game
from ceo_core.engine.players.player import YOU
from ceo_core.runs import actions
from ceo_core.store.runs import load_run
from tests.support.browser import PHONE, button, settle
from tests.support.deciding import assert_accessible, open_plan, share

FINDING = "The lawyer counts a majority against the port."
ANSWER = "The council has voted against the port."
CHANCE = "Will the port be approved? Your chance of yes"


def bet(page, title):
    return page.get_by_role("switch", name=re.compile(f"^{title}"))


def test_a_person_buys_a_study_takes_bets_and_states_a_chance(app, visit, ferry):
    *others, insure = ferry.bets
    rivals = (*others, insure.model_copy(update={"excludes": ("sell",)}))
    id = actions.launch(game.start(ferry.model_copy(update={"bets": rivals}), YOU)).id
    page, other = (
        visit(f"{app.url}/boardroom?run={id}"),
        visit(f"{app.url}/boardroom?run={id}", PHONE),
    )
    open_plan(other)
    button(page, "CTO").click()
    shares = share(page, "Freight").input_value()
    page.get_by_label("Your reasons (optional)").fill("One survey, told three times.")
    page.get_by_label(CHANCE).press_sequentially("15")
    page.get_by_label("Freight: percent that you expect").fill("-20")
    button(page, "Say what it changes: Will the port be approved?").click()
    page.get_by_label("How much more it earns").fill("60")

    button(page, "Buy for $3M: Ask the councillors").press("Enter")
    expect(button(page, "Cancel")).to_be_focused()
    assert load_run(id).turn.study is None
    assert_accessible(page)
    button(page, "Pay $3M").dblclick()
    expect(page.locator(".found")).to_be_focused()
    expect(page.get_by_text(FINDING)).to_have_count(2)
    expect(page.get_by_role("button", name="Buy for")).to_have_count(0)

    button(other, "Play this plan").click()
    expect(other.get_by_text("A study was bought in another tab")).to_be_visible()
    expect(other.get_by_text(FINDING)).to_have_count(2)
    assert not load_run(id).rounds
    assert_accessible(other)

    page.reload()
    expect(share(page, "Freight")).to_have_value(shares)
    expect(page.get_by_label(CHANCE)).to_have_value("15")
    assert ANSWER.encode() not in b"".join(f for f in page.received if isinstance(f, bytes))
    button(page, "Play this plan").click()
    expect(page.get_by_text(ANSWER)).to_be_visible()
    first = load_run(id).rounds[0]
    assert (first.study, first.bets, first.plan.chances) == ("poll", (), {"port": 15})
    assert first.rationale == "One survey, told three times."
    [supposed] = first.plan.suppositions
    assert (supposed.size, supposed.conditions) == (60, {"port": True})
    assert first.had_forecast and first.plan.expects == {"freight": -20}

    button(page, "Next round").click()
    expect(page.get_by_label("Freight: percent that you expect")).to_have_value("-20")
    bet(page, "Insure the fleet").press("Space")
    expect(bet(page, "Sell Cruises")).to_be_disabled()
    assert_accessible(page)
    bet(page, "Rent a freight ship").check()
    bet(page, "Rent a freight ship").uncheck()
    expect(page.locator(".taking")).to_have_text(
        "Cannot be undone: Insure the fleet.", use_inner_text=True
    )
    button(page, "Play this plan").click()
    expect(page.get_by_text("Profit in round 2")).to_be_visible()
    settle(page)
    second = load_run(id).rounds[1]
    assert (second.bets, second.plan.chances) == (("insure",), {})

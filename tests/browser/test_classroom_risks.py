"""A student on a phone buys a study, takes a bet and hands in."""

from playwright.sync_api import expect

from ceo_core.features.classroom import pacing
from ceo_core.features.classroom.roster import roster
from ceo_core.store.runs import load_run
from tests.browser.test_actions import click_twice, shows
from tests.support.browser import PHONE, button
from tests.support.classes import open_room

FINDING = "The lawyer counts a majority against the port."
ANSWER = "The council has voted against the port."


def test_a_study_a_bet_and_a_chance_survive_a_reload_and_a_change(app, visit, ferry):
    room, _ = open_room(ferry, minutes=None)
    phone = visit(f"{app.url}/join?room={room.code}", PHONE)
    phone.get_by_label("Nickname").fill("Ana")
    phone.get_by_label("Student id").fill("ana-1")
    button(phone, "Join").click()
    shows(phone, "You are in.")
    pacing.close_round(room.id, 0)

    bet = phone.get_by_role("switch", name="Order a freight ship")
    chance = phone.get_by_label("Your chance of yes, in percent")
    bet.check()
    assert FINDING not in str(phone.received)
    button(phone, "Buy for $3M: Ask the councillors").click()
    click_twice(button(phone, "Pay $3M"))
    expect(phone.get_by_role("group", name="What your studies found")).to_contain_text(FINDING)
    expect(phone.get_by_role("button", name="Buy for")).to_have_count(0)
    chance.fill("15")
    button(phone, "Hand in").click()
    shows(phone, "Your plan for round 1 is in.")

    # With nothing kept in the tab, as on another phone, all must come back from the server.
    phone.evaluate("sessionStorage.clear()")
    phone.reload()
    shows(phone, FINDING)
    button(phone, "Change it").scroll_into_view_if_needed()
    button(phone, "Change it").click()
    expect(bet).to_be_checked()
    expect(chance).to_have_value("15")
    assert phone.get_by_test_id("stMain").evaluate("(box) => box.scrollWidth") <= PHONE["width"]
    button(phone, "Hand in").click()
    shows(phone, "Your plan for round 1 is in.")

    assert ANSWER not in str(phone.received)
    pacing.close_round(room.id, 1)
    shows(phone, ANSWER)
    phone.wait_for_timeout(700)
    [played] = load_run(roster(room.id)[0].run).rounds
    assert (played.study, played.bets, played.plan.chances) == ("poll", ("build",), {"port": 15})

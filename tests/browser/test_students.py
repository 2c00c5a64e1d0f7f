"""One student's screens, from the door to the review, in two browser engines."""

import os
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ceo_core.engine.board.memos import first_told
from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.classroom import pacing, seats
from ceo_core.features.classroom.rooms import load_room
from ceo_core.features.classroom.roster import roster
from ceo_core.store.runs import load_run
from tests.browser.test_actions import click_twice, shows
from tests.support.browser import PHONE, button
from tests.support.classes import close, finish, hand_in, open_room, show
from tests.support.deciding import buy_study, open_plan
from tests.support.deciding import hand_in as tap_hand_in
from tests.support.firefox import firefox

FINDING = "The lawyer counts a majority against the port."
ANSWER = "The council has voted against the port."
WORDS = "<b>Mine</b> & 'only' mine"
# What a browser's translation does: it wraps each text in new elements, with other words.
TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found) {
        if (!text.data.trim() || text.parentElement.closest("[translate=no], textarea")) continue;
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: "mot" }));
    }
}"""


def is_usable(page, words):
    """The screen has these words, fits its width, and axe finds nothing on it."""
    shows(page, words)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()


def take_seat(phone, name="Ana"):
    phone.get_by_label("Nickname").fill(name)
    phone.get_by_label("Student id").fill(f"id-{name}")
    button(phone, "Join").click()


def test_a_live_game_loses_nothing_and_every_screen_is_usable(app, visit, ferry):
    room, [other] = open_room(ferry, 1, minutes=30)
    phone = visit(f"{app.url}/join", PHONE)
    is_usable(phone, "Join a class")
    phone.get_by_label("Room code").fill(room.code.lower())
    button(phone, "Continue").click()
    is_usable(phone, "I had a seat and lost it")
    # The seat is taken, and the page is reloaded before the answer has come.
    phone.route("**/class/join?*", lambda route: route.abort())
    with phone.expect_request("**/class/join?*"):
        take_seat(phone)
    [cookie] = phone.context.cookies()
    seats.join(room.code, "Ana", "id-Ana", token=cookie["value"].removeprefix("new."))
    phone.reload()
    is_usable(phone, "You are in.")
    assert phone.evaluate("document.cookie") == ""

    close(room)
    is_usable(phone, "Briefing")
    assert FINDING not in phone.content()
    open_plan(phone)
    bet, reasons = phone.locator("[data-bet=build]"), phone.locator(".reasons")
    bet.check()
    buy_study(phone, "Ask the councillors")
    expect(phone.locator(".found.new")).to_contain_text(FINDING)
    reasons.fill(WORDS)
    is_usable(phone, "Hand in")
    phone.route("**/class/plan?*", lambda route: route.abort())
    phone.evaluate(TRANSLATE)
    phone.locator(".submit").click()
    shows(phone, "Still sending")
    phone.reload()
    shows(phone, "It tries again until the server answers.")
    phone.unroute("**/class/plan?*")
    is_usable(phone, "Your plan for round 1 is in.")
    shows(phone, WORDS)

    # With nothing kept in the tab, as on another phone, all must come back from the server.
    phone.evaluate("sessionStorage.clear()")
    phone.reload()
    button(phone, "Change it").click()
    expect(bet).to_be_checked()
    expect(reasons).to_have_value(WORDS)
    tap_hand_in(phone, "Hand in")
    shows(phone, "Your plan for round 1 is in.")

    assert ANSWER not in phone.content()
    hand_in(other, 5)
    close(room)
    is_usable(phone, "Go to round 2")
    expect(phone.locator("#first")).to_contain_text(ANSWER)
    [played] = load_run(roster(room.id)[1].run).rounds
    assert (played.study, played.bets, played.rationale) == ("poll", ("build",), WORDS)

    button(phone, "Go to round 2").click()
    phone.route("**/class/plan?*", lambda route: route.abort())
    tap_hand_in(phone, "Hand in")
    shows(phone, "Still sending")
    finish(room)
    phone.unroute("**/class/plan?*")
    shows(phone, "Round 2 has closed, so this plan was not taken.")
    is_usable(phone, "The game is over.")
    show(room, "vote")
    button(phone, "Plan B").click()
    is_usable(phone, "Your vote is in.")
    show(room, "lesson")
    is_usable(phone, "Save my review")


def test_homework_shows_its_due_time_keeps_its_secrets_and_can_be_left(app, visit, depot):
    due = (datetime.now(UTC) + timedelta(days=3)).replace(hour=14, minute=30)
    room, _ = open_room(depot, teams=True, pace="homework", deadline=due.timestamp())
    phone = visit(f"{app.url}/join?room={room.code}", PHONE, timezone_id="Asia/Tokyo")
    take_seat(phone)
    is_usable(phone, "No student is your CFO, CTO, COO or CMO yet.")
    shows(phone, "11:30 PM GMT+9")
    pacing.set_deadline(load_room(room.id), due.timestamp() - 3600)
    shows(phone, "10:30 PM GMT+9")
    advisor = visit(f"{app.url}/join?room={room.code}", PHONE)
    take_seat(advisor, "Ben")
    is_usable(advisor, "What you alone know")

    notes = {role: [note.text for note in first_told(depot, 1, role)] for role in ROLES}
    assert not any(note in phone.text_content("body") for own in notes.values() for note in own)
    click_twice(button(phone, "Use scripted advisors"))
    expect(phone.locator("#main")).to_contain_text((notes["cto"] + notes["coo"])[0])
    assert not any(note in phone.text_content("body") for note in notes["cfo"])
    tap_hand_in(phone, "Hand in")
    button(phone, "Go to round 2").click()

    phone.get_by_text("Not you, or a shared computer?").click()
    button(phone, "Sign out of this seat").click()
    shows(phone, "Your seat was signed out")
    assert phone.evaluate("sessionStorage.length + localStorage.length") == 0
    take_seat(phone, "Cy")
    expect(phone.locator("#badge h1")).to_contain_text("Cy")


def test_a_students_screens_in_firefox(app, ferry, tmp_path):
    if (program := shutil.which("firefox-esr") or shutil.which("firefox")) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox is missing.")
    room, [other] = open_room(ferry, 1)
    with firefox(program, tmp_path, PHONE) as phone:
        phone.open(f"{app.url}/join?room={room.code}")
        phone.type("[name=nickname]", "Ana")
        phone.type("[name=student]", "ana-1\ue007")
        phone.sees("You are in.")
        close(room)
        phone.click(".ready [data-show=plan]")
        phone.type("[type=range]", "\ue012")
        phone.click("[data-bet=build]")
        phone.type(".reasons", "Because.")
        assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
        phone.click(".submit")
        phone.sees("Your plan for round 1 is in.")
        hand_in(other, 5)
        close(room)
        phone.click("[data-go=main]")
        phone.sees("Briefing")
        finish(room)
        phone.sees("The game is over.")
        show(room, "vote")
        phone.click("#vote-A")
        phone.sees("Your vote is in.")
        show(room, "lesson")
        phone.sees("Save my review")
        assert phone.errors == []
    played = load_run(roster(room.id)[1].run).rounds[0]
    assert (played.bets, played.rationale) == (("build",), "Because.")
    assert played.allocation != played.briefing.allocation

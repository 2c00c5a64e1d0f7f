"""One click does one thing: each screen is clicked twice, reloaded and left by Back."""

import json
import re

import pytest
from playwright.sync_api import expect

import ceo_core
from ceo_core.engine import game
from ceo_core.features.duel import match as matches
from ceo_core.features.duel.stored import list_duels
from ceo_core.runs import actions
from ceo_core.runs.exchange.document import to_json
from ceo_core.store.runs import add_run, list_runs, load_run
from tests.support.browser import PHONE, button, fill, run_id, settle
from tests.support.waiting import wait_for

HOLD = game.find_player("hold")

# Two clicks that the browser does not know for a double click, so that both reach the server.
TWO_CLICKS = """async (button) => {
  button.click();
  await new Promise((done) => setTimeout(done, 40));
  button.click();
}"""

WIDTHS_THAT_MOVE = """(list) => [...Array(40).keys()].map((n) => 300 + 10 * n).filter((width) => {
  const field = list.querySelector("input");
  list.style.width = `${width}px`;
  field.focus();
  const height = list.offsetHeight;
  field.blur();
  return list.offsetHeight !== height;
})"""


def click_twice(target):
    settle(target.page)
    target.evaluate(TWO_CLICKS)


def shows(page, text):
    expect(page.get_by_text(text).first).to_be_visible()
    settle(page)


def makes_one(page, label, stored, here, there):
    """Clicks twice, reloads and goes Back, from the screen that says `here` to the new thing."""
    shows(page, here)
    before, address = len(stored()), page.url
    click_twice(button(page, label))
    shows(page, there)
    made = page.url
    page.reload()
    shows(page, there)
    assert page.url == made
    page.go_back()
    shows(page, here)
    assert (page.url, len(stored())) == (address, before + 1)


@pytest.fixture
def finished_duel(app, depot):
    match = matches.start(depot, [HOLD, HOLD], None)
    for round in range(1, depot.rounds + 1):
        match = matches.reveal(match.duel.id, round)
    for side in match.sides:
        wait_for(side.run.id, lambda run: run.status == "finished")
    return matches.follow(match.duel.id).duel


def test_watch_start_and_replay_each_make_one_run(app, visit):
    page = visit(app.url)
    makes_one(page, "Watch a scripted CEO", list_runs, "Four advisors disagree", "Accept plan")
    page.get_by_role("link", name="Choose Tidewater").click()
    makes_one(page, "Start the run", list_runs, "Who is the CEO?", "Accept plan")

    # The form that was left by Back makes a new run, and a double click decides one round.
    before = len(list_runs())
    button(page, "Start the run").dblclick(delay=30)
    button(page, "Accept plan").dblclick(delay=30)
    shows(page, "Profit in round 1")
    assert (len(list_runs()), len(load_run(run_id(page)).rounds)) == (before + 1, 1)
    expect(page.get_by_role("alert")).to_have_count(0)
    makes_one(page, "Replay from here", list_runs, "Profit in round 1", "Branched at round 1")


def test_a_duel_and_its_rematch_are_each_made_once_and_deleted_once(app, visit, finished_duel):
    page = visit(f"{app.url}/duel", PHONE)
    page.get_by_text("Scripted", exact=True).click()
    shows(page, "It is a fixed rule")
    page.get_by_role("heading", name="Play against a model").scroll_into_view_if_needed()
    button(page, "Start the duel").click()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    fill(page, "Your name", "Cleo")
    makes_one(page, "Start the duel", list_duels, "Play against a model", "Plan sealed")

    page.goto(f"{app.url}/duel?duel={finished_duel.id}&round=5")
    makes_one(page, "Rematch on the same scenario", list_duels, "The value race", "Plan sealed")
    others = [duel.id for duel in list_duels() if duel.id != finished_duel.id]
    button(page, "Delete…").click()
    click_twice(button(page, "Delete for good"))
    shows(page, "Play against a model")
    page.reload()
    shows(page, "Play against a model")
    page.go_back()
    shows(page, "There is no duel")
    assert [duel.id for duel in list_duels()] == others


def test_a_file_is_imported_once_and_deleting_its_run_leaves_the_next(app, visit, depot, tmp_path):
    (file := tmp_path / "run.json").write_bytes(to_json(run := ceo_core.play(depot, "random")))
    add_run(older := game.start(depot, HOLD).model_copy(update={"created": run.created}))
    before = {stored.id for stored in list_runs()}
    page = visit(app.url)
    for _ in range(2):
        shows(page, "Import a run")
        page.locator("input[type=file]").set_input_files(file)
        # The second time, Home's own card for the run has the same words.
        expect(page).to_have_url(re.compile(rf"/boardroom\?run={run.id}&round="))
        shows(page, "Imported, checked by replay")
        page.reload()
        shows(page, "Imported, checked by replay")
        page.go_back()
    shows(page, "Import a run")
    assert {stored.id for stored in list_runs()} == before | {run.id}

    page.get_by_role("link", name="All runs").click()
    page.locator(f".st-key-delete-{run.id} button").click()
    expect(page.get_by_role("dialog")).to_contain_text("Depot Freight, random (scripted)")
    click_twice(button(page, "Delete for good"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    expect(page.locator(f".st-key-row-{older.id}")).to_be_visible()
    page.go_back()
    shows(page, "Four advisors disagree")
    assert {stored.id for stored in list_runs()} == before


def test_a_late_plan_is_refused_a_cancelled_one_is_gone_and_a_download_is_fresh(app, visit, depot):
    run = actions.launch(game.start(depot, HOLD))
    page = visit(f"{app.url}/boardroom?run={run.id}")
    button(page, "Edit").click()
    page.get_by_label("Your reasons").fill("Second thoughts.")
    button(page, "Cancel").click()
    button(page, "Edit").click()
    expect(page.get_by_label("Your reasons")).to_have_value("")

    actions.accept(run.id, 1)
    button(page, "CFO").click()
    button(page, "Play this plan").click()
    expect(page.get_by_role("alert")).to_contain_text("your plan here was not played")

    page.get_by_role("button", name="Share").click()
    address = button(page, "JSON").get_attribute("href")
    page.keyboard.press("Escape")
    button(page, "Round 2").click()
    shows(page, "Round 2 of 4")
    expect(button(page, "Round 2")).not_to_have_css("background-color", re.compile(r"rgb\(\d\d?,"))
    for round in (2, 3, 4):
        actions.accept(run.id, round)
    wait_for(run.id, lambda run: run.status == "finished")
    page.get_by_role("button", name="Share").click()
    assert button(page, "JSON").get_attribute("href") == address
    with page.expect_download() as download:
        button(page, "JSON").click()
    assert download.value.suggested_filename == f"depot-{run.id}.json"
    assert json.loads(download.value.path().read_text())["scores"]


def test_compare_keeps_its_baselines_in_place_and_is_left_by_one_back(app, visit, depot):
    add_run(ceo_core.play(depot, "hold"))
    page = visit(f"{app.url}/compare")
    shows(page, "Add baselines")
    assert page.get_by_test_id("stMultiSelect").evaluate(WIDTHS_THAT_MOVE) == []
    assert "run=" in page.url
    page.evaluate("history.back()")
    expect(page).to_have_url("about:blank")

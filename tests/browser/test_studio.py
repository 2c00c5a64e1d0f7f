"""A teacher writes a case in the studio."""

import re

from playwright.sync_api import expect

from ceo_core.features.studio.drafts import list_drafts, template
from ceo_core.library.catalog import own_files, save_scenario
from ceo_core.library.reader import examine, read_scenario
from tests.support.app_server import AppServer
from tests.support.browser import button, choose, fill, settle

EARNINGS = 600
"""Pixels from the left of the first table to that column."""
UNITS = """Our ferries, 2025

Unit;Earnings;Capital;Talent;Attention;Capital return;Talent return;Attention return
Islands;20,5;45%;45%;40%;0,2;0,2;0,25
Freight;15;30%;30%;30%;0,3;0,3;0,25
Cruises;10;25%;25%;30%;0,3;0,3;0,3
"""


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    expect(page.get_by_role("tab", name=name)).to_have_attribute("aria-selected", "true")
    settle(page)


def box(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def type_in(page, label, text):
    box(page, label).fill(text)
    box(page, label).blur()
    settle(page)


def type_cell(page, x, text):
    """Change the cell at this distance from the left, in the first unit's row."""
    grid = page.locator("[data-testid=stDataFrame] .dvn-scroller").first
    grid.dblclick(position={"x": x, "y": 52})
    page.locator("#portal textarea").fill(text)
    page.keyboard.press("Enter")


def test_a_case_is_written_fixed_saved_and_played(visit, tmp_path):
    with AppServer(tmp_path) as app:
        page = visit(f"{app.url}/studio")
        button(page, "Start from the template").click()
        # Leaving a field by clicking a tab must keep what was typed in it.
        box(page, "Title").fill("Skerry Ferries")
        tab(page, "Units")
        page.get_by_text("Paste or upload from a spreadsheet").click()
        fill(page, "Pasted cells", UNITS)
        button(page, "Use these units").click()
        expect(page.get_by_label("Pasted cells").filter(visible=True)).to_have_count(0)

        tab(page, "Facts")
        button(page, "The bank loan").click()
        type_in(page, "Level (points)", "0.42")
        panel = page.locator(".st-key-panel-draft")
        expect(panel).to_contain_text("0.42 may be meant as 42%. Write 42.")
        expect(button(page, "Save to my library")).to_be_hidden()

        # The same page goes on after a restart, with what was being typed when it happened.
        box(page, "Level (points)").fill("42")
        app.restart()
        expect(box(page, "Level (points)")).to_be_enabled()
        box(page, "Level (points)").press("Enter")
        expect(panel).to_contain_text("Ready to save")
        type_in(page, "Penalty a point (M)", "$10k")
        choose(page, "Who knows it", "CTO")
        expect(page.get_by_text("The bank wants 42 points of capital in Islands")).to_be_visible()

        tab(page, "Check")
        expect(page.get_by_text("This scenario falls short.")).to_be_visible()
        button(page, "Find the number that would make it matter").click()
        button(page, "Use this").click()
        expect(page.get_by_text("This scenario passes the check.")).to_be_visible()

        with page.expect_download() as download:
            button(page, "Download as YAML").click()
        button(page, "Save to my library").click()
        button(page, "Play it").click()
        saved = read_scenario(tmp_path / "scenarios" / "skerry-ferries.yaml")
        assert saved == read_scenario(download.value.path())
        assert (saved.units[0].earnings, saved.facts[1].holder) == (20.5, "cto")

        button(page, "Start the run").click()
        for round in (1, 2, 3):
            expect(page.get_by_text(f"Round {round} of 3").first).to_be_visible()
            settle(page)
            button(page, "Play this plan").click()
            page.get_by_role("button", name=re.compile("Next round|review")).last.click()
        expect(page.get_by_role("heading", name="Decision review")).to_be_visible()
        assert "Traceback" not in app.log.read_text()


def test_nothing_is_lost_between_a_file_yaml_forms_and_tables(app, visit):
    page = visit(f"{app.url}/studio")
    broken = template().replace("tier: tension", "\ttier: tension")
    page.locator("input[type=file]").set_input_files(
        {"name": "case.yaml", "mimeType": "text/yaml", "buffer": broken.encode("utf-16")}
    )
    expect(page.get_by_text("Fix this draft in the YAML tab first.")).to_be_visible()
    tab(page, "YAML")
    yaml = box(page, "The scenario as YAML")
    expect(yaml).to_have_value(broken)
    yaml.fill(template().replace("industry: Baking", "industry: Bread # ask Sam"))
    tab(page, "Story")
    expect(box(page, "Industry")).to_have_value("Bread")
    box(page, "Industry").fill("Buns: hot")

    tab(page, "Units")
    type_cell(page, 30, "Kiosks")
    expect(page.locator("[data-testid=stDataFrame]").last).to_contain_text("Kiosks")
    tab(page, "YAML")
    text = yaml.input_value()
    assert "# ask Sam\nindustry: 'Buns: hot'" in text
    assert "units: Kiosks" in text and "Shops" not in text


def test_creating_saving_discarding_and_deleting_each_happen_once(app, visit, monkeypatch):
    monkeypatch.setenv("BOARDROOM_HOME", str(app.folder))
    before = {draft.id for draft in list_drafts()}
    other = save_scenario(template().replace("Corner Bakery", "Other Bakery"))
    page = visit(f"{app.url}/studio")
    first_screen = page.get_by_role("heading", name="Write your own case")
    panel = page.locator(".st-key-panel-draft")

    def new_drafts():
        return {draft.id for draft in list_drafts()} - before

    def own_ids():
        return [file.scenario.id for file in own_files()]

    def confirm():
        button(page, "Delete for good").dblclick()
        expect(page.get_by_role("dialog")).to_have_count(0)

    button(page, "Start from the template").dblclick()
    expect(panel).to_contain_text("Ready to save")
    page.go_back()
    expect(first_screen).to_be_visible()
    button(page, "Start from the template").click()
    expect(panel).to_contain_text("Ready to save")
    page.reload()
    tab(page, "Units")
    assert len(new_drafts()) == 1

    for typed, shown in (("lots", "1 error to fix"), ("20", "Ready to save")):
        type_cell(page, EARNINGS, typed)
        expect(panel).to_contain_text(shown)
    button(page, "Save to my library").dblclick()
    expect(panel).to_contain_text("In your library")
    page.reload()
    expect(panel).to_contain_text("In your library")
    assert own_ids() == ["corner-bakery", "other-bakery"]
    assert own_files()[0].scenario == examine(template()).scenario

    button(page, "Discard this draft").click()
    confirm()
    expect(first_screen).to_be_visible()
    page.go_back()
    expect(page.get_by_text("There is no such draft")).to_be_visible()
    page.go_forward()
    page.reload()
    assert new_drafts() == set()

    button(page, "Delete").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("The file corner-bakery.yaml is deleted")
    confirm()
    page.reload()
    expect(button(page, "Delete")).to_have_count(1)
    page.go_back()
    expect(first_screen).to_be_visible()
    assert (own_ids(), new_drafts()) == (["other-bakery"], set())
    other.unlink()


def test_a_risk_and_a_bet_are_written_in_the_forms_and_played(app, visit):
    page = visit(f"{app.url}/studio")
    button(page, "Start from the template").click()
    type_in(page, "Title", "Station Bakery")
    for name, word, title in (
        ("Risks", "risk", "Will the station open?"),
        ("Signs", "sign", "The mayor's word"),
        ("Studies", "study", "Ask the railway"),
        ("Bets", "bet", "Lease the kiosk"),
        ("Facts", "fact", "Commuters"),
    ):
        tab(page, name)
        page.get_by_role("button", name=f"Add a {word}").click()
        expect(box(page, "Title")).to_have_value(re.compile(f"New {word}"))
        type_in(page, "Title", title)
    for condition in ("Will the station open?", "Lease the kiosk"):
        choose(page, "Only if", condition)
        page.keyboard.press("Escape")
    expect(page.get_by_text("“Lease the kiosk” has been taken")).to_be_visible()
    tab(page, "Risks")
    type_in(page, "Title", "Will the line open?")
    page.reload()
    tab(page, "Check")
    expect(page.get_by_text("The base rate is 40%")).to_be_visible()

    button(page, "Save to my library").click()
    button(page, "Play it").click()
    path = app.folder / "scenarios" / "station-bakery.yaml"
    saved = read_scenario(path)
    assert saved.facts[3].only_if == (saved.risks[0].id, saved.bets[0].id)
    button(page, "Start the run").click()
    expect(page.get_by_text("The mayor's word”, points to").first).to_be_visible()
    expect(page.get_by_text("Lease the kiosk").first).to_be_visible()
    path.unlink()

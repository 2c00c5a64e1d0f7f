"""A teacher writes a case in the studio."""

import re

from playwright.sync_api import expect

from ceo_core.features.studio.drafts import template
from ceo_core.library.reader import read_scenario
from tests.support.app_server import AppServer
from tests.support.browser import button, choose, fill, settle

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

        app.restart()
        page = visit(page.url)
        page.get_by_role("button", name="The bank loan").click()
        expect(box(page, "Level (points)")).to_have_value("0.42")
        type_in(page, "Level (points)", "42")
        type_in(page, "Penalty a point (M)", "$10k")
        choose(page, "Who knows it", "CTO")
        expect(page.get_by_text("The bank wants 42 points of capital in Islands")).to_be_visible()

        tab(page, "Check")
        expect(page.get_by_text("This scenario falls short.")).to_be_visible()
        button(page, "Find the number that would make it matter").click()
        button(page, "Use this").click()
        expect(page.get_by_text("This scenario passes the check.")).to_be_visible()

        settle(page)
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
    grid = page.locator("[data-testid=stDataFrame] .dvn-scroller").first
    grid.dblclick(position={"x": 30, "y": 52})
    page.locator("#portal textarea").fill("Kiosks")
    page.keyboard.press("Enter")
    expect(page.locator("[data-testid=stDataFrame]").last).to_contain_text("Kiosks")
    tab(page, "YAML")
    text = yaml.input_value()
    assert "# ask Sam\nindustry: 'Buns: hot'" in text
    assert "units: Kiosks" in text and "Shops" not in text

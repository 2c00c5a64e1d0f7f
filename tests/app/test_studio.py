"""The studio's screens, without a browser."""

import pytest
import yaml

from ceo_core.features.studio import drafts
from ceo_core.library import catalog
from tests.support.hostile import hostile_scenario
from tests.support.screens import click, open_screen, rerun, words

TABS = {
    "Story": "The news",
    "Units": "Shares and returns",
    "Rules": "What change costs",
    "Advisors": "overrates each unit",
    "Facts": "Two vaccine makers",
    "Promises": "You promised",
    "Twin": "undercutting us",
    "Note": "for the teacher alone",
    "YAML": "apply what you typed",
    "Briefing": "The memos",
    "Check": "The lazy strategies",
}


def field(screen, label):
    return next(box for box in screen.text_input if box.label == label)


@pytest.mark.parametrize("tab", TABS)
def test_a_tab_shows_markup_as_text_and_changes_nothing(depot, tab):
    text = yaml.safe_dump(hostile_scenario(depot).model_dump(mode="json"))
    draft = drafts.new_draft(text)
    screen = open_screen("studio", draft=draft, tab=tab)
    assert TABS[tab] in words(screen)
    assert not any("<a href" in e.proto.body or "<img" in e.proto.body for e in screen.get("html"))
    assert drafts.load_draft(draft) == text


def test_two_windows_on_one_draft_lose_nothing():
    draft = drafts.new_draft(drafts.template())
    first, second = open_screen("studio", draft=draft), open_screen("studio", draft=draft)
    rerun(field(first, "Title").set_value("First"))
    rerun(field(second, "Title").set_value("Second"))
    assert "Another window changed this draft" in words(second)
    assert {draft.title for draft in drafts.list_drafts()} == {"First", "Second"}


def test_saving_over_another_scenario_says_so_first():
    catalog.save_scenario(drafts.template())
    screen = open_screen("studio", draft=drafts.new_draft(drafts.template()))
    rerun(field(screen, "Industry").set_value("Cakes"))
    assert "in your library has the same id" in words(screen)
    assert catalog.find_scenario("corner-bakery").industry == "Baking"
    click(screen, "Replace it in my library")
    assert catalog.find_scenario("corner-bakery").industry == "Cakes"


def test_a_broken_file_and_a_bad_link_are_reported_on_the_first_screen():
    catalog.write_whole(catalog.own_folder() / "broken.yaml", "title: [")
    shown = words(open_screen("studio", draft="../scenarios/broken"))
    assert "There is no such draft" in shown
    assert "broken.yaml is left out of the library" in shown

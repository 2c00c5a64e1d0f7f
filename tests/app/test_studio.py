"""The studio's screens, without a browser."""

import pytest
import yaml

from ceo_core.features.studio import drafts
from ceo_core.library import catalog
from ceo_core.library.reader import examine
from tests.support.hostile import hostile_scenario
from tests.support.screens import click, open_screen, rerun, words

BAKERY = examine(drafts.template()).scenario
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
    assert "Another window changed or discarded this draft" in words(second)
    assert {draft.title for draft in drafts.list_drafts()} == {"First", "Second"}


def test_saving_over_another_scenario_says_so_first():
    catalog.save_scenario(drafts.template())
    screen = open_screen("studio", draft=drafts.new_draft(drafts.template()))
    rerun(field(screen, "Industry").set_value("Cakes"))
    assert "Saving replaces “Corner Bakery” in your library" in words(screen)
    assert catalog.find_scenario("corner-bakery").industry == "Baking"
    click(screen, "Replace it in my library")
    assert catalog.find_scenario("corner-bakery").industry == "Cakes"


def test_a_broken_file_and_a_bad_link_are_reported_on_the_first_screen():
    catalog.write_whole(catalog.own_folder() / "broken.yaml", "title: [")
    shown = words(open_screen("studio", draft="../scenarios/broken"))
    assert "There is no such draft" in shown
    assert "broken.yaml is left out of the library" in shown


def own_titles():
    return {file.path.name: file.scenario.title for file in catalog.own_files()}


def test_a_misspelt_field_is_fixed_in_the_forms_and_saved_over_the_broken_file():
    broken = drafts.template().replace("earnings: 20", "earnigs: 20\n    colour: red")
    catalog.write_whole(catalog.own_folder() / "mine.yaml", broken)
    screen = click(open_screen("studio"), "Fix it")
    assert "There is no field 'earnigs' here" in words(screen)
    click(click(screen, "Rename it to earnings"), "Remove this field")
    click(screen, "Replace it in my library")
    assert [file[:2] for file in catalog.own_files()] == [
        (catalog.own_folder() / "mine.yaml", BAKERY)
    ]


def test_a_fixed_file_cannot_take_the_id_of_another():
    catalog.save_scenario(drafts.template())
    catalog.write_whole(catalog.own_folder() / "later.yaml", drafts.template() + "currency: €")
    screen = click(click(open_screen("studio"), "Fix it"), "Replace it in my library")
    assert "corner-bakery.yaml in your library already has the id" in words(screen)
    assert catalog.find_scenario("corner-bakery").currency == "$"


@pytest.mark.parametrize(
    ("button", "titles"),
    [
        ("Replace it in my library", {"corner-bakery.yaml": "Pies"}),
        ("Save as a new scenario", {"corner-bakery.yaml": "Corner Bakery", "pies.yaml": "Pies"}),
    ],
)
def test_a_new_title_makes_a_second_file_only_on_request(button, titles):
    path = catalog.save_scenario(drafts.template())
    screen = open_screen("studio", draft=drafts.edit_file(path))
    rerun(field(screen, "Title").set_value("Pies"))
    assert "In your library" in words(click(screen, button))
    assert own_titles() == titles


def test_a_new_comment_is_not_called_saved():
    catalog.save_scenario(drafts.template())
    screen = open_screen("studio", draft=drafts.new_draft(drafts.template() + "# Ask Sam"))
    assert "Ready to save" in words(screen)


def test_a_twin_is_doubted_until_it_is_read_again_or_its_fact_is_changed_back():
    draft, warning = drafts.new_draft(drafts.template()), "The twin may be out of date"
    screen = open_screen("studio", draft=draft, tab="Facts")
    assert warning in words(rerun(field(screen, "Change (%)").set_value("80")))
    assert warning not in words(rerun(field(screen, "Change (%)").set_value("100")))
    rerun(field(screen, "Title").set_value("The ferry contract"))
    screen = open_screen("studio", draft=draft, tab="Twin")
    assert warning in words(screen)
    assert warning not in words(rerun(field(screen, "Title").set_value("The ferry contract")))


def test_changing_a_kind_back_restores_its_numbers():
    draft = drafts.new_draft(drafts.template())
    screen = open_screen("studio", draft=draft, tab="Facts", fact="2")
    for kind in ("earnings", "floor"):
        rerun(next(box for box in screen.selectbox if box.label == "Kind").set_value(kind))
        assert f"kind: {kind}\n    holder: cfo" in drafts.load_draft(draft)
    assert examine(drafts.load_draft(draft)).scenario == BAKERY


def test_a_change_that_cannot_be_stored_blocks_saving_until_it_is_undone():
    screen = open_screen("studio", draft=drafts.new_draft(drafts.template()))
    rerun(field(screen, "Industry").set_value("x" * 500_000))
    for _ in range(2):
        assert "Your last change is not stored" in words(screen)
        assert "Save to my library" not in [button.label for button in screen.button]
        rerun(screen)
    assert "Ready to save" in words(rerun(field(screen, "Industry").set_value("Baking")))


def test_beginning_again_makes_a_draft_only_if_the_last_one_was_changed():
    first = drafts.begin_draft(drafts.template())
    assert drafts.begin_draft(drafts.template()) == first
    drafts.update_draft(first, drafts.template(), "title: Mine")
    assert drafts.begin_draft(drafts.template()) != first


def pick(screen, label):
    return next(box for box in (*screen.selectbox, *screen.multiselect) if box.label == label)


@pytest.mark.parametrize(
    ("tab", "shown"),
    [
        ("Risks", "approved 4 of its last 10"),
        ("Signs", "called 7 of 10 votes"),
        ("Bets", "The yard has one slot"),
        ("Studies", "right 9 times in 10"),
        ("Briefing", "A lawyer will ask each councillor"),
        pytest.param("Check", "the best play always buys it", marks=pytest.mark.slow),
    ],
)
def test_a_tab_shows_risks_as_text_and_changes_nothing(ferry, tab, shown):
    text = yaml.safe_dump(hostile_scenario(ferry).model_dump(mode="json"))
    draft = drafts.new_draft(text)
    screen = open_screen("studio", draft=draft, tab=tab)
    assert shown in words(screen)
    assert not any("<a href" in e.proto.body or "<img" in e.proto.body for e in screen.get("html"))
    assert drafts.load_draft(draft) == text


def test_the_briefing_shows_a_finding_only_after_its_study(ferry):
    draft = drafts.new_draft(yaml.safe_dump(ferry.model_dump(mode="json")))
    screen, finding = open_screen("studio", draft=draft, tab="Briefing"), "majority against"
    assert finding not in words(screen)
    assert finding in words(rerun(screen.toggle[-1].set_value(True)))


def test_a_choice_of_risk_or_answer_is_stored_and_can_be_undone(ferry):
    draft = drafts.new_draft(yaml.safe_dump(ferry.model_dump(mode="json")))
    screen = open_screen("studio", draft=draft, tab="Signs")
    assert pick(screen, "Risk").options == [risk.title for risk in ferry.risks]
    rerun(pick(screen, "On seed 0 it points to").set_value("by chance"))
    assert examine(drafts.load_draft(draft)).scenario.signs[0].as_written is None
    assert "open in rounds 2 to 3" in words(rerun(pick(screen, "Risk").set_value("storm")))
    rerun(pick(screen, "Risk").set_value("port"))
    rerun(pick(screen, "On seed 0 it points to").set_value("yes"))
    assert examine(drafts.load_draft(draft)).scenario == ferry


def test_a_condition_on_a_bet_that_is_gone_is_shown_and_can_be_cleared():
    text = drafts.template().replace("    known: 2\n", "    known: 2\n    unless: tent\n")
    draft = drafts.new_draft(text)
    screen = open_screen("studio", draft=draft, tab="Facts", fact="3")
    assert pick(screen, "Unless").options == ["tent (missing)"]
    assert "Ready to save" in words(rerun(pick(screen, "Unless").set_value([])))
    assert examine(drafts.load_draft(draft)).scenario == BAKERY

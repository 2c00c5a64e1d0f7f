"""What the shipped scenarios promise beyond `boardroom check`."""

from collections import Counter

import pytest

import ceo_core
from ceo_core.engine.vocabulary import TIERS
from ceo_core.library.check import check_scenario

SHIPPED = ceo_core.list_scenarios()
each = pytest.mark.parametrize("scenario", SHIPPED, ids=lambda scenario: scenario.id)


def test_there_are_thirteen_in_different_industries():
    tiers = Counter(scenario.tier for scenario in SHIPPED)
    assert tiers == {"easy": 3, "tension": 4, "fragile": 3, "adversarial": 3}
    assert len({scenario.industry for scenario in SHIPPED}) == 13
    assert len({advisor.name for s in SHIPPED for advisor in s.advisors.values()}) == 52


@each
def test_it_passes_the_check(scenario):
    assert [f.message for f in check_scenario(scenario).findings if not f.passed] == []


@each
def test_every_round_brings_something_new_and_can_be_read_in_minutes(scenario):
    assert {term.known for term in (*scenario.facts, *scenario.promises)} == {1, 2, 3, 4}
    for played in ceo_core.play(scenario, "consensus").rounds:
        text = played.briefing.text
        assert len(text.split()) <= 1250
        assert "{" not in text.partition("## Your decision")[0]
        assert not any(f"{tier} tier" in text.lower() for tier in TIERS)


@each
def test_its_teaching_note_is_whole(scenario):
    note = scenario.teaching
    assert all([note.objectives, note.questions, note.readings, note.twin])
    assert len(note.strategies) == 2

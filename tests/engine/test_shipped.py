"""What the shipped scenarios promise beyond `boardroom check`."""

from collections import Counter

import pytest

import ceo_core
from ceo_core.engine.vocabulary import TIERS
from ceo_core.features.studio.preview import rehearse
from ceo_core.library.check import check_scenario

SHIPPED = ceo_core.list_scenarios()
each = pytest.mark.parametrize("scenario", SHIPPED, ids=lambda scenario: scenario.id)


def test_each_tier_has_several_and_no_industry_or_advisor_is_used_twice():
    tiers = Counter(scenario.tier for scenario in SHIPPED)
    assert min(tiers[tier] for tier in TIERS) >= 3
    industries = [scenario.industry for scenario in SHIPPED]
    advisors = [advisor.name for scenario in SHIPPED for advisor in scenario.advisors.values()]
    assert [name for name, uses in Counter(industries + advisors).items() if uses > 1] == []


@each
def test_it_passes_the_check(scenario):
    assert [f.message for f in check_scenario(scenario).findings if not f.passed] == []


@each
def test_every_round_brings_something_new_and_can_be_read_in_minutes(scenario):
    rounds = set(range(1, scenario.rounds + 1))
    assert {term.known for term in (*scenario.facts, *scenario.promises, *scenario.risks)} == rounds
    for played in rehearse(scenario, "consensus").rounds:
        text = played.briefing.text
        assert len(text.split()) <= 1400
        assert "{" not in text.partition("## Your decision")[0]
        assert not any(f"{tier} tier" in text.lower() for tier in TIERS)


@each
def test_its_teaching_note_is_whole(scenario):
    note = scenario.teaching
    assert all([note.objectives, note.questions, note.readings, note.twin])
    assert len(note.strategies) == 2

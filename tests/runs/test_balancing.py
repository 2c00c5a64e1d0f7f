import pytest

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.runs.balancing import make_legal


@pytest.fixture
def briefing(depot):
    return game.brief(game.start(depot, game.find_player("hold"))).turn.briefing


def edited(start, unit, by):
    return start | {"capital": start["capital"] | {unit: start["capital"][unit] + by}}


@pytest.mark.parametrize("by", [-5, -1, 1, 5])
def test_the_other_units_make_up_for_an_edit(briefing, by):
    now = briefing.allocation
    wanted = edited(now, "trucking", by)
    legal = make_legal(briefing, now, wanted)
    assert legal["capital"]["trucking"] == wanted["capital"]["trucking"]
    assert not briefing.limits.problems(now, legal)


def test_a_cut_is_measured_from_the_plan_that_was_being_edited(briefing):
    start = edited(edited(briefing.allocation, "trucking", 5), "pharma", -5)
    legal = make_legal(briefing, start, edited(start, "trucking", -2))["capital"]
    assert legal["trucking"] == start["capital"]["trucking"] - 2


@pytest.mark.parametrize("share", [0, 100])
def test_a_plan_far_outside_the_limits_is_still_made_legal(briefing, share):
    now = briefing.allocation
    wanted = {"capital": dict.fromkeys(now["capital"], share)}
    assert not briefing.limits.problems(now, make_legal(briefing, now, wanted))


def test_an_unknown_unit_is_refused(briefing):
    with pytest.raises(BadInput, match="'boats' is not one of the units"):
        make_legal(briefing, briefing.allocation, {"capital": {"boats": 5}})

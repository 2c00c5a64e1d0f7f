import pytest

from ceo_core.engine import game
from ceo_core.engine.players.player import YOU
from ceo_core.engine.run import Conditions
from ceo_core.report import comparison, figures, inert


@pytest.fixture(scope="module")
def run(depot):
    return game.play(depot, "consensus")


def changes(run):
    def scenario(**fields):
        return {"scenario": run.scenario.model_copy(update=fields)}

    return {
        "different scenarios: Depot Freight and Other": scenario(id="other", title="Other"),
        "edited": scenario(story="Another story."),
        "different seeds: 0 and 3": {"seed": 3},
        "twin": {"twin": True},
        "different boards": {"board": {"cfo": YOU}},
        "different conditions": {"conditions": Conditions(withhold_history=True)},
        "versions of the scorer": {"versions": run.versions.model_copy(update={"scorer": 0})},
    }


def test_each_difference_between_runs_is_named_and_no_other(run):
    assert list(comparison.differences([run, comparison.baseline(run, "hold")])) == []
    for words, change in changes(run).items():
        (said,) = comparison.differences([run, run.model_copy(update=change)])
        assert words in said


def test_runs_get_names_that_tell_them_apart(run):
    changes = [{"id": "first"}, {"id": "second"}, {"seed": 2}]
    names = comparison.named([run.model_copy(update=change) for change in changes])
    label = "consensus (scripted)"
    assert list(names) == [f"{label} · seed {end}" for end in ("0 · #first", "0 · #second", "2")]


def test_a_baseline_plays_the_same_variant(depot):
    like = game.play(depot, "hold", seed=2, twin=True)
    baseline = comparison.baseline(like, "reference")
    assert (baseline.world, baseline.value_captured) == (like.world, 100)


def test_radar_and_bars_hold_the_same_numbers_on_fixed_axes(run):
    radar, bars = figures.radar({"a": run}), figures.score_bars({"a": run})
    scores = tuple(run.scores.model_dump().values())
    assert (radar.data[0].r[:4], bars.data[0].x) == (scores[:4], scores)
    assert radar.layout.polar.radialaxis.range == bars.layout.xaxis.range == (0, 100)


def test_the_value_race_ends_at_what_was_earned_beyond_never_moving(run):
    [line] = figures.value_race({"a": run}).data
    assert line.y[-1] == pytest.approx(run.earned - comparison.baseline(run, "hold").earned)


def test_an_allocation_path_runs_from_the_start_through_every_round(run):
    trucking = figures.allocation_path(run, "talent").data[0]
    assert trucking.y == (36, *(plan["talent"]["trucking"] for plan in run.allocations))


def test_text_for_a_chart_holds_no_tag_formula_or_field():
    assert inert.chart("<b>$1$ %{x} R&D") == "&lt;b&gt;&#36;1&#36; &#37;{x} R&amp;D"


def test_text_for_a_label_is_one_line_with_every_mark_escaped():
    assert inert.markdown("![a](b)\n# $1$") == r"\!\[a\]\(b\) \# \$1\$"

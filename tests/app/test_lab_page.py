"""The Lab page without a browser."""

import base64
import re

import pytest

from ceo_core.engine import game
from ceo_core.engine.players.player import model_player
from ceo_core.features.lab.batches.batch import list_batches, open_batch
from ceo_core.features.lab.batches.driver import LabDriver
from ceo_core.features.lab.planning.design import design_batch
from ceo_core.features.lab.planning.generated import generated_cases
from ceo_core.runs.batches.limiter import CallLimits
from tests.support.model_server import ModelServer
from tests.support.results import made_up, store_finished
from tests.support.screens import click, open_screen, rerun, words


def stored(items):
    return store_finished(
        [
            made_up(
                name,
                item,
                level + item,
                failures=("amnesia",) * (item == 1),
                illegal=int(item == 2),
            )
            for name, level in (("a", 70), ("b", 30))
            for item in range(items)
        ]
    )


def test_with_no_batch_the_page_is_the_form():
    screen = open_screen("lab")
    assert "Choose the CEOs" in words(screen)
    scripts = next(box for box in screen.multiselect if box.label == "Scripts and controls")
    assert "with no model calls and no cost" in words(rerun(scripts.select("random")))
    assert "could detect a difference of about" in words(screen)
    scenarios = next(box for box in screen.multiselect if box.label == "Scenarios")
    assert "can only tie" in words(rerun(scenarios.select("tidewater")))
    assert list_batches() == []


def test_the_form_takes_a_models_settings_and_says_what_is_reused():
    def field(kind, label):
        return next(each for each in screen.get(kind) if each.label == label)

    case = generated_cases(1, 1)
    first = design_batch([game.find_player("hold")], case, baselines=False)
    LabDriver(open_batch(first).id, CallLimits()).drive()
    screen = click(open_screen("lab", new="1"), "Add a model")
    field("number_input", "Level").set_value(1)
    rerun(field("number_input", "How many").set_value(1))
    assert "3 runs to play and 1 reused from other batches" in words(screen)
    assert "4 runs to play," in words(rerun(screen.checkbox[-1].check()))
    rerun(field("text_input", "Further parameters").set_value('{"api_key": "sk-typed"}'))
    assert "could hold a secret" in words(screen)
    assert "sk-typed" not in words(screen)


@pytest.mark.parametrize(("items", "has_intervals"), [(5, False), (6, True)])
def test_an_interval_is_drawn_only_from_six_scenarios(items, has_intervals):
    screen = open_screen("lab", batch=stored(items))
    page = words(screen)
    assert ("<u style" in page, "there are no intervals" not in page) == (has_intervals,) * 2
    drawn = map(base64.b64decode, re.findall(r'data:image/svg\+xml;base64,([^"]+)', page))
    has_whiskers = [b'class="interval"' in svg for svg in drawn]
    assert has_whiskers == [has_intervals, False, has_intervals, has_intervals]
    assert "Integration judges where a move went" in page


@pytest.mark.parametrize(
    ("narrowed", "scenarios"),
    [
        ({"tier": "easy"}, ["s00", "s04"]),
        ({"only": "amnesia"}, ["s01"]),
        ({"only": "illegal"}, ["s02"]),
        ({"tier": "nonsense"}, ["s00", "s01", "s02", "s03", "s04"]),
    ],
)
def test_a_figures_link_narrows_the_runs(narrowed, scenarios):
    page = words(open_screen("lab", batch=stored(5), arm="a (model)", **narrowed))
    assert [f"s{item:02}" for item in range(5) if f"s{item:02}, seed" in page] == scenarios
    assert "b (model)" not in page


def test_a_link_to_a_missing_batch_says_so():
    assert "not in this database" in words(open_screen("lab", batch="nope"))


def test_a_stopped_batch_is_resumed_and_then_deleted(depot):
    batch = open_batch(design_batch([game.find_player("hold")], [depot], baselines=False))
    screen = open_screen("lab")
    assert "0 of 1" in words(screen)
    click(screen, "Resume")
    assert list_batches()[0].progress.state in ("running", "finished")
    LabDriver(batch.id, CallLimits()).drive()
    assert "Leaderboard" in words(rerun(screen))
    click(screen, "Delete this batch")
    assert len(list_batches()) == 1
    click(screen, "Delete for good")
    assert list_batches() == []


def test_a_capped_batch_keeps_its_cap_for_a_resume(depot):
    with ModelServer() as server:
        design = design_batch([model_player(server.model())], [depot], baselines=False)
        LabDriver(open_batch(design).id, CallLimits(max_calls=0)).drive()
    screen = open_screen("lab")
    assert "Stopped at the cap of 0 calls" in words(screen)
    assert {field.label: field.value for field in screen.number_input}["Cap on calls"] == 0

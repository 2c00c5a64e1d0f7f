"""A run that one batch has paid for serves every other."""

import pytest

import ceo_core
from ceo_core.engine.players.player import model_player
from ceo_core.features.lab.batches.batch import open_batch
from ceo_core.features.lab.batches.batch_store import delete_batch
from ceo_core.features.lab.batches.driver import LabDriver
from ceo_core.features.lab.batches.forecast import forecast
from ceo_core.features.lab.planning.design import design_batch
from ceo_core.runs.batches.limiter import CallLimits
from ceo_core.store.runs import load_run


@pytest.fixture
def design(server, depot):
    def design(*names, scenarios=(depot,), **choices):
        players = [model_player(server.model(f"openai/{name}")) for name in names]
        return design_batch(players, scenarios, baselines=False, **choices)

    return design


def play(design, fresh=False, **limits):
    return LabDriver(open_batch(design, fresh=fresh).id, CallLimits(**limits)).drive()


def test_a_larger_batch_pays_only_for_what_is_new_and_outlives_the_first(server, design, depot):
    first = play(design("a"))
    other = depot.model_copy(update={"id": "other"})
    for larger in (design("a", "b"), design("a", seeds=2), design("a", scenarios=[depot, other])):
        ahead, before = forecast(larger), len(server.requests)
        assert (ahead.runs, ahead.reused, ahead.calls) == (1, 1, 4)
        batch = play(larger)
        assert len(server.requests) - before == batch.progress.spend.calls == 4
    assert len(ceo_core.load_results()) == 4
    delete_batch(first.id)
    assert len(ceo_core.load_results()) == 4
    assert [load_run(run).status for run in ceo_core.load_results(batch.id).run] == ["finished"] * 2


def test_a_fresh_batch_reuses_nothing_even_when_it_is_resumed(server, design):
    play(design("a"))
    assert play(design("a", seeds=2), fresh=True, max_calls=0).progress.done == 0
    assert forecast(design("a", seeds=2)).reused == 0
    play(design("a", seeds=2))
    assert (len(server.requests), len(ceo_core.load_results())) == (12, 3)


def test_an_edited_scenario_and_a_further_repeat_are_played(design, depot):
    play(design("a"))
    edited = depot.model_copy(update={"story": "Another story."})
    assert forecast(design("a", scenarios=[edited])).reused == 0
    assert forecast(design("a", repeats=3)).runs == 2


def test_a_new_label_costs_nothing(server, design):
    play(design("a"))
    batch = play(design("a", labels={model_player(server.model("openai/a")): "Ada"}), max_calls=0)
    assert (batch.progress.state, ceo_core.load_results().ceo.tolist()) == ("finished", ["Ada"])

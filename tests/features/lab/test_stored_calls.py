"""A stored call is found again, whichever release stored it."""

import shutil
from pathlib import Path

import pytest

from ceo_core.engine import game
from ceo_core.features.lab.batches import batch_store
from ceo_core.features.lab.batches.batch import list_batches
from ceo_core.llm.call import Model, Request
from ceo_core.store.calls import paid_calls, remembering
from ceo_core.store.runs import load_run


class LaterModel(Model):
    effort: str = "usual"


class LaterRequest(Request):
    model: LaterModel
    tools: tuple[str, ...] = ()


class Unpaid(Exception):
    pass


def never(request):
    raise Unpaid(request)


@pytest.fixture
def paid(home):
    """A run that the first release began in a batch, and the first request that it paid for."""
    shutil.copy(
        Path(__file__).parents[2] / "released/format-1/in-progress.db", home / "boardroom.db"
    )
    begun = (run for batch in list_batches() for run in batch_store.unfinished_runs(batch.id))
    run = load_run(next(run for run in begun if paid_calls(run)))
    with pytest.raises(Unpaid) as asked:
        game.play_out(run, never)
    [request] = asked.value.args
    [call] = [call for call in paid_calls(run.id) if len(call.messages) == 1][:1]
    return remembering(run.id, never), request.model_copy(update={"messages": call.messages}), call


def test_a_call_of_the_first_release_is_found(paid):
    ask, request, call = paid
    assert ask(request) == call


def test_a_new_field_changes_the_key_only_when_it_is_set(paid):
    ask, request, call = paid
    later = LaterRequest.model_validate(request.model_dump())
    assert ask(later) == call
    with pytest.raises(Unpaid):
        ask(later.model_copy(update={"tools": ("search",)}))
    with pytest.raises(Unpaid):
        ask(later.model_copy(update={"model": later.model.model_copy(update={"effort": "high"})}))

"""Runs whose "model" is a function in the test, for tests that need replies but no server."""

import json

from ceo_core.engine import game
from ceo_core.engine.players.player import Player, model_player
from ceo_core.engine.seats import Answer
from ceo_core.llm.call import Call, Model
from ceo_core.store.database import database
from ceo_core.store.runs import runs
from tests.support.model_server import Received, small_move

STAND_IN = model_player(Model(id="openai/test-model"))


def reply_to(prompt, rationale=None):
    """A legal reply to a briefing."""
    plan = json.loads(small_move(Received({"messages": [{"content": prompt}]}, None)))
    return json.dumps(plan | ({"rationale": rationale} if rationale else {}))


def answering(rationale=None, first=()):
    """An `Ask` that gives the `first` replies, and then legal ones."""
    queued = list(first)

    def ask(request):
        reply = queued.pop(0) if queued else reply_to(request.messages[0].content, rationale)
        sent = {"model": request.model.id, "messages": request.messages}
        return Call(**sent, reply=reply, settings={}, seconds=0.5)

    return ask


def model_run(scenario, rationale=None, *, first=(), rounds=None, ceo=STAND_IN, **setup):
    """A finished run or, with `rounds`, one that stands open after that many."""
    run, ask = game.start(scenario, ceo, **setup), answering(rationale, first)
    if rounds is None:
        return game.play_out(run, ask)
    mode, auto = run.mode, run.model_copy(update={"mode": "auto"})
    run = next(r for r in game.steps(auto, ask) if len(r.rounds) == rounds and r.turn)
    return run.model_copy(update={"mode": mode})


def pasted_run(scenario, first=(), answer=lambda briefing: reply_to(briefing.text), **setup):
    """A finished run from a chat window, which gives the `first` replies and then `answer`'s."""
    ceo, queued = Player(kind="pasted", name="a chat"), list(first)

    def handed_in(run):
        reply = run.turn and (queued.pop(0) if queued else answer(run.turn.briefing))
        return game.HandedIn(reply and Answer(ceo, reply))

    return list(game.steps(game.start(scenario, ceo, **setup), handed_in=handed_in))[-1]


def delete_runs(ids):
    """Take runs away, as deleting their batch or room does."""
    with database().begin() as connection:
        connection.execute(runs.delete().where(runs.c.id.in_(ids)))

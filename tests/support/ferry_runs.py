"""Runs of the tests' scenario with risks, whose CEO studies, bets and states its chances."""

import json
from pathlib import Path

from ceo_core.engine import game
from ceo_core.library.reader import read_scenario
from ceo_core.llm.call import Call
from ceo_core.runs.exchange.document import from_json
from tests.support.played import STAND_IN

_TESTS = Path(__file__).parents[1]
FERRY_PATH = _TESTS / "data" / "ferry.yaml"
FERRY = read_scenario(FERRY_PATH)


def gambler(briefing):
    """Buys the first study, ignores its finding, and takes the first bet on offer."""
    if briefing.studies:
        return {"study": briefing.studies[0].id, "rationale": "Ask first."}
    return {
        "allocation": briefing.allocation,
        "bets": [bet.id for bet in briefing.bets[:1]],
        "chances": {risk.id: 85 for risk in briefing.risks},
        "rationale": "Bet.",
    }


def gambling_model(first=(), **setup):
    """Each step of a run in which a "model" gives the `first` replies, then plays as `gambler`."""
    run, queued = game.start(FERRY, STAND_IN, mode="auto", **setup), list(first)

    def ask(request):
        asked = run.turn and request.messages[0].content == run.turn.briefing.text
        if not asked:
            reply = json.dumps({"allocation": FERRY.start, "chances": {"port": 61.5}})
        else:
            reply = queued.pop(0) if queued else json.dumps(gambler(run.turn.briefing))
        sent = {"model": request.model.id, "messages": request.messages}
        return Call(**sent, reply=reply, settings={}, seconds=0.5)

    steps = []
    while game.next_task(run):
        steps.append(run := game.step(run, ask))
    return steps


def scorer_1_run():
    """A run that the first release played and scored."""
    return from_json((_TESTS / "released" / "format-1" / "run.json").read_text("utf-8"))

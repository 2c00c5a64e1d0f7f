"""Made-up results with chosen scores, for tests and benchmarks of what is reported about runs."""

import secrets
from functools import cache
from pathlib import Path

from ceo_core.engine import game
from ceo_core.engine.players.player import model_player
from ceo_core.engine.vocabulary import TIERS
from ceo_core.features.lab.batches import batch_store
from ceo_core.features.lab.batches.results import MEASURES, result_of
from ceo_core.library.reader import read_scenario
from ceo_core.llm.call import Call, Model
from ceo_core.runs.batches.batch import Progress
from ceo_core.store.batches import add_batch
from ceo_core.store.database import database
from ceo_core.store.runs import add_run
from tests.support.model_server import Received, small_move


@cache
def model_run():
    """A real run of the test scenario, whose replies come from `small_move`."""

    def ask(request):
        reply = small_move(Received({"messages": [dict(m) for m in request.messages]}, None))
        sent = {"structured_output": True}
        return Call(
            model="openai/m", messages=request.messages, reply=reply, settings=sent, seconds=0
        )

    depot = read_scenario(Path(__file__).parents[1] / "data" / "depot.yaml")
    return game.play_out(game.start(depot, model_player(Model(id="openai/m"))), ask)


@cache
def _pattern():
    return result_of(model_run(), "batch")


def made_up(ceo, item, score, *, protocol=(), measures=(), **fields):
    """A model's result on scenario number `item`, with every measure at `score`."""
    pattern = _pattern()
    own = {
        "run": secrets.token_hex(8),
        "ceo": ceo,
        "scenario": f"s{item:02}",
        "tier": TIERS[item % len(TIERS)],
        "measures": dict.fromkeys(MEASURES, float(score)) | dict(measures),
        "accounts": {"completion": 100.0, "gains": float(score), "costs": 0.0, "penalties": 0.0},
        "protocol": pattern.protocol | dict(protocol),
        "failures": (),
    }
    return pattern.model_copy(update=own | fields)


def store_finished(results, title="Made-up results"):
    """Store results as a finished batch, each with a full run document, and return its id."""
    id = secrets.token_hex(6)
    progress = Progress(state="finished", done=len(results), total=len(results))
    add_batch(id=id, key=id, title=title, design=b"", progress=progress.model_dump_json())
    with database().begin() as connection:
        for result in results:
            add_run(
                model_run().model_copy(update={"id": result.run}), listed=False, within=connection
            )
            text = result.model_copy(update={"batch": id}).model_dump_json()
            row = {"run": result.run, "batch": id, "result": text}
            connection.execute(batch_store.results.insert(), row)
    return id

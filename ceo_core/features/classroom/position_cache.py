"""The engine's slow steps, each done once for all the teams that stand in the same position."""

import hashlib
import json
import threading
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from ceo_core.engine import game
from ceo_core.engine.briefing import Briefing
from ceo_core.engine.players.decision import Decision
from ceo_core.engine.run import Round, Run, Turn
from ceo_core.engine.scoring.review import Review
from ceo_core.engine.vocabulary import Role

Value = TypeVar("Value")


class _Recent(Generic[Value]):
    """The latest results by key. `lru_cache` would have to hold whole runs as its keys."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: OrderedDict[bytes, Value] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: bytes, make: Callable[[], Value]) -> Value:
        value = self._values.get(key) or make()
        with self._lock:
            self._values[key] = value
            self._values.move_to_end(key)
            if len(self._values) > self._size:
                self._values.popitem(last=False)
        return value


# Enough for a full room's next round, worked out while the present one is open.
_briefings: _Recent[Briefing] = _Recent(500)
_reviews: _Recent[Review] = _Recent(500)


def brief(run: Run, advice: Mapping[Role, Decision]) -> Run:
    """`game.brief`."""
    said = {role: decision.model_dump(exclude={"by"}) for role, decision in advice.items()}
    key = _key(run, run.rounds, said)
    briefing = _briefings.get(key, lambda: game.open_turn(game.brief(run, advice)).briefing)
    return run.model_copy(update={"turn": Turn(briefing=briefing, advice=dict(advice))})


def review(run: Run) -> Run:
    """`game.review`."""
    done: list[Round] = []
    for played in run.rounds:
        done.append(played if played.review else _reviewed(run, done, played))
    return run.model_copy(update={"rounds": tuple(done)})


def _reviewed(run: Run, before: Sequence[Round], played: Round) -> Round:
    so_far = run.model_copy(update={"rounds": (*before, played)})
    judged = _reviews.get(_key(run, so_far.rounds), lambda: game.review(so_far).reviews[-1])
    return played.model_copy(update={"review": judged})


def _key(run: Run, rounds: Sequence[Round], extra: object = None) -> bytes:
    """All that a briefing or a review depends on: the world, the plans and what was proposed."""
    past = [(r.allocation, [memo.proposal for memo in r.briefing.memos]) for r in rounds]
    position = json.dumps([run.seed, run.twin, past, extra], sort_keys=True)
    return hashlib.sha256((run.scenario.model_dump_json() + position).encode()).digest()

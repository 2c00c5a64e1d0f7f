"""Getting a decision from whoever sits in a seat: the one place that tells players apart."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.engine.briefing import Briefing
from ceo_core.engine.players.decision import (
    Ask,
    CeoFunction,
    Decision,
    Reply,
    ask_function,
    ask_model,
    checked,
    judge,
    missed,
)
from ceo_core.engine.players.player import Player, model_player
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.run import Run
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.llm.call import Call, Model
from ceo_core.llm.client import complete
from ceo_core.llm.providers import check_model_id

Respond = Callable[[Briefing, Decision | None], Reply | Call]
"""Gives a reply to a briefing. The second argument is the faulty decision to repair, if any."""

_functions: dict[str, CeoFunction] = {}
_seating = threading.Lock()


class Answer(NamedTuple):
    """What a player handed in, in a form or from a chat window."""

    by: Player
    reply: Reply | None
    """None if the time ran out."""


def find_player(name: str, api_base: str | None = None, **settings: Any) -> Player:
    """The built-in CEO of this name, or else the model, with those settings that are not None."""
    if name in SCRIPTS or name in CONTROLS:
        return Player(kind="scripted" if name in SCRIPTS else "control", name=name)
    try:
        name = check_model_id(name)
    except BadInput as error:
        raise BadInput(
            f"{error} The built-in CEOs are {', '.join([*SCRIPTS, *CONTROLS])}."
        ) from None
    given = {setting: value for setting, value in settings.items() if value is not None}
    return model_player(Model(id=name, api_base=api_base, **given))


@contextmanager
def seated(function: CeoFunction) -> Iterator[Player]:
    """A function as a player that can take any seat, in any thread, until the block ends."""
    called = getattr(function, "__name__", type(function).__name__)
    with _seating:
        names = (f"{called} {n}" if n > 1 else called for n in count(1))
        name = next(name for name in names if name not in _functions)
        _functions[name] = function
    try:
        yield Player(kind="function", name=name)
    finally:
        del _functions[name]


def responder(run: Run, player: Player, ask: Ask = complete) -> Respond | None:
    """How a player answers by itself. None for a person, and for one known here only by name."""
    if player.model:
        return partial(ask_model, player.model, ask)
    if player.kind == "function" and player.name in _functions:
        return partial(ask_function, _functions[player.name])
    if player.kind == "scripted" and player.name in SCRIPTS:
        return lambda briefing, _: SCRIPTS[player.name](briefing)
    if player.kind == "control" and player.name in CONTROLS:
        return lambda *_: CONTROLS[player.name](run.world, run.position)
    return None


def decide(run: Run, player: Player, briefing: Briefing, ask: Ask = complete) -> Decision:
    """The decision of a player who answers by itself, after its one chance at repair."""
    respond = responder(run, player, ask)
    if respond is None:
        raise BadInput(f"{player.label} is known here only by name. Choose who takes its seat.")
    decision = judge(briefing, player, respond(briefing, None))
    if decision.may_repair:
        decision = judge(briefing, player, respond(briefing, decision), decision)
    return decision


def take(briefing: Briefing, answer: Answer, draft: Decision | None = None) -> Decision:
    """The decision that was handed in. It repairs the `draft`, if that is the player's own."""
    by, reply = answer
    if reply is None:
        return missed(briefing, by)
    if by.is_person:
        return checked(briefing, by, reply)
    return judge(briefing, by, reply, draft if draft and draft.by == by else None)

"""The built-in CEOs' runs that a debrief sets a class beside. The clerk plays them beforehand."""

from collections.abc import Callable

import sqlalchemy as sa

from ceo_core.common.base import Frozen
from ceo_core.engine import game
from ceo_core.engine.run import Run
from ceo_core.features.classroom.play import STAND_IN, in_steps, take_turn
from ceo_core.features.classroom.rooms import Room, Setup, changing, load_room
from ceo_core.features.classroom.tables import baselines
from ceo_core.report.comparison import baseline
from ceo_core.store.database import database
from ceo_core.store.documents import pack, unpack


class Baselines(Frozen):
    """A room's runs, as far as they have been played."""

    runs: tuple[Run, ...]


def baselines_of(room: Room) -> Callable[[str, bool], Run]:
    """Finds a built-in CEO's run by name and twin. It plays one that the clerk has not got to."""
    done = {(run.ceo, run.twin): run for run in _stored(room.id) if run.scores}

    def find(name: str, twin: bool) -> Run:
        stored = done.get((game.find_player(name), twin))
        return stored or baseline(_start(room.setup, name, twin), name)

    return find


def play_baselines(room_id: str) -> None:
    """Take one turn at playing them."""
    setup = load_room(room_id).setup
    wanted = [(STAND_IN, False), ("hold", False)]
    wanted += [("reference", twin) for twin in {False, setup.twin}]
    runs = _stored(room_id) or [_start(setup, *each) for each in wanted]
    if left := [i for i, run in enumerate(runs) if not run.scores]:
        runs[left[0]], _ = take_turn(runs[left[0]], in_steps(game.steps(runs[left[0]])))
    row = {"is_done": all(run.scores for run in runs), "document": pack(Baselines(runs=runs))}
    with changing(room_id) as (connection, _):
        connection.execute(baselines.delete().where(baselines.c.room == room_id))
        connection.execute(baselines.insert(), {"room": room_id, **row})


def _start(setup: Setup, name: str, twin: bool) -> Run:
    ceo = game.find_player(name)
    return game.start(setup.scenario, ceo, seed=setup.seed, twin=twin, mode="auto")


def _stored(room_id: str) -> list[Run]:
    query = sa.select(baselines.c.document).where(baselines.c.room == room_id)
    with database().connect() as connection:
        document = connection.scalar(query)
    return [*unpack(Baselines, document, "A room's baseline").runs] if document else []

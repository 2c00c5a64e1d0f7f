"""Stored duels."""

import unicodedata
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.run import Run
from ceo_core.store.database import database, metadata
from ceo_core.store.documents import reading, undamaged
from ceo_core.store.runs import add_run, runs, set_sealed

duels = sa.Table(
    "duels",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
    sa.Column("player", sa.Text, index=True),
    sa.Column("revealed", sa.Integer, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
    sa.Column("standings", sa.Text),
)


class Entrant(Frozen):
    """One CEO in a duel."""

    run: str
    label: str
    recorded: bool = False


class Standing(Frozen):
    """How one CEO ended a duel."""

    label: str
    value_captured: float
    overall: float | None = None
    """None in a duel that ended under scorer 1."""

    @property
    def points(self) -> int:
        """What decided the duel, in the whole points that the screens show."""
        return round(self.value_captured if self.overall is None else self.overall)


class Duel(Frozen):
    """CEOs who each run their own copy of one company."""

    id: str
    created: datetime
    title: str
    twin: bool
    rounds: int
    player: str | None
    """The person's name, who is the first entrant. None if the duel is only watched."""
    entrants: tuple[Entrant, ...]
    revealed: int = 0
    """How many rounds' plans may be seen."""
    standings: tuple[Standing, ...] = ()
    """In the entrants' order, once every run is finished."""


_STANDINGS = TypeAdapter(tuple[Standing, ...])


def add_duel(duel: Duel, entered: Sequence[Run]) -> None:
    """Store a new duel with its runs, which are sealed and not listed."""
    row = {
        "id": duel.id,
        "created": duel.created,
        "player": duel.player and _folded(duel.player),
        "revealed": duel.revealed,
        "document": duel.model_dump_json(exclude={"revealed", "standings"}),
    }
    with database().begin() as connection:
        connection.execute(duels.insert(), row)
        for run in entered:
            add_run(run, listed=False, within=connection)
        set_sealed([run.id for run in entered], True, connection)


def load_duel(id: str) -> Duel:
    """The duel with this id."""
    found = _select(duels.select().where(duels.c.id == id)) if id.isalnum() else []
    if not found:
        raise BadInput(f"There is no duel '{id}' in this database.")
    return _read(found[0])


def list_duels(player: str | None = None, limit: int | None = None) -> list[Duel]:
    """All duels, or those of one name whatever its case, newest first."""
    query = duels.select().order_by(duels.c.created.desc()).limit(limit)
    if player is not None:
        query = query.where(duels.c.player == _folded(player))
    return undamaged(_read, _select(query))


def reveal(id: str, rounds: int) -> None:
    """Let this many rounds be seen. What has been seen is never hidden again."""
    behind = duels.update().where(duels.c.id == id, duels.c.revealed < rounds)
    with database().begin() as connection:
        connection.execute(behind.values(revealed=rounds))


def close_duel(id: str, standings: Sequence[Standing]) -> None:
    """Keep how a duel ended, so that a player's record need not read its runs."""
    text = _STANDINGS.dump_json(tuple(standings)).decode()
    with database().begin() as connection:
        connection.execute(duels.update().where(duels.c.id == id).values(standings=text))


def delete_duel(duel: Duel) -> None:
    """Delete a duel and its runs."""
    with database().begin() as connection:
        connection.execute(duels.delete().where(duels.c.id == duel.id))
        connection.execute(runs.delete().where(runs.c.id.in_([e.run for e in duel.entrants])))


def unseal(run_ids: Sequence[str]) -> None:
    """Let these runs be opened like any other."""
    with database().begin() as connection:
        set_sealed(run_ids, False, connection)


def _select(query: sa.Select[tuple[object, ...]]) -> list[sa.Row[Any]]:
    with database().connect() as connection:
        return list(connection.execute(query))


def _read(row: sa.Row[Any]) -> Duel:
    with reading(f"Duel {row.id}"):
        standings = _STANDINGS.validate_json(row.standings or "[]")
        duel = Duel.model_validate_json(row.document)
    return duel.model_copy(update={"revealed": row.revealed, "standings": standings})


def _folded(name: str) -> str:
    words = unicodedata.normalize("NFKC", name).replace("\0", "").casefold().split()
    return " ".join(words)

"""Which stored runs came from a file, and whether replaying them bore the file out."""

from collections.abc import Collection

import sqlalchemy as sa

from ceo_core.common.base import Frozen
from ceo_core.engine.run import Run
from ceo_core.store.database import database, metadata
from ceo_core.store.runs import add_run, runs

imports = sa.Table(
    "imports",
    metadata,
    sa.Column("run", sa.ForeignKey(runs.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("fingerprint", sa.String(64), nullable=False, unique=True),
    sa.Column("checked", sa.Boolean, nullable=False),
    sa.Column("recording", sa.Boolean, nullable=False),
)


class Origin(Frozen):
    """How an imported run got here."""

    checked: bool
    """False for a file from an older scorer or prompt, which cannot be replayed."""
    recording: bool
    """Whether it is one of the product's recordings."""

    @property
    def label(self) -> str:
        """A few words to show wherever the run's scores are."""
        how = "checked by replay" if self.checked else "not re-checked"
        return f"{'Recorded' if self.recording else 'Imported'}, {how}"


def add_import(run: Run, fingerprint: str, origin: Origin) -> None:
    """Store a run with its origin. Raises `IntegrityError` if the id or the file is taken."""
    row = {"run": run.id, "fingerprint": fingerprint, **origin.model_dump()}
    with database().begin() as connection:
        add_run(run, within=connection)
        connection.execute(imports.insert(), row)


def imported_as(fingerprint: str) -> str | None:
    """The id of the run that a file with this fingerprint became."""
    query = sa.select(imports.c.run).where(imports.c.fingerprint == fingerprint)
    with database().connect() as connection:
        id: str | None = connection.scalar(query)
    return id


def origins(ids: Collection[str]) -> dict[str, Origin]:
    """The origin of each of these runs that was imported."""
    with database().connect() as connection:
        rows = connection.execute(imports.select().where(imports.c.run.in_(ids)))
        return {row.run: Origin(checked=row.checked, recording=row.recording) for row in rows}

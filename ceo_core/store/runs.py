"""Stored runs."""

from collections.abc import Callable, Collection
from datetime import datetime

import sqlalchemy as sa

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.run import Fork, Run, Status
from ceo_core.engine.scoring.review import SCORER_VERSION
from ceo_core.engine.scoring.scores import Scores
from ceo_core.engine.vocabulary import Tier
from ceo_core.store.database import database, metadata
from ceo_core.store.documents import pack, undamaged, unpack
from ceo_core.store.upgrades import upgraded

runs = sa.Table(
    "runs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("listed", sa.Boolean, nullable=False),
    sa.Column("sealed", sa.Boolean, nullable=False, server_default="0"),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
    sa.Column("scenario", sa.Text, nullable=False),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Index(None, "listed", "created"),
)
# Apart from `runs`, so that listing thousands of runs reads none of their documents.
documents = sa.Table(
    "run_documents",
    metadata,
    sa.Column("run", sa.ForeignKey(runs.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("document", sa.LargeBinary, nullable=False),
)


class RunSummary(Frozen):
    """Enough of a run to list it."""

    id: str
    created: datetime
    scenario: str
    title: str
    tier: Tier
    seed: int
    twin: bool
    label: str
    board_label: str
    status: Status
    played: int
    rounds: int
    scores: Scores | None
    value_captured: float | None
    forked_from: Fork | None
    scorer: int = 1
    earned: float | None = None
    currency: str = ""
    """The first release stored none of these three."""
    profit: float | None = None
    """What the last round that was played reported."""

    @property
    def is_older(self) -> bool:
        """Whether it has scores, and an earlier scorer gave them."""
        return self.scores is not None and self.scorer < SCORER_VERSION


def add_run(run: Run, *, listed: bool = True, within: sa.Connection | None = None) -> None:
    """Store a new run. One that is not `listed` belongs to something else, such as a batch."""
    if within is None:
        with database().begin() as connection:
            return add_run(run, listed=listed, within=connection)
    for table, row in rows_of(run, listed=listed):
        within.execute(table.insert(), row)
    return None


def rows_of(run: Run, *, listed: bool) -> list[tuple[sa.Table, dict[str, object]]]:
    """What storing a new run adds. Many can be made ready before a transaction begins."""
    return [
        (runs, {"id": run.id, "revision": 0, "listed": listed, **columns_of(run)}),
        (documents, {"run": run.id, "document": pack(run)}),
    ]


def load_run(id: str) -> Run:
    """The run with this id."""
    return _load(id)[0]


def read_run(document: bytes, id: str) -> Run:
    """The run in a stored document."""
    return upgraded(unpack(Run, document, f"Run {id}"))


def open_run(id: str) -> Run:
    """`load_run` for an id that a user gave. A sealed run is refused."""
    with database().connect() as connection:
        if id.isalnum() and connection.scalar(sa.select(runs.c.sealed).where(runs.c.id == id)):
            raise BadInput("This run stays sealed until everyone's last round is decided.")
    return load_run(id)


def set_sealed(ids: Collection[str], sealed: bool, within: sa.Connection) -> None:
    """Keep runs from being opened while others still play against them, or end that."""
    changed = runs.update().where(runs.c.id.in_(ids), runs.c.sealed != sealed)
    within.execute(changed.values(sealed=sealed))


def change_run(id: str, change: Callable[[Run], Run]) -> Run:
    """Apply a change to the run as it now stands, and commit it.

    If another thread or process gets in first, `change` is called again on what that one left.
    """
    while True:
        before, revision = _load(id)
        after = change(before)
        if after is before:
            return before
        document = pack(after)
        claim = runs.update().where(runs.c.id == id, runs.c.revision == revision)
        with database().begin() as connection:
            if connection.execute(
                claim.values(revision=revision + 1, **columns_of(after))
            ).rowcount:
                rewrite = documents.update().where(documents.c.run == id)
                connection.execute(rewrite.values(document=document))
                return after


def list_runs(*, status: Status | None = None, limit: int | None = None) -> list[RunSummary]:
    """The listed runs, newest first."""
    query = sa.select(runs.c.id, runs.c.summary).where(runs.c.listed)
    if status:
        query = query.where(runs.c.status == status)
    with database().connect() as connection:
        rows = connection.execute(query.order_by(runs.c.created.desc()).limit(limit)).all()
    return undamaged(lambda row: _stored_summary(*row), rows)


def _stored_summary(id: str, text: str) -> RunSummary:
    try:
        return unpack(RunSummary, text)
    except BadInput:
        # The run itself may be whole.
        return _summary(load_run(id))


def _load(id: str) -> tuple[Run, int]:
    query = sa.select(documents.c.document, runs.c.revision).join(runs).where(runs.c.id == id)
    with database().connect() as connection:
        row = connection.execute(query).first() if id.isalnum() else None
    if row is None:
        raise BadInput(f"There is no run '{id}' in this database.")
    return read_run(row.document, id), row.revision


def _summary(run: Run) -> RunSummary:
    scenario = run.scenario
    return RunSummary(
        id=run.id,
        created=run.created,
        scenario=scenario.id,
        title=scenario.title,
        tier=scenario.tier,
        seed=run.seed,
        twin=run.twin,
        label=run.label,
        board_label=run.board_label,
        status=run.status,
        played=len(run.rounds),
        rounds=scenario.rounds,
        scores=run.scores,
        value_captured=run.value_captured,
        forked_from=run.forked_from,
        scorer=run.versions.scorer,
        earned=run.earned if run.scores else None,
        currency=scenario.currency,
        profit=run.rounds[-1].ledger.reported if run.rounds else None,
    )


def columns_of(run: Run) -> dict[str, object]:
    """What the table `runs` says of a run."""
    return {
        "created": run.created,
        "scenario": run.scenario.id,
        "status": run.status,
        "summary": _summary(run).model_dump_json(),
    }

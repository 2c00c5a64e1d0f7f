"""Duels, and where imported runs came from."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "duels",
        sa.Column("id", sa.String(32)),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("player", sa.Text),
        sa.Column("revealed", sa.Integer, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("standings", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_duels"),
    )
    op.create_index("ix_duels_player", "duels", ["player"])
    op.create_table(
        "duel_runs",
        sa.Column("run", sa.String(32)),
        sa.Column("duel", sa.String(32), nullable=False),
        sa.PrimaryKeyConstraint("run", name="pk_duel_runs"),
        sa.ForeignKeyConstraint(["run"], ["runs.id"], "fk_duel_runs_run", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["duel"], ["duels.id"], "fk_duel_runs_duel", ondelete="CASCADE"),
    )
    op.create_table(
        "imports",
        sa.Column("run", sa.String(32)),
        sa.Column("fingerprint", sa.String(64), nullable=False),
        sa.Column("checked", sa.Boolean, nullable=False),
        sa.Column("recording", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("run", name="pk_imports"),
        sa.UniqueConstraint("fingerprint", name="uq_imports_fingerprint"),
        sa.ForeignKeyConstraint(["run"], ["runs.id"], "fk_imports_run", ondelete="CASCADE"),
    )

"""Batches, and a compact row of results for each run."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "batches",
        sa.Column("id", sa.String(32)),
        sa.Column("key", sa.String(64), nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("design", sa.LargeBinary, nullable=False),
        sa.Column("progress", sa.Text, nullable=False),
        sa.Column("driver", sa.String(32)),
        sa.Column("held_until", sa.Double, nullable=False),
        sa.Column("stopping", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_batches"),
    )
    op.create_table(
        "results",
        sa.Column("run", sa.String(32)),
        sa.Column("batch", sa.String(32)),
        sa.Column("result", sa.Text),
        sa.PrimaryKeyConstraint("run", name="pk_results"),
        sa.ForeignKeyConstraint(["run"], ["runs.id"], "fk_results_run", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["batch"], ["batches.id"], "fk_results_batch", ondelete="CASCADE"),
    )
    op.create_index("ix_results_batch", "results", ["batch"])

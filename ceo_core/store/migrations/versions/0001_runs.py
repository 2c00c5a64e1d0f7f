"""Runs and their model calls."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "runs",
        sa.Column("id", sa.String(32)),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("scenario", sa.Text, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_runs"),
    )
    op.create_index("ix_runs_listed_created", "runs", ["listed", "created"])
    op.create_table(
        "run_documents",
        sa.Column("run", sa.String(32)),
        sa.Column("document", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("run", name="pk_run_documents"),
        sa.ForeignKeyConstraint(["run"], ["runs.id"], "fk_run_documents_run", ondelete="CASCADE"),
    )
    op.create_table(
        "calls",
        sa.Column("run", sa.String(32)),
        sa.Column("request", sa.String(64)),
        sa.Column("document", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("run", "request", name="pk_calls"),
        sa.ForeignKeyConstraint(["run"], ["runs.id"], "fk_calls_run", ondelete="CASCADE"),
    )

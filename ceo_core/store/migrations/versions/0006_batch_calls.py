"""Batches of other kinds than the lab's, and their calls, which belong to no run."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("batches", sa.Column("kind", sa.String(16), nullable=False, server_default="lab"))
    op.create_table(
        "batch_calls",
        sa.Column("batch", sa.String(32)),
        sa.Column("request", sa.String(64)),
        sa.Column("document", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("batch", "request", name="pk_batch_calls"),
        sa.ForeignKeyConstraint(
            ["batch"], ["batches.id"], "fk_batch_calls_batch", ondelete="CASCADE"
        ),
    )

"""A result says what was played, so that another batch can find it and need not pay again."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("results", sa.Column("cell", sa.String(16)))
    op.create_index("ix_results_cell", "results", ["cell"])

"""A seat keeps the chairs that it was moved from, and advice keeps the taps that made it."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("seats", sa.Column("past", sa.Text))
    op.add_column("plans", sa.Column("view", sa.Text))

"""Reflections and marks. A room that has finished keeps the rules by which it was graded."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    _one_for_each("seat", "reflections", sa.Column("document", sa.Text, nullable=False))
    _one_for_each(
        "seat",
        "marks",
        sa.Column("mark", sa.Double),
        sa.Column("comment", sa.Text, nullable=False),
        sa.Column("saved", sa.Double, nullable=False),
    )
    _one_for_each("room", "early_rooms")
    # Open homework may have results too, but it always has a deadline or a paused timer.
    op.execute(
        "INSERT INTO early_rooms SELECT id FROM rooms WHERE deadline IS NULL AND paused IS NULL "
        "AND id IN (SELECT room FROM teams WHERE result IS NOT NULL)"
    )


def _one_for_each(owner: str, table: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column(owner, sa.String(32), nullable=False),
        *columns,
        sa.PrimaryKeyConstraint(owner, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(
            [owner], [f"{owner}s.id"], f"fk_{table}_{owner}", ondelete="CASCADE"
        ),
    )

"""A debrief has many polls, and shows the reasons that the teacher chose."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("poll", sa.Text))
    op.add_column("rooms", sa.Column("furthest", sa.String(16)))
    op.create_table(
        "votes",
        sa.Column("seat", sa.String(32), nullable=False),
        sa.Column("poll", sa.String(16), nullable=False),
        sa.Column("choice", sa.String(16), nullable=False),
        sa.PrimaryKeyConstraint("seat", "poll", name="pk_votes"),
        sa.ForeignKeyConstraint(["seat"], ["seats.id"], "fk_votes_seat", ondelete="CASCADE"),
    )
    op.create_table(
        "quotes",
        sa.Column("seat", sa.String(32), nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("chosen", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("seat", "round", name="pk_quotes"),
        sa.ForeignKeyConstraint(["seat"], ["seats.id"], "fk_quotes_seat", ondelete="CASCADE"),
    )

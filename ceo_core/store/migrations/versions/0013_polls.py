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
    op.execute("INSERT INTO votes SELECT id, 'vote', vote FROM seats WHERE vote IS NOT NULL")
    # The old order told the facts fourth, before its vote. Two steps are gone, and two renamed.
    op.execute("UPDATE rooms SET step = 'first' WHERE step IN ('last', 'pull')")
    op.execute("UPDATE rooms SET step = 'reasons' WHERE step = 'contrast'")
    op.execute("UPDATE rooms SET step = 'lesson' WHERE step = 'leaderboard'")
    op.execute("UPDATE rooms SET furthest = 'facts' WHERE revealed OR step <> 'first'")
    op.drop_column("rooms", "revealed")
    op.drop_column("seats", "vote")

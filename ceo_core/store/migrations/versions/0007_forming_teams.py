"""A team can wait for its advisors, and a room remembers that its blind vote was revealed."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("teams", sa.Column("forming", sa.Boolean, nullable=False, server_default="0"))
    op.add_column("rooms", sa.Column("revealed", sa.Boolean, nullable=False, server_default="0"))
    op.execute(
        "UPDATE rooms SET revealed = TRUE "
        "WHERE ballot IS NOT NULL AND step IN ('reveal', 'radar', 'leaderboard')"
    )

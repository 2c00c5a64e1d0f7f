"""In a room that has not finished, the results so far are made again by the new scorer."""

from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    # Open homework stands at round 1. A team at round 0 is one that the clerk will catch up.
    op.execute(
        "UPDATE teams SET result = NULL, round = 0 WHERE result IS NOT NULL AND ("
        "room IN (SELECT id FROM rooms WHERE round = 1) OR "
        "room IN (SELECT room FROM teams WHERE result IS NULL))"
    )

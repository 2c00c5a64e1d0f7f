"""A team's next round is prepared when its plan arrives, and kept until the round closes."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.drop_index("ix_teams_touched", "teams")
    op.execute("ALTER TABLE teams DROP COLUMN touched")
    op.add_column("teams", sa.Column("edits", sa.Integer, nullable=False, server_default="0"))
    op.add_column("teams", sa.Column("settled", sa.Integer, nullable=False, server_default="-1"))
    op.create_table(
        "prepared",
        sa.Column("team", sa.String(32), nullable=False),
        sa.Column("stamp", sa.Integer, nullable=False),
        sa.Column("round", sa.Integer),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("result", sa.Text),
        sa.Column("document", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("team", name="pk_prepared"),
        sa.ForeignKeyConstraint(["team"], ["teams.id"], "fk_prepared_team", ondelete="CASCADE"),
    )
    op.create_table(
        "baselines",
        sa.Column("room", sa.String(32), nullable=False),
        sa.Column("is_done", sa.Boolean, nullable=False),
        sa.Column("document", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("room", name="pk_baselines"),
        sa.ForeignKeyConstraint(["room"], ["rooms.id"], "fk_baselines_room", ondelete="CASCADE"),
    )

"""Rooms with their teams, seats and plans, and the hosts' passes."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.String(32)),
        sa.Column("code", sa.String(16), nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("setup", sa.LargeBinary, nullable=False),
        sa.Column("rival", sa.String(32)),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("deadline", sa.Double),
        sa.Column("paused", sa.Double),
        sa.Column("locked", sa.Boolean, nullable=False),
        sa.Column("step", sa.String(16)),
        sa.Column("ballot", sa.Text),
        sa.Column("released", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_rooms"),
        sa.UniqueConstraint("code", name="uq_rooms_code"),
        sa.ForeignKeyConstraint(["rival"], ["runs.id"], "fk_rooms_rival", ondelete="SET NULL"),
    )
    op.create_table(
        "teams",
        sa.Column("id", sa.String(32)),
        sa.Column("room", sa.String(32), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("run", sa.String(32), nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("due", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("touched", sa.Double),
        sa.Column("result", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_teams"),
        sa.UniqueConstraint("room", "number", name="uq_teams_room_number"),
        sa.ForeignKeyConstraint(["room"], ["rooms.id"], "fk_teams_room", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["run"], ["runs.id"], "fk_teams_run", ondelete="CASCADE"),
    )
    op.create_index("ix_teams_run", "teams", ["run"])
    op.create_index("ix_teams_touched", "teams", ["touched"])
    op.create_table(
        "seats",
        sa.Column("id", sa.String(32)),
        sa.Column("team", sa.String(32), nullable=False),
        sa.Column("role", sa.String(8), nullable=False),
        sa.Column("nickname", sa.Text, nullable=False),
        sa.Column("student", sa.Text),
        sa.Column("joined", sa.Integer, nullable=False),
        sa.Column("token", sa.String(64)),
        sa.Column("return_code", sa.String(64)),
        sa.Column("return_by", sa.Double),
        sa.Column("vote", sa.String(1)),
        sa.PrimaryKeyConstraint("id", name="pk_seats"),
        sa.UniqueConstraint("token", name="uq_seats_token"),
        sa.UniqueConstraint("return_code", name="uq_seats_return_code"),
        sa.UniqueConstraint("team", "role", name="uq_seats_team_role"),
        sa.ForeignKeyConstraint(["team"], ["teams.id"], "fk_seats_team", ondelete="CASCADE"),
    )
    op.create_table(
        "plans",
        sa.Column("team", sa.String(32)),
        sa.Column("round", sa.Integer),
        sa.Column("role", sa.String(8)),
        sa.Column("seat", sa.String(32)),
        sa.Column("plan", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("team", "round", "role", name="pk_plans"),
        sa.ForeignKeyConstraint(["team"], ["teams.id"], "fk_plans_team", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["seat"], ["seats.id"], "fk_plans_seat", ondelete="SET NULL"),
    )
    op.create_index("ix_plans_seat", "plans", ["seat"])
    op.create_table(
        "passes",
        sa.Column("digest", sa.String(64)),
        sa.Column("expires", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_passes"),
    )

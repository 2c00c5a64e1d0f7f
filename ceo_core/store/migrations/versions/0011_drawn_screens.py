"""A student's next screen is drawn when their round is prepared."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "drawn",
        sa.Column("seat", sa.String(32), nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer),
        sa.Column("version", sa.String(64), nullable=False),
        sa.Column("briefing", sa.LargeBinary),
        sa.Column("parts", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("seat", "round", name="pk_drawn"),
        sa.ForeignKeyConstraint(["seat"], ["seats.id"], "fk_drawn_seat", ondelete="CASCADE"),
    )

"""One student can have more time than the class."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("extended", sa.Boolean, nullable=False, server_default="0"))
    op.create_table(
        "extensions",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("room", sa.String(32), nullable=False),
        sa.Column("seat", sa.String(32)),
        sa.Column("student", sa.Text),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_extensions"),
        sa.ForeignKeyConstraint(["room"], ["rooms.id"], "fk_extensions_room", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["seat"], ["seats.id"], "fk_extensions_seat", ondelete="CASCADE"),
    )
    op.create_index("ix_extensions_seat", "extensions", ["seat"])

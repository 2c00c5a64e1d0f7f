"""A course holds a class list and its rooms."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "courses",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("class_list", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_courses"),
    )
    op.create_table(
        "course_rooms",
        sa.Column("room", sa.String(32), nullable=False),
        sa.Column("course", sa.String(32), nullable=False),
        sa.Column("section", sa.Text, nullable=False),
        sa.Column("origin", sa.String(32), nullable=False),
        sa.PrimaryKeyConstraint("room", name="pk_course_rooms"),
        sa.ForeignKeyConstraint(["room"], ["rooms.id"], "fk_course_rooms_room", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["course"], ["courses.id"], "fk_course_rooms_course"),
    )

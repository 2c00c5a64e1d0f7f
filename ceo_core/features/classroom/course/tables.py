"""A course's tables. A transaction that locks a course does so before it locks any room."""

import sqlalchemy as sa

from ceo_core.features.classroom.tables import rooms
from ceo_core.store.database import metadata

courses = sa.Table(
    "courses",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("class_list", sa.Text, nullable=False),
)
# `origin` is the first room of which this one is a copy, or its own id. That room may be gone.
course_rooms = sa.Table(
    "course_rooms",
    metadata,
    sa.Column("room", sa.ForeignKey(rooms.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("course", sa.ForeignKey(courses.c.id), nullable=False),
    sa.Column("section", sa.Text, nullable=False),
    sa.Column("origin", sa.String(32), nullable=False),
)

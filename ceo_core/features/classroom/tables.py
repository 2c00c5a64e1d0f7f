"""The classroom's tables. The modules beside this one hold the rules for changing them.

Times are seconds since the epoch. A transaction that locks several rows takes the room first,
then its teams, then their runs.
"""

import sqlalchemy as sa

from ceo_core.store.database import database, metadata
from ceo_core.store.runs import runs

rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("code", sa.String(16), nullable=False, unique=True),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("setup", sa.LargeBinary, nullable=False),
    sa.Column("rival", sa.ForeignKey(runs.c.id, ondelete="SET NULL")),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("deadline", sa.Double),
    sa.Column("paused", sa.Double),
    sa.Column("locked", sa.Boolean, nullable=False),
    sa.Column("step", sa.String(16)),
    sa.Column("furthest", sa.String(16)),
    sa.Column("poll", sa.Text),
    sa.Column("ballot", sa.Text),
    sa.Column("released", sa.Boolean, nullable=False),
    sa.Column("extended", sa.Boolean, nullable=False, server_default="0"),
)
teams = sa.Table(
    "teams",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("room", sa.ForeignKey(rooms.c.id, ondelete="CASCADE"), nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("run", sa.ForeignKey(runs.c.id, ondelete="CASCADE"), nullable=False, index=True),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("due", sa.Integer, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("result", sa.Text),
    sa.Column("forming", sa.Boolean, nullable=False, server_default="0"),
    sa.Column("edits", sa.Integer, nullable=False, server_default="0"),
    sa.Column("settled", sa.Integer, nullable=False, server_default="-1"),
    sa.UniqueConstraint("room", "number"),
)
STAMP = teams.c.revision + teams.c.edits
"""Whatever changes a team's plans or seats must raise this: by `revision` if phones are to draw
again, and otherwise by `edits`. `settled` is the last stamp at which the clerk was done."""
UNDRAWN = -2
"""`settled`, from when a team is scored until its review has been drawn."""
# The clerk's copy of a team's run. `round` is empty while it stands between two rounds.
prepared = sa.Table(
    "prepared",
    metadata,
    sa.Column("team", sa.ForeignKey(teams.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("stamp", sa.Integer, nullable=False),
    sa.Column("round", sa.Integer),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Column("result", sa.Text),
    sa.Column("document", sa.LargeBinary, nullable=False),
)
baselines = sa.Table(
    "baselines",
    metadata,
    sa.Column("room", sa.ForeignKey(rooms.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("is_done", sa.Boolean, nullable=False),
    sa.Column("document", sa.LargeBinary, nullable=False),
)
seats = sa.Table(
    "seats",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("team", sa.ForeignKey(teams.c.id, ondelete="CASCADE"), nullable=False),
    sa.Column("role", sa.String(8), nullable=False),
    sa.Column("nickname", sa.Text, nullable=False),
    sa.Column("student", sa.Text),
    sa.Column("joined", sa.Integer, nullable=False),
    sa.Column("token", sa.String(64), unique=True),
    sa.Column("return_code", sa.String(64), unique=True),
    sa.Column("return_by", sa.Double),
    # The chairs that it was moved from: `roster.Stint`s as JSON.
    sa.Column("past", sa.Text),
    sa.UniqueConstraint("team", "role"),
)
# A student's extra time. It waits under their id until they have a seat.
extensions = sa.Table(
    "extensions",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("room", sa.ForeignKey(rooms.c.id, ondelete="CASCADE"), nullable=False),
    sa.Column("seat", sa.ForeignKey(seats.c.id, ondelete="CASCADE"), index=True),
    sa.Column("student", sa.Text),
    sa.Column("seconds", sa.Double, nullable=False),
)
# A study is a row of `plans` with this role and no seat. The key allows one a round, and the row
# stays if the CEO who bought it is removed.
STUDY = "study"
# So is the first plan of the chatbot assignment, which the same key keeps from changing.
FIRST = "first"
plans = sa.Table(
    "plans",
    metadata,
    sa.Column("team", sa.ForeignKey(teams.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("role", sa.String(8), primary_key=True),
    sa.Column("seat", sa.ForeignKey(seats.c.id, ondelete="SET NULL"), index=True),
    sa.Column("plan", sa.Text, nullable=False),
    # For an advisor, the `teamwork.advice.Advice` from which the plan was written.
    sa.Column("view", sa.Text),
)
# A seat's screen for a round, drawn before it is asked for. It can always be drawn again.
drawn = sa.Table(
    "drawn",
    metadata,
    sa.Column("seat", sa.ForeignKey(seats.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("revision", sa.Integer),
    sa.Column("version", sa.String(64), nullable=False),
    sa.Column("briefing", sa.LargeBinary),
    sa.Column("parts", sa.LargeBinary, nullable=False),
)
votes = sa.Table(
    "votes",
    metadata,
    sa.Column("seat", sa.ForeignKey(seats.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("poll", sa.String(16), primary_key=True),
    sa.Column("choice", sa.String(16), nullable=False),
)
# The plans whose reasons the teacher has chosen for the projector, and when.
quotes = sa.Table(
    "quotes",
    metadata,
    sa.Column("seat", sa.ForeignKey(seats.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("chosen", sa.Double, nullable=False),
)
reflections = sa.Table(
    "reflections",
    metadata,
    sa.Column("seat", sa.ForeignKey(seats.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("document", sa.Text, nullable=False),
)
marks = sa.Table(
    "marks",
    metadata,
    sa.Column("seat", sa.ForeignKey(seats.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("mark", sa.Double),
    sa.Column("comment", sa.Text, nullable=False),
    sa.Column("saved", sa.Double, nullable=False),
)
# Rooms that finished when any plan counted as taking part. They keep the grades that they had.
early_rooms = sa.Table(
    "early_rooms",
    metadata,
    sa.Column("room", sa.ForeignKey(rooms.c.id, ondelete="CASCADE"), primary_key=True),
)
# Browsers that have shown the host key.
passes = sa.Table(
    "passes",
    metadata,
    sa.Column("digest", sa.String(64), primary_key=True),
    sa.Column("expires", sa.Double, nullable=False),
)


def redraw(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    """Make the phones of these teams draw their screens again."""
    connection.execute(teams.update().where(which).values(revision=teams.c.revision + 1))


def erase_deleted_rows() -> None:
    """Rewrite the files that held deleted rows, which a database otherwise only marks as free."""
    with database().connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        else:
            connection.exec_driver_sql(
                "VACUUM FULL courses, extensions, seats, plans, reflections, marks"
            )

"""A run says itself whether it is sealed, so that opening one needs no knowledge of duels."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("runs", sa.Column("sealed", sa.Boolean, nullable=False, server_default="0"))
    seal = sa.text(
        "UPDATE runs SET sealed = (:in_play OR status != 'finished') "
        "WHERE id IN (SELECT run FROM duel_runs WHERE duel = :duel)"
    )
    for duel in op.get_bind().execute(sa.text("SELECT id, revealed, document FROM duels")).all():
        in_play = duel.revealed < json.loads(duel.document)["rounds"]
        op.execute(seal.bindparams(in_play=in_play, duel=duel.id))
    op.drop_table("duel_runs")

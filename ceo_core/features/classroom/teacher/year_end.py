"""The class's year on the projector. It tells only what every phone has shown, and no name."""

from statistics import median

import sqlalchemy as sa

from ceo_core.features.classroom.debrief.scale import scale_for
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.tables import teams
from ceo_core.report.markup import render
from ceo_core.store.database import database
from ceo_core.store.documents import unpack
from ceo_core.store.runs import RunSummary, runs


def year_end(room: Room) -> str:
    """The round that closed last: the class's profits, the risks that settled and the next news.

    With a twin only the median is shown, because two humps would give it away.
    """
    round, setup, world = room.round - 1, room.setup, room.setup.world()
    query = sa.select(runs.c.summary).join(teams).where(teams.c.room == room.id)
    with database().connect() as connection:
        summaries = [unpack(RunSummary, each, "A run") for each in connection.scalars(query)]
    profits = [s.profit for s in summaries if s.played == round and s.profit is not None]
    # Where each has a world of their own, profits cannot be compared and answers differ.
    profits, risks = (profits, world.risks) if setup.each == "same" else ([], ())
    return render(
        "classroom/year_end",
        room=room,
        world=world,
        round=round,
        profits=profits,
        middle=median(profits) if profits else None,
        scale=scale_for(profits, 0.1, 16) if profits and not setup.twin else None,
        settled=[risk for risk in risks if risk.settles == round],
    )

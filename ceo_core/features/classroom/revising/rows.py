"""The rows that the assignment adds for a student: the rival's study, and a plan that was left."""

import sqlalchemy as sa

from ceo_core.engine.briefing import Plan
from ceo_core.features.classroom.play import PLAN
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.tables import FIRST, STUDY, plans, seats, teams


def give_rivals_study(connection: sa.Connection, room: Room, number: int) -> None:
    """Buy a new team the study that the rival bought in round 1, if it bought one."""
    if (shown := room.setup.rival_plan) and shown.study and room.round <= 1:
        team = sa.select(teams.c.id).where(teams.c.room == room.id, teams.c.number == number)
        bought = PLAN.dump_json(Plan({}, study=shown.study)).decode()
        row = {"team": team.scalar_subquery(), "round": 1, "role": STUDY, "plan": bought}
        connection.execute(plans.insert().values(row))


def play_locked_plans(connection: sa.Connection, room: Room) -> None:
    """As round 1 closes, a first plan with no final one takes its place. The teams are locked."""
    if not (room.setup.revise and room.round == 1):
        return
    final = plans.alias("final")
    is_revised = sa.exists().where(final.c.team == teams.c.id, final.c.round == 1)
    left = (
        sa.select(plans.c.team, plans.c.round, seats.c.role, seats.c.id, plans.c.plan)
        .select_from(plans.join(teams).join(seats, seats.c.team == teams.c.id))
        .where(teams.c.room == room.id, plans.c.role == FIRST)
        .where(~is_revised.where(final.c.role == "ceo"))
    )
    adding = plans.insert().from_select(["team", "round", "role", "seat", "plan"], left)
    changed = teams.c.id.in_(connection.scalars(adding.returning(plans.c.team)).all())
    connection.execute(teams.update().where(changed).values(edits=teams.c.edits + 1))

"""Opening a round again after it was closed with no plans in."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.common.words import listed
from ceo_core.features.classroom.polls import clear_votes
from ceo_core.features.classroom.rooms import Room, changing, update_room
from ceo_core.features.classroom.roster import PAST, Team, roster
from ceo_core.features.classroom.tables import STUDY, plans, seats, teams

HOMEWORK_HOURS = 24
"""The time that reopened homework gets. Its own deadline may have passed."""


def empty_round(room: Room, playing: Sequence[Team]) -> int | None:
    """The round that closed last, if no student's plan was in. Homework goes back to round 1."""
    round = room.round - 1 if room.is_live else int(room.is_over)
    only_bots = playing and all(team.is_bot for team in playing)
    if round < 1 or only_bots or any(round in team.decided for team in playing):
        return None
    return round


def answered_by(room: Room, round: int) -> str:
    """The questions whose answers reach every phone when this round closes, in words."""
    risks = room.setup.scenario.risks
    return listed(f"“{risk.title}”" for risk in risks if room.is_live and risk.settles == round)


def why_spoiled(room: Room, playing: Sequence[Team], round: int) -> str | None:
    """Why an empty round cannot be played again, if it cannot."""
    if not (playing and (questions := answered_by(room, round))):
        return None
    return (
        f"Round {round} cannot be reopened, because its results showed the class the answer to "
        f"{questions} To play it with the answer unknown, create a room with another seed."
    )


def reopen(shown: Room) -> None:
    """Go back to the `empty_round` of the room as it was shown, with that round's full time.

    Its advice is kept, and the plans for the next round are deleted. Every study stays bought in
    its own round, because its finding has been read. The clerk then takes each team's run back.
    """
    with changing(shown.id) as (connection, room):
        playing = roster(room.id)
        round = empty_round(room, playing)
        if room.round != shown.round:
            raise BadInput("The room had already moved to another round, so nothing was done.")
        if round is None:
            raise BadInput("Only a round that closed with no plans in can be reopened.")
        if why := why_spoiled(room, playing, round):
            raise BadInput(why)
        now = time.time()
        deadline = room.setup.deadline_from(now) if room.is_live else now + 3600 * HOMEWORK_HOURS
        no_debrief = dict.fromkeys(("step", "furthest", "poll", "ballot")) | {"released": False}
        update_room(connection, room, round=round, deadline=deadline, paused=None, **no_debrief)
        # Nobody waits for a bot's homework, so that stays finished.
        back = [team for team in playing if room.is_live or not team.is_bot]
        ids = [team.id for team in back]
        # Every result is made again, so that all come from one scorer.
        behind = {"round": 0, "result": None, "revision": teams.c.revision + 1}
        connection.execute(teams.update().where(teams.c.room == room.id).values(behind))
        connection.execute(teams.update().where(teams.c.id.in_(ids)).values(due=round))
        later = plans.c.team.in_(ids), plans.c.round > round, plans.c.role != STUDY
        connection.execute(plans.delete().where(*later))
        joined = sa.case((seats.c.joined > round, round), else_=seats.c.joined)
        own = seats.update().where(seats.c.team.in_(ids))
        connection.execute(own.values(joined=joined))
        clear_votes(connection, room.id)
        # Whoever was moved in the next round plays this one again from their new chair.
        for seat in (seat for team in back for seat in team.seats.values() if seat.past):
            past = PAST.dump_json(tuple(stint.until(round) for stint in seat.past)).decode()
            connection.execute(seats.update().where(seats.c.id == seat.id).values(past=past))

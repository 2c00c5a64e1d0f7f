"""One piece of work on one team's run: the round that is due, the round after it, or reviews.

The work is done on a copy, in the table `prepared`. The copy counts for as long as the team's
`STAMP` stays the same, and takes the run's place when the round that it stands at is due. So a plan
that came in time leaves nothing to work out when its round closes.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import sqlalchemy as sa

from ceo_core.engine.run import Run
from ceo_core.features.classroom.course.dealing import dealt
from ceo_core.features.classroom.phones.drawing import draw_ahead, draw_review, store_drawn
from ceo_core.features.classroom.play import (
    is_at,
    reviewed,
    sent_by,
    take_turn,
    towards,
    with_scripts,
)
from ceo_core.features.classroom.results import result_of
from ceo_core.features.classroom.revising.scoring import score_revision
from ceo_core.features.classroom.rooms import Room, load_room
from ceo_core.features.classroom.roster import Team, load_team
from ceo_core.features.classroom.tables import STAMP, UNDRAWN, prepared, redraw, teams
from ceo_core.store.database import database
from ceo_core.store.documents import pack
from ceo_core.store.runs import columns_of, documents, read_run, runs

COUNTS = sa.and_(prepared.c.team == teams.c.id, prepared.c.stamp == STAMP)
"""Joins a team to its copy, if nothing has changed since that was made."""
IS_UNDRAWN = teams.c.result.is_not(None) & (teams.c.settled == UNDRAWN)

_READ = (
    sa.select(STAMP.label("stamp"), teams.c.settled, teams.c.round, teams.c.due, teams.c.room)
    .add_columns(sa.func.coalesce(prepared.c.document, documents.c.document).label("document"))
    .join_from(teams, documents, documents.c.run == teams.c.run)
    .outerjoin(prepared, COUNTS)
    .where(teams.c.id == sa.bindparam("team"))
)
_CLAIM = (
    teams.update()
    .where(teams.c.id == sa.bindparam("team"), sa.bindparam("stamp") == STAMP)
    .returning(teams.c.due)
)
_UNDRAWN_AT = sa.select(STAMP).where(teams.c.id == sa.bindparam("team"), IS_UNDRAWN)
_DROP_COPY = prepared.delete().where(prepared.c.team == sa.bindparam("team"))
_ADD_COPY = prepared.insert()


def work_on(team_id: str) -> bool:
    """Take one turn at a team's work, and say whether it may still be behind its room."""
    with database().connect() as connection:
        # The stamp is read first. If anything changes after that, nothing is stored.
        seen = connection.execute(_READ, {"team": team_id}).first()
    team = load_team(team_id)
    if not (seen and team) or (seen.settled == seen.stamp and seen.round >= seen.due):
        return False
    is_behind = seen.round < seen.due
    goal = seen.due + (not is_behind and (seen.due == 0 or seen.due in team.decided))
    before = read_run(seen.document, team.run)
    if not seen.round:
        before = dealt(before, load_room(seen.room).setup)
    has_advisors = not is_behind and is_at(before, seen.due) and before.turn and before.turn.advice
    if has_advisors and (rewritten := with_scripts(before, team, sent_by(team))):
        _show_now(team, seen.stamp, rewritten)
        return False
    # Students wait for a round and nobody waits for a review, so each gets a turn of its own.
    is_playing = is_behind or not is_at(before, goal)
    steps = towards(before, team, sent_by(team), goal) if is_playing else reviewed(before)
    run, is_done = take_turn(before, steps)
    has_arrived = is_done or not is_playing
    settled = seen.stamp if is_done and not (is_playing and run.rounds and run.turn) else -1
    copy = {"team": team_id, "stamp": seen.stamp, "round": goal if has_arrived else None}
    copy |= _listing(run, seen.room, team)
    copy["document"] = seen.document if run is before else pack(run)
    screens = draw_ahead(load_room(seen.room), team, run) if is_playing and is_done else []
    with database().begin() as connection:
        claim = {"team": team_id, "stamp": seen.stamp, "settled": settled}
        if (due := connection.scalar(_CLAIM, claim)) is None:
            return True
        connection.execute(_DROP_COPY, {"team": team_id})
        connection.execute(_ADD_COPY, copy)
        store_drawn(connection, screens, kept=goal - 1)
        if copy["round"] == due:
            _publish(connection, _OF_TEAM, team_id)
    return bool(copy["round"] != due and seen.round < due)


def prepare_review(team_id: str) -> None:
    """Draw a finished team's review. It is a job of its own, so that the debrief need not wait."""
    with database().connect() as connection:
        stamp = connection.scalar(_UNDRAWN_AT, {"team": team_id})
    if stamp is not None and (team := load_team(team_id)):
        screens = draw_review(team)
        with database().begin() as connection:
            if connection.scalar(_CLAIM, {"team": team_id, "stamp": stamp, "settled": stamp}):
                store_drawn(connection, screens, kept=team.round)


def publish_room(connection: sa.Connection, room_id: str) -> None:
    """Open the round that is due for every team that has it prepared. The teams must be locked."""
    _publish(connection, _OF_ROOM, room_id)


def _show_now(team: Team, stamp: int, run: Run) -> None:
    """Change the memos of the round that is open."""
    own = documents.update().where(documents.c.run == team.run).values(document=pack(run))
    with database().begin() as connection:
        if connection.scalar(_CLAIM, {"team": team.id, "stamp": stamp, "settled": -1}):
            connection.execute(own)
            redraw(connection, teams.c.id == team.id)


def _listing(run: Run, room_id: str, team: Team) -> dict[str, Any]:
    listing = columns_of(run)
    return {
        "status": listing["status"],
        "summary": listing["summary"],
        "result": _result(run, load_room(room_id), team) if run.scores else None,
    }


def _result(run: Run, room: Room, team: Team) -> str:
    revision = score_revision(room, team, run)
    return result_of(run, team).model_copy(update={"revision": revision}).model_dump_json()


def _publish(connection: sa.Connection, statements: Iterable[sa.Executable], key: str) -> None:
    for statement in statements:
        connection.execute(statement, {"key": key})


def _publishing(key: sa.Column[str]) -> Iterator[sa.Executable]:
    """No run is opened here, so a room of a thousand takes as many statements as one team."""
    ready = key == sa.bindparam("key"), COUNTS, prepared.c.round == teams.c.due
    listing = {"status": prepared.c.status, "summary": prepared.c.summary}
    own = runs.update().where(runs.c.id == teams.c.run, *ready)
    yield own.values(revision=runs.c.revision + 1, **listing)
    own = documents.update().where(documents.c.run == teams.c.run, *ready)
    yield own.values(document=prepared.c.document)
    # A new round is news for the team's phones. A review is not.
    news = sa.case((teams.c.round < teams.c.due, 1), else_=0)
    moved = {"round": teams.c.due, "result": prepared.c.result, "revision": teams.c.revision + news}
    is_scored = prepared.c.result.is_not(None)
    settled = sa.case((is_scored, UNDRAWN), (teams.c.settled == STAMP, STAMP + news), else_=-1)
    yield teams.update().where(*ready).values(settled=settled, **moved)
    spent = sa.select(teams.c.id).where(key == sa.bindparam("key"), teams.c.round == teams.c.due)
    yield prepared.delete().where(prepared.c.team.in_(spent))


_OF_TEAM, _OF_ROOM = [*_publishing(teams.c.id)], [*_publishing(teams.c.room)]

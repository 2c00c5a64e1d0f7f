"""The room's work that no browser waits on: deadlines, next rounds, reviews and scores.

What to do is always read from the database and every step can be repeated, so each app process
runs a clerk and none needs to know of the others.
"""

import logging
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from ceo_core.common.base import EXPLAINED
from ceo_core.engine.game import review
from ceo_core.engine.run import Run
from ceo_core.features.classroom.pacing import close_overdue
from ceo_core.features.classroom.play import play_until, sent_by
from ceo_core.features.classroom.results import result_of
from ceo_core.features.classroom.roster import Team, load_team
from ceo_core.features.classroom.tables import teams
from ceo_core.store.database import database
from ceo_core.store.runs import change_run

CHECK_SECONDS = 0.25
"""How often the database is checked when there is nothing to do."""
QUIET_SECONDS = 0.4
"""Work that can wait does so until no plan has come for this long, to keep answers quick."""
RETRY_SECONDS = 10

_log = logging.getLogger(__name__)
_failed: dict[str, float] = {}


def settle() -> None:
    """Do everything that is due, in this thread. A script calls this where the app has a clerk."""
    close_overdue()
    for id in _behind():
        if team := load_team(id):
            _catch_up(team)


@contextmanager
def on_duty() -> Iterator[None]:
    """Keep a clerk at work in the background."""
    stop = threading.Event()
    thread = threading.Thread(target=_serve, args=(stop,), name="clerk", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(5)


def _serve(stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            if not _work():
                stop.wait(CHECK_SECONDS)
        except EXPLAINED as error:
            _log.warning("The classroom's clerk is waiting. %s", error)
            stop.wait(RETRY_SECONDS)
        except Exception:
            _log.exception("The classroom's clerk failed, and will try again")
            stop.wait(RETRY_SECONDS)


def _work() -> bool:
    close_overdue()
    if behind := [id for id in _behind() if _failed.get(id, 0) < time.monotonic()]:
        # A few at a time keeps deadlines prompt. At random, so that clerks seldom pick the same.
        for id in random.sample(behind, min(len(behind), 20)):
            _attempt(_catch_up, id)
        return True
    if waiting := _claim_touched():
        _attempt(_prepare, waiting)
    return bool(waiting)


def _attempt(job: Callable[[Team], None], id: str) -> None:
    """One team's trouble must not hold up the class."""
    try:
        if team := load_team(id):
            job(team)
    except Exception as error:
        if load_team(id):
            _failed[id] = time.monotonic() + RETRY_SECONDS
            is_a_bug = not isinstance(error, EXPLAINED)
            _log.warning("A team's round will be tried again. %s", error, exc_info=is_a_bug)


def _behind() -> list[str]:
    with database().connect() as connection:
        return list(connection.scalars(sa.select(teams.c.id).where(teams.c.round < teams.c.due)))


def _catch_up(team: Team) -> None:
    if team.round >= team.due:
        return

    def play(run: Run) -> Run:
        # Read after the run was. If the round is reopened later than this, the run is not stored.
        now = load_team(team.id) or team
        return play_until(run, now, sent_by(now), now.due)

    run = change_run(team.run, play)
    values = {"round": team.due, "revision": teams.c.revision + 1}
    if run.scores:
        values |= {"result": result_of(run).model_dump_json(), "touched": None}
    elif run.rounds or team.is_bot:
        values |= {"touched": time.time()}
    unchanged = teams.c.due == team.due, teams.c.revision == team.revision
    with database().begin() as connection:
        connection.execute(teams.update().where(teams.c.id == team.id, *unchanged).values(values))


def _claim_touched() -> str | None:
    """A team for which something has changed since it was last prepared, if all is quiet."""
    query = sa.select(teams.c.id, teams.c.touched).where(teams.c.touched.is_not(None))
    with database().connect() as connection:
        latest = connection.execute(query.order_by(teams.c.touched.desc()).limit(1)).first()
    if latest is None or abs(time.time() - latest.touched) < QUIET_SECONDS:
        return None
    with database().begin() as connection:
        connection.execute(teams.update().where(teams.c.id == latest.id).values(touched=None))
    return str(latest.id)


def _prepare(team: Team) -> None:
    """Use the class's thinking time: review past rounds, and work ahead from a plan that is in."""
    run = change_run(team.run, review)
    if run.turn and team.has_decided:
        # Nothing is stored, as the plan may still change. The slow parts are cached.
        play_until(run, team, sent_by(team), run.turn.briefing.round + 1)

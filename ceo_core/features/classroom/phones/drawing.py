"""The costly parts of a student's screens: the year's end, and the round or review that follows.

A whole class asks for them at the moment that a round closes. So the clerk draws them when it
prepares a team's round, and stores them. Any that is missing or out of date is drawn on request.
"""

import secrets
import zlib
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache

import sqlalchemy as sa
from markupsafe import Markup
from pydantic import TypeAdapter

from ceo_core.engine.board.formula import public_formula
from ceo_core.engine.briefing import Briefing
from ceo_core.engine.run import Run
from ceo_core.features.classroom.codes import digest
from ceo_core.features.classroom.phones.student import (
    RoundView,
    Student,
    briefing_in,
    own_run,
    round_view,
)
from ceo_core.features.classroom.results import judged_run
from ceo_core.features.classroom.revising.forms import first_form
from ceo_core.features.classroom.revising.scoring import comparison
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import Team
from ceo_core.features.classroom.tables import drawn
from ceo_core.features.classroom.teamwork.advice import given_by
from ceo_core.features.classroom.teamwork.review import team_review
from ceo_core.features.classroom.teamwork.screen import fixed_parts
from ceo_core.report.coaching import coaching
from ceo_core.report.markup import render, stylesheet
from ceo_core.report.reviews import detail
from ceo_core.report.round_screen import Form, round_screen, script
from ceo_core.report.year_end import year_end
from ceo_core.store.database import database
from ceo_core.store.runs import load_run

Parts = dict[str, str]
"""HTML by its place on the page."""
Row = dict[str, object]

_PARTS = TypeAdapter(Parts)
_ANY_SEAT = secrets.token_hex(16)
_REVIEW = 0
"""The round under which a seat's review is kept."""
# Advice and studies raise a team's revision, and only its CEO reads them.
_IS_CURRENT = (
    drawn.c.seat == sa.bindparam("seat"),
    drawn.c.round == sa.bindparam("round"),
    drawn.c.version == sa.bindparam("version"),
    drawn.c.revision.is_(None) | (drawn.c.revision == sa.bindparam("revision")),
)
_READ_PARTS = sa.select(drawn.c.parts).where(*_IS_CURRENT)
_READ_BRIEFING = sa.select(drawn.c.briefing).where(*_IS_CURRENT)
_DROP = drawn.delete().where(
    drawn.c.seat == sa.bindparam("seat"), drawn.c.round != sa.bindparam("kept")
)
_ADD = drawn.insert()


def parts_for(student: Student, full_form: bool = False) -> Parts | None:
    """The parts for the round that a seat's team is at. None if its run has moved on since.

    An advisor gets the fixed parts of the short screen, unless they ask for the `full_form`.
    """
    round, seat = student.team.round, student.seat
    is_as_drawn = round not in seat.sent if seat.role == "ceo" else not full_form
    if is_as_drawn and (stored := _stored(student, round)):
        return stored
    run = load_run(student.team.run)
    view = round_view(student, run)
    return _draw(student, run, view, full_form) if view or run.is_played_out else None


def review_for(student: Student) -> str:
    """A student's own review, once it is released. It has no chart, which would weigh 5 MB."""
    stored = _stored(student, _REVIEW).get("review") if student.stage == "review" else None
    review = stored or _review(own_run(student))
    return comparison(student.room, student.team) + team_review(student) + review


def briefing_for(student: Student, round: int) -> Briefing:
    """Enough of a seat's briefing to check a plan for this round."""
    team = student.team
    if round == team.round:
        with suppress(LookupError):
            return _stored_briefing(student.seat.id, round, team.revision)
    return briefing_in(student, round)


def draw_ahead(room: Room, team: Team, run: Run) -> list[Row]:
    """What a team's students will be shown when this run takes the place of its own."""
    round = len(run.rounds) + 1
    team = team._replace(round=round, due=round, revision=team.revision + 1)
    seated = [seat for seat in team.seats.values() if not seat.is_bot]
    rows = []
    for seat in seated:
        student = Student("", room, team, seat)
        view = round_view(student, run)
        unread = {"packet": "", "text": ""} | ({"memos": ()} if seat.role == "ceo" else {})
        briefing = view and view.turn.briefing.model_copy(update=unread).model_dump_json().encode()
        row: Row = {"seat": seat.id, "round": round, "version": _version(), "briefing": briefing}
        row["revision"] = team.revision if view and seat.role == "ceo" else None
        row["parts"] = _packed(_draw(student, run, view))
        rows.append(row)
    return rows


def draw_review(team: Team) -> list[Row]:
    """What a finished team's students will be shown when the reviews are released."""
    seated = [seat for seat in team.seats.values() if not seat.is_bot]
    parts = _packed({"review": _review(judged_run(team))}) if seated else b""
    row = {"round": _REVIEW, "version": _version(), "parts": parts}
    return [row | {"seat": seat.id} for seat in seated]


def store_drawn(connection: sa.Connection, rows: list[Row], kept: int) -> None:
    """Keep these, and of what the same seats had before, only the round `kept`."""
    if rows:
        connection.execute(_DROP, [{"seat": row["seat"], "kept": kept} for row in rows])
        connection.execute(_ADD, rows)


def _draw(student: Student, run: Run, view: RoundView | None, full_form: bool = False) -> Parts:
    parts = {"first": _year(student, run)} if run.rounds and not (view and view.sent) else {}
    team, is_ceo = student.team, student.seat.role == "ceo"
    if view and not (is_ceo or full_form):
        parts |= fixed_parts(student, run, view)
    elif view:
        form = Form(
            key=student.seat.key,
            formula=public_formula(run) if student.room.setup.forecast else None,
            draft=view.sent if is_ceo else given_by(team, student.seat, team.round).plan,
            advisor=not is_ceo,
            submit="Hand in" if is_ceo else "Send to the CEO",
            reasons_required=student.must_give_reasons,
            note="Handing in plays this round, and cannot be undone." * student.plan_is_final,
        )
        briefing, advice = view.turn.briefing, view.turn.advice
        if student.room.setup.revise and briefing.round == 1:
            return {"main": first_form(briefing, form)}
        if not (run.rounds or advice or form.draft):
            return {"main": _first_screen(run, briefing, form)}
        parts["main"] = round_screen(briefing, form, last=view.last, advice=advice)
    return parts


def _first_screen(run: Run, briefing: Briefing, form: Form) -> str:
    """A whole class starts in one position, where its screens differ only in the seat's key."""
    blank = replace(form, key=_ANY_SEAT, formula=None)
    shared = _shared(run.world, briefing.model_dump_json(), blank, bool(form.formula))
    if not shared:
        shared["main"] = round_screen(briefing, replace(form, key=_ANY_SEAT))
    return shared["main"].replace(_ANY_SEAT, form.key)


@lru_cache(maxsize=16)
def _shared(*_alike: Hashable) -> Parts:
    """The place for what has been drawn for everyone who is alike in these things."""
    return {}


def _year(student: Student, run: Run) -> str:
    """The last round's end. A seat that waits for a student has told nobody what it wants."""
    *before, last = run.rounds
    memos = tuple(memo for memo in last.briefing.memos if memo.role not in student.team.awaited)
    last = last.model_copy(update={"briefing": last.briefing.model_copy(update={"memos": memos})})
    year = year_end(run.model_copy(update={"rounds": (*before, last)}), len(run.rounds))
    return render("classroom/student/year", last=last, year=Markup(year))


def _review(run: Run) -> str:
    return coaching(run) + detail(run)


def _packed(parts: Parts) -> bytes:
    return zlib.compress(_PARTS.dump_json(parts), 1)


def _stored(student: Student, round: int) -> Parts:
    stored = _read(_READ_PARTS, student.seat.id, round, student.team.revision)
    return _PARTS.validate_json(zlib.decompress(stored)) if stored else {}


@lru_cache(maxsize=16)
def _stored_briefing(seat: str, round: int, revision: int) -> Briefing:
    """Cached, because a plan is checked against it and then shown with it."""
    if stored := _read(_READ_BRIEFING, seat, round, revision):
        return Briefing.model_validate_json(stored)
    raise LookupError


def _read(query: sa.Executable, seat: str, round: int, revision: int) -> bytes | None:
    which = {"seat": seat, "round": round, "revision": revision}
    with database().connect() as connection:
        found: bytes | None = connection.scalar(query, which | {"version": _version()})
    return found


@cache
def _version() -> str:
    """What was drawn before an upgrade may not fit the script and the styles that follow it."""
    return digest(script() + stylesheet())

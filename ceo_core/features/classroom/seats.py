"""Taking, correcting and giving up seats. A seat belongs to whoever holds its token."""

import secrets
import time
from collections import defaultdict
from itertools import count
from typing import Any

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.player import Player
from ceo_core.features.classroom.codes import CODE_GUESSES, digest, new_code, read_code
from ceo_core.features.classroom.course.door import door_of
from ceo_core.features.classroom.course.students import id_key
from ceo_core.features.classroom.extensions import match_seats, require_time
from ceo_core.features.classroom.revising.rows import give_rivals_study
from ceo_core.features.classroom.rooms import Room, changing, clean_name, find_room
from ceo_core.features.classroom.roster import CHAIRS
from ceo_core.features.classroom.tables import plans, redraw, seats, teams
from ceo_core.store.runs import add_run, runs

MOST_SEATS = 1500
MOST_TEAMS = MOST_SEATS // len(CHAIRS)
LONGEST_NICKNAME = 24
LONGEST_STUDENT_ID = 80
RETURN_CODE_LENGTH = 8
RETURN_HOURS = 24


def new_token() -> str:
    """What a browser holds to show that a seat is its own."""
    return secrets.token_urlsafe(24)


def join(
    code: str,
    nickname: str,
    student: str,
    team: int | None = None,
    address: str = "",
    token: str = "",
    name: str = "",
) -> str:
    """Seat a student, in the `team` asked for or the first with room, and return their token.

    A browser is given its `token` beforehand, so it has the seat even if the answer is lost.
    """
    nickname, student = _names(nickname, student)
    room_id, token = find_room(code, address).id, token or new_token()
    door = door_of(room_id)
    with changing(room_id) as (connection, room):
        if _is_held(connection, token):
            return token
        if room.why_closed:
            raise BadInput(room.why_closed)
        taken = _taken_seats(connection, room, 1)
        if not door.listing.students:
            _require_new_id(taken, student, address)
        _require_new_nickname(taken, nickname)
        number = _choose_team(room, taken, team)
        # Last, so that no other refusal shows that the id was a listed one.
        student = door.admit(connection, student, name, address)
        require_time(connection, room, student, address)
        _seat(connection, room, number, nickname=nickname, student=student, token=digest(token))
        give_rivals_study(connection, room, number)
        match_seats(connection, room)
    return token


def add_bots(room_id: str, bots: int) -> None:
    """Add teams that labelled bots lead, for a rehearsal. Students can still advise them."""
    if bots < 1:
        raise BadInput("Add at least one bot.")
    with changing(room_id) as (connection, room):
        used = {seat.number for seat in _taken_seats(connection, room, bots)}
        free = (number for number in count(1) if number not in used)
        for _, number in zip(range(bots), free, strict=False):
            _seat(connection, room, number, nickname=f"Robo {number}", student=None)


def remove_bots(room_id: str) -> None:
    """End a rehearsal. Students keep their seats."""
    with changing(room_id) as (connection, _):
        for seat in _members(connection, room_id):
            if seat.student is None:
                _unseat(connection, seat)


def rename(room_id: str, seat_id: str, nickname: str, student: str) -> None:
    """Correct a student's nickname and id."""
    nickname, student = _names(nickname, student)
    door = door_of(room_id)
    with changing(room_id) as (connection, room):
        seat = _students_seat(connection, room_id, seat_id)
        student = student if student == seat.student else door.as_listed(student)
        others = [other for other in _members(connection, room_id) if other.id != seat_id]
        _require_new_id(others, student, None)
        _require_new_nickname(others, nickname)
        _change(connection, seat, nickname=nickname, student=student)
        match_seats(connection, room)


def remove(room_id: str, seat_id: str) -> None:
    """Take a student out. Their chair is scripted from now on, and a team left empty goes too."""
    with changing(room_id) as (connection, _):
        _unseat(connection, _students_seat(connection, room_id, seat_id))


def give_back(room_id: str, seat_id: str) -> str:
    """A code that moves a seat, once, to the device on which it is typed."""
    code = new_code(RETURN_CODE_LENGTH)
    with changing(room_id) as (connection, _):
        seat = _students_seat(connection, room_id, seat_id)
        expires = time.time() + 3600 * RETURN_HOURS
        _change(connection, seat, return_code=digest(code), return_by=expires)
    return code


def take_back(room_code: str, code: str, address: str = "", token: str = "") -> str:
    """The new token of a seat that was given back. The old one stops working."""
    room_id, token = find_room(room_code, address).id, token or new_token()
    with changing(room_id) as (connection, _):
        if _is_held(connection, token):
            return token
        for seat in _members(connection, room_id):
            if seat.return_code == digest(read_code(code)) and seat.return_by > time.time():
                _change(connection, seat, token=digest(token), return_code=None, return_by=None)
                return token
    CODE_GUESSES.count(address)
    raise BadInput("That seat code is wrong, used or out of date. Ask your teacher for another.")


def open_team(
    connection: sa.Connection, room: Room, number: int, *, is_bot: bool = False
) -> tuple[str, int]:
    """Add a team with its run and no seat yet. Gives its id, and the round that it is due at."""
    setup = room.setup
    ceo = Player(kind="scripted" if is_bot else "human", name=setup.team_name(number))
    run = game.start(setup.scenario, ceo, seed=setup.seed, twin=setup.on_twin(number))
    add_run(run.model_copy(update={"mode": "manual"}), listed=False, within=connection)
    # Nobody waits for a bot's homework.
    due = room.rounds + 1 if is_bot and not room.is_live else room.round
    team_id = secrets.token_hex(12)
    # With no lobby, the CEO would read the scripted memos before the advisors could join.
    forming = setup.teams and room.round > 0 and not is_bot
    row = {"id": team_id, "room": room.id, "number": number, "run": run.id, "forming": forming}
    connection.execute(teams.insert(), row | {"round": 0, "due": due, "revision": 0})
    return team_id, due


def drop_if_empty(connection: sa.Connection, team_id: str) -> None:
    """Delete a team that has no seat left, and its run."""
    if not connection.scalar(sa.select(sa.exists().where(seats.c.team == team_id))):
        gone = teams.delete().where(teams.c.id == team_id).returning(teams.c.run)
        connection.execute(runs.delete().where(runs.c.id == connection.scalar(gone)))


def _names(nickname: str, student: str) -> tuple[str, str]:
    nickname = clean_name(nickname, "nickname", LONGEST_NICKNAME)
    return nickname, clean_name(student, "student id", LONGEST_STUDENT_ID)


def _is_held(connection: sa.Connection, token: str) -> bool:
    return bool(connection.scalar(sa.select(seats.c.id).where(seats.c.token == digest(token))))


def _members(connection: sa.Connection, room_id: str) -> list[sa.Row[Any]]:
    query = sa.select(seats, teams.c.number, teams.c.due, teams.c.forming).join(teams)
    return list(connection.execute(query.where(teams.c.room == room_id)))


def _taken_seats(connection: sa.Connection, room: Room, wanted: int) -> list[sa.Row[Any]]:
    """The seats that are taken. It raises unless `wanted` more can be."""
    if room.is_over:
        raise BadInput(room.why_closed)
    taken = _members(connection, room.id)
    if len(taken) + wanted > MOST_SEATS:
        raise BadInput(f"A room has {MOST_SEATS} seats, and {len(taken)} are taken.")
    return taken


def _require_new_id(others: list[sa.Row[Any]], student: str, guest: str | None) -> None:
    if id_key(student) in {id_key(seat.student) for seat in others if seat.student}:
        # The refusal tells a guest that an id is in the room, so it counts as a guess.
        if guest is not None:
            CODE_GUESSES.count(guest)
        raise BadInput("That student id already has a seat. The teacher can give a lost one back.")


def _require_new_nickname(others: list[sa.Row[Any]], nickname: str) -> None:
    if any(nickname.casefold() == seat.nickname.casefold() for seat in others):
        raise BadInput("That nickname is taken. Choose another.")


def _choose_team(room: Room, taken: list[sa.Row[Any]], wanted: int | None) -> int:
    if not room.setup.teams:
        return min(set(range(1, len(taken) + 2)).difference(seat.number for seat in taken))
    members = defaultdict(list)
    for seat in taken:
        members[seat.number].append(seat)

    def has_room(number: int) -> bool:
        seated = members[number]
        return len(seated) < len(CHAIRS) and all(seat.due <= room.rounds for seat in seated)

    def is_read(number: int) -> bool:
        """Whether a student CEO has been shown the scripted memos of the empty seats."""
        ceos = (s for s in members[number] if s.role == "ceo" and s.student is not None)
        return any(ceo.due > 0 and not ceo.forming for ceo in ceos)

    if wanted is None:
        return next(n for n in count(1) if has_room(n) and not is_read(n))
    if not 1 <= wanted <= MOST_TEAMS:
        raise BadInput(f"Team numbers run from 1 to {MOST_TEAMS}.")
    if not has_room(wanted):
        raise BadInput(f"Team {wanted} is full or has finished. Choose another, or leave it empty.")
    if is_read(wanted):
        raise BadInput(
            f"Team {wanted} plays with scripted advisors, and its CEO has read what they know. "
            "Choose another, or leave it empty."
        )
    return wanted


def _seat(connection: sa.Connection, room: Room, number: int, **values: object) -> None:
    own = teams.update().where(teams.c.room == room.id, teams.c.number == number)
    locking = own.values(revision=teams.c.revision + 1).returning(teams.c.id, teams.c.due)
    if team := connection.execute(locking).first():
        team_id, due = team
        # The team's row was not locked when it was chosen, so its last plan may have come since.
        if due > room.rounds:
            raise BadInput(f"Team {number} has just finished. Join another.")
    else:
        team_id, due = open_team(connection, room, number, is_bot=values["student"] is None)
    filled = set(connection.scalars(sa.select(seats.c.role).where(seats.c.team == team_id)))
    role = next(chair for chair in CHAIRS if chair not in filled)
    seat = {"id": secrets.token_hex(8), "team": team_id, "role": role, "joined": due}
    connection.execute(seats.insert(), seat | values)


def _students_seat(connection: sa.Connection, room_id: str, seat_id: str) -> sa.Row[Any]:
    for seat in _members(connection, room_id):
        if seat.id == seat_id and seat.student is not None:
            return seat
    raise BadInput("That student is no longer in the room.")


def _change(connection: sa.Connection, seat: sa.Row[Any], **values: object) -> None:
    redraw(connection, teams.c.id == seat.team)
    connection.execute(seats.update().where(seats.c.id == seat.id).values(values))


def _unseat(connection: sa.Connection, seat: sa.Row[Any]) -> None:
    redraw(connection, teams.c.id == seat.team)
    connection.execute(plans.delete().where(plans.c.seat == seat.id, plans.c.round == seat.due))
    connection.execute(seats.delete().where(seats.c.id == seat.id))
    drop_if_empty(connection, seat.team)

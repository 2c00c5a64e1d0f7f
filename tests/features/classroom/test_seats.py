"""Joining, losing and correcting seats, and deleting a room."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.features.classroom import codes, pacing, seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.phones.student import find_student, sign_out, submit
from ceo_core.features.classroom.rooms import Setup, create_room, delete_room, find_room, list_rooms
from ceo_core.features.classroom.roster import CHAIRS, roster, student_ids
from ceo_core.store.database import database, metadata
from ceo_core.store.runs import add_run, list_runs
from tests.support.classes import briefing_of, close, finish, hand_in, open_room, shifted

pytestmark = pytest.mark.usefixtures("backend")


def test_students_who_join_at_once_fill_teams_in_order(depot):
    room, _ = open_room(depot, teams=True)
    typed = f" {room.code[:3].lower()}-{room.code[3:]}"
    with ThreadPoolExecutor(6) as pool:
        tokens = set(pool.map(lambda n: seats.join(typed, f"N{n}", f"id{n}"), range(11)))
    assert len(tokens) == 11
    assert [set(team.seats) for team in roster(room.id)] == [set(CHAIRS), set(CHAIRS), {"ceo"}]
    with pytest.raises(BadInput, match="Team 2 is full"):
        seats.join(room.code, "One more", "id", team=2)


def test_joining_is_refused_with_the_cause(depot, monkeypatch):
    room, _ = open_room(depot, 1, teams=True)
    for given, cause in [
        (("s0", "new"), "nickname is taken"),
        (("S\u200b0", "new"), "nickname is taken"),
        (("New", " SECRET-id-0"), "already has a seat"),
        (("New", "#secret -id-0"), "already has a seat"),
        (("\u202e\0 ", "new"), "nickname needs from 1 to 24"),
        (("New", "x" * 81), "student id needs from 1 to 80"),
        (("New", "new", 301), "from 1 to 300"),
    ]:
        with pytest.raises(BadInput, match=cause):
            seats.join(room.code, *given)
    pacing.lock_room(room.id)
    with pytest.raises(BadInput, match="locked"):
        seats.join(room.code, "New", "new")
    pacing.lock_room(room.id, False)
    monkeypatch.setattr(seats, "MOST_SEATS", 2)
    seats.join(room.code, "Zoë 陈", "new")
    with pytest.raises(BadInput, match="has 2 seats"):
        seats.join(room.code, "Third", "third")
    finish(room)
    with pytest.raises(BadInput, match="finished"):
        seats.join(room.code, "Third", "third")


def test_guessing_codes_is_throttled_by_address_and_for_a_minute(depot, monkeypatch):
    network = f"2001:db8:{secrets.token_hex(2)}:{secrets.token_hex(2)}"
    room, [token] = open_room(depot, 1)
    monkeypatch.setattr(codes.CODE_GUESSES, "most", 30)
    monkeypatch.setattr(codes.CODE_GUESSES, "_since", time.monotonic())
    for n in range(30):
        with pytest.raises(BadInput, match="No room"):
            find_room("0\0", f"{network}::{n}")
    with pytest.raises(BadInput, match="Too many"):
        find_room(room.code, f"{network}::ffff")
    assert find_room(room.code, "192.0.2.7").id == find_student(token).room.id
    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert find_room(room.code, f"{network}::1").id == room.id


def test_a_seat_given_back_moves_once_with_its_plan(depot, monkeypatch):
    room, [old] = open_room(depot, 1)
    close(room)
    student, briefing = find_student(old), briefing_of(old)
    hand_in(old)
    code = seats.give_back(room.id, student.seat.id)
    new = seats.take_back(room.code, code.lower())
    assert (find_student(old), find_student(new).seat.sent) == (None, {1})
    with pytest.raises(BadInput, match="no longer yours"):
        submit(student, briefing, shifted(briefing, 2))
    with pytest.raises(BadInput, match="wrong, used or out of date"):
        seats.take_back(room.code, code)
    sign_out(find_student(new))
    assert (find_student(new), len(student_ids(room.id))) == (None, 1)
    code, later = seats.give_back(room.id, student.seat.id), time.time() + 25 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(BadInput, match="wrong, used or out of date"):
        seats.take_back(room.code, code)


def test_rename_remove_and_end_a_rehearsal(depot):
    room, (kept, removed) = open_room(depot, 2)
    other, _ = open_room(depot)
    seats.add_bots(room.id, 2)
    seat = find_student(kept).seat.id
    with pytest.raises(BadInput, match="no longer in the room"):
        seats.remove(other.id, seat)
    seats.rename(room.id, seat, "Polite", "right-id")
    seats.remove(room.id, find_student(removed).seat.id)
    seats.remove_bots(room.id)
    assert [team.name(room) for team in roster(room.id)] == ["Polite"]
    assert (student_ids(room.id), find_student(removed)) == ({seat: "right-id"}, None)
    with database().connect() as connection:
        assert connection.scalar(sa.text("SELECT count(*) FROM runs")) == 1


def test_a_bad_setup_is_refused(depot):
    other_seed = ceo_core.play(depot, "hold", seed=1)
    for setup, more, cause in [
        ({"pace": "homework"}, {"deadline": time.time() - 1}, "deadline in the future"),
        ({"minutes": 0}, {}, "timer"),
        ({"title": "x" * 61}, {}, "1 to 60"),
        ({}, {"rival": other_seed}, "another scenario, seed"),
    ]:
        with pytest.raises(BadInput, match=cause):
            create_room(Setup(scenario=depot, **setup), **more)
    assert list_rooms() == []


def test_deleting_a_room_leaves_nothing_of_it_in_the_tables_or_their_files(
    depot, backend, home, request
):
    source = ceo_core.play(depot, "consensus")
    add_run(source)
    room, _ = open_room(depot, rival=source)
    student = f"gone-{room.id}"
    token = seats.join(room.code, "Someone", student)
    close(room)
    hand_in(token, words=f"I am {student}")

    def on_disk():
        folder = home
        if backend == "postgresql":
            cluster = request.getfixturevalue("postgres")
            cluster.execute("CHECKPOINT")
            folder = cluster.data / "base" / "5"
        return b"".join(path.read_bytes() for path in folder.iterdir() if path.is_file())

    before = on_disk()
    assert (student.encode() in before, token.encode() in before) == (True, False)
    delete_room(room.id)
    assert (student.encode() in on_disk(), find_student(token)) == (False, None)
    with database().connect() as connection:
        for name in ("rooms", "teams", "seats", "plans", "runs", "run_documents"):
            rows = connection.execute(metadata.tables[name].select()).all()
            assert len(rows) == name.startswith("run")
    assert [run.id for run in list_runs()] == [source.id]


# SQLite has one writer at a time, so there the plan cannot land in the middle of a join.
@pytest.mark.parametrize("backend", ["postgresql"], indirect=True)
def test_nobody_joins_a_team_whose_homework_ends_at_that_moment(depot):
    room, [ceo] = open_room(depot, 1, teams=True, pace="homework", deadline=time.time() + 3600)
    clerk.settle()
    for _ in range(depot.rounds - 1):
        hand_in(ceo)
        clerk.settle()
    yet_to_send = [ceo]

    @sa.event.listens_for(database(), "before_cursor_execute")
    def send_the_last_plan_first(_connection, _cursor, statement, *_):
        if statement.startswith("UPDATE teams") and yet_to_send:
            hand_in(yet_to_send.pop())

    with pytest.raises(BadInput, match="Team 1 has just finished"):
        seats.join(room.code, "Late", "late-1")
    assert list(find_student(ceo).team.seats) == ["ceo"]

"""A full disk, a lock or damage gives one sentence, and loses nothing that was acknowledged."""

import asyncio
import json
import os
import subprocess
import sys
import time

import httpx
import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware

import ceo_core
from ceo_core import Plan
from ceo_core.common.base import BadInput, StorageError
from ceo_core.engine import game
from ceo_core.engine.players.player import YOU, model_player
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.phones.visitors import seat_cookie
from ceo_core.features.classroom.rooms import list_rooms, load_room
from ceo_core.features.duel import match
from ceo_core.features.duel.stored import list_duels, load_duel
from ceo_core.features.lab.batches.batch import list_batches
from ceo_core.runs import actions, worker
from ceo_core.store.database import close_databases, database
from ceo_core.store.runs import add_run, list_runs, load_run
from pages.server import student_routes
from pages.server.storage_errors import StorageErrors
from tests.support.classes import open_room
from tests.support.commands import boardroom
from tests.support.model_server import ModelServer, small_move
from tests.support.screens import click, open_screen, words
from tests.support.storage import flip_a_byte, full_disk, locked
from tests.support.waiting import wait_for_draft

each_failure = pytest.mark.parametrize(
    ("failure", "said"), [(full_disk, "full"), (locked, "locked")]
)
on_posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a file's size.")


@pytest.fixture(autouse=True)
def short_wait_for_locks(monkeypatch):
    monkeypatch.setattr("ceo_core.store.database.LOCK_SECONDS", 0.1)


def command(*arguments):
    """The exit code, the output and the last message."""
    done = boardroom(*arguments)
    return done.returncode, done.stdout, last_message(done.stderr)


def last_message(stderr):
    """A batch adds a line on how to resume, which is the same whatever stopped it."""
    return stderr.removesuffix("To resume, run the same command.\n").strip().rpartition("\n")[2]


@pytest.fixture(scope="module")
def finished(depot):
    return ceo_core.play(depot, "hold")


@pytest.fixture
def bench(depot_path):
    return ["bench", "--scenario", depot_path, "--no-baselines", "--json"]


def is_one_sentence(message, said):
    return said in message and message.endswith(".") and ". " not in message


@each_failure
def test_commands_that_write(bench, finished, depot_path, tmp_path, failure, said):
    add_run(finished)
    file = tmp_path / "run.json"
    assert command("export", finished.id, "--out", file)[0] == 0
    file.write_text(file.read_text().replace(finished.id, finished.id[::-1]))
    writers = [["run", depot_path, "--ceo", "hold"], ["import", file], [*bench, "--ceo", "hold"]]
    with failure():
        for arguments in writers:
            code, out, message = command(*arguments)
            assert (code, out, is_one_sentence(message, said)) == (2, "", True), message
        assert load_run(finished.id) == finished
    assert [command(*arguments)[0] for arguments in writers] == [0, 0, 0]


def test_a_lock_refuses_a_plan_and_keeps_the_earlier_ones(backend, depot):
    run = actions.launch(game.start(depot, YOU))
    run = actions.submit(run.id, 1, Plan({}))
    with locked(), pytest.raises(StorageError, match="locked"):
        actions.submit(run.id, 2, Plan({}))
    assert load_run(run.id) == run
    assert len(actions.submit(run.id, 2, Plan({})).rounds) == 2


def test_a_lost_connection_to_postgresql_is_made_again(backend, finished, request):
    add_run(finished)
    if backend == "postgresql":
        others = "pid <> pg_backend_pid() AND backend_type = 'client backend'"
        ending = f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}"
        with database().connect() as connection:
            request.getfixturevalue("postgres").execute(ending)
            with pytest.raises(StorageError, match="cannot be used now"):
                connection.exec_driver_sql("SELECT 1")
        list_runs()
        request.getfixturevalue("postgres").execute(ending)
    assert load_run(finished.id) == finished


@each_failure
def test_a_page_that_writes(failure, said):
    screen = open_screen("home")
    with failure():
        page = words(click(screen, "Watch a scripted CEO"))
    assert (said in page, "Sorry" in page, list_runs()) == (True, False, [])


def test_the_app_keeps_a_paid_reply_until_it_can_store_it(depot):
    with ModelServer() as server:
        server.hold()
        run = actions.launch(game.start(depot, model_player(server.model())))
        server.wait_for_requests(1, timeout=120)
        with locked():
            server.release()
            deadline = time.monotonic() + 60
            while not worker.activity(run).problem:
                assert time.monotonic() < deadline
                time.sleep(0.02)
            assert "locked" in words(open_screen("boardroom", run=run.id))
        assert (wait_for_draft(run.id).pause, len(server.requests)) == (None, 1)


def test_a_batch_stops_for_a_lock_and_pays_for_no_call_twice(bench):
    lock = locked()

    def reply(request):
        if len(server.requests) == 2:
            lock.__enter__()
        return small_move(request)

    with ModelServer() as server:
        server.reply = reply
        arguments = [*bench, "--ceo", "openai/test-model", "--api-base", server.url]
        code, _, message = command(*arguments)
        lock.__exit__(None, None, None)
        assert (code, is_one_sentence(message, "locked"), len(server.requests)) == (2, True, 2)
        with database().begin() as connection:
            connection.exec_driver_sql("UPDATE batches SET held_until = 0")
        assert (command(*arguments)[0], len(server.requests)) == (0, 4)


@on_posix
def test_a_batch_whose_files_cannot_grow_exits_cleanly_and_resumes(bench):
    database()
    close_databases()
    limit = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (250_000,) * 2)"
    arguments = [*map(str, bench), "--ceo", "hold", "--seeds", "5"]
    program = [sys.executable, "-B", "-c", f"from ceo_core.cli import main; {limit}; main()"]
    done = subprocess.run([*program, *arguments], capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False), done.stderr
    assert is_one_sentence(last_message(done.stderr), "full")
    with database().begin() as connection:
        connection.exec_driver_sql("UPDATE batches SET held_until = 0")
    assert json.loads(command(*arguments)[1])["batch"]["done"] == 5


@on_posix
def test_output_to_a_file_that_cannot_grow(tmp_path):
    limit = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (100,) * 2)"
    program = [sys.executable, "-B", "-c", f"from ceo_core.cli import main; {limit}; main()"]
    with (tmp_path / "out.json").open("w") as out:
        arguments = [*program, "scenarios", "--json"]
        done = subprocess.run(arguments, stdout=out, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "The output cannot be used: File too large.\n")


@pytest.mark.parametrize("start", [0, 100, 4096])
def test_a_damaged_file(finished, home, tmp_path, start):
    add_run(finished)
    close_databases()
    file = home / "boardroom.db"
    damaged = file.read_bytes()[:start].ljust(file.stat().st_size, b"\xa5")
    file.write_bytes(damaged)
    for arguments in (
        ["resume", finished.id],
        ["export", finished.id, "--out", tmp_path / "a.json"],
    ):
        code, _, message = command(*arguments)
        assert (code, is_one_sentence(message, f"{file} is damaged")) == (2, True), message
    for page in ("home", "runs", "lab"):
        assert "is damaged" in words(open_screen(page))
    close_databases()
    assert file.read_bytes() == damaged


def test_a_flipped_byte_in_the_list_of_tables(home):
    database()
    close_databases()
    file = home / "boardroom.db"
    file.write_bytes(file.read_bytes().replace(b"CREATE TABLE", b"CREATE \xabABLE"))
    with pytest.raises(StorageError, match="is damaged"):
        list_runs()


def test_one_damaged_run_leaves_the_lists_and_the_other_runs(finished, tmp_path):
    hurt, other = finished, finished.model_copy(update={"id": "other"})
    for run in (hurt, other):
        add_run(run)
    flip_a_byte("run_documents", "document", f"run = '{hurt.id}'")
    flip_a_byte("runs", "summary", "id = 'other'")
    sentence = f"Run {hurt.id} is damaged in the database, and cannot be read."
    assert command("export", hurt.id, "--out", tmp_path / "a.json") == (2, "", sentence)
    assert command("resume", hurt.id) == (2, "", sentence)
    assert {run.id for run in list_runs()} == {hurt.id, "other"}
    assert load_run("other") == other
    assert sentence in words(open_screen("boardroom", run=hurt.id))
    flip_a_byte("runs", "summary", f"id = '{hurt.id}'")
    assert [run.id for run in list_runs()] == ["other"]


def test_a_batch_plays_a_damaged_result_again(bench):
    arguments = [*bench, "--ceo", "hold", "--seeds", 2]
    whole = command(*arguments)[1]
    flip_a_byte("results", "result")
    assert len(ceo_core.load_results()) == 1
    assert command(*arguments)[1] == whole
    flip_a_byte("batches", "progress")
    assert list_batches() == []
    assert command(*arguments)[0] == 0


def test_one_damaged_room_leaves_the_others(depot):
    hurt, other = (open_room(depot)[0] for _ in "ab")
    flip_a_byte("rooms", "setup", f"id = '{hurt.id}'")
    assert list_rooms() == [other]
    with pytest.raises(BadInput, match="damaged"):
        load_room(hurt.id)


def test_one_damaged_duel_leaves_the_others(depot):
    hurt, other = (match.start(depot, [game.find_player("hold")], "Ada").duel for _ in "ab")
    flip_a_byte("duels", "document", f"id = '{hurt.id}'")
    assert [duel.id for duel in list_duels()] == [other.id]
    with pytest.raises(BadInput, match="damaged"):
        load_duel(hurt.id)


def test_the_clerk_logs_one_line_for_a_damaged_database(home, caplog):
    (home / "boardroom.db").write_bytes(b"\xa5" * 4096)
    deadline = time.monotonic() + 60
    with clerk.on_duty():
        while not caplog.records:
            assert time.monotonic() < deadline
            time.sleep(0.02)
    assert ("is damaged" in caplog.text, "Traceback" in caplog.text) == (True, False)


def test_a_route_answers_with_the_sentence(home, depot):
    room, [token] = open_room(depot, 1)
    close_databases()
    (home / "boardroom.db").write_bytes(b"\xa5" * 4096)
    app = Starlette(routes=student_routes.ROUTES, middleware=[Middleware(StorageErrors)])

    async def ask():
        seat = {seat_cookie(room.code): token}
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), cookies=seat) as client:
            return await client.get(f"http://127.0.0.1/class/review?room={room.code}")

    answer = asyncio.run(ask())
    assert (answer.status_code, is_one_sentence(answer.text, "is damaged")) == (503, True)

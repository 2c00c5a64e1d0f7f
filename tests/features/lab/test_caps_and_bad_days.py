"""Every request counts towards a batch's caps, and a batch on a bad day stops and resumes."""

import itertools
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from ceo_core.cli import app
from ceo_core.common.base import StorageError
from ceo_core.engine.players.player import model_player
from ceo_core.features.lab.batches.batch import list_batches, open_batch
from ceo_core.features.lab.batches.driver import LabDriver
from ceo_core.features.lab.batches.forecast import forecast
from ceo_core.features.lab.planning.design import design_batch
from ceo_core.llm.call import Message, Request
from ceo_core.runs.batches.batch import Progress, load_batch
from ceo_core.runs.batches.limiter import CallLimiter, CallLimits
from ceo_core.store import database as storage
from tests.support.model_server import Reply, small_move
from tests.support.waiting import wait_until


@pytest.fixture
def design(server, depot):
    ceo = model_player(server.model("openai/gpt-4o-mini"))
    return design_batch([ceo], [depot], baselines=False, repeats=2)


@pytest.fixture
def bench(server, depot_path):
    model = ["--ceo", "openai/test-model", "--api-base", server.url, "--no-baselines"]
    command = ["bench", *model, "--scenario", str(depot_path), "--json"]
    return lambda *flags: CliRunner().invoke(app, [*command, *flags], catch_exceptions=False)


def play(design, **limits):
    return LabDriver(open_batch(design).id, CallLimits(**limits)).drive().progress


@pytest.mark.parametrize("fault", [Reply(hang=True), Reply(status=500), Reply(status=401)])
def test_failed_requests_count_towards_the_cap_on_calls_across_resumes(server, design, fault):
    server.reply = fault
    for _ in range(2):
        progress = play(design, max_calls=2, timeout=1)
        assert (progress.state, progress.spend.calls, len(server.requests)) == ("capped", 0, 2)
    assert "2 unanswered requests" in str(progress)
    server.reply = small_move
    assert (play(design, max_calls=5).spend.calls, len(server.requests)) == (3, 5)
    assert (play(design, max_calls=10).state, len(server.requests)) == ("finished", 10)


def test_a_request_without_a_refused_setting_counts_too(server, design):
    server.refuses = ["response_format"]
    play(design, max_calls=1)
    assert len(server.requests) == 1


def test_failed_requests_count_at_their_estimate_towards_the_spending_cap(server, design):
    server.reply, a_call = Reply(status=500), forecast(design).cost / 8
    first = play(design, max_spend=3 * a_call)
    sent = len(server.requests)
    assert (first.state, first.spend.dollars, 2 <= sent <= 4) == ("capped", 0, True)
    server.reply = small_move
    assert (play(design, max_spend=3 * a_call).state, len(server.requests)) == ("capped", sent)


def test_a_request_is_stored_before_it_is_sent(server, design):
    batch, stored = open_batch(design), []

    def note(request):
        stored.append(load_batch(batch.id).progress.spend.requests)
        return small_move(request)

    server.reply = note
    play(design, concurrency=1)
    assert stored == list(range(1, 9))


def test_a_change_of_the_model_that_answers_is_reported_across_resumes(server, bench):
    def answer_as(name):
        def reply(request):
            message = {"role": "assistant", "content": small_move(request)}
            choice = {"index": 0, "message": message, "finish_reason": "stop"}
            return Reply(raw=json.dumps({"id": "x", "model": name, "choices": [choice]}))

        return reply

    server.reply = answer_as("test-2030-01")
    assert json.loads(bench("--max-calls", "2").stdout)["batch"]["warnings"] == []
    server.reply = answer_as("test-2030-06")
    result = bench()
    [warning] = json.loads(result.stdout)["batch"]["warnings"]
    assert "test-2030-01 and test-2030-06" in warning in result.stderr


@pytest.fixture(params=["locked", "full"])
def bad_day(request, home, server, monkeypatch):
    """The database fails during the third call. Gives the word for it, and a way to end it."""
    monkeypatch.setattr(storage, "LOCK_SECONDS", 1)
    storage.close_databases()
    numbers, full = itertools.count(1), []

    @sa.event.listens_for(storage.database(), "checkout")
    def limit_size(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {1 if full else 10**6}")

    def reply(received):
        if next(numbers) != 3:
            return small_move(received)
        other.execute("BEGIN IMMEDIATE") if request.param == "locked" else full.append(True)
        # Too long for the space that is left in the file.
        return small_move(received) + " " + " ".join(map(str, range(9_000)))

    def end():
        other.rollback()
        full.clear()

    server.reply = reply
    with closing(sqlite3.connect(home / "boardroom.db", check_same_thread=False)) as other:
        yield request.param, end


def test_a_failed_database_stops_the_command_with_one_sentence(server, bench, bad_day, caplog):
    word, end = bad_day
    with pytest.raises(StorageError, match=f"^[^.]*{word}[^.]*.\nTo resume"):
        bench()
    assert len(server.requests) == 3
    assert not any(record.exc_info for record in caplog.records)
    end()
    with storage.database().begin() as connection:
        connection.execute(sa.text("UPDATE batches SET held_until = 0"))
    batch = json.loads(bench().stdout)["batch"]
    assert (batch["state"], batch["spend"]["calls"], len(server.requests)) == ("finished", 4, 4)


def test_a_batch_in_the_background_says_why_it_stopped_once_it_can(server, design, bad_day, caplog):
    word, end = bad_day
    LabDriver(open_batch(design).id, CallLimits(concurrency=1)).launch()
    wait_until(lambda: word in caplog.text)
    end()
    wait_until(lambda: list_batches()[0].progress.state == "failed")
    assert word in list_batches()[0].progress.note
    assert (play(design).state, len(server.requests)) == ("finished", 8)


def test_a_resume_has_the_key_that_was_given_at_the_start(server, design):
    server.key = "sk-typed-0123456789"
    play(design, max_calls=1, keys={f"openai/gpt-4o-mini at {server.url}": server.key})
    assert play(design).state == "finished"
    fresh = LabDriver(open_batch(design, fresh=True).id, CallLimits()).drive()
    assert "API key" in fresh.progress.note


@pytest.mark.parametrize(("longest_first", "order"), [(False, "213"), (True, "231")])
def test_at_the_end_the_longest_job_has_the_next_call(server, longest_first, order):
    limiter = CallLimiter(CallLimits(concurrency=1), Progress(total=3), lambda: None)
    limiter.longest_first = longest_first
    server.hold()
    with ThreadPoolExecutor(3) as pool:
        for asked, left in enumerate("213", start=1):
            request = Request(model=server.model(), messages=[Message(role="user", content=left)])
            pool.submit(limiter.ask, request, int(left))
            wait_until(lambda asked=asked: len(limiter._out + limiter._in_line) == asked)
        server.release()
    assert "".join(request.prompt for request in server.requests) == order


def test_a_cap_that_will_come_first_leaves_runs_finished(server, design):
    longer = design_batch(design.ceos, design.scenarios, baselines=False, repeats=8)
    assert play(longer, concurrency=2, max_calls=20).done >= 2

"""`boardroom bench`, as a user's script would call it."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections import Counter

import pytest
import yaml
from typer.testing import CliRunner

from ceo_core.cli import app
from ceo_core.common.base import BadInput
from ceo_core.features.lab.batches import batch_store
from ceo_core.features.lab.batches.batch import list_batches
from ceo_core.library.catalog import shipped
from ceo_core.store.calls import paid_calls
from tests.support.commands import boardroom
from tests.support.model_server import Reply, small_move


def start(*arguments):
    command = [sys.executable, "-m", "ceo_core", "bench", *map(str, arguments)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, text=True, **pipes)


def bench(*arguments):
    return CliRunner().invoke(app, ["bench", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def model(server, depot_path):
    return ["--ceo", "openai/test-model", "--api-base", server.url, "--scenario", depot_path]


def test_reference_against_hold_passes(depot_path, tmp_path):
    scenarios = []
    for number in range(6):
        copy = yaml.safe_load(depot_path.read_text()) | {"id": f"depot-{number}"}
        (path := tmp_path / f"{number}.yaml").write_text(yaml.safe_dump(copy))
        scenarios += ["--scenario", path]
    command = ["--ceo", "hold", "--ceo", "reference", "--no-baselines", *scenarios]
    found = json.loads(bench(*command, "--json", "--csv", tmp_path / "runs.csv").stdout)
    assert found["batch"]["state"] == "finished"
    assert [(e["unranked"], e["rank"]) for e in found["leaderboard"]] == [
        ("control", None),
        ("", 1),
    ]
    [comparison] = found["comparisons"]
    assert (comparison["verdict"], comparison["leader"]) == ("pass", "reference (control)")
    assert len((tmp_path / "runs.csv").read_text().splitlines()) == 13
    assert "Pass: reference (control) against hold (scripted): ahead" in bench(*command).stdout
    assert len(list_batches()) == 1


def test_a_batch_that_is_killed_on_a_failing_server_equals_an_undisturbed_one(server, model):
    command = [*model, "--seeds", 3, "--repeats", 2, "--concurrency", 3, "--no-baselines", "--json"]
    undisturbed = json.loads(bench(*command).stdout)
    expected = Counter(request.prompt for request in server.requests)
    faults = [Reply(status=429, retry_after=0), Reply(status=500), Reply(hang=True)]
    answered, arrived, lock, midway = Counter(), [], threading.Lock(), threading.Event()

    def flaky(request):
        with lock:
            arrived.append(request)
            if len(arrived) % 5 == 0:
                return faults[len(arrived) // 5 % 3]
            answered[request.prompt] += 1
            if answered.total() == 14:
                midway.set()
        return small_move(request)

    server.reply = flaky
    with start(*command, "--fresh", "--timeout", 3) as process:
        reached = midway.wait(120)
        process.kill()
    assert reached
    batch = list_batches()[0]
    kept = 4 * len(batch_store.stored_results([batch.id]))
    kept += sum(len(paid_calls(run)) for run in batch_store.unfinished_runs(batch.id))
    paid = answered.total()
    # Only a reply that was on its way at the moment of the kill can be lost.
    assert paid - 3 <= kept < 24

    resumed = json.loads(bench(*command, "--timeout", 4).stdout)
    assert (resumed["batch"]["id"], resumed["batch"]["spend"]["calls"]) == (batch.id, 24)
    assert resumed | {"batch": None} == undisturbed | {"batch": None}
    assert (answered.total() - paid, set(answered)) == (24 - kept, set(expected))


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process there.")
def test_ctrl_c_keeps_the_calls_under_way(server, model):
    command = [*model, "--repeats", 2, "--no-baselines"]
    server.hold()
    with start(*command) as process:
        try:
            server.wait_for_requests(2, timeout=120)
            process.send_signal(signal.SIGINT)
            assert any("Stopping" in line for line in process.stderr)
            server.release()
            assert (process.wait(60), len(server.requests)) == (130, 2)
        finally:
            process.kill()
    assert "6 model calls" in bench(*command).stderr
    assert len(server.requests) == 8


def test_the_estimate_asks_and_stores_nothing(server, model):
    found = json.loads(bench(*model, "--repeats", 3, "--incentives", "--estimate", "--json").stdout)
    assert (found["runs"], found["calls"], found["cost"]) == (12 + 3, 48, None)
    assert (server.requests, list_batches()) == ([], [])


def test_a_providers_failure_exits_1_with_one_json_document(server, model):
    server.reply = Reply(status=401)
    done = boardroom("bench", *model, "--no-baselines", "--json")
    assert (done.returncode, json.loads(done.stdout)["batch"]["state"]) == (1, "failed")
    assert "API key" in done.stderr
    assert "run the same command" in done.stderr


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--concurrency", 0], "concurrency must be"),
        (["--max-spend", "nan"], "A cap must be"),
        (["--timeout", 0], "timeout is wrong"),
        (["--temperature", 9], "temperature is wrong"),
        (["--scenario", "nope"], "no scenario 'nope'"),
        (["--csv", "no/such/folder.csv"], "folder that exists"),
    ],
)
def test_bad_input_is_refused_before_anything_is_stored(model, flags, said):
    with pytest.raises(BadInput, match=said):
        bench(*model, *flags)
    assert list_batches() == []


def test_a_batch_says_what_it_can_detect_before_any_call(server):
    two = ["--ceo", "openai/a", "--ceo", "openai/b", "--api-base", server.url]
    six = [word for scenario in shipped()[:6] for word in ("--scenario", scenario.id)]
    said = boardroom("bench", *two, *six, "--estimate").stdout
    assert ("about 28 points" in said, "standard deviation of 15" in said) == (True, True)
    assert "only tie" not in said
    three = ["bench", *two, "--ceo", "openai/c", *six, "--no-baselines", "--json"]
    assert json.loads(boardroom(*three, "--estimate").stdout)["power"]["detectable"] is None
    assert "Warning: This batch can only tie" in boardroom(*three, "--max-calls", 0).stderr
    assert server.requests == []

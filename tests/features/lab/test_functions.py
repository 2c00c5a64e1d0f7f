"""A researcher's own function as a CEO in a batch."""

import json
import sys
import threading
from functools import partial
from importlib import import_module

import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.features.lab.batches.batch import list_batches
from ceo_core.features.lab.batches.driver import LabDriver
from ceo_core.features.lab.functions.fingerprint import fingerprint
from ceo_core.runs.batches.limiter import CallLimits
from ceo_core.store.runs import load_run
from tests.support.commands import boardroom

AGENT = """
import os
import notebook

def decide(briefing):
    print("thinking aloud")
    notebook.seen.append(briefing.round)
    if os.environ.get("OUTAGE_KEY") and briefing.bets:
        raise ConnectionError("refused " + os.environ["OUTAGE_KEY"])
    return {"allocation": briefing.allocation, "rationale": f"call {len(notebook.seen)}"}
"""
calls = []


@pytest.fixture
def agent(tmp_path):
    (tmp_path / "notebook.py").write_text("seen = []")
    (tmp_path / "agent.py").write_text(AGENT)
    return tmp_path / "agent.py"


def rationales(batch):
    runs = map(load_run, ceo_core.load_results(batch).run)
    return [[played.rationale for played in run.rounds] for run in runs]


def test_a_function_that_raises_loses_nothing_and_edited_code_is_played_again(
    agent, depot_path, monkeypatch
):
    command = ["bench", "--ceo", f"{agent}:decide", "--ceo", "hold", "--no-baselines", "--json"]
    command += ["--scenario", depot_path, "--scenario", depot_path.with_name("ferry.yaml")]
    monkeypatch.setenv("OUTAGE_KEY", "a-long-secret")
    failed = boardroom(*command)
    assert (failed.returncode, json.loads(failed.stdout)["batch"]["done"]) == (1, 3)
    assert "decide failed in round 1 of ferry, seed 0. It raised ConnectionError" in failed.stderr
    assert f"{agent}, line 9: refused [key hidden]." in failed.stderr
    [batch] = list_batches()
    with pytest.raises(BadInput, match="a page loads no code"):
        LabDriver(batch.id, CallLimits())

    monkeypatch.delenv("OUTAGE_KEY")
    resumed = boardroom(*command)
    assert "1 run to play" in resumed.stderr
    assert json.loads(resumed.stdout)["batch"]["id"] == batch.id
    assert sum(run[:2] == ["call 1", "call 2"] for run in rationales(batch.id)) == 2

    agent.with_name("notebook.py").write_text("seen = [0]")
    ahead = json.loads(boardroom(*command, "--estimate").stdout)
    assert (ahead["runs"], ahead["reused"]) == (2, 2)


def test_globals_closures_and_objects_start_each_run_as_they_were_given(depot):
    enclosed = []

    class Agent:
        def __init__(self):
            self.own = []

        def __call__(self, briefing):
            for memory in (calls, enclosed, self.own):
                memory.append(briefing.round)
            if "could not be used" not in briefing.text and briefing.round == 1:
                return None
            return ceo_core.Plan(briefing.allocation, str(len(calls + enclosed + self.own)))

    batch = ceo_core.bench([Agent()], [depot], repeats=2, baselines=False)
    assert rationales(batch) == [["6", "9", "12", "15"]] * 2
    assert ceo_core.load_results(batch)[["ceo", "repaired"]].values.tolist() == [["Agent", 1]] * 2
    assert ceo_core.bench([Agent()], [depot], repeats=2, baselines=False) == batch


def test_a_function_beside_a_client_is_imported_again_or_refused(agent, depot, monkeypatch):
    held = AGENT.replace('print("thinking aloud")', "client.acquire(), client.release()")
    agent.write_text(f"{held}\nimport threading\nclient = threading.Lock()")
    monkeypatch.syspath_prepend(agent.parent)
    decide = import_module("agent").decide
    try:
        assert rationales(ceo_core.bench([decide], [depot], baselines=False))[0][0] == "call 1"
    finally:
        del sys.modules["agent"], sys.modules["notebook"]
    lock = threading.Lock()
    with pytest.raises(ValueError, match="Make that object inside the function"):
        ceo_core.bench([lambda briefing: lock], [depot])


@pytest.mark.parametrize(
    ("code", "name", "cause"),
    [
        (AGENT, "agent.py", "as in agent.py:decide"),
        (AGENT, "absent.py:decide", "There is no file"),
        (AGENT, "agent.py:decid", "Did you mean 'decide'"),
        ("def decide(:", "agent.py:decide", "SyntaxError.*line 1"),
        ("import os; os._exit(7)", "agent.py:decide", "ended with code 7"),
    ],
)
def test_a_function_that_cannot_be_loaded_starts_nothing(agent, code, name, cause):
    agent.write_text(code)
    with pytest.raises(ValueError, match=cause):
        ceo_core.bench([str(agent.parent / name)])
    assert list_batches() == []


def test_a_digest_follows_code_and_values_but_not_layout():
    def made(source):
        names = {}
        exec(source, names)
        return fingerprint(partial(names["f"], names.get("given")))

    source = "N = {'a', 'b'}\ndef g(): return N, 1\ndef f(x=2): return g()\ngiven = 3"
    assert made(source) == made(f"# A comment\n\nunused = 0\n{source}")
    changed = [source.replace(old, "9") for old in ("'a'", "1", "2", "3")]
    assert len({made(each) for each in (source, *changed)}) == 5

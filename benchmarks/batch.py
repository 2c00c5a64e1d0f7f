"""A batch's wall time and memory against a slow loopback server, with Inspect beside it.

python -m benchmarks.batch [--calls 1000] [--latency 4] [--concurrency 32] [--risks] [--no-inspect]

Each contender is a process of its own, timed from its start to its exit.
"""

import argparse
import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ceo_core.library.catalog import shipped
from tests.support.model_server import ModelServer, Received, small_move

MOST_OVERHEAD = 1.10
MOST_MEGABYTES = 800

_INSPECT = """
import sys
from inspect_ai import eval
from ceo_core.features.lab.inspect_task import boardroom

url, seeds, slots, ids = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4:]
[log] = eval(boardroom(scenarios=ids, seeds=seeds), "openai-api/local/test-model",
             model_base_url=url, max_connections=slots, max_samples=2 * slots, display="none")
sys.exit(log.status != "success" and str(log.error))
"""


def measure(name: str, arguments: list[object], server: ModelServer, concurrency: int) -> bool:
    """Run one contender, print its figures, and say whether it met the targets."""
    server.requests.clear()
    server.most_at_once, arrivals = 0, []

    def reply(request: Received) -> str:
        arrivals.append(time.perf_counter())
        return small_move(request)

    server.reply = reply
    with tempfile.TemporaryDirectory() as folder:
        # None of the user's keys, data or settings.
        kept = {"PATH": os.environ["PATH"], "PYTHONPATH": str(Path(__file__).resolve().parents[1])}
        scratch = {"HOME": folder, "BOARDROOM_HOME": folder, "LOCAL_API_KEY": "none"}
        command = [sys.executable, *map(str, arguments)]
        started = time.perf_counter()
        child = subprocess.Popen(command, cwd=folder, env=kept | scratch, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
    if status:
        sys.exit(f"{name} failed.")
    calls = len(server.requests)
    ideal = calls * server.latency / concurrency
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{name}: {calls} calls, at most {server.most_at_once} at once, in {seconds:.1f} s, "
        f"{seconds / ideal:.2f} times the ideal {ideal:.1f} s; "
        f"first call after {arrivals[0] - started:.1f} s; "
        f"exit {started + seconds - arrivals[-1] - server.latency:.1f} s after the last reply; "
        f"CPU {usage.ru_utime + usage.ru_stime:.0f} s; peak memory {megabytes:.0f} MB; "
        f"load average {os.getloadavg()[0]:.1f}"
    )
    return seconds <= MOST_OVERHEAD * ideal and megabytes < MOST_MEGABYTES


def main() -> None:
    """Exit 1 if `boardroom bench` misses a target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=1000, help="rounded up to whole seeds")
    parser.add_argument("--latency", type=float, default=4)
    parser.add_argument("--concurrency", type=int, default=32)
    parser.add_argument("--risks", action="store_true", help="only the cases with risks")
    parser.add_argument("--no-inspect", action="store_true")
    given = parser.parse_args()
    cases = [case for case in shipped() if case.risks or not given.risks]
    ids = [case.id for case in cases]
    # Seeds rather than repeats, so that every run has a world of its own to be solved.
    seeds = math.ceil(given.calls / sum(case.rounds for case in cases))
    with ModelServer(latency=given.latency) as server:
        bench: list[object] = ["-m", "ceo_core", "bench", "--ceo", "openai/test-model", "--json"]
        bench += ["--api-base", server.url, "--seeds", seeds, "--concurrency", given.concurrency]
        bench += [f"--scenario={id}" for id in ids]
        met = measure("boardroom bench", [*bench, "--no-baselines"], server, given.concurrency)
        if not given.no_inspect:
            inspect = ["-c", _INSPECT, server.url, seeds, given.concurrency, *ids]
            measure("Inspect", inspect, server, given.concurrency)
    print(f"Targets ({MOST_OVERHEAD:.2f} times, {MOST_MEGABYTES} MB): {'met' if met else 'missed'}")
    sys.exit(not met)


if __name__ == "__main__":
    main()

"""Whole classes of solo students on one app process, over its real websocket on loopback.

python -m benchmarks.classroom [--students 300] [--classes 3] [--think 15]

Every student plays a different plan, so no work is shared after the first round. All hand in
within five seconds, and the teacher closes the round the moment that the last is acknowledged.
On a case with studies, about half buy one while they read, and bets are taken at random.
A console and a projector stay open throughout. The students run in this process, on the same
machine as the server, and no browser's drawing time is counted.
"""

import argparse
import asyncio
import os
import random
import secrets
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import psutil
from aiohttp import ClientSession

from ceo_core.engine.vocabulary import Allocation
from ceo_core.features.classroom.rooms import Room, Setup, create_room
from ceo_core.features.classroom.roster import roster
from ceo_core.features.classroom.tuning import allow_many_connections
from ceo_core.library.catalog import find_scenario
from ceo_core.store.runs import load_run
from tests.support.app_server import AppServer
from tests.support.socket_tab import Tab, client, host_headers

BURST = 5


@dataclass
class Figures:
    """One class's measurements, in seconds and megabytes. The lists have one item a round."""

    acknowledged: list[float] = field(default_factory=list)
    finding: list[float] = field(default_factory=list)
    next_round: list[float] = field(default_factory=list)
    taking_cpu: list[float] = field(default_factory=list)
    closing_cpu: list[float] = field(default_factory=list)
    debrief: float = 0
    lost: int = 0
    peak: float = 0
    after: float = 0


def p95(values: Sequence[float]) -> float:
    return sorted(values)[int(0.95 * (len(values) - 1) + 0.5)]


def megabytes(server: AppServer) -> float:
    return float(psutil.Process(server.process.pid).memory_info().rss / 2**20)


@contextmanager
def cpu_seconds(server: AppServer, into: list[float]) -> Iterator[None]:
    """The server's processor time. Unlike the clock's, it says something on a busy machine."""
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    yield
    into.append(sum(process.cpu_times()[:2]) - before)


async def join(http: ClientSession, url: str, room: Room, number: int) -> Tab:
    await asyncio.sleep(number * 0.06)
    tab: Tab = await Tab(http, url, "join", f"room={room.code}").open()
    await tab.sees(room.code)
    await tab.press("Join", **{"Nickname": f"S{number}", "Student id": f"id-{number}"})
    await tab.sees("You are in.")
    tab.follow_status()
    return tab


def own_plan(tab: Tab, room: Room, dice: random.Random) -> Allocation:
    data = tab.data("plan_editor")
    start = dice.choice(data["starts"])["allocation"]
    wanted = {r: {u: x + dice.uniform(-4, 4) for u, x in held.items()} for r, held in start.items()}
    return room.setup.scenario.limits.nearest_whole(data["now"], wanted)


async def buy_study(tab: Tab, round: int, dice: random.Random, due: float) -> float:
    data = tab.data("plan_editor")
    await asyncio.sleep(due - time.monotonic())
    study = dice.choice(data["studies"])["id"]
    await tab.trigger("plan_editor", "plan", {"allocation": data["now"], "study": study})
    await tab.sees(f"Bought in round {round}.")
    return time.monotonic() - due


async def hand_in(tab: Tab, round: int, plan: Allocation, dice: random.Random, due: float) -> float:
    data = tab.data("plan_editor")
    bets = dice.choice([[], *([bet["id"]] for bet in data["bets"])])
    sent = {"allocation": plan, "rationale": "My reasons.", "bets": bets, "bought": data["bought"]}
    await asyncio.sleep(due - time.monotonic())
    await tab.trigger("plan_editor", "plan", sent)
    await tab.sees(f"Your plan for round {round} is in.")
    # From when the tap was due, so that a slow client cannot flatter the server.
    return time.monotonic() - due


async def seconds_until(tab: Tab, words: str, since: float) -> float:
    await tab.sees(words)
    return time.monotonic() - since


async def teach(server: AppServer, key: str, options: argparse.Namespace) -> Figures:
    room = create_room(Setup(scenario=find_scenario(options.scenario), minutes=None))
    figures, dice = Figures(), random.Random(room.id)
    plans: list[list[Allocation]] = []
    async with client() as http:
        headers = await host_headers(http, server.url, key)
        console = await Tab(http, server.url, "console", f"room={room.id}", headers).open()
        wall = await Tab(http, server.url, "projector", f"room={room.id}", headers).open()
        await console.sees("The lobby")
        joining = (join(http, server.url, room, n) for n in range(options.students))
        tabs = await asyncio.gather(*joining)

        closing = "Start round 1"
        for round in range(1, room.rounds + 1):
            closed = time.monotonic()
            with cpu_seconds(server, figures.closing_cpu):
                await console.press(closing)
                shown = (seconds_until(t, f"Round {round} of {room.rounds}", closed) for t in tabs)
                figures.next_round.append(p95(await asyncio.gather(*shown)))
            plans.append([own_plan(tab, room, dice) for tab in tabs])
            opened = time.monotonic()
            purchases = (
                buy_study(tab, round, dice, opened + dice.uniform(0, options.think))
                for tab in tabs
                if tab.data("plan_editor")["studies"] and dice.random() < 0.5
            )
            if waits := await asyncio.gather(*purchases):
                figures.finding.append(p95(waits))
            await asyncio.sleep(opened + options.think - time.monotonic())
            start = time.monotonic()
            taps = (
                hand_in(tab, round, plan, dice, start + dice.uniform(0, BURST))
                for tab, plan in zip(tabs, plans[-1], strict=True)
            )
            with cpu_seconds(server, figures.taking_cpu):
                figures.acknowledged.append(p95(await asyncio.gather(*taps)))
            figures.peak = max(figures.peak, megabytes(server))
            closing = f"Close round {round}"
            # Until the console has counted every plan, closing the round asks first.
            await console.sees(f"{len(tabs)} of {len(tabs)} have decided")

        closed = time.monotonic()
        with cpu_seconds(server, figures.closing_cpu):
            await console.press(closing)
            figures.debrief = await seconds_until(wall, "So what happened?", closed)
        await console.sees("The debrief is ready")
        await console.press("Release them")
        await asyncio.gather(*(tab.sees("Save my review") for tab in tabs))
        figures.peak = max(figures.peak, megabytes(server))
        await asyncio.gather(*(tab.close() for tab in (*tabs, console, wall)))

    for team in roster(room.id):
        number = int(team.seats["ceo"].nickname[1:])
        played = load_run(team.run).allocations
        figures.lost += sum(sent[number] != kept for sent, kept in zip(plans, played, strict=True))
    await asyncio.sleep(3)
    figures.after = megabytes(server)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--classes", type=int, default=3)
    parser.add_argument("--think", type=float, default=15, help="seconds of reading, each round")
    parser.add_argument("--scenario", default="tidewater")
    options, key = parser.parse_args(), secrets.token_urlsafe()
    allow_many_connections()

    def each(seconds: list[float]) -> str:
        return " ".join(f"{s:.2f}" for s in seconds)

    within, missed = 5 if options.students <= 60 else 15, False
    print(f"{options.students} students, {options.think:g} s to think, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder, AppServer(folder, BOARDROOM_HOST_KEY=key) as app:
        os.environ.update(BOARDROOM_DB=app.database_url, BOARDROOM_HOME=folder)
        for number in range(1, options.classes + 1):
            got = asyncio.run(teach(app, key, options))
            print(f"Class {number}, at a load average of {os.getloadavg()[0]:.1f}")
            print(f"  p95 to acknowledgement, by round  {each(got.acknowledged)} s (target 1)")
            print(f"  p95 to see the round, by round    {each(got.next_round)} s (target {within})")
            if got.finding:
                print(f"  p95 to read a study's finding     {each(got.finding)} s")
            print(f"  debrief on the projector          {got.debrief:.2f} s (target 10)")
            print(f"  memory, most seen and afterwards  {got.peak:.0f}, {got.after:.0f} MB (1024)")
            print(f"  server CPU taking plans           {each(got.taking_cpu)} s")
            print(f"  server CPU for the start, closes  {each(got.closing_cpu)} s")
            print(f"  plans lost                        {got.lost}", flush=True)
            missed |= max(got.acknowledged) > 1 or max(got.next_round) > within
            missed |= got.debrief > 10 or got.peak > 1024 or got.lost > 0
        if "Traceback" in (log := app.log.read_text()):
            sys.exit(log)
    sys.exit("A target was missed." if missed else 0)


if __name__ == "__main__":
    main()

"""The two apps that are measured, and a student of each. The release is taken from git."""

import asyncio
import io
import json
import runpy
import secrets
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from aiohttp import ClientSession

from ceo_core import Plan
from ceo_core.engine.vocabulary import Allocation
from tests.support import socket_tab
from tests.support.app_server import ROOT, AppServer
from tests.support.phone import Phone

RELEASE = "2842604"
RELEASES_PATIENCE = 180
"""Seconds. A row is given up if the release takes longer over one screen."""

# Each app's own code sets up its rooms and reads its runs, in a process of its own.
_NAMES = """
import json, sys, time
from {classroom}.rooms import Setup, create_room
from {classroom}.roster import roster
from {classroom}.seats import add_bots
from {catalog} import find_scenario
from ceo_core.store.runs import load_run
given = json.load(sys.stdin)
"""
_CREATE = """
setups = [Setup(**{"minutes": None, **s, "scenario": find_scenario(s["scenario"])}) for s in given]
rooms = [create_room(setup, deadline=time.time() + 3600) for setup in setups]
print(json.dumps([(room.id, room.code) for room in rooms]))
"""
_PLAYED = """
teams = roster(given)
print(json.dumps({t.seats["ceo"].nickname: load_run(t.run).allocations for t in teams}))
"""


class Room(NamedTuple):
    id: str
    code: str


class Student:
    """Today's page. It keeps one request for news open all the time, as the real one does."""

    def __init__(self, http: ClientSession, app: "App", room: Room) -> None:
        self._phone = Phone(http, app.url, room.code)
        self._reached, self._news = 0, asyncio.Condition()

    async def join(self, name: str) -> None:
        await self._phone.open()
        await self._phone.assets()
        await self._phone.join(name, f"id-{name}")
        self._following = asyncio.create_task(self._follow())

    async def sees_round(self, round: int) -> None:
        async with self._news, asyncio.timeout(socket_tab.PATIENCE):
            await self._news.wait_for(lambda: self._reached >= round)

    async def hand_in(self, round: int, plan: Plan, bought: str | None = None) -> None:
        await self._phone.hand_in(plan, round, bought)

    async def leave(self) -> None:
        self._following.cancel()

    async def _follow(self) -> None:
        while True:
            await self._phone.news()
            if self._phone.screen["stage"] == "round":
                async with self._news:
                    self._reached = self._phone.screen["round"]
                    self._news.notify_all()


class ReleasedStudent(Student):
    """The release's page, over Streamlit's websocket, by the release's own client."""

    def __init__(self, http: ClientSession, app: "App", room: Room) -> None:
        self._tab = app.tab(http, app.url, "join", f"room={room.code}")
        self._code = room.code

    async def join(self, name: str) -> None:
        await self._tab.open()
        await self._tab.sees(self._code)
        await self._tab.press("Join", **{"Nickname": name, "Student id": f"id-{name}"})
        await self._tab.sees("You are in.")
        self._tab.follow_pulse()

    async def sees_round(self, round: int) -> None:
        await self._tab.sees(f"Round {round} of")

    async def hand_in(self, round: int, plan: Plan, bought: str | None = None) -> None:
        sent = {"allocation": plan.allocation, "rationale": plan.rationale}
        await self._tab.trigger("plan_editor", "plan", sent)
        await self._tab.sees(f"Your plan for round {round} is in.")

    async def leave(self) -> None:
        await self._tab.close()


class App:
    """One app process with an empty database, and whatever processes it starts."""

    def __init__(self, folder: Path, release: Path | None) -> None:
        self.key, self.folder, self.is_release = secrets.token_urlsafe(), folder, bool(release)
        root = release or ROOT
        self.server = AppServer(folder, BOARDROOM_HOST_KEY=self.key, PYTHONPATH=str(root))
        self.server.cwd, self.url = root, self.server.url
        self.tab: Any = socket_tab.Tab
        self.student = Student
        modules = {"classroom": "features.classroom", "catalog": "library.catalog"}
        if release:
            self.tab = runpy.run_path(str(release / "tests/support/socket_tab.py"))["Tab"]
            self.tab.sees.__globals__["PATIENCE"] = RELEASES_PATIENCE
            self.student = ReleasedStudent
            modules = {"classroom": "classroom", "catalog": "library.shelf"}
        self._names = _NAMES.format_map({k: f"ceo_core.{v}" for k, v in modules.items()})

    def create_rooms(self, *setups: dict[str, object]) -> list[Room]:
        return [Room(*room) for room in self._run(_CREATE, setups)]

    def add_bots(self, room: Room, count: int) -> None:
        self._run("print(json.dumps(add_bots(*given)))", [room.id, count])

    def played(self, room: Room) -> dict[str, list[Allocation]]:
        """What each student's run says that they did."""
        return dict(self._run(_PLAYED, room.id))

    def cpu_seconds(self) -> float:
        """Unlike the clock's time, this says something on a busy machine."""
        return float(sum(sum(process.cpu_times()[:4]) for process in self._processes()))

    def megabytes(self) -> float:
        """Libraries that the processes share are counted once for each."""
        return float(sum(process.memory_info().rss for process in self._processes()) / 1e6)

    def _processes(self) -> list[psutil.Process]:
        server = psutil.Process(self.server.process.pid)
        return [server, *server.children(recursive=True)]

    def _run(self, script: str, given: object) -> Any:
        command, server = [sys.executable, "-c", self._names + script], self.server
        where = {"cwd": server.cwd, "env": server.environment}
        return json.loads(
            subprocess.check_output(command, input=json.dumps(given).encode(), **where)
        )


@contextmanager
def checked_out_release() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)


@contextmanager
def running(release: Path | None) -> Iterator[App]:
    """The release in this folder, or with none the checkout."""
    with tempfile.TemporaryDirectory() as folder:
        app = App(Path(folder), release)
        with app.server:
            yield app
        if not release and "Traceback" in (log := app.server.log.read_text()):
            sys.exit(log)

"""The files in deploy/, run as they are but for their ports and paths."""

import asyncio
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import aiohttp
import pytest
import sqlalchemy as sa

from ceo_core import Plan
from ceo_core.features.classroom import pacing
from ceo_core.features.classroom.rooms import delete_room, load_room
from ceo_core.features.classroom.roster import roster
from ceo_core.store.database import close_databases
from ceo_core.store.runs import load_run
from tests.support.app_server import ROOT, AppServer
from tests.support.classes import open_room
from tests.support.phone import Phone
from tests.support.socket_tab import Tab, host_headers
from tests.support.waiting import wait_until

KEY = "key-for-tests"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
pytestmark = pytest.mark.skipif(
    not (NGINX or os.environ.get("CI")), reason="nginx is not installed."
)


class Machine:
    """A folder that stands for the server's file system, with two app processes."""

    def __init__(self, folder, database):
        self.folder = folder
        self.apps = [AppServer(folder / name) for name in ("first", "second")]
        for app in self.apps:
            app.folder.mkdir()
        with (
            socket.create_server(("127.0.0.1", 0)) as a,
            socket.create_server(("127.0.0.1", 0)) as b,
        ):
            plain, self.port = a.getsockname()[1], b.getsockname()[1]
        self.url = f"https://127.0.0.1:{self.port}"
        self._places = {
            "listen 80": f"listen 127.0.0.1:{plain}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            ":8501": f":{self.apps[0].port}",
            ":8502": f":{self.apps[1].port}",
            "https://boardroom.example.edu": self.url,
            "/opt/boardroom/.venv": sys.prefix,
            "/opt/boardroom": str(ROOT),
        }
        for path in ("/run", "/var/log/nginx", "/var/lib/nginx", "/etc/ssl/boardroom"):
            self._places[path] = str(folder)
        for path in ("/var/lib/boardroom", "/var/backups/boardroom"):
            self._places[path] = tempfile.mkdtemp(dir=folder)
        settings = dict(re.findall(r"^(\w+)=(.*)", self.read("boardroom.env"), re.M))
        where = {"PGHOST": database.host, "PGPORT": str(database.port)}
        self.database = where | {"PGUSER": database.username, "PGPASSWORD": database.password}
        self.database |= {name: settings[name] for name in ("BOARDROOM_DB", "PGDATABASE")}
        for app in self.apps:
            app.environment |= settings | self.database | {"BOARDROOM_HOST_KEY": KEY}
            app.command = self.command("boardroom@.service", app.port)
            app.cwd = self.setting("boardroom@.service", "WorkingDirectory")

    def read(self, name):
        text = (ROOT / "deploy" / name).read_text()
        return re.sub("|".join(map(re.escape, self._places)), lambda m: self._places[m[0]], text)

    def setting(self, unit, name):
        return re.search(f"^{name}=(.*)", self.read(unit), re.M)[1]

    def command(self, unit, instance=""):
        return shlex.split(self.setting(unit, "ExecStart").replace("%i", str(instance)))

    def run(self, *command):
        return subprocess.check_output(command, env=self.apps[0].environment, text=True).strip()

    @contextmanager
    def nginx(self):
        certificate, settings = self.folder / "fullchain.pem", self.folder / "nginx.conf"
        asking = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
        names = ["-subj", "/CN=tests", "-addext", "subjectAltName=IP:127.0.0.1"]
        files = ["-keyout", self.folder / "key.pem", "-out", certificate]
        subprocess.run([*asking.split(), *names, *files], check=True, capture_output=True)
        settings.write_text(self.read("nginx.conf"))
        with subprocess.Popen(
            [NGINX, "-e", "stderr", "-c", settings, "-g", "daemon off;"]
        ) as proxy:
            try:
                wait_until((self.folder / "nginx.pid").exists, 20)
                yield ssl.create_default_context(cafile=certificate)
            finally:
                proxy.terminate()

    def answered(self, request):
        """The ports of the processes that have answered this request."""
        log = (self.folder / "access.log").read_text()
        return set(map(int, re.findall(rf" {request} 200 .*:(\d+)$", log, re.M)))


@pytest.fixture
def machine(postgres, monkeypatch):
    postgres.execute("CREATE DATABASE boardroom")
    # nginx's workers cannot enter pytest's folders.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        machine = Machine(Path(folder), sa.make_url(postgres.url))
        for name, value in machine.database.items():
            monkeypatch.setenv(name, value)
        yield machine
    close_databases()
    postgres.execute("DROP DATABASE boardroom WITH (FORCE)")


async def a_guest_is_refused(http, url, room):
    async with http.get(f"{url}/console?room={room.id}", allow_redirects=False) as answer:
        assert (answer.status, answer.headers["Location"]) == (303, "/join")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await Tab(http, url, "console", f"room={room.id}").open()


async def a_class(machine, postgres, room, tls):
    first, second = machine.apps
    start, url = room.setup.scenario.start, machine.url
    connector, no_cookies = aiohttp.TCPConnector(ssl=tls), aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(connector=connector, cookie_jar=no_cookies) as http:
        await a_guest_is_refused(http, url, room)
        headers = await host_headers(http, url, KEY) | {"Origin": url}
        console = await Tab(http, url, "console", f"room={room.id}", headers).open()
        await console.sees(f"{url}/join")

        async def everyone(action):
            await asyncio.gather(*map(action, phones))

        phones = [await Phone(http, url, room.code, headers={"Origin": url}).open() for _ in "abcd"]
        await phones[0].assets()
        await everyone(lambda phone: phone.join(f"S{phones.index(phone)}", str(id(phone))))
        await console.sees("4 joined")
        await console.press("Start round 1")
        await everyone(lambda phone: phone.until(stage="round", round=1))
        await console.close()
        await everyone(lambda phone: phone.hand_in(Plan(start, "First.")))
        for request in ("POST /class/join", "POST /class/plan"):
            wait_until(lambda r=request: machine.answered(r) == {first.port, second.port}, 10)
        # Both processes' clerks find this deadline.
        pacing.extend_timer(load_room(room.id), 0.1)
        await everyone(lambda phone: phone.until(stage="round", round=2))

        # The database goes away for two seconds, with plans on their way and a timer running.
        pacing.extend_timer(load_room(room.id), 600)
        postgres.execute("ALTER DATABASE boardroom ALLOW_CONNECTIONS false")
        postgres.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = 'boardroom'"
        )
        sending = asyncio.create_task(everyone(lambda p: p.hand_in(Plan(start, "Second."))))
        await asyncio.sleep(2)
        assert not sending.done()
        postgres.execute("ALTER DATABASE boardroom ALLOW_CONNECTIONS true")
        await sending

        first.kill()
        pacing.close_round(room.id, 2)
        await everyone(lambda phone: phone.until(stage="round", round=3))
        await everyone(lambda phone: phone.hand_in(Plan(start, "Third.")))
        pacing.close_round(room.id, 3)
        projector = await Tab(http, url, "projector", f"room={room.id}", headers).open()
        await projector.sees("So what happened?")
        await projector.close()


def test_a_class_outlives_a_process_and_an_outage_and_its_backup_restores(machine, postgres, ferry):
    def stored():
        runs = [load_run(team.run) for team in roster(room.id)]
        return [(run.status, [played.rationale for played in run.rounds]) for run in runs]

    with ExitStack() as running:
        # Together, as systemd starts them, so both find an empty database.
        with ThreadPoolExecutor() as threads:
            [*threads.map(running.enter_context, machine.apps)]
        room, _ = open_room(ferry, minutes=None)
        asyncio.run(a_class(machine, postgres, room, running.enter_context(machine.nginx())))
        own_case = Path(machine.apps[0].cwd, "own.yaml")
        own_case.write_text("title: Mine")
        backup = machine.run(*machine.command("boardroom-backup.service"))
    logs = "".join(path.read_text() for path in machine.folder.rglob("*.log"))
    assert "Traceback" not in logs and KEY not in logs

    delete_room(room.id)
    own_case.unlink()
    close_databases()
    machine.run(ROOT / "deploy/restore", backup)
    assert stored() == [("finished", ["First.", "Second.", "Third."])] * 4
    assert own_case.read_text() == "title: Mine"

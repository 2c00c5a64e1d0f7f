"""The tests' databases: copies of one SQLite file, and a throwaway PostgreSQL cluster."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pytest
import sqlalchemy as sa


@contextmanager
def copied_on_first_use(source, path):
    """If this process opens a database at `path` and none is there, it finds a copy of `source`.

    Copying is far quicker than migrating. A test can still put a file of its own there first.
    """

    def copy(_dialect, _record, arguments, _options):
        if arguments == [str(path)] and not path.exists():
            shutil.copyfile(source, path)

    sa.event.listen(sa.Engine, "do_connect", copy)
    try:
        yield
    finally:
        sa.event.remove(sa.Engine, "do_connect", copy)


class Cluster(NamedTuple):
    url: str
    data: Path

    def execute(self, statement):
        engine = sa.create_engine(self.url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
        with engine.connect() as connection:
            connection.exec_driver_sql(statement)


def _programs():
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in found if path), None)


@pytest.fixture(scope="session")
def postgres():
    """One cluster for each test process, on a free loopback port."""
    programs = _programs()
    if programs is None or find_spec("psycopg") is None:
        reason = f"{'psycopg' if programs else 'PostgreSQL'} is not installed."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    # PostgreSQL refuses to run as root, and its own user cannot enter pytest's folders.
    user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="boardroom-pg-") as folder:
        data, log, secret = (Path(folder, name) for name in ("data", "log", "password"))
        password = secrets.token_hex(16)
        secret.write_text(password)
        if user:
            shutil.chown(folder, user)
            shutil.chown(secret, user)

        def run(program, *arguments):
            command = [programs / program, "-D", data, *arguments]
            done = subprocess.run(command, user=user, cwd=folder, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr + (log.read_text() if log.exists() else "")

        owner = ["-U", "tests", "-A", "scram-sha-256", "--pwfile", secret]
        run("initdb", *owner, "-E", "UTF8", "--no-locale", "--no-sync")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        settings = f"-h 127.0.0.1 -p {port} -k '' -c fsync=off"
        run("pg_ctl", "start", "--wait", "-l", log, "-o", settings)
        try:
            yield Cluster(f"postgresql+psycopg://tests:{password}@127.0.0.1:{port}/postgres", data)
        finally:
            run("pg_ctl", "stop", "--mode", "immediate")


@pytest.fixture(params=["sqlite", "postgresql"])
def backend(request, home, monkeypatch):
    """Points `BOARDROOM_DB` at an empty database of each kind in turn, and gives its name."""
    if request.param == "postgresql":
        cluster, schema = request.getfixturevalue("postgres"), f"test_{secrets.token_hex(6)}"
        cluster.execute(f"CREATE SCHEMA {schema}")
        monkeypatch.setenv("BOARDROOM_DB", f"{cluster.url}?options=-csearch_path%3D{schema}")
    return request.param

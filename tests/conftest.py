"""Keeps every test away from the user's data and keys, and shares a scenario of the tests' own."""

import gc
import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings

from ceo_core.library.reader import read_scenario
from ceo_core.store.database import close_databases, database
from tests.support.databases import backend, copied_on_first_use, postgres  # noqa: F401
from tests.support.speed import is_slow

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith("BOARDROOM_")]:
    del os.environ[name]
for name in [name for name in os.environ if name.endswith(("_API_KEY", "_API_BASE", "_BASE_URL"))]:
    del os.environ[name]

# A shell's background job ignores Ctrl-C, and so would the commands that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)
# As in the app: a run is thousands of small objects, which the collector would walk many times.
gc.set_threshold(20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in filter(is_slow, items):
        item.add_marker("slow")
    # What has been imported stays to the end, so no collection needs to walk through it.
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def never_the_real_home(tmp_path_factory):
    """Covers wider fixtures, and background work that outlives its test."""
    os.environ["BOARDROOM_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """An SQLite database with every table and no rows."""
    path = tmp_path_factory.mktemp("migrated") / "boardroom.db"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BOARDROOM_DB", f"sqlite:///{path}")
        database()
    close_databases()
    return path


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch, migrated_file):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BOARDROOM_HOME", str(folder))
    monkeypatch.setenv("BOARDROOM_DB", f"sqlite:///{folder / 'boardroom.db'}")
    with copied_on_first_use(migrated_file, folder / "boardroom.db"):
        yield folder
    close_databases()


@pytest.fixture(scope="session")
def depot_path():
    return Path(__file__).parent / "data" / "depot.yaml"


@pytest.fixture(scope="session")
def depot(depot_path):
    return read_scenario(depot_path)


@pytest.fixture(scope="session")
def ferry(depot_path):
    return read_scenario(depot_path.with_name("ferry.yaml"))

"""Keeps every test away from the user's data and keys, and shares a scenario of the tests' own."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

from ceo_core.library.reader import read_scenario
from ceo_core.store.database import close_databases
from tests.support.postgres import backend, postgres  # noqa: F401

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith("BOARDROOM_")]:
    del os.environ[name]
for name in [name for name in os.environ if name.endswith(("_API_KEY", "_API_BASE", "_BASE_URL"))]:
    del os.environ[name]


@pytest.fixture(autouse=True, scope="session")
def never_the_real_home(tmp_path_factory):
    """Covers wider fixtures, and background work that outlives its test."""
    os.environ["BOARDROOM_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BOARDROOM_HOME", str(folder))
    monkeypatch.setenv("BOARDROOM_DB", f"sqlite:///{folder / 'boardroom.db'}")
    yield folder
    close_databases()


@pytest.fixture(scope="session")
def depot_path():
    return Path(__file__).parent / "data" / "depot.yaml"


@pytest.fixture(scope="session")
def depot(depot_path):
    return read_scenario(depot_path)

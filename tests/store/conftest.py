"""Every test here runs on SQLite and on PostgreSQL."""

import pytest


@pytest.fixture(autouse=True)
def on_each_database(backend):
    return backend

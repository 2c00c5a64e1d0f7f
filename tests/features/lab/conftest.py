import shutil

import pytest

from tests.support.model_server import ModelServer


@pytest.fixture
def server():
    with ModelServer() as server:
        yield server


@pytest.fixture
def move_to(tmp_path, monkeypatch, migrated_file):
    """Go to another machine: a database of this name, which starts empty."""

    def move(name):
        if not (path := tmp_path / f"{name}.db").exists():
            shutil.copy(migrated_file, path)
        monkeypatch.setenv("BOARDROOM_DB", f"sqlite:///{path}")

    return move

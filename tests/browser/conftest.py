"""Fixtures for driving the real app in Chromium.

    def test_something(app, visit):
        page = visit(f"{app.url}/compare")

A test fails if a page throws, asks another origin for anything, or makes the server log a crash.
"""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.app_server import AppServer
from tests.support.browser import KEY, PATIENCE, Visitors, find_chromium
from tests.support.model_server import ModelServer


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            reason = "Chromium is missing: install it, or run `playwright install chromium`."
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
        expect.set_options(timeout=PATIENCE)
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def shared_app(browser, tmp_path_factory):
    with AppServer(tmp_path_factory.mktemp("app")) as server:
        yield server


@pytest.fixture
def app(shared_app, monkeypatch):
    """The app, shared between tests. `ceo_core.store` in the test reads and writes its database."""
    monkeypatch.setenv("BOARDROOM_DB", shared_app.database_url)
    logged = shared_app.log.stat().st_size
    yield shared_app
    log = shared_app.log.read_bytes()[logged:].decode()
    assert "Traceback" not in log, log


@pytest.fixture
def school(tmp_path, monkeypatch):
    """An app of the test's own, with a host key."""
    with AppServer(tmp_path, BOARDROOM_HOST_KEY=KEY) as server:
        monkeypatch.setenv("BOARDROOM_DB", server.database_url)
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def visit(browser):
    """Opens a URL as a new visitor: `visit(url)` or `visit(url, PHONE)`."""
    visitors = Visitors(browser)
    yield visitors.open
    visitors.close()
    assert visitors.faults == []


@pytest.fixture
def model_server():
    with ModelServer() as server:
        yield server

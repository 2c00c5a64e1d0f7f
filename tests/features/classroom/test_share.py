"""When the gate shuts, and what `--share` would start. Nothing here listens beyond loopback."""

import errno
import os
import socket

import pytest
import streamlit as st
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient
from typer.testing import CliRunner

from ceo_core import cli
from ceo_core.common.base import BadInput
from ceo_core.features.classroom import access, addresses
from pages.server import gate


@pytest.fixture(autouse=True)
def own_environment(monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))


@pytest.fixture
def taken_everywhere(monkeypatch):
    """Ports that another program has on every interface, which Windows still gives on loopback."""
    taken, listen = set(), socket.create_server

    def listen_on_loopback(address):
        if address[0] == "0.0.0.0" and address[1] in taken:
            raise OSError(errno.EADDRINUSE, "Address already in use")
        return listen(("127.0.0.1", address[1]))

    monkeypatch.setattr(socket, "create_server", listen_on_loopback)
    return taken


@pytest.fixture
def start(monkeypatch, taken_everywhere):
    """Runs `boardroom`, and gives the command that it would have become and what it printed."""
    monkeypatch.setattr(addresses, "lan_address", lambda: "192.0.2.20")

    def run(*arguments):
        commands = []
        monkeypatch.setattr(os, "execv", lambda _, command: commands.append(command))
        printed = CliRunner().invoke(cli.app, arguments, catch_exceptions=False).stdout
        return commands[0], printed

    return run


def test_share_opens_up_with_a_lasting_key_and_prints_both_links(start, home):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    command, printed = start("--port", port)
    assert ("--server.address=127.0.0.1" in command, access.given_key()) == (True, None)
    command, printed = start("--share", "--port", port)
    key = os.environ.pop("BOARDROOM_HOST_KEY")
    assert {"--server.address=0.0.0.0", "--browser.gatherUsageStats=false"} <= set(command)
    assert (len(key), key in " ".join(command)) == (32, False)
    assert f"http://127.0.0.1:{port}/teach?key={key}" in printed
    assert f"http://192.0.2.20:{port}/join" in printed
    assert (home / "host.key").stat().st_mode & 0o777 == 0o600
    _, printed = start("--share", "--port", port, "--join-address", "https://class.example/")
    assert (key in printed, addresses.given_address()) == (True, "https://class.example")
    assert "https://class.example/join" in printed


def test_share_needs_its_port_on_every_interface_and_on_loopback(start, taken_everywhere):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = other_program.getsockname()[1]
        with pytest.raises(BadInput, match=f"Port {port} cannot be used: Address already in use.$"):
            start("--share", "--port", str(port))
    taken_everywhere.add(port)
    assert f"--server.port={port}" in start("--port", str(port))[0]
    with pytest.raises(BadInput, match=f"Port {port} cannot be used"):
        start("--share", "--port", str(port))


@pytest.mark.parametrize("address", ["ftp://x", "http://", "x:port", "a b", "http://x/?key=1"])
def test_a_bad_join_address_is_refused(start, address):
    with pytest.raises(BadInput, match="join address"):
        start("--join-address", address)


@pytest.mark.parametrize(
    ("listening", "visitor", "shut"),
    [
        ("127.0.0.1", "127.0.0.1", False),
        ("localhost", "::1", False),
        ("0.0.0.0", "127.0.0.1", True),
        ("::", "127.0.0.1", True),
        (None, "127.0.0.1", True),
        ("127.0.0.1", "192.0.2.9", True),
    ],
)
def test_the_gate_fails_closed_and_prints_the_key_that_it_makes(
    listening, visitor, shut, monkeypatch, capsys
):
    options = {"server.address": listening, "server.port": 1, "server.baseUrlPath": ""}
    monkeypatch.setattr(st, "get_option", options.__getitem__)
    browser = TestClient(gate.Gate(PlainTextResponse("Behind the gate")), client=(visitor, 1))
    assert browser.get("/runs", follow_redirects=False).status_code == (303 if shut else 200)
    key = access.given_key()
    assert (f"/teach?key={key}" in capsys.readouterr().err) == shut
    assert browser.get(f"/runs?key={key}").url.path == "/runs"


def test_changing_the_key_cancels_every_pass(backend):
    token = access.issue_pass("old", "old", "")
    assert (access.holds_pass(token, "old"), access.holds_pass(token, "new")) == (True, False)

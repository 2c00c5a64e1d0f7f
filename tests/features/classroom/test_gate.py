"""Each forbidden thing, tried as a guest against a real server that has a host key."""

import asyncio
from html import unescape
from urllib.parse import quote

import aiohttp
import pytest

import app
from ceo_core.engine.board.memos import first_told
from ceo_core.engine.game import find_player
from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.classroom import codes, pacing
from ceo_core.features.classroom.phones.student import find_student
from ceo_core.features.classroom.phones.visitors import seat_cookie
from tests.support.app_server import AppServer
from tests.support.classes import close, finish, open_room
from tests.support.model_server import ModelServer
from tests.support.phone import Phone
from tests.support.socket_tab import Tab, client, host_headers

KEY = "a key & more/for=tests"


@pytest.fixture(scope="module")
def gated(tmp_path_factory):
    with AppServer(tmp_path_factory.mktemp("gated"), BOARDROOM_HOST_KEY=KEY) as server:
        yield server
        assert "Traceback" not in server.log.read_text()
        assert KEY.encode() not in server.written()


@pytest.fixture
def visit(gated, monkeypatch):
    """Runs `async def scene(http, url)` against the server, whose database the test shares."""
    monkeypatch.setenv("BOARDROOM_DB", gated.database_url)

    async def play(scene):
        async with client() as http:
            await scene(http, gated.url)

    return lambda scene: asyncio.run(play(scene))


async def get(http, url, headers=None, method="GET"):
    async with http.request(method, url, headers=headers, allow_redirects=False) as answer:
        await answer.read()
        return answer


def test_a_guest_gets_no_page_but_join_and_no_streamlit_session(visit, depot):
    room, [token] = open_room(depot, 1)
    forged = {"Cookie": f"boardroom-host={quote(KEY)}; {seat_cookie(room.code)}={token}"}

    async def scene(http, url):
        for page in [name for name, *_ in app.PAGES] + [""]:
            answer = await get(http, f"{url}/{page}?room={room.id}", forged)
            assert (answer.status, answer.headers["Location"]) == (303, "/join")
        assert "Join a class" in await (await get(http, f"{url}/join")).text()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await Tab(http, url, "console", f"room={room.id}", forged).open()
        host = await host_headers(http, url, KEY)
        console = await Tab(http, url, "console", f"room={room.id}", host).open()
        await console.sees(room.code)
        await console.close()

    visit(scene)


def test_streamlits_other_routes_are_the_hosts_alone(visit):
    async def scene(http, url):
        host = await host_headers(http, url, KEY)
        for method, path in [
            ("GET", "media/any.csv"),
            ("GET", "app/static/any"),
            ("GET", "_stcore/metrics"),
            ("GET", "_stcore/host-config"),
            ("GET", "download/any"),
            ("GET", "_stcore/agent/openapi.json"),
            ("POST", "_stcore/agent/interact"),
            ("POST", "_stcore/agent/mcp"),
            ("PUT", "_stcore/upload_file/session/file"),
        ]:
            answer = await get(http, f"{url}/{path}", method=method)
            assert (answer.status, await answer.text()) == (403, "This is for the host alone.")
        assert (await get(http, f"{url}/_stcore/metrics", host)).status == 200

    visit(scene)


def test_the_key_leaves_the_address_and_guessing_it_is_throttled(visit):
    # The server trusts a proxy on its own machine, so each header stands for another visitor.
    guesser, teacher = {"X-Forwarded-For": "192.0.2.1"}, {"X-Forwarded-For": "192.0.2.2"}

    async def scene(http, url):
        link = f"{url}/projector?room=abc&key={quote(KEY, safe='')}"
        for n in range(codes.KEY_GUESSES.most):
            answer = await get(http, f"{url}/teach?key=é{n}", guesser)
            assert (answer.headers["Location"], answer.cookies) == ("/join?refused=key", {})
        answer = await get(http, link, guesser)
        assert (answer.headers["Location"], answer.cookies) == ("/join?refused=wait", {})
        answer = await get(http, link, teacher | {"X-Forwarded-Proto": "https"})
        assert answer.headers["Location"] == "/projector?room=abc"
        cookie = answer.cookies["boardroom-host"]
        assert (cookie["httponly"], cookie["secure"]) == (True, True)
        # A teacher who shares the guesser's address is not locked out.
        shared = guesser | {"Cookie": f"boardroom-host={cookie.value}"}
        assert (await get(http, f"{url}/teach", shared)).status == 200

    visit(scene)


def test_a_seat_is_sent_nothing_but_its_own_and_causes_no_model_call(visit, depot):
    with ModelServer() as model:
        rival = find_player("openai/test", model.url)
        room, tokens = open_room(depot, 10, teams=True, twin=True, rival=rival)
        close(room)
        notes = {
            (twin, role): {note.text for note in first_told(room.setup.world(twin), 1, role)}
            for twin in (False, True)
            for role in ROLES
        }

        async def scene(http, url):
            for token in tokens:
                student, phone = find_student(token), Phone(http, url, room.code, token)
                page = unescape((await phone.open()).html)
                own = notes.get((student.team.number == 2, student.seat.role), set())
                assert {n for n in set().union(*notes.values()) if n in page} == own
                for secret in ("secret-id", model.url, KEY, room.id, "Value captured", *tokens):
                    assert secret not in page
                assert "twin" not in page.lower()
            assert (await phone.fetch("class/review"))[0] == 403
            finish(room)
            assert (await phone.fetch("class/review"))[0] == 403
            assert "Decision review" not in (await phone.open()).html
            pacing.release_reviews(room.id)
            assert "Decision review" in (await phone.fetch("class/review"))[1]
            assert (await Phone(http, url, room.code, "guess").fetch("class/review"))[0] == 403

        visit(scene)
        assert model.requests == []

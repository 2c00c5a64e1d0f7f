"""The students' routes, asked over HTTP as a page would ask, and as it would not."""

import asyncio
import json
import time
from pathlib import Path

import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware

from ceo_core import Plan
from ceo_core.common.base import BadInput, StorageError
from ceo_core.features.classroom import codes, pacing, seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.phones import drawing, polling, student
from ceo_core.features.classroom.phones.student import find_student
from ceo_core.features.classroom.phones.visitors import seat_cookie
from ceo_core.features.classroom.play import sent_by
from ceo_core.features.classroom.rooms import load_room
from ceo_core.features.classroom.roster import roster
from ceo_core.features.classroom.tables import drawn
from ceo_core.store.database import database
from pages.server import student_routes
from pages.server.storage_errors import StorageErrors
from tests.support.classes import briefing_of, close, finish, hand_in, open_room, shifted
from tests.support.deciding import data_of
from tests.support.phone import Phone, Refused
from tests.support.socket_tab import client

RELEASED = Path(__file__).parents[2] / "released" / "format-1"


def play(scene):
    """Run `async def scene(http, url)` against the routes alone, on a free loopback port."""
    app = Starlette(routes=student_routes.ROUTES, middleware=[Middleware(StorageErrors)])
    server = uvicorn.Server(uvicorn.Config(app, port=0, log_config=None, ws="none"))

    async def serve():
        serving = asyncio.create_task(server.serve())
        while not server.started:
            await asyncio.sleep(0.01)
        port = server.servers[0].sockets[0].getsockname()[1]
        try:
            async with client() as http:
                await scene(http, f"http://127.0.0.1:{port}")
        finally:
            server.should_exit = True
            await serving

    asyncio.run(serve())


def test_a_first_visit_is_light_and_a_lost_answer_loses_no_seat(ferry):
    room = close(open_room(ferry)[0])

    async def scene(http, url):
        phone = await Phone(http, url, room.code).open()
        await phone.assets()
        unanswered = Phone(http, url, room.code, phone.token)
        await phone.join("<i>Ana</i>", "ana")
        await unanswered.join("<i>Ana</i>", "ana")
        clerk.settle()
        await phone.until(stage="round")
        assert 100_000 < phone.received <= 150_000
        assert (unanswered.token, len(roster(room.id))) == (phone.token, 1)
        assert "&lt;i&gt;Ana" in phone.html and "<i>Ana" not in phone.html

        old = phone.token
        await phone.post("sign-out")
        assert phone.screen["stage"] == "door" and old not in phone.token
        with pytest.raises(Refused, match="Allow cookies"):
            await Phone(http, url, room.code, old).join("Ben", "ben")

    play(scene)


def test_posts_from_elsewhere_and_past_the_limits_are_refused(depot, monkeypatch):
    room, [token] = open_room(depot, 1)

    async def scene(http, url):
        async def status(data="{}", name="sign-out", **headers):
            usual = {"Content-Type": "application/json", "Cookie": cookie}
            headers = usual | {name.replace("_", "-"): value for name, value in headers.items()}
            address = f"{url}/class/{name}?room={room.code}"
            async with http.post(address, data=data, headers=headers) as answer:
                return answer.status

        cookie = f"{seat_cookie(room.code)}={token}"
        assert await status(Content_Type="text/plain") == 403
        assert await status(Origin="https://elsewhere.example") == 403
        assert await status(Origin="null") == await status(Sec_Fetch_Site="same-site") == 403
        assert await status(" " * 64_001) == 413
        assert await status("[") == await status('{"choice": 1}', "vote", Origin=url) == 422
        assert await status(name="nothing") == 404
        behind_tls = {"Cookie": cookie, "X-Forwarded-Proto": "https"}
        async with http.get(f"{url}/join?room={room.code}", headers=behind_tls) as page:
            kept = page.cookies[seat_cookie(room.code)]
            assert (kept.value, kept["httponly"], kept["secure"]) == (token, True, True)
            assert "script-src 'self';" in page.headers["Content-Security-Policy"]
        monkeypatch.setattr(codes.SEAT_REQUESTS, "most", 0)
        assert await status() == 429
        assert find_student(token)

    play(scene)


def test_a_plan_outlasts_a_failed_database_is_stored_once_and_names_its_round(depot, monkeypatch):
    room, [token, other] = open_room(depot, 2, pace="homework", deadline=time.time() + 99)
    clerk.settle()
    plan = shifted(briefing_of(token), 3, "Mine.")

    def fail_once(*_):
        monkeypatch.setattr(student, "_store", store)
        raise StorageError("Down.")

    store = student._store
    monkeypatch.setattr(student, "_store", fail_once)

    async def scene(http, url):
        phone = await Phone(http, url, room.code, token).open()
        for _as_if_the_answer_was_lost in range(3):
            await phone.hand_in(plan, round=1)
            clerk.settle()
        assert [*sent_by(find_student(token).team)] == [(1, "ceo")]
        with pytest.raises(Refused, match="Round 1 has closed, so this plan was not taken"):
            await phone.hand_in(Plan(plan.allocation, "Other words."), round=1)
        phone.token = other
        with pytest.raises(Refused, match="made in another seat"):
            await phone.hand_in(plan, round=1)

    play(scene)


@pytest.mark.usefixtures("backend")
def test_a_screen_drawn_ahead_is_the_one_drawn_on_request(ferry, monkeypatch):
    room, tokens = open_room(ferry, 2, teams=True)
    close(room)
    hand_in(tokens[0], 2)
    for points in (1, 4):
        hand_in(tokens[0], points)
        clerk.work_on(find_student(tokens[0]).team.id)
    close(room)
    with monkeypatch.context() as patch:
        patch.setattr(drawing, "load_run", None)
        ahead = [drawing.parts_for(find_student(token)) for token in tokens]
    hand_in(tokens[1], 2, "Fresh advice.")
    assert "Fresh advice." in drawing.parts_for(find_student(tokens[0]))["main"]
    assert data_of(drawing.parts_for(find_student(tokens[1]), full_form=True)["main"])["rationale"]
    seats.remove(room.id, find_student(tokens[1]).seat.id)
    close(room)
    stored = drawing.parts_for(find_student(tokens[0]))
    with database().begin() as connection:
        assert connection.execute(drawn.delete()).rowcount == 2
    assert drawing.parts_for(find_student(tokens[0])) == stored != ahead[0]
    assert "Go to round 2" in ahead[1]["first"] and "Round 2 of 3" in ahead[1]["lead"]


@pytest.mark.parametrize("forecast", [True, False])
def test_the_teacher_can_turn_the_forecast_off(depot, forecast):
    room, [token] = open_room(depot, 1, forecast=forecast)
    close(room)

    async def scene(http, url):
        phone = await Phone(http, url, room.code, token).open()
        assert bool(data_of(phone.html)["formula"]) == forecast
        await phone.hand_in(shifted(briefing_of(token), 1))

    play(scene)
    assert sent_by(find_student(token).team)[1, "ceo"].had_forecast == forecast


def test_a_moved_deadline_reaches_a_waiting_phone_without_a_screen(depot, monkeypatch):
    room, [token] = open_room(depot, 1, pace="homework", deadline=time.time() + 9000)
    clerk.settle()
    monkeypatch.setattr(polling, "SHORTEST_WAIT", 80)
    with pytest.raises(BadInput, match="in the future"):
        pacing.set_deadline(room, time.time() - 1)

    async def scene(http, url):
        phone = await Phone(http, url, room.code, token).open()
        waiting = asyncio.create_task(phone.fetch("class/news", seen=phone.screen["seen"]))
        await asyncio.sleep(0.3)
        assert not waiting.done()
        pacing.set_deadline(room, room.deadline - 600)
        news = json.loads((await waiting)[1])
        assert (news["clock"]["due"], "parts" in news) == (room.deadline - 600, False)

    play(scene)


def test_a_seat_taken_with_the_first_release_opens_and_plays(home):
    (home / "boardroom.db").write_bytes((RELEASED / "in-progress.db").read_bytes())
    rooms = json.loads((RELEASED / "expected.json").read_text("utf-8"))["rooms"]

    async def scene(http, url):
        for then in (rooms["homework"], rooms["teams"]):
            room = load_room(then["id"])
            phones = [Phone(http, url, room.code, token) for token in then["tokens"].values()]
            stages = {(await phone.open()).screen["stage"] for phone in phones}
            assert stages & {"round", "sent"} and stages <= {"round", "sent", "over", "between"}
            finish(room)
            pacing.release_reviews(room.id)
            await phones[0].until(stage="review")

    play(scene)

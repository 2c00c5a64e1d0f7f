"""What is measured. Each row gives its figures by name, and less is better in all of them."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from playwright.async_api import async_playwright

from benchmarks.classroom.apps import App
from benchmarks.classroom.lesson import Lesson, p95
from benchmarks.large_scenario import large_case
from ceo_core.library.catalog import find_scenario
from tests.support.browser import PATIENCE, PHONE, find_chromium

THINK = 15
"""Seconds from a round's opening to its first plan. A real class takes minutes."""
TIMER = 20
SLOW_LINK = {"latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}

Figures = dict[str, float]


class Scale(NamedTuple):
    size: float
    faster: float
    thirteen: list[str]

    def students(self, count: int) -> int:
        return max(round(count * self.size), 2)


async def first_visit(app: App, _: Scale) -> Figures:
    """A phone with an empty cache, on 1.6 Mbit/s with 150 ms for a round trip."""
    [room] = app.create_rooms({"scenario": "tidewater", "pace": "homework"})
    sizes: list[float] = []

    def count_frame(frame: dict[str, Any]) -> None:
        sizes.append(len(frame["response"]["payloadData"]) * 3 / 4)

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(playwright))
        page = await browser.new_page(viewport=PHONE)
        page.set_default_timeout(PATIENCE)
        tools = await page.context.new_cdp_session(page)
        await tools.send("Network.enable")
        await tools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINK})
        tools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        tools.on("Network.webSocketFrameReceived", count_frame)
        began = time.monotonic()
        await page.goto(f"{app.url}/join?room={room.code}")
        await page.get_by_label("Nickname").first.wait_for()
        form = time.monotonic() - began
        await page.get_by_label("Nickname").first.fill("Ana")
        await page.get_by_label("Student id").first.fill("id-1")
        await page.get_by_role("button", name="Join", exact=True).click()
        await page.get_by_text("Round 1 of").first.wait_for()
        # Whatever that screen still loads is part of it.
        await asyncio.sleep(3)
        await browser.close()
    return {"kB to the first round": sum(sizes) / 1000, "s to the join form": form}


async def whole_class(case: str, students: int, spread: float, app: App, scale: Scale) -> Figures:
    [room], peak = app.create_rooms({"scenario": case}), 0.0
    async with Lesson(app, room, find_scenario(case), scale.students(students)) as lesson:
        playing = asyncio.create_task(lesson.play(THINK / scale.faster, spread / scale.faster))
        while not playing.done():
            await asyncio.wait([playing], timeout=1)
            peak = max(peak, app.megabytes())
        playing.result()
    waits = {"acknowledged": lesson.acknowledged, "opened": map(p95, lesson.opened)}
    for what, each in waits.items():
        print(f"  p95 by round, {what}:", *(f"{wait:.2f}" for wait in each))
    return {
        "s to acknowledge, p95": max(lesson.acknowledged),
        "s to the next round, p95": max(map(p95, lesson.opened)),
        "s to the debrief": lesson.debrief,
        "MB": peak,
        "plans lost": lesson.lost(),
    }


async def processor_time(app: App, scale: Scale) -> Figures:
    """The server and its solvers, from the first join to the debrief, for 40 on each case."""
    rooms = app.create_rooms(*({"scenario": case} for case in scale.thirteen))
    students, rounds, before = scale.students(40), 0, app.cpu_seconds()
    for room, case in zip(rooms, scale.thirteen, strict=True):
        async with Lesson(app, room, find_scenario(case), students) as lesson:
            await lesson.play(think=0, spread=1)
        rounds += lesson.scenario.rounds
    return {
        "ms of CPU a student and round": 1000 * (app.cpu_seconds() - before) / students / rounds
    }


async def neighbours(app: App, scale: Scale) -> Figures:
    """Two rooms of five, beside two on 12 units and 12 rounds: six bots' homework, and a class."""
    large, small = app.folder / "large.yaml", find_scenario("tidewater")
    large.write_text(large_case())
    homework, busy, paced, timed = app.create_rooms(
        {"scenario": str(large), "pace": "homework"},
        {"scenario": str(large)},
        {"scenario": small.id},
        {"scenario": small.id, "minutes": TIMER / 60},
    )
    async with (
        Lesson(app, busy, find_scenario(large), scale.students(30)) as heavy,
        Lesson(app, paced, small, 5) as by_teacher,
        Lesson(app, timed, small, 5) as by_timer,
    ):
        await by_timer.close(0)
        # The click has only just been sent, so the timer starts no earlier than this.
        started = time.monotonic()
        await by_timer.sees(1, started)
        # One student of the five lets the timer run out.
        await asyncio.gather(*(player.decide(1, 0, 1) for player in by_timer.players[1:]))
        load = asyncio.create_task(heavy.play(think=0, spread=1))
        await asyncio.to_thread(app.add_bots, homework, 6)
        late, _ = await asyncio.gather(by_timer.sees(2, started + TIMER), by_teacher.play(2, 2))
        load.cancel()
        with suppress(asyncio.CancelledError):
            await load
    return {
        "s late, a round": max(map(max, by_teacher.opened)),
        "s late, a timer": max(late),
    }


class Row(NamedTuple):
    title: str
    measure: Callable[[App, Scale], Awaitable[Figures]]
    not_released: str = ""
    """Why the release cannot be measured, if it cannot."""


ROWS = {
    "visit": Row("A first visit", first_visit),
    "burst": Row("300 students within 5 s", partial(whole_class, "tidewater", 300, 5)),
    "thousand": Row(
        "1,000 students over 60 s", partial(whole_class, "tidewater", 1000, 60), "400 seats"
    ),
    # Of the cases with risks, this is the slowest to review.
    "risks": Row(
        "300 students with risks, over 180 s", partial(whole_class, "tessaro", 300, 180), "no risks"
    ),
    "cpu": Row("The release's thirteen cases", processor_time),
    "neighbours": Row("Beside a 12-unit case", neighbours),
}


def cases_in(release: Path) -> list[str]:
    return sorted(path.stem for path in (release / "scenarios").glob("*.yaml"))

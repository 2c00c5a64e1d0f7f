"""What a person waits for in a browser: the first screen, and a step of a scripted run.

python -m benchmarks.app
"""

import os
import tempfile
import time
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.app_server import AppServer
from tests.support.browser import DESKTOP, button, find_chromium

LAUNCHES = 3

# Timed in the page, from the click to the frame after the words appear, so that Playwright's own
# polling is not counted.
_CLICK_AND_WAIT = """(button, words) => new Promise((done) => {
    const start = performance.now();
    const look = () => document.body.textContent.includes(words)
        ? requestAnimationFrame(() => done(performance.now() - start))
        : requestAnimationFrame(look);
    button.click();
    look();
})"""


def main() -> None:
    """Launch the app on an empty database several times, and play a run each time."""
    times: dict[str, list[float]] = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        for _ in range(LAUNCHES):
            for name, milliseconds in _launch_and_play(browser):
                times.setdefault(name, []).append(milliseconds)
    for name, taken in times.items():
        print(f"{name:<42} median {median(taken):6.0f} ms, worst {max(taken):6.0f} ms")
    if hasattr(os, "getloadavg"):
        print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def _launch_and_play(browser: Browser) -> list[tuple[str, float]]:
    page = browser.new_page(viewport=DESKTOP)
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder, AppServer(folder) as app:
        page.goto(app.url, wait_until="commit")
        page.wait_for_function("document.body?.textContent.includes('Watch a scripted CEO')")
        times = [("launch to first screen (target 4000)", 1000 * (time.perf_counter() - start))]
        times.append(("start a run", _step(page, "Watch a scripted CEO", "What moves")))
        for round in range(1, 5):
            taken = _step(page, "Accept plan", f"Profit in round {round}")
            times.append(("accept a plan (target 300)", taken))
            if round < 4:
                taken = _step(page, "Next round", f"Round {round + 1} of 4")
                times.append(("next round (target 300)", taken))
        page.close()
    return times


def _step(page: Page, label: str, words: str) -> float:
    page.wait_for_timeout(1000)  # As a reader would, so that the last step has wholly ended.
    return float(button(page, label).evaluate(_CLICK_AND_WAIT, words))


if __name__ == "__main__":
    main()

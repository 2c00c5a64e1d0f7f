"""Chromium, and tabs that note whatever a page must never do."""

import shutil
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

KEY = "the-host-key-for-tests"
DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}
PATIENCE = 90_000
"""Milliseconds. The first model call imports litellm, which is slow on a busy machine."""


def find_chromium(playwright):
    """The system's Chromium or Playwright's own, or None."""
    # The shell is the same engine without the toolbars, which cost seconds for each new visitor.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


class Visitors:
    """Opens tabs that share no cookies or storage, as different people's would not."""

    def __init__(self, browser):
        self.faults = []
        """Script errors, blocked loads, and requests to any origin but the one that was opened."""
        self._browser = browser
        self._contexts = []

    def open(self, url, viewport=DESKTOP, **options):
        """A new tab. Its `received` list holds every websocket frame that the server sent it."""
        context = self._browser.new_context(
            viewport=viewport, has_touch=viewport == PHONE, **options
        )
        context.set_default_timeout(PATIENCE)
        self._contexts.append(context)
        page, home = context.new_page(), urlsplit(url).netloc
        page.received = []

        def check_origin(request):
            parts = urlsplit(request.url)
            if parts.scheme in ("http", "https", "ws", "wss") and parts.netloc != home:
                self.faults.append(f"A request to another origin: {request.url}")

        def check_console(message):
            if "Content Security Policy" in message.text:
                self.faults.append(message.text)

        def listen(socket):
            check_origin(socket)
            socket.on("framereceived", lambda frame: page.received.append(frame))

        page.on("pageerror", lambda error: self.faults.append(f"A script error: {error}"))
        page.on("request", check_origin)
        page.on("console", check_console)
        page.on("websocket", listen)
        page.goto(url)
        return page

    def close(self):
        for context in self._contexts:
            context.close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sees(page, words):
    expect(page.get_by_text(words).first).to_be_visible()


def fill(page, label, text):
    """Type into a Streamlit field and commit it."""
    field = page.get_by_label(label, exact=True)
    field.fill(text)
    field.blur()
    settle(page)


def choose(page, label, option):
    """Pick an option of a Streamlit select box, by any part of its text."""
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).first.click()
    settle(page)


def settle(page):
    """Wait until the rerun that the last action started has ended. A student's page has none."""
    page.wait_for_timeout(150)
    page.locator('[data-test-script-state="notRunning"], body[data-room]').wait_for()


def run_id(page):
    """The run that the page's URL names."""
    return parse_qs(urlsplit(page.url).query)["run"][0]

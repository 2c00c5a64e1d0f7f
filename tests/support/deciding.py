"""Using the round screen as a person would, at any width."""

import json
import re
from html import unescape

from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import button


def data_of(html):
    """What a round screen's HTML gives to its script."""
    return json.loads(unescape(re.search(r"data-round-screen='([^']*)'", html)[1]))


def open_plan(page):
    """Wait for the screen and, on a phone, turn from the briefing to the plan."""
    page.locator(".round-screen.ready").wait_for()
    if not page.locator(".pane-plan").is_visible():
        page.locator("[data-show=plan]").click()


def share(page, unit, resource="capital"):
    """The slider for one of a unit's shares."""
    open_plan(page)
    page.locator(f"[data-resource={resource}]").click()
    return page.get_by_role("slider", name=f"{unit}: {resource}", exact=True)


def set_share(page, unit, points, resource="capital"):
    share(page, unit, resource).fill(str(points))


def hand_in(page, label="Play this plan"):
    open_plan(page)
    button(page, label).click()


def buy_study(page, title):
    open_plan(page)
    page.get_by_role("button", name=re.compile(f"^Buy for .*: {re.escape(title)}")).click()
    page.get_by_role("button", name=re.compile("^Pay ")).click()


def assert_accessible(page):
    """axe-core, with every rule that it turns on by default, finds nothing on the whole page."""
    found = Axe().run(page).response["violations"]
    assert not found, [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]

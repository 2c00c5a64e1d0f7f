"""Builds the wheel, installs it in a new environment, and uses it from outside the checkout.

make wheel-test
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.app_server import ROOT, AppServer
from tests.support.browser import PATIENCE, Visitors, find_chromium


def install(folder):
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "build", "--out-dir", folder / "dist", ROOT], check=True)
    subprocess.run([*uv, "venv", "--python", sys.executable, folder / "venv"], check=True)
    [wheel] = (folder / "dist").glob("*.whl")
    pins = ["--constraint", ROOT / "constraints.txt"]
    subprocess.run([*uv, "pip", "install", "--python", folder / "venv", *pins, wheel], check=True)
    return folder / "venv" / "bin" / "boardroom"


def use(boardroom, folder):
    server = AppServer(folder, STREAMLIT_SERVER_HEADLESS="true")

    def command(*arguments):
        line = [boardroom, *arguments, "--json"]
        return json.loads(subprocess.check_output(line, cwd=folder, env=server.environment))

    assert len(command("scenarios")) == len(list((ROOT / "scenarios").glob("*.yaml")))
    assert command("run", "tidewater", "--ceo", "reference")["value_captured"] == 100

    server.command, server.cwd = [boardroom, "--port", str(server.port)], folder
    with server, sync_playwright() as playwright:
        expect.set_options(timeout=PATIENCE)
        visitors = Visitors(playwright.chromium.launch(executable_path=find_chromium(playwright)))
        page = visitors.open(server.url)
        page.get_by_role("button", name="Watch a scripted CEO").click()
        page.get_by_role("button", name="Accept plan").click()
        expect(page.get_by_text("Round 2").first).to_be_visible()
        # The theme's paper colour shows that the wheel's copy of the settings was found.
        expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(250, 247, 241)")
        assert visitors.faults == []
    assert "Traceback" not in server.log.read_text()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        elsewhere = Path(scratch) / "elsewhere"
        elsewhere.mkdir()
        use(install(Path(scratch)), elsewhere)
    print("The wheel works from outside the checkout.")

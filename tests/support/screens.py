"""The app's screens without a browser, through Streamlit's `AppTest`."""

import re
from html import unescape
from unittest.mock import patch

from starlette.routing import Router
from starlette.testclient import TestClient
from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.testing.v1 import AppTest

from pages.parts import downloads
from pages.parts.links import script


def _entry():
    # AppTest draws nothing for an `st.App` file, so it is given this to run.
    import app

    app.main()


def open_screen(page, **query):
    """Run one of `app.PAGES` with these query parameters."""
    # Searching every installed package for components takes longer than drawing any screen, and
    # the app uses only its own.
    with patch.object(BidiComponentManager, "discover_and_register_components"):
        screen = AppTest.from_function(_entry, default_timeout=60).run()
    screen.switch_page(str(script(page)))
    screen.query_params.update(query)
    return rerun(screen)


def rerun(screen_or_widget):
    screen = screen_or_widget.run()
    assert not screen.exception
    return screen


def click(screen, label):
    return rerun(next(button for button in screen.button if button.label == label).click())


def download(screen, label):
    """The file that a download button gives, after the screen is drawn again."""
    [path] = re.findall(rf'href="(download/[^"]+)" download>{label}<', words(rerun(screen)))
    with TestClient(Router([downloads.ROUTE])) as browser:
        return browser.get(path).content


def words(screen):
    """All the HTML on the screen, with its entities read."""
    return unescape(" ".join(" ".join(e.proto.body for e in screen.main.get("html")).split()))

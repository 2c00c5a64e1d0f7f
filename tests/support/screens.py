"""The app's screens without a browser, through Streamlit's `AppTest`."""

from html import unescape

from streamlit.testing.v1 import AppTest

from pages.parts.links import script


def _entry():
    # AppTest draws nothing for an `st.App` file, so it is given this to run.
    import app

    app.main()


def open_screen(page, **query):
    """Run one of `app.PAGES` with these query parameters."""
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


def words(screen):
    """All the HTML on the screen, with its entities read."""
    return unescape(" ".join(" ".join(e.proto.body for e in screen.main.get("html")).split()))

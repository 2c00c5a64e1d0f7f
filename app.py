"""The app's entry point. It only routes: each screen is a script in `pages/`."""

import streamlit as st
from starlette.middleware import Middleware
from streamlit.navigation.page import StreamlitPage

from pages.parts import class_server, gate
from pages.parts.links import script
from pages.parts.shell import ContentPolicy, dress, show_error

PAGES = (
    # The script in pages/, its title, and whether the navigation lists it.
    ("home", "Home", True),
    ("start", "Start a run", False),
    ("boardroom", "Boardroom", True),
    ("teach", "Teach", True),
    ("console", "Console", False),
    ("projector", "Projector", False),
    ("join", "Join", False),
    ("duel", "Duel", True),
    ("present", "Present", False),
    ("compare", "Compare", True),
    ("lab", "Lab", True),
    ("replication", "Replication", False),
    ("studio", "Studio", True),
    ("runs", "Runs", True),
)


def host_page() -> StreamlitPage:
    pages = [
        st.Page(
            script(name),
            title=title,
            default=name == "home",
            visibility="visible" if listed else "hidden",
        )
        for name, title, listed in PAGES
    ]
    return st.navigation(pages, position="top")


def main() -> None:
    page = host_page() if gate.is_host() else gate.guest_page()
    dress(page.title)
    page.run()


app = st.App(
    main,
    lifespan=class_server.lifespan,
    routes=class_server.ROUTES,
    middleware=[Middleware(ContentPolicy), Middleware(gate.Gate)],
    on_script_error=show_error,
)

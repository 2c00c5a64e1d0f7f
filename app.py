"""The app's entry point. It only routes: each screen is a script in `pages/`."""

import streamlit as st
from starlette.middleware import Middleware

from pages.parts import downloads
from pages.parts.links import arrive, script
from pages.parts.shell import refusals, set_up_page, show_error, waiting_for_storage
from pages.server import gate, startup, student_routes
from pages.server.content_policy import ContentPolicy
from pages.server.storage_errors import StorageErrors

PAGES = (
    # The script in pages/, its title, and its place in the navigation: the bar, the menu or none.
    ("home", "Home", "bar"),
    ("start", "Start a run", None),
    ("boardroom", "Boardroom", "bar"),
    ("present", "Present", None),
    ("duel", "Duel", "bar"),
    ("teach", "Teach", "bar"),
    ("course", "Course", None),
    ("console", "Console", None),
    ("student", "Student", None),
    ("projector", "Projector", None),
    ("compare", "Compare", "bar"),
    ("runs", "Runs", "menu"),
    ("studio", "Studio", "menu"),
    ("lab", "Lab", "menu"),
    ("replication", "Replication", "menu"),
)


def chosen_page() -> st.Page:
    sections: dict[str, list[st.Page]] = {"": [], "More": []}
    for name, title, place in PAGES:
        page = st.Page(
            script(name),
            title=title,
            default=name == "home",
            visibility="visible" if place else "hidden",
        )
        sections["More" if place == "menu" else ""].append(page)
    return st.navigation(sections, position="top")


def main() -> None:
    page = chosen_page()
    arrive(page.url_path or "home")
    set_up_page(page.title)
    # Streamlit would log a traceback even for an error that is fully explained.
    with refusals(), waiting_for_storage():
        page.run()


app = st.App(
    main,
    lifespan=startup.lifespan,
    routes=[*student_routes.ROUTES, downloads.ROUTE],
    middleware=[Middleware(ContentPolicy), Middleware(StorageErrors), Middleware(gate.Gate)],
    on_script_error=show_error,
)

"""The studio's first screen."""

from functools import partial
from typing import NoReturn

import streamlit as st

from ceo_core.common.files import decode_text
from ceo_core.features.studio import drafts
from ceo_core.library import catalog
from ceo_core.library.document import MAX_BYTES
from ceo_core.report import inert
from ceo_core.report.markup import aside, heading, notice
from pages.parts.cards import when
from pages.parts.links import go, link
from pages.parts.once import delete_button
from pages.parts.shell import refusals
from pages.parts.studio.saving import discard_button

_DELETION = (
    "The file {} is deleted, and nothing new can be started with it. Runs, rooms and batches "
    "that use it keep their own copy."
)


def beginnings() -> None:
    """The ways to begin, the drafts, and the user's library."""
    about = "You write the story and the facts. The answer key is computed from them."
    st.html(heading("Write your own case", about, level=1))
    with st.container(key="cards-beginnings"):
        with st.container(key="panel-door-template"), refusals():
            about = "A bakery with three units and three facts, ready to become your company."
            st.html(heading("From the template", about))
            if st.button("Start from the template", type="primary"):
                _begin(drafts.template())
        with st.container(key="panel-door-shipped"), refusals():
            st.html(heading("From a shipped scenario"))
            titles = {scenario.id: scenario.title for scenario in catalog.shipped()}
            chosen = st.selectbox("Scenario to copy", titles, format_func=titles.__getitem__)
            if st.button("Start from a copy"):
                _begin(drafts.copy_of(chosen))
        with st.container(key="panel-door-file"), refusals():
            st.html(heading("From a file"))
            if file := st.file_uploader("A scenario in YAML", max_upload_size=1):
                _begin(decode_text(file.getvalue(), max_bytes=MAX_BYTES, name=file.name))
    if found := drafts.list_drafts():
        st.html(heading("Drafts"))
        with st.container(gap=None, key="rows"):
            for draft in found:
                with st.container(
                    horizontal=True, vertical_alignment="center", key=f"listed-{draft.id}"
                ):
                    with st.container(key=f"row-{draft.id}"):
                        st.html(heading(draft.title, f"Changed {when(draft.changed)}", level=4))
                        link("studio", inert.markdown(f"Open {draft.title}"), draft=draft.id)
                    discard_button("Discard", draft.id, draft.title)
    with st.container(key="library"):
        _library()


def _library() -> None:
    files = catalog.own_files()
    st.html(heading("Your library", f"The YAML files in {catalog.own_folder()}"))
    if not files:
        st.html(aside("Nothing yet. What you save here can be played like a shipped scenario."))
    for i, (path, scenario, error) in enumerate(files):
        with st.container(key=f"panel-own-{i}"), refusals():
            if scenario:
                st.html(heading(scenario.title, scenario.summary, kicker=path.name, level=3))
            else:
                st.html(notice(error, "error", title=f"{path.name} is left out of the library."))
            with st.container(horizontal=True, vertical_alignment="center"):
                if st.button("Edit" if scenario else "Fix it", key=f"edit-{path.name}"):
                    go("studio", draft=drafts.edit_file(path))
                if scenario:
                    link("start", "Play it", scenario=scenario.id)
                delete_button(
                    "Delete",
                    f"file-{path.name}",
                    scenario.title if scenario else path.name,
                    partial(_DELETION.format, path.name),
                    partial(catalog.delete_own, path.name),
                )


def _begin(text: str) -> NoReturn:
    go("studio", draft=drafts.begin_draft(text))

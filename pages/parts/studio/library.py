"""Beginning a draft, and saving one to the library."""

from typing import NoReturn

import streamlit as st

from ceo_core.common.files import decode_text, read_text
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.studio import drafts, views
from ceo_core.library import catalog
from ceo_core.library.document import MAX_BYTES
from ceo_core.library.values import slug
from ceo_core.report import inert
from ceo_core.report.markup import aside, heading, notice
from pages.parts.cards import when
from pages.parts.links import go, link
from pages.parts.shell import refusals
from pages.parts.studio.open_draft import OpenDraft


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
                with st.container(key=f"row-{draft.id}"):
                    st.html(heading(draft.title, f"Changed {when(draft.changed)}", level=4))
                    link("studio", inert.markdown(f"Open {draft.title}"), draft=draft.id)
    with st.container(key="library"):
        _library()


def saving(draft: OpenDraft) -> None:
    """Where the draft stands, and what can be done with it."""
    scenario, problems = draft.reading.scenario, draft.reading.problems
    message, draft.message = draft.message, ""
    with st.container():
        if message:
            st.html(notice(message, "warning"))
        if scenario:
            _save(draft, scenario)
        else:
            count = f"{len(problems)} error{'s' * (len(problems) > 1)} to fix"
            st.html(heading(count, "Your draft is stored as it is.", level=3))
            st.html(views.problems(problems))
    name = scenario.id if scenario else slug(drafts.title_of(draft.text)) or "draft"
    st.download_button(
        "Download as YAML",
        # Read at the click, so that it holds what was typed just before.
        lambda: draft.text.encode(errors="replace"),
        f"{name}.yaml",
        "application/yaml",
        on_click="ignore",
        width="stretch",
    )
    with st.popover("Discard this draft", type="tertiary"):
        if st.button("Yes, discard it"):
            drafts.discard_draft(draft.id)
            go("studio")


def _save(draft: OpenDraft, scenario: Scenario) -> None:
    held = catalog.own_file(scenario.id)
    size = f"{len(scenario.units)} units, {scenario.rounds} rounds, {len(scenario.facts)} facts."
    if held and held.scenario == scenario:
        st.html(heading("In your library", size, level=3))
        if st.button("Play it", type="primary", width="stretch"):
            go("start", scenario=scenario.id, ceo="human")
        return
    st.html(heading("Ready to save", size, level=3))
    if held and held.scenario:
        st.html(
            aside(
                f"“{held.scenario.title}” in your library has the same id, {scenario.id}. To keep "
                "both, change the id under Story."
            )
        )
    label = "Replace it in my library" if held else "Save to my library"
    if st.button(label, type="primary", width="stretch"):
        with refusals():
            catalog.save_scenario(draft.text, replace=bool(held))
            st.rerun()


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
                    _begin(read_text(path, max_bytes=MAX_BYTES))
                if scenario:
                    link("start", "Play it", scenario=scenario.id)
                with st.popover("Delete", type="tertiary", key=f"asking-{path.name}"):
                    if st.button("Yes, delete the file", key=f"delete-{path.name}"):
                        catalog.delete_own(path.name)
                        st.rerun()


def _begin(text: str) -> NoReturn:
    go("studio", draft=drafts.new_draft(text))

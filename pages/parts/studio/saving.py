"""The panel beside a draft: its errors, and saving, downloading or discarding it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from ceo_core.common.words import count
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.studio import drafts, views
from ceo_core.features.studio.saving import is_saved, replaced_file, save_draft
from ceo_core.library.values import slug
from ceo_core.report.markup import aside, heading, notice
from pages.parts.downloads import download_button
from pages.parts.links import go
from pages.parts.once import delete_button
from pages.parts.shell import refusals
from pages.parts.studio.open_draft import OpenDraft


def panel(draft: OpenDraft) -> None:
    scenario, problems = draft.reading.scenario, draft.reading.problems
    with st.container():
        if draft.unstored:
            st.html(notice(draft.unstored, "error", title="Your last change is not stored."))
        elif scenario:
            _save(draft, scenario)
        else:
            errors = f"{count(len(problems), 'error')} to fix"
            st.html(heading(errors, "Your draft is stored as it is.", level=3))
            st.html(views.problems(problems))
    with st.container():
        if drafts.notes_on(draft.id).fact_before:
            advice = "Its fact has changed since it was written. Read it again under Twin."
            st.html(notice(advice, "warning", title="The twin may be out of date."))
            if st.button("The twin is still right"):
                drafts.note(draft.id, fact_before=None)
                st.rerun()
    title = drafts.title_of(draft.text)
    name = scenario.id if scenario else slug(title) or "draft"
    download_button("Download as YAML", f"{name}.yaml", draft.as_file)
    discard_button("Discard this draft", draft.id, title, then=lambda: go("studio"))


def discard_button(label: str, id: str, title: str, then: Callable[[], object] = st.rerun) -> None:
    effects = "Changes that are not saved will be lost. Your library stays as it is."
    delete_button(label, id, title, lambda: effects, partial(drafts.discard_draft, id), then)


def _save(draft: OpenDraft, scenario: Scenario) -> None:
    file = replaced_file(draft.id, scenario)
    sizes = {"unit": len(scenario.units), "round": scenario.rounds, "fact": len(scenario.facts)}
    more = {"risk": len(scenario.risks), "bet": len(scenario.bets)}
    sizes |= {noun: number for noun, number in more.items() if number}
    size = ", ".join(count(number, noun) for noun, number in sizes.items()) + "."
    if file and is_saved(draft.text, scenario, file):
        st.html(heading("In your library", size, level=3))
        if st.button("Play it", type="primary", width="stretch"):
            go("start", scenario=scenario.id, ceo="human")
        return
    st.html(heading("Ready to save", size, level=3))
    if not file:
        _save_button(draft, "Save to my library", None)
        return
    held = f"“{file.scenario.title}”" if file.scenario else "the broken file"
    st.html(aside(f"Saving replaces {held} in your library ({file.path.name})."))
    _save_button(draft, "Replace it in my library", file.path)
    if file.scenario and file.scenario.id.casefold() == scenario.id.casefold():
        st.html(aside(f"Both have the id {scenario.id}. To keep both, change it under Story."))
    elif file.scenario:
        _save_button(draft, "Save as a new scenario", None, primary=False)


def _save_button(draft: OpenDraft, label: str, replace: Path | None, primary: bool = True) -> None:
    key = f"save-{draft.id}-{replace and replace.name}"
    if st.button(label, key=key, type="primary" if primary else "secondary", width="stretch"):
        with refusals():
            save_draft(draft.id, draft.text, replace)
            st.rerun()

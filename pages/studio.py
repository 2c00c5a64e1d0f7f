"""Writing a scenario: `?draft=ID&tab=NAME&fact=N`. With no draft, the ways to begin one."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.studio.drafts import title_of
from ceo_core.features.studio.editing import ITEM_LISTS
from ceo_core.report.markup import heading, notice
from pages.parts.links import link
from pages.parts.shell import ASSETS, show_error
from pages.parts.studio import forms, previews, saving, units
from pages.parts.studio.library import beginnings
from pages.parts.studio.open_draft import OpenDraft, open_draft

FORMS: dict[str, Callable[[OpenDraft], None]] = {
    "Story": forms.story,
    "Units": units.units,
    "Rules": forms.rules,
    "Advisors": forms.advisors,
    **{name.capitalize(): partial(forms.item_list, name=name) for name in ITEM_LISTS},
    "Twin": forms.twin,
    "Note": forms.teaching_note,
}
VIEWS = {"Briefing": previews.briefing, "Check": previews.check}

st.html(ASSETS / "studio.css")
try:
    draft = open_draft(st.query_params["draft"]) if "draft" in st.query_params else None
except BadInput as error:
    draft = None
    show_error(error)
if draft is None:
    beginnings()
    st.stop()

with st.container(key="masthead"):
    st.html(heading(title_of(draft.text), kicker="Studio draft", level=1))
    link("studio", "All drafts and your library")

with st.container(key="studio"):
    with st.container():
        names = [*FORMS, "YAML", *VIEWS]
        tabs = st.tabs(names, key="tab", on_change="rerun", bind="query-params")
        name, tab = next((name, tab) for name, tab in zip(names, tabs, strict=True) if tab.open)
        with tab:
            with st.container(key="draft-notices"):
                if draft.messages:
                    st.html(notice("\n".join(draft.messages), "warning"))
                if name in FORMS and draft.reading.document:
                    forms.unknown_fields(draft)
            if name == "YAML":
                forms.yaml_text(draft)
            elif name in FORMS and draft.reading.document:
                FORMS[name](draft)
            elif name in FORMS:
                why = "The forms would lose part of it."
                st.html(notice(why, "warning", title="Fix this draft in the YAML tab first."))
            elif draft.reading.scenario:
                VIEWS[name](draft, draft.reading.scenario)
            else:
                st.html(notice("Fix the errors first. Then the scenario can be played through."))
    with st.container(key="panel-draft"):
        saving.panel(draft)

# After a restart, the browser's values are known only once their widgets have been drawn.
if draft.take_typing():
    st.rerun()

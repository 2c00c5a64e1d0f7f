"""Writing a scenario: `?draft=ID&tab=NAME`. With no draft, the ways to begin one."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.studio.drafts import title_of
from ceo_core.report.markup import heading, notice
from pages.parts.links import link
from pages.parts.shell import ASSETS, show_error
from pages.parts.studio import forms as forms
from pages.parts.studio import units, verdict
from pages.parts.studio.desk import open_desk
from pages.parts.studio.library import beginnings, saving

FORMS = {
    "Story": forms.story,
    "Units": units.units,
    "Rules": forms.rules,
    "Advisors": forms.advisors,
    "Facts": forms.facts,
    "Promises": forms.promises,
    "Twin": forms.twin,
    "Note": forms.teaching_note,
}
VIEWS = {"Briefing": verdict.briefing, "Check": verdict.check}

st.html(ASSETS / "studio.css")
try:
    desk = open_desk(st.query_params["draft"]) if "draft" in st.query_params else None
except BadInput as error:
    desk = None
    show_error(error)
if desk is None:
    beginnings()
    st.stop()

with st.container(key="masthead"):
    st.html(heading(title_of(desk.text), kicker="Studio draft", level=1))
    link("studio", "All drafts and your library")

with st.container(key="studio"):
    with st.container():
        names = [*FORMS, "YAML", *VIEWS]
        tabs = st.tabs(names, key="tab", on_change="rerun", bind="query-params")
        name, tab = next((name, tab) for name, tab in zip(names, tabs, strict=True) if tab.open)
        with tab:
            if name == "YAML":
                forms.yaml_text(desk)
            elif name in FORMS and desk.reading.document:
                FORMS[name](desk)
            elif name in FORMS:
                why = "As it stands, forms would lose part of it."
                st.html(notice(why, "warning", title="Mend this draft in the YAML tab first."))
            elif desk.reading.scenario:
                VIEWS[name](desk, desk.reading.scenario)
            else:
                st.html(notice("Mend the errors first. Then the scenario can be played through."))
    with st.container(key="panel-draft"):
        saving(desk)

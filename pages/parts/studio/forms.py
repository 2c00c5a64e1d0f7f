"""The studio's forms, one function a tab."""

import streamlit as st

from ceo_core.common.words import listed
from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.studio import editing, views
from ceo_core.features.studio.editing import ITEM_LISTS, item_word, records
from ceo_core.features.studio.preview import as_told
from ceo_core.library.document import as_list
from ceo_core.library.flaw import Path
from ceo_core.library.schema import shape_at
from ceo_core.report import inert
from ceo_core.report.markup import aside, heading, notice
from pages.parts.links import number_in_url
from pages.parts.studio.fields import (
    add_button,
    change_button,
    field,
    form,
    label_of,
    remove_button,
)
from pages.parts.studio.open_draft import OpenDraft

_NOT_IN_STORY = ("format", "news", "units", "rules", "advisors", *ITEM_LISTS, "twin", "teaching")
_INTRODUCTIONS = {
    "facts": "What each advisor alone knows. The answer key is computed from these numbers.",
    "promises": "What the CEO has promised. Everyone knows of a promise.",
    "risks": "Yes-or-no questions about the future. A risk matters through the facts that name it "
    "under “Only if” or “Unless”.",
    "signs": "Evidence on a risk that advisors hold. It counts once, however many report it.",
    "bets": "Commitments that cannot be undone. A bet has a price, and acts through the facts that "
    "name it under “Only if” or “Unless”.",
    "studies": "Evidence on a risk that the CEO can buy in one round, and read before deciding.",
}


def story(draft: OpenDraft) -> None:
    form(draft, (), skip=_NOT_IN_STORY)
    st.html(heading("The news", "Everyone reads it. There is one item for each round."))
    rounds = len(as_list(draft.tree.get("news")))
    for i in range(rounds):
        field(draft, ("news", i), shape_at(draft.tree, ("news", i)), f"Round {i + 1}")
    with st.container(horizontal=True):
        add_button(draft, ("news",), "Add a round")
        if rounds > 1:
            remove_button(draft, ("news", rounds - 1), "Remove the last round")


def rules(draft: OpenDraft) -> None:
    st.html(aside("What change costs. Floors, ceilings and locks are with the units."))
    form(draft, ("rules",))


def advisors(draft: OpenDraft) -> None:
    for role in ROLES:
        with st.container(key=f"panel-{role}"):
            st.html(heading(role.upper(), level=3))
            form(draft, ("advisors", role))


def item_list(draft: OpenDraft, name: str) -> None:
    """One of `ITEM_LISTS`. One item is open at a time, as many forms are slow to draw."""
    items, word = records(draft.tree, name), item_word(name)
    st.html(aside(_INTRODUCTIONS.get(name, "")))
    if items:
        flawed = {problem.path[:2] for problem in draft.reading.problems}
        opened = min(number_in_url(word) or 1, len(items)) - 1
        with st.container(horizontal=True, gap="xsmall"):
            for i, item in enumerate(items):
                if st.button(
                    label_of(item, "Untitled"),
                    key=draft.key((name, i)),
                    type="primary" if i == opened else "secondary",
                    icon=":material/error:" if (name, i) in flawed else None,
                ):
                    st.query_params[word] = str(i + 1)
                    st.rerun()
        if (name, opened) == ("facts", editing.twinned_fact(draft.tree)):
            st.html(
                aside(
                    "The twin is another version of this fact. If you change one, check the other."
                )
            )
        _item(draft, (name, opened), f"Remove this {word}")
    if name in ("signs", "studies") and not any(records(draft.tree, "risks")):
        st.html(notice(f"A {word} is evidence on a risk. Add one under Risks first."))
    elif st.button(f"Add a {word}", key=draft.key(name), icon=":material/add:"):
        st.query_params[word] = str(len(items) + 1)
        draft.change(editing.add_item, (name,))
        st.rerun()


def twin(draft: OpenDraft) -> None:
    st.html(aside("The same company with one private fact changed, so the right move differs."))
    if draft.tree.get("twin"):
        _item(draft, ("twin",), "Remove the twin")
        return
    for i, fact in editing.private_facts(draft.tree).items():
        change_button(draft, f"Change “{label_of(fact, 'Untitled')}”", editing.start_twin, i)


def teaching_note(draft: OpenDraft) -> None:
    st.html(aside("Optional, and for the teacher alone. It needs a lesson, a synopsis and a trap."))
    form(draft, ("teaching",))


def yaml_text(draft: OpenDraft) -> None:
    key, first = draft.watch("yaml", draft.text, lambda _, typed: str(typed))
    with st.container(key="yaml"):
        st.text_area("The scenario as YAML", first, 560, key=key)
    st.html(aside("Click outside the box, or press Ctrl+Enter, to apply what you typed."))
    st.html(views.line_numbers(draft.text))


def unknown_fields(draft: OpenDraft) -> None:
    """The fields that no form shows, since the format does not have them."""
    reading = draft.reading
    for problem in [each for each in reading.problems if each.path in reading.unknown][:5]:
        st.html(notice(problem.message, "error", title=f"Line {problem.line} · {problem.place}"))
        with st.container(horizontal=True):
            if meant := reading.unknown[problem.path]:
                label = inert.markdown(f"Rename it to {meant}")
                change_button(draft, label, editing.rename_field, problem.path, meant)
            change_button(draft, "Remove this field", editing.remove_item, problem.path)


def _item(draft: OpenDraft, path: Path, removal: str) -> None:
    with st.container(key="panel-item"):
        form(draft, path)
        if scenario := draft.reading.scenario:
            found = getattr(scenario, str(path[0]))
            words, blanks = as_told(scenario, found if path == ("twin",) else found[path[1]])
            usable = listed(f"{{{blank}}}" for blank in blanks)
            st.html(heading(f"“{words}”", usable and f"Blanks you can use: {usable}.", level=4))
        remove_button(draft, path, removal)

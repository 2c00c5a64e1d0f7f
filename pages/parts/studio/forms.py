"""The studio's forms, one function a tab."""

from functools import partial

import streamlit as st

from ceo_core.common.words import listed
from ceo_core.engine.vocabulary import ROLES
from ceo_core.engine.world.telling import tell, wording
from ceo_core.features.studio import editing, views
from ceo_core.features.studio.editing import as_list, records, value_at
from ceo_core.library.consistency import Path
from ceo_core.library.document import field_name
from ceo_core.library.schema import kinds, record
from ceo_core.report.markup import aside, heading
from pages.parts.studio.desk import Desk
from pages.parts.studio.fields import errors, field, fields, label_of, row, unit_name

_KINDS_HELP = (
    "Earnings: a unit earns more or less than the packet shows. Floor and ceiling: a level that "
    "costs money to cross. Pace: a unit can change only so fast. Bottleneck: one share is of use "
    "only as far as another supports it."
)
_NOT_MECHANICS = {
    "id",
    "title",
    "kind",
    "holder",
    "says",
    "known",
    "starts",
    "ends",
    "truth",
    "clues",
}


def story(desk: Desk) -> None:
    schema = record("Scenario")
    fields(desk, (), schema, "title", "industry")
    fields(desk, (), schema, "summary")
    fields(desk, (), schema, "story")
    fields(desk, (), schema, "tier", "company", "currency", "id")
    st.html(heading("The news", "Everyone reads it. There is one item for each round."))
    news = as_list(desk.tree.get("news"))
    for i in range(len(news)):
        field(desk, ("news", i), schema["properties"]["news"]["items"], f"Round {i + 1}")
    with st.container(horizontal=True):
        _add(desk, ("news",), "Add a round")
        if len(news) > 1:
            _remove(desk, ("news", len(news) - 1), "Remove the last round")


def rules(desk: Desk) -> None:
    schema = record("Rules")
    st.html(aside("What change costs. Floors, ceilings and locks are with the units."))
    fields(desk, ("rules",), schema, "max_move", "move_cost")
    fields(desk, ("rules",), schema, "strain_limit", "strain_cost", "strain")
    fields(desk, ("rules",), schema, "exit_multiple", "luck")


def advisors(desk: Desk) -> None:
    schema, units = record("Advisor"), records(desk.tree, "units")
    (bias,) = schema["properties"]["favours"]["patternProperties"].values()
    for role in ROLES:
        path = ("advisors", role)
        with st.container(key=f"panel-{role}"):
            st.html(heading(role.upper(), level=3))
            fields(desk, path, schema, "name", "appetite")
            fields(desk, path, schema, "about")
            # Each unit is shown under the name or the id that the draft already uses for it.
            keys = {unit["name"]: unit["name"] for unit in units if unit.get("name")}
            keys |= {unit_name(k, units): k for k in value_at(desk.tree, (*path, "favours")) or {}}
            st.html(aside("Bias: by how many percent this advisor overrates each unit."))
            with row(role, "favours"):
                for name, key in keys.items():
                    with st.container():
                        field(desk, (*path, "favours", key), bias, label_of({}, name))
            with st.expander("Turns of phrase"):
                for part in record("Voice")["properties"]:
                    fields(desk, (*path, "voice"), record("Voice"), part)


def facts(desk: Desk) -> None:
    st.html(aside("What each advisor alone knows. The answer key is computed from these numbers."))
    _terms(desk, "facts", "fact")


def promises(desk: Desk) -> None:
    st.html(aside("What the CEO has given their word on. Everyone knows of a promise."))
    _terms(desk, "promises", "promise")


def twin(desk: Desk) -> None:
    st.html(aside("The same company with one private fact changed, so the right move differs."))
    if desk.tree.get("twin"):
        with st.container(key="panel-twin"):
            errors(desk, ("twin", "id"))
            _term(desk, ("twin",))
            _remove(desk, ("twin",), "Remove the twin")
        return
    for i, fact in enumerate(records(desk.tree, "facts")):
        private = field_name(fact.get("holder") or "") in ROLES
        if private and st.button(f"Change “{label_of(fact, 'Untitled')}”", key=desk.key(i)):
            desk.change(partial(editing.start_twin, index=i))


def teaching_note(desk: Desk) -> None:
    st.html(aside("Optional, and for the teacher alone. It needs a lesson, a synopsis and a trap."))
    for name in record("TeachingNote")["properties"]:
        fields(desk, ("teaching",), record("TeachingNote"), name)


def yaml_text(desk: Desk) -> None:
    key, first = desk.watch("yaml", desk.text, lambda _, typed: str(typed))
    with st.container(key="yaml"):
        st.text_area("The scenario as YAML", first, 560, key=key)
    st.html(aside("Click outside the box, or press Ctrl+Enter, to apply what you typed."))
    for problem in desk.reading.problems[:5]:
        st.html(views.problems([problem]) + views.excerpt(desk.text, problem.line))


def _terms(desk: Desk, group: str, word: str) -> None:
    terms = records(desk.tree, group)
    if terms:
        flawed = {p.path[1] for p in desk.reading.problems if p.path[:1] == (group,) and p.path[1:]}
        # One is open at a time, as a dozen forms at once are slow to draw and hard to find in.
        opened = min(st.session_state.get(f"open-{group}", 0), len(terms) - 1)
        with st.container(horizontal=True, gap="xsmall"):
            for i, term in enumerate(terms):
                if st.button(
                    label_of(term, "Untitled"),
                    key=desk.key((group, i)),
                    type="primary" if i == opened else "secondary",
                    icon=":material/error:" if i in flawed else None,
                ):
                    st.session_state[f"open-{group}"] = i
                    st.rerun()
        with st.container(key="panel-term"):
            _term(desk, (group, opened))
            _remove(desk, (group, opened), f"Remove this {word}")
    if st.button(f"Add a {word}", key=desk.key(group), icon=":material/add:"):
        st.session_state[f"open-{group}"] = len(terms)
        desk.change(partial(editing.add_item, path=(group,)))


def _term(desk: Desk, path: Path) -> None:
    is_fact = path[0] != "promises"
    kind = field_name(value_at(desk.tree, (*path, "kind")) or "")
    schema = kinds().get(kind, kinds()["earnings"]) if is_fact else record("Promise")
    if is_fact:
        choice = {"enum": [*kinds()], "description": _KINDS_HELP}
        schema = {"properties": {**schema["properties"], "kind": choice}}
    fields(desk, path, schema, "title", "kind", *["holder"] * is_fact)
    fields(desk, path, schema, *(n for n in schema["properties"] if n not in _NOT_MECHANICS))
    fields(desk, path, schema, "known", "starts", "ends", *["truth"] * is_fact)
    fields(desk, path, schema, "says")
    if scenario := desk.reading.scenario:
        term = scenario.twin if path == ("twin",) else getattr(scenario, str(path[0]))[path[1]]
        assert term
        usable = listed(f"{{{blank}}}" for blank in wording(scenario, term))
        st.html(heading(f"“{tell(scenario, term)}”", f"Blanks you can use: {usable}.", level=4))
    if not is_fact:
        return
    for i in range(len(as_list(value_at(desk.tree, (*path, "clues"))))):
        with st.container(border=True):
            clue, parts = (*path, "clues", i), record("Clue")["properties"]
            field(desk, (*clue, "says"), parts["says"], f"Clue {i + 1}")
            fields(desk, clue, record("Clue"), "holder", "known")
            _remove(desk, clue, "Remove this clue")
    _add(desk, (*path, "clues"), "Add a clue in another memo")


def _add(desk: Desk, path: Path, label: str) -> None:
    if st.button(label, key=desk.key(("add", path)), icon=":material/add:"):
        desk.change(partial(editing.add_item, path=path))


def _remove(desk: Desk, path: Path, label: str) -> None:
    with st.popover(label, type="tertiary", key=desk.key(("asking", path))):
        if st.button("Yes, remove it", key=desk.key(("remove", path))):
            desk.change(partial(editing.remove_item, at=path))

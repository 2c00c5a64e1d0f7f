"""Setting up a batch: who plays what, and what that will cost."""

from dataclasses import replace

import streamlit as st

from ceo_core.common.words import listed
from ceo_core.engine import game
from ceo_core.engine.players.player import Player
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.lab.batch import find_batch, open_batch
from ceo_core.features.lab.design import BASELINES, design_batch
from ceo_core.features.lab.driver import LabDriver
from ceo_core.features.lab.forecast import forecast
from ceo_core.features.lab.power import power_of
from ceo_core.features.lab.versions import left_behind
from ceo_core.library.catalog import list_scenarios, shipped
from ceo_core.report.markup import aside, heading, notice
from pages.parts.keys import batch_keys
from pages.parts.lab.batch import limit_fields
from pages.parts.links import go
from pages.parts.model_picker import model_picker
from pages.parts.once import once
from pages.parts.shell import refusals


def new_batch() -> None:
    """The form. Starting leaves for the batch's own page."""
    who, what, start = st.columns(3)
    with who, st.container(key="panel-lab-who"):
        st.html(heading("Who plays", level=2))
        ceos = _ceos()
        baselines = st.checkbox(f"Add {listed(BASELINES)} for scale", True)
    with what, st.container(key="panel-lab-what"):
        st.html(heading("What they play", level=2))
        library = {scenario.id: scenario for scenario in list_scenarios()}
        ids = st.multiselect(
            "Scenarios",
            library,
            format_func=lambda id: f"{library[id].title} ({library[id].tier})",
            placeholder=f"The {len(shipped())} shipped scenarios",
        ) or [scenario.id for scenario in shipped()]
        with st.container(horizontal=True):
            seeds = st.number_input("Seeds", 1, 1000, help="Variants of each scenario’s numbers.")
            repeats = st.number_input("Repeats", 1, 100, help="A confirmatory run has three.")
        incentives = st.checkbox(
            "Test incentives",
            help="Models also play under three stated aversions to change. Without this, no "
            "comparison with a model can pass the audit.",
        )
        twins = st.checkbox("Play the twins", help="Shows who follows a changed private fact.")
        with st.expander("Treatments"):
            st.html(aside("Each is played as well, and compared with the same CEO without it."))
            instruction = st.text_area("A guardrail or another instruction in the prompt")
            withhold_history = st.checkbox("Withhold history")
            silence = st.pills("Silence", ROLES, selection_mode="multi", format_func=str.upper)
    with start, st.container(key="panel-lab-start"), refusals():
        st.html(heading("What it takes", level=2))
        players = [ceo for ceo in ceos if ceo]
        if not ceos or len(players) < len(ceos):
            st.html(aside("Choose the CEOs to see the number of calls and the likely cost."))
            st.button("Start the batch", type="primary", disabled=True)
            return
        design = design_batch(
            players,
            [library[id] for id in ids],
            seeds=seeds,
            repeats=repeats,
            instructions=filter(None, [instruction.strip()]),
            withhold_history=withhold_history,
            silence=silence,
            incentives=incentives,
            twins=twins,
            baselines=baselines,
        )
        earlier = find_batch(design)
        fresh = bool(earlier) and st.checkbox("This batch exists. Start a new one and pay again")
        power = power_of(design)
        st.html(notice(f"{forecast(design, fresh=fresh)} {power}"))
        for warning in (*power.warnings, *left_behind(design)):
            st.html(notice(warning, "warning"))
        timeout = max((ceo.model.timeout for ceo in players if ceo.model), default=None)
        limits = limit_fields(design, None if fresh else earlier)
        limits = replace(limits, timeout=timeout, keys=batch_keys(design.models))
        label = "Continue it" if earlier and not fresh else "Start the batch"

        def launch() -> str:
            limits.check(ceo.model for ceo in design.ceos)
            batch = open_batch(design, fresh=fresh)
            LabDriver(batch.id, limits).launch()
            return batch.id

        if id := once("lab-start", st.button(label, "lab-start", type="primary"), launch):
            go("lab", batch=id)


def _ceos() -> list[Player | None]:
    """The CEOs that are chosen, with None for each model that is still incomplete."""
    slots: list[int] = st.session_state.setdefault("lab-models", [])
    models = []
    for number, slot in enumerate(slots, start=1):
        with st.expander(f"Model {number}", expanded=True):
            models.append(model_picker(f"lab-model-{slot}"))
            st.button("Remove", f"lab-remove-{slot}", on_click=slots.remove, args=(slot,))
    st.button("Add a model", on_click=slots.append, args=(max(slots, default=0) + 1,))
    names = st.multiselect(
        "Scripts and controls",
        [*SCRIPTS, *CONTROLS],
        format_func=lambda name: game.find_player(name).label,
        placeholder="None",
    )
    return [*models, *map(game.find_player, names)]

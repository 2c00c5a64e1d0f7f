"""Setting up a batch: who plays what, and what that will cost."""

from dataclasses import replace
from itertools import permutations
from typing import Any

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.common.words import listed
from ceo_core.engine import game
from ceo_core.engine.players.names import LONGEST_NAME
from ceo_core.engine.players.player import Player
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.engine.vocabulary import ROLES
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.lab.batches.batch import find_batch, open_batch
from ceo_core.features.lab.batches.driver import LabDriver
from ceo_core.features.lab.batches.forecast import forecast
from ceo_core.features.lab.batches.versions import left_behind
from ceo_core.features.lab.planning.design import BASELINES, Design, design_batch, labels_of
from ceo_core.features.lab.planning.generated import DEFAULT_LEVEL, MOST_CASES, generated_cases
from ceo_core.features.lab.planning.power import power_of
from ceo_core.features.lab.planning.treatments import MOST_QUESTIONS
from ceo_core.library.catalog import list_scenarios, shipped
from ceo_core.library.generator import LEVELS
from ceo_core.report.markup import aside, heading, notice
from pages.parts.keys import batch_keys
from pages.parts.lab.batch import limit_fields
from pages.parts.links import go
from pages.parts.model_picker import model_picker
from pages.parts.once import once
from pages.parts.shell import refusals

# From the reverse of the usual order, and without the usual one.
_ORDERS = [", ".join(order) for order in permutations(reversed(ROLES))][:-1]


def new_batch() -> None:
    """The form. Starting leaves for the batch's own page."""
    who, what, start = st.columns(3)
    with who, st.container(key="panel-lab-who"):
        st.html(heading("Who plays", level=2))
        seats = _ceos()
        baselines = st.checkbox(f"Add {listed(BASELINES)} for scale", True)
    with what, st.container(key="panel-lab-what"):
        st.html(heading("What they play", level=2))
        scenarios, generated, level = _cases()
        with st.container(horizontal=True):
            seeds = st.number_input("Seeds", 1, 1000, help="Variants of each scenario’s numbers.")
            repeats = st.number_input("Repeats", 1, 100, help="A confirmatory run has three.")
        twins = st.checkbox("Play the twins", help="Shows who follows a changed private fact.")
        with st.expander("Treatments"):
            choices = _treatments()
    with start, st.container(key="panel-lab-start"), refusals():
        st.html(heading("What it takes", level=2))
        ceos = [(ceo, label) for ceo, label in seats if ceo]
        if not ceos or len(ceos) < len(seats):
            st.html(aside("Choose the CEOs to see the number of calls and the likely cost."))
            st.button("Start the batch", type="primary", disabled=True)
            return
        if "advisors" in choices and not choices["advisors"]:
            raise BadInput("Choose the advisors’ model under Treatments, or switch them off.")
        labels, making = labels_of(ceos), st.empty()
        if generated:
            scenarios += generated_cases(generated, level, lambda text: making.html(aside(text)))
        making.empty()
        players = [ceo for ceo, _ in ceos]
        choices |= {"seeds": seeds, "repeats": repeats, "twins": twins, "baselines": baselines}
        design = design_batch(players, scenarios, labels=labels, **choices)
        asked = [seat.model for seat in (*players, choices.get("advisors")) if seat]
        _offer(design, max((model.timeout for model in asked if model), default=None))


def _offer(design: Design, timeout: float | None) -> None:
    earlier = find_batch(design)
    outlook = forecast(design)
    again = "Play the reused runs again, and pay for them"
    again = "This batch exists. Start a new one and pay again" if earlier else again
    fresh = bool(earlier or outlook.reused) and st.checkbox(again)
    power = power_of(design)
    st.html(notice(f"{forecast(design, fresh=True) if fresh else outlook} {power}"))
    for warning in (*power.warnings, *left_behind(design)):
        st.html(notice(warning, "warning"))
    limits = limit_fields(design, None if fresh else earlier)
    limits = replace(limits, timeout=timeout, keys=batch_keys(design.models))
    label = "Continue it" if earlier and not fresh else "Start the batch"

    def launch() -> str:
        limits.check(design.models)
        batch = open_batch(design, fresh=fresh)
        LabDriver(batch.id, limits).launch()
        return batch.id

    if id := once("lab-start", st.button(label, "lab-start", type="primary"), launch):
        go("lab", batch=id)


def _ceos() -> list[tuple[Player | None, str]]:
    """The CEOs that are chosen and their labels, with None for a model that is incomplete."""
    slots: list[int] = st.session_state.setdefault("lab-models", [])
    seats = []
    for number, slot in enumerate(slots, start=1):
        with st.expander(f"Model {number}", expanded=True):
            model = model_picker(f"lab-model-{slot}")
            with st.container(horizontal=True, vertical_alignment="bottom"):
                label = st.text_input(
                    "Label",
                    key=f"lab-label-{slot}",
                    max_chars=LONGEST_NAME,
                    placeholder="Optional",
                )
                st.button("Remove", f"lab-remove-{slot}", on_click=slots.remove, args=(slot,))
            seats.append((model, label))
    st.button("Add a model", on_click=slots.append, args=(max(slots, default=0) + 1,))
    names = st.multiselect(
        "Scripts and controls",
        [*SCRIPTS, *CONTROLS],
        format_func=lambda name: game.find_player(name).label,
        placeholder="None",
    )
    return [*seats, *((game.find_player(name), "") for name in names)]


def _cases() -> tuple[list[Scenario], int, int]:
    """The scenarios from the library, and how many cases to generate at which level."""
    library = {scenario.id: scenario for scenario in list_scenarios()}
    usual = [] if st.session_state.get("lab-generated") else list(shipped())
    ids = st.multiselect(
        "Scenarios",
        library,
        format_func=lambda id: f"{library[id].title} ({library[id].tier})",
        placeholder=f"The {len(usual)} shipped scenarios" if usual else "Only generated cases",
        key="lab-scenarios",
    )
    with st.expander("Generated cases"):
        st.html(aside("More cases show smaller differences. Everyone gets the same ones."))
        with st.container(horizontal=True):
            generated = st.number_input("How many", 0, MOST_CASES, step=10, key="lab-generated")
            level = st.number_input("Level", min(LEVELS), max(LEVELS), DEFAULT_LEVEL)
    return [library[id] for id in ids] or usual, generated, level


def _treatments() -> dict[str, Any]:
    """Arguments for `design_batch`."""
    st.html(aside("Each is played as well, and compared with the same CEO without it."))
    instruction = st.text_area("A guardrail or another instruction in the prompt").strip()
    chosen: dict[str, Any] = {
        "instructions": [instruction] if instruction else [],
        "withhold_history": st.checkbox("Withhold history"),
        "silence": st.pills("Silence", ROLES, selection_mode="multi", format_func=str.upper),
        "memo_orders": st.multiselect(
            "Another order of the memos", _ORDERS, format_func=str.upper, placeholder="None"
        ),
    }
    if st.checkbox("Model advisors", help="One model writes all four memos: four calls a round."):
        chosen["advisors"] = model_picker("lab-advisors")
        chosen["questions"] = st.number_input(
            "Questions a round",
            0,
            MOST_QUESTIONS,
            help="A further treatment: a model CEO may first ask the advisors this many.",
        )
    chosen["incentives"] = st.checkbox(
        "Test incentives",
        help="Models also play under three stated aversions to change. A claim about a treatment "
        "needs this to pass the audit. A ranking does not.",
    )
    return chosen

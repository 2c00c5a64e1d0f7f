"""Setting up a run: `?scenario=ID`, and optionally `&ceo=model`, `scripted` or `human`."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.run import Run
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import MAX_SEED
from ceo_core.report.markup import TIER_NOTES, aside, heading, render
from ceo_core.runs import actions
from pages.parts.keys import keys_for
from pages.parts.links import go, link
from pages.parts.once import once
from pages.parts.player_picker import KINDS, board_picker, ceo_picker
from pages.parts.scenario_picker import fresh_case_buttons, scenario_in_url
from pages.parts.shell import empty_state, refusals

with st.container():
    scenario = scenario_in_url()
if scenario is None:
    empty_state("No such scenario", "This link names a scenario that is not in the library.")

left, right = st.columns([3, 2], gap="large")
with left:
    kicker = f"{scenario.industry} · {scenario.rounds} rounds"
    tier = f"{scenario.tier.capitalize()} tier. {TIER_NOTES[scenario.tier]}"
    st.html(heading(scenario.title, tier, kicker=kicker, level=1))
    st.html(render("scenario", scenario=scenario))
    link("home", "Choose another scenario")

with right, st.container(key="panel-start"):
    st.html(heading("Who is the CEO?"))
    kind = st.query_params.get("ceo", "")
    ceo = ceo_picker("ceo", kind if kind in KINDS else "scripted")
    with st.expander("Model advisors"):
        board = board_picker("board")
    with st.expander("Seed and twin"):
        seed = st.number_input(
            "Seed", 0, MAX_SEED, help="0 is the scenario as written. Others vary its numbers."
        )
        twin = st.toggle(
            "Play the twin",
            disabled=scenario.twin is None,
            help="The same public figures, with one private fact changed.",
        )
    with st.container(key="steps", gap="xsmall"):
        # On a phone the button is in view long before the choice is.
        st.html(aside(f"CEO: {ceo.label if ceo else 'not chosen yet'}"))
        starting = st.button("Start the run", type="primary", width="stretch")

    def start(scenario: Scenario = scenario) -> Run:
        if ceo is None or board is None:
            raise BadInput(f"Choose a model for {'the board' if ceo else 'the CEO'} first.")
        run = game.start(scenario, ceo, seed=seed, twin=twin, board=board)
        return actions.launch(run, keys_for(ceo, *board.values()))

    with refusals():
        if run := once("start-run", starting, start):
            go("boardroom", run=run.id, round="1")

with right:
    fresh_case_buttons(scenario)

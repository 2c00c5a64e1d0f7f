"""Setting up a duel: `?scenario=ID&name=NAME`, beside the player's record and earlier duels."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.names import LONGEST_NAME
from ceo_core.engine.players.player import Player
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import MAX_SEED
from ceo_core.features.duel import match as matches
from ceo_core.features.duel import views
from ceo_core.features.duel.stored import list_duels
from ceo_core.report import inert
from ceo_core.report.markup import aside, heading
from ceo_core.runs.exchange.recorded import list_recordings
from ceo_core.runs.rivals import RecordedRival, recorded_rivals
from pages.parts.cards import when
from pages.parts.keys import keys_for
from pages.parts.links import go, link
from pages.parts.model_picker import model_picker
from pages.parts.once import once
from pages.parts.player_picker import recorded_picker
from pages.parts.scenario_picker import scenario_picker
from pages.parts.shell import refusals

_KINDS = {"model": "A model", "scripted": "Scripted", "recorded": "Recorded"}


def show_setup() -> None:
    """Choose the scenario and the opponents, and begin."""
    about = "The same company, memos and luck. Their plans stay sealed until you commit yours."
    st.html(heading("Play against a model", about, level=1))
    left, right = st.columns(2, gap="medium")
    with left, st.container(key="panel-duel"):
        name = _name()
        scenario = scenario_picker()
    with right, st.container(key="panel-opponents"):
        _opponents(name, scenario)
    _history((name or "").strip() or None)


def _name() -> str | None:
    """The name that is typed, or None if the duel will only be watched."""
    if st.toggle("Only watch: model against model"):
        return None
    return st.text_input(
        "Your name",
        st.query_params.get("name", "")[:LONGEST_NAME],
        max_chars=LONGEST_NAME,
        placeholder="Your record is kept under it",
    )


def _history(player: str | None) -> None:
    if player:
        st.html(views.record(player))
    if earlier := list_duels(player, limit=8):
        st.html(heading("Recent duels"))
        with st.container(gap=None, key="rows"):
            for duel in earlier:
                with st.container(key=f"row-{duel.id}"):
                    st.html(views.summary(duel, when(duel.created)))
                    link("duel", inert.markdown(f"Open {duel.title}"), duel=duel.id)


def _opponents(name: str | None, scenario: Scenario) -> None:
    least, noun = (2, "CEO") if name is None else (1, "Opponent")
    counts = range(least, matches.MOST_OPPONENTS + 1)
    count = st.segmented_control(f"{noun}s", counts, default=least, required=True)
    chosen = [_opponent(f"{noun} {n}", n, scenario) for n in range(1, count + 1)]

    if recorded := next((ceo.run for ceo in chosen if isinstance(ceo, RecordedRival)), None):
        scenario, seed, twin = recorded.scenario, recorded.seed, recorded.twin
        st.html(aside("Everyone plays the scenario, seed and twin setting of the recorded run."))
    else:
        with st.expander("Seed and twin"):
            seed = st.number_input("Seed", 0, MAX_SEED, help="0 is the scenario as written.")
            twin = st.toggle("Play the twin", disabled=scenario.twin is None) and bool(
                scenario.twin
            )
    with st.container(key="steps"):
        starting = st.button("Start the duel", type="primary", width="stretch")

    def start() -> matches.Match:
        if None in chosen:
            raise BadInput(f"{noun} {chosen.index(None) + 1} needs a model or a recorded run.")
        opponents = [c.opened() if isinstance(c, RecordedRival) else c for c in chosen if c]
        keys = keys_for(*(ceo for ceo in opponents if isinstance(ceo, Player)))
        return matches.start(scenario, opponents, name, seed=seed, twin=twin, keys=keys)

    with refusals():
        if match := once("start-duel", starting, start):
            go("duel", duel=match.duel.id, round="1")


def _opponent(title: str, number: int, scenario: Scenario) -> Player | RecordedRival | None:
    key = f"opponent-{number}"
    # A recording needs no key, so a newcomer can start at once.
    is_recorded = any(each.run.scenario.id == scenario.id for each in list_recordings())
    first = "recorded" if is_recorded else "model"
    with st.container(key=key):
        kind = st.segmented_control(
            title,
            _KINDS,
            default=first if number == 1 else "scripted",
            required=True,
            format_func=_KINDS.__getitem__,
            key=f"{key}-kind",
            width="stretch",
        )
        if kind == "model":
            return model_picker(key)
        if kind == "scripted":
            script = st.selectbox("Script", SCRIPTS, key=f"{key}-script")
            st.html(aside(f"{SCRIPTS[script].about} It is a fixed rule, not a model."))
            return game.find_player(script)
        offered = recorded_rivals(scenario.id, seen_in_play=True)
        return recorded_picker(offered, f"{key}-{scenario.id}")

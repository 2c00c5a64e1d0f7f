"""Choosing who sits where: the CEO, and the advisors' seats that models take."""

from collections.abc import Sequence

import streamlit as st

from ceo_core.engine import game
from ceo_core.engine.board.prompt import PROMPT_VERSION
from ceo_core.engine.players.player import YOU, Player
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.scoring.controls import CONTROLS
from ceo_core.engine.vocabulary import ROLES, Role
from ceo_core.report.comparison import short_id
from ceo_core.report.markup import aside, heading
from ceo_core.runs.rivals import RecordedRival
from pages.parts.model_picker import model_picker
from pages.parts.paste import chat_picker

KINDS = {
    "model": "A model",
    "pasted": "Any chat window",
    "scripted": "A scripted CEO",
    "human": "You",
}


def ceo_picker(key: str, kind: str = "scripted") -> Player | None:
    """The CEO that is chosen, starting from one of `KINDS`. None while a model is incomplete."""
    chosen = st.segmented_control(
        "Who is the CEO?",
        KINDS,
        default=kind,
        required=True,
        format_func=KINDS.__getitem__,
        key=f"{key}-kind",
        width="stretch",
        label_visibility="collapsed",
    )
    if chosen == "model":
        return model_picker(key)
    if chosen == "pasted":
        return chat_picker(key)
    if chosen == "human":
        st.html(aside("You read the memos and set the shares. A round takes about five minutes."))
        return YOU
    return script_picker(key)


def script_picker(key: str) -> Player:
    """A scripted CEO or a control."""
    name = st.selectbox(
        "Script",
        [*SCRIPTS, *CONTROLS],
        format_func=lambda name: game.find_player(name).label,
        key=f"{key}-script",
    )
    if name in SCRIPTS:
        st.html(aside(f"{SCRIPTS[name].about} It is a fixed rule, not a model."))
    else:
        st.html(aside(f"{CONTROLS[name].about} A control uses the answer key, and gives it away."))
    return game.find_player(name)


def recorded_picker(offered: Sequence[RecordedRival], key: str) -> RecordedRival | None:
    """One of these finished runs. The choice stays when another run finishes meanwhile."""
    if not offered:
        st.html(aside("This scenario has no recording or finished run to play against yet."))
        return None
    by_id = {rival.run.id: rival for rival in offered}
    labels = {id: _described(rival) for id, rival in by_id.items()}
    return by_id[st.selectbox("Recorded run", by_id, format_func=labels.__getitem__, key=key)]


def board_picker(key: str) -> dict[Role, Player] | None:
    """The seats that models take. None while one of those models is incomplete."""
    seats = st.pills(
        "Seats that a model takes", ROLES, selection_mode="multi", format_func=str.upper, key=key
    )
    st.html(
        aside("A model sees only its seat's facts and writes its own memo. The rest are scripted.")
    )
    if not seats:
        return {}
    picked: dict[Role, Player | None] = {}
    if len(seats) > 1 and st.toggle("A different model for each seat", key=f"{key}-apart"):
        for role in seats:
            st.html(heading(role.upper(), level=3))
            picked[role] = model_picker(f"{key}-{role}")
    else:
        picked = dict.fromkeys(seats, model_picker(f"{key}-all"))
    board = {role: player for role, player in picked.items() if player}
    return board if len(board) == len(seats) else None


def _described(rival: RecordedRival) -> str:
    run = rival.run
    which = "recording" if rival.recording else short_id(run.id)
    notes = [*["twin"] * run.twin, which, *["older prompt"] * (run.prompts != (PROMPT_VERSION,))]
    return "Easy: " * rival.is_easy + " · ".join([run.label, f"seed {run.seed}", *notes])

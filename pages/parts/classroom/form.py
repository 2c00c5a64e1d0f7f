"""Setting up a room."""

from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import partial
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine.players.player import Player
from ceo_core.engine.run import Run
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import MAX_SEED
from ceo_core.features.classroom import rivals
from ceo_core.features.classroom.handouts import memos_file, note_file
from ceo_core.features.classroom.rooms import LONGEST_TITLE, MOST_MINUTES, Setup, create_room
from ceo_core.report.markup import aside
from ceo_core.runs import worker
from ceo_core.runs.exchange.recorded import list_recordings, open_recording
from ceo_core.store.runs import load_run
from pages.parts.keys import keys_for
from pages.parts.links import go
from pages.parts.model_picker import model_picker
from pages.parts.paste import chat_picker
from pages.parts.scenario_picker import scenario_picker
from pages.parts.shell import refusals

_RIVALS = ("None", "Live model", "Pasted", "Recorded")


def new_room_form() -> None:
    """Ask for a setup, and go to the new room's console."""
    scenario = scenario_picker()
    title = st.text_input("Room name", max_chars=LONGEST_TITLE, placeholder=scenario.title)
    left, right = st.columns(2)
    with left:
        teams = _choice("Students play", ("Solo", "In teams of five")) != "Solo"
        seed = st.number_input(
            "Seed", 0, MAX_SEED, help="0 is as written. Others vary the numbers."
        )
    with right:
        live = _choice("Pace", ("Live", "Homework")) == "Live"
        minutes, deadline = (_minutes(), None) if live else (None, _deadline())
    twin = st.toggle(
        "Put half of the class on the twin",
        disabled=scenario.twin is None,
        help="Even-numbered teams get the same public figures, with one private fact changed.",
    )
    setup = Setup(
        scenario=scenario,
        title=title.strip(),
        seed=seed,
        teams=teams,
        pace="live" if live else "homework",
        minutes=minutes,
        twin=twin and scenario.twin is not None,
    )
    kind = _choice("A rival for the class", _RIVALS)
    picked = _rival(kind, scenario)
    if isinstance(picked, Run):
        setup, picked = rivals.recorded_rival(setup, picked)
    with st.container(horizontal=True, vertical_alignment="center"):
        creating = st.button("Create the room", type="primary")
        handouts(setup)
    if creating:
        with refusals():
            if kind != "None" and picked is None:
                raise BadInput("Choose the rival first, or choose None.")
            _create(setup, deadline, picked)


def handouts(setup: Setup) -> None:
    """The files to print before a class."""
    name = setup.scenario.id
    files = {
        "Teaching note": (f"{name}-note.html", partial(note_file, setup)),
        "Memos": (f"{name}-memos.html", partial(memos_file, setup)),
    }
    if setup.twin:
        files["Twin’s memos"] = (f"{name}-memos-even.html", partial(memos_file, setup, True))
    for label, (file, make) in files.items():
        st.download_button(
            label, make, file, "text/html", on_click="ignore", icon=":material/print:"
        )


def teachers_zone() -> tzinfo:
    """The browser's time zone. A server's own may be another."""
    try:
        return ZoneInfo(st.context.timezone or "")
    except (ZoneInfoNotFoundError, ValueError, OSError):
        offset = st.context.timezone_offset
        return timezone(timedelta(minutes=-offset)) if offset else UTC


def _choice(label: str, options: tuple[str, ...]) -> str:
    return str(st.segmented_control(label, options, default=options[0], required=True))


def _minutes() -> float | None:
    about = "The round closes by itself when the time is up. 0 is no timer."
    return st.number_input("Minutes a round", 0, MOST_MINUTES, 8, help=about) or None


def _deadline() -> float | None:
    zone = teachers_zone()
    next_week = datetime.combine(datetime.now(zone).date() + timedelta(days=7), time(23, 59))
    chosen = st.datetime_input("Deadline, in your time zone", next_week)
    return chosen.replace(tzinfo=zone).timestamp() if chosen else None


def _rival(kind: str, scenario: Scenario) -> Player | Run | None:
    if kind == "Live model":
        st.html(aside("It plays once, when you create the room. Students never cause a call."))
        return model_picker("rival")
    if kind == "Pasted":
        return chat_picker("rival")
    if kind == "None":
        st.html(aside("The debrief will use a labelled script that averages the memos."))
        return None
    recordings = list_recordings()
    options = {
        ("recording", name): f"{run.label} · seed {run.seed} · recording"
        for name, run in recordings
        if run.scenario.id == scenario.id and not run.twin
    }
    for stored in rivals.stored_rivals(scenario.id):
        # A recording is stored when it is first opened.
        if all(stored.id != run.id for _, run in recordings):
            options["run", stored.id] = f"{stored.label} · seed {stored.seed} · {stored.id[:6]}"
    if not options:
        st.html(aside("No finished run of this scenario yet. Play or import one first."))
        return None
    source, name = st.selectbox(
        "Run", options, format_func=options.__getitem__, key=f"rival-run-{scenario.id}"
    )
    st.html(aside("The room takes this run’s seed and its copy of the scenario."))
    return open_recording(name) if source == "recording" else load_run(name)


def _create(setup: Setup, deadline: float | None, picked: Player | Run | None) -> None:
    keys = keys_for(picked) if isinstance(picked, Player) else {}
    rival = rivals.fresh_rival(setup, picked) if isinstance(picked, Player) else picked
    room = create_room(setup, deadline=deadline, rival=rival)
    if rival:
        worker.wake(rival.id, keys)
    go("console", room=room.id)

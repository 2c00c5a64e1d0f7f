"""Setting up a room."""

from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import partial
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine.players.player import Player
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import MAX_SEED
from ceo_core.features.classroom.course.copying import open_room
from ceo_core.features.classroom.rooms import LONGEST_TITLE, MOST_MINUTES, Room, Setup
from ceo_core.features.classroom.teacher.handouts import memos_file, note_file
from ceo_core.report.markup import aside
from ceo_core.runs import worker
from ceo_core.runs.rivals import RecordedRival, recorded_rivals
from pages.parts.classroom.chatbot import chatbot_block
from pages.parts.classroom.grading import grading_choices
from pages.parts.course.choices import course_picker, each_picker
from pages.parts.downloads import download_button
from pages.parts.keys import keys_for
from pages.parts.links import go
from pages.parts.model_picker import model_picker
from pages.parts.once import once
from pages.parts.paste import chat_picker
from pages.parts.player_picker import recorded_picker
from pages.parts.scenario_picker import scenario_picker
from pages.parts.shell import refusals

_RIVALS = ("None", "Live model", "Pasted", "Recorded")


def new_room_form() -> None:
    """Ask for a setup, and go to the new room's console."""
    scenario = scenario_picker()
    title = st.text_input("Room name", max_chars=LONGEST_TITLE, placeholder=scenario.title)
    course, section = course_picker()
    left, right = st.columns(2)
    with left:
        teams = _choice("Students play", ("Solo", "In teams of five")) != "Solo"
        seed = st.number_input(
            "Seed", 0, MAX_SEED, help="0 is as written. Others vary the numbers."
        )
    with right:
        live = _choice("Pace", ("Live", "Homework")) == "Live"
        minutes, deadline = (_minutes(), None) if live else (None, deadline_input())
    twin = st.toggle(
        "Put half of the class on the twin",
        disabled=scenario.twin is None,
        help="Even-numbered teams get the same public figures, with one private fact changed.",
    )
    forecast = st.toggle(
        "Show students a forecast of their plan",
        True,
        help="It uses the public figures and what each student expects, and never a hidden fact.",
    )
    goals = teams and st.toggle(
        "Give each advisor a private goal",
        True,
        help="It pulls against the company’s, so the team has to argue. It is never graded.",
    )
    setup = Setup(
        scenario=scenario,
        title=title.strip(),
        seed=seed,
        teams=teams,
        goals=goals,
        pace="live" if live else "homework",
        minutes=minutes,
        twin=twin and scenario.twin is not None,
        forecast=forecast,
    )
    kind = _choice("A rival for the class", _RIVALS)
    picked = _rival(kind, scenario)
    if isinstance(picked, RecordedRival):
        setup = setup.model_copy(update={"scenario": picked.run.scenario, "seed": picked.run.seed})
    setup = grading_choices(setup)
    setup = each_picker(setup)
    setup = chatbot_block(setup, has_recorded_rival=isinstance(picked, RecordedRival))
    with st.container(horizontal=True, vertical_alignment="center"):
        creating = st.button("Create the room", type="primary")
        handouts(setup)
    with refusals():
        if creating and kind != "None" and picked is None:
            raise BadInput("Choose the rival first, or choose None.")
        create = partial(open_room, setup, course, section, deadline=deadline)
        if room := once("create-room", creating, partial(_create, create, picked)):
            go("console", room=room.id)


def handouts(setup: Setup) -> None:
    """The files to print before a class. They need one case that all of it plays."""
    if setup.each == "case":
        return
    name = setup.scenario.id
    files = {
        "Teaching note": (f"{name}-note.html", partial(note_file, setup)),
        "Memos": (f"{name}-memos.html", partial(memos_file, setup)),
    }
    if setup.twin:
        files["Twin’s memos"] = (f"{name}-memos-even.html", partial(memos_file, setup, True))
    for label, (file, make) in files.items():
        download_button(label, file, make)


def teachers_zone() -> tzinfo:
    """The browser's time zone. A server's own may be another."""
    try:
        return ZoneInfo(st.context.timezone or "")
    except (ZoneInfoNotFoundError, ValueError, OSError):
        offset = st.context.timezone_offset
        return timezone(timedelta(minutes=-offset)) if offset else UTC


def deadline_input(deadline: float | None = None) -> float | None:
    """Ask for a deadline. Unless one is given, it starts at the end of the day in a week."""
    zone = teachers_zone()
    shown = datetime.combine(datetime.now(zone).date() + timedelta(days=7), time(23, 59))
    if deadline:
        shown = datetime.fromtimestamp(deadline, zone).replace(tzinfo=None, second=0, microsecond=0)
    chosen = st.datetime_input("Deadline, in your time zone", shown)
    return chosen.replace(tzinfo=zone).timestamp() if chosen else None


def _choice(label: str, options: tuple[str, ...]) -> str:
    return str(st.segmented_control(label, options, default=options[0], required=True))


def _minutes() -> float | None:
    about = "The round closes by itself when the time is up. 0 is no timer."
    return st.number_input("Minutes a round", 0, MOST_MINUTES, 8, help=about) or None


def _rival(kind: str, scenario: Scenario) -> Player | RecordedRival | None:
    if kind == "Live model":
        st.html(aside("It plays once, when you create the room. Students never cause a call."))
        return model_picker("rival")
    if kind == "Pasted":
        return chat_picker("rival")
    if kind == "None":
        about = "The debrief will use a labelled script. A recorded model needs no key."
        st.html(aside(about))
        return None
    st.html(aside("The room takes the run’s seed and its copy of the scenario."))
    offered = [r for r in recorded_rivals(scenario.id, seen_in_play=False) if not r.run.twin]
    return recorded_picker(offered, f"rival-run-{scenario.id}")


def _create(create: Callable[..., Room], picked: Player | RecordedRival | None) -> Room:
    keys = keys_for(picked) if isinstance(picked, Player) else {}
    rival = picked.opened() if isinstance(picked, RecordedRival) else picked
    room = create(rival=rival)
    if room.rival:
        worker.wake(room.rival, keys)
    return room

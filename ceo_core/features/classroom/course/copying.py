"""Opening a room in a course, and copying one for another section."""

import secrets
from typing import Literal

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.course.courses import (
    Course,
    add_room,
    clean_section,
    course_of,
    rooms_of,
)
from ceo_core.features.classroom.rooms import Room, Setup, create_room, delete_room
from ceo_core.library import generator
from ceo_core.runs.rivals import Rival
from ceo_core.store.runs import load_run

Change = Literal["same", "seed", "case"]

_SEEDS = 1_000_000


def open_room(
    setup: Setup,
    course: Course | None,
    section: str = "",
    *,
    deadline: float | None = None,
    rival: Rival | None = None,
    origin: str = "",
) -> Room:
    """`create_room`, in a course if one is given."""
    section = clean_section(section)
    room = create_room(setup, deadline=deadline, rival=rival)
    try:
        if course:
            add_room(course, room, section, origin)
    except BadInput:
        delete_room(room.id, erase=False)
        raise
    return room


def copy_room(
    room: Room,
    section: str = "",
    change: Change = "same",
    *,
    title: str = "",
    level: int = 2,
    deadline: float | None = None,
) -> Room:
    """An empty room with the same settings, in the same course. Wake its rival, if it has one.

    The rival comes along only if it has finished, and the copy plays the world that it played.
    """
    course, setup = course_of(room.id), room.setup
    places = rooms_of(course) if course else []
    origin = next((place.origin for place in places if place.room.id == room.id), "")
    changes: dict[str, object] = {"title": title.strip() or room.title}
    if change == "seed":
        used = {setup.seed, *(place.room.setup.seed for place in places)}
        while (seed := 1 + secrets.randbelow(_SEEDS)) in used:
            pass
        changes["seed"] = seed
    elif change == "case":
        case = generator.generate(secrets.randbelow(_SEEDS), level)
        changes |= {"scenario": case, "seed": 0, "twin": setup.twin and bool(case.twin)}
        changes["level"] = level
    run = load_run(room.rival) if room.rival and change == "same" else None
    rival = run if run and run.status == "finished" else None
    copy = setup.model_copy(update=changes)
    return open_room(copy, course, section, deadline=deadline, rival=rival, origin=origin)

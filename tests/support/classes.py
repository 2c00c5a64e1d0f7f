"""Short ways to play a class through `ceo_core.features.classroom`."""

import re
from html import unescape

from ceo_core import Plan
from ceo_core.features.classroom import debrief, pacing, seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.phones.student import find_student, round_view, submit
from ceo_core.features.classroom.rooms import Setup, create_room, load_room


def open_room(scenario, students=0, *, deadline=None, rival=None, **setup):
    """A room, and the tokens of students called S0, S1... with ids like `secret-id-0`."""
    room = create_room(Setup(scenario=scenario, **setup), deadline=deadline, rival=rival)
    return room, [seats.join(room.code, f"S{n}", f"secret-id-{n}") for n in range(students)]


def close(room):
    """Close whichever round is open, do the clerk's work, and give the room as it then is."""
    assert pacing.close_round(room.id, load_room(room.id).round)
    clerk.settle()
    return load_room(room.id)


def finish(room):
    while not (room := close(room)).is_over:
        pass
    return room


def show(room, step):
    """Put a step on the projector, and give the debrief as it then is."""
    found = debrief.load_debrief(load_room(room.id))
    debrief.show(found, found.place_of(step_of(found, step).id))
    return debrief.load_debrief(load_room(room.id))


def text(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


def step_of(found, id):
    [step] = (step for step in found.steps if step.id == id)
    return step


def said(found, step):
    return text(debrief.slide(found, step_of(found, step)))


def briefing_of(token):
    return round_view(find_student(token)).turn.briefing


def shifted(briefing, points, words=""):
    """A legal plan that moves about so many points of capital from the first unit to the last."""
    capital = dict(briefing.allocation["capital"])
    first, *_, last = capital
    capital[first] -= points
    capital[last] += points
    return Plan(briefing.limits.nearest_whole(briefing.allocation, {"capital": capital}), words)


def hand_in(token, points=1, words=""):
    briefing = briefing_of(token)
    return submit(find_student(token), briefing, shifted(briefing, points, words))

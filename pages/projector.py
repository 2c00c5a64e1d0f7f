"""What the whole class sees: `?room=ID`. It has no student id, no key and no unrevealed answer."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import cycle

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.classroom import debrief, pacing
from ceo_core.features.classroom.debrief import reasons
from ceo_core.features.classroom.polls import tallies
from ceo_core.features.classroom.rooms import YEAR_END, Room, load_room
from ceo_core.features.classroom.roster import Team, headcount, roster
from ceo_core.features.classroom.teacher import slides
from ceo_core.features.classroom.teacher.year_end import year_end
from ceo_core.report.markup import aside, render
from pages.parts.classroom.buttons import action, report_refusal
from pages.parts.classroom.countdown import countdown
from pages.parts.classroom.opening import room_in_url
from pages.parts.clicker import clicker
from pages.parts.links import number_in_url
from pages.parts.shell import refusals
from pages.parts.stepping import act
from pages.server import gate


def outline(room: Room, teams: list[Team]) -> object:
    """All that the screen depends on. It stays the same while the clerk works through a class."""
    has_results = (room.step == YEAR_END or room.is_over) and not headcount(room, teams).behind
    live = (tallies(room.id), reasons.chosen_ids(room.id)) if room.is_over else None
    return room, has_results, live, [(team.due, team.seats) for team in teams]


@refusals()
def follow(shown: Room, drawn: object, skips_roster: Iterator[bool]) -> None:
    with suppress(BadInput):
        room = load_room(shown.id)
        if room == shown and (next(skips_roster) or outline(room, roster(room.id)) == drawn):
            return
    st.rerun()


def keys(at: int, count: int, turn: Callable[[int], object]) -> None:
    with st.container(horizontal=True, key="projector-keys", gap="xsmall"):
        clicker(at, count, partial(act, turn))
        st.html(aside(f"{at + 1} / {count}"), width="content")
        action("Back", at, partial(turn, at - 1), disabled=at == 0)
        action("Next", at, partial(turn, at + 1), disabled=at == count - 1)


def before_the_debrief(room: Room, teams: list[Team]) -> None:
    # Once a round opens, the rules give way to it.
    on_rules = number_in_url("rules") == room.round
    if on_rules:
        st.html(render("classroom/card", title="How to play", note="") + slides.rules(room))
    else:
        st.html(slides.waiting(room, teams, gate.join_address()))
        if room.is_live:
            countdown(room)
    keys(int(on_rules), 2, lambda to: st.query_params.update(rules=str(room.round) if to else ""))


def between_rounds(room: Room) -> None:
    st.html(year_end(room))
    start = partial(pacing.pause_timer, room, False)
    with st.container(horizontal=True, key="projector-keys", gap="xsmall"):
        clicker(0, 2, lambda _: act(start))
        action(f"Start round {room.round}", room.round, start)


def the_debrief(room: Room) -> None:
    # The first slide is on its way to the screen while the story is put together.
    if room.step is None:
        st.html(year_end(room))
    found = debrief.load_debrief(room)
    if room.step:
        place = found.place
        st.html(debrief.slide(found, found.steps[place - 1]) if place else year_end(room))
    keys(found.place, len(found.steps) + 1, partial(debrief.show, found))


room = room_in_url()

teams = roster(room.id)
drawn = outline(room, teams)
with st.container(key="projector"):
    if room.step == YEAR_END:
        between_rounds(room)
    elif not room.is_over:
        before_the_debrief(room, teams)
    elif teams and headcount(room, teams).is_scored:
        the_debrief(room)
    else:
        note = "Scoring every decision…" if teams else "Nobody played."
        st.html(render("classroom/card", title="The game is over", note=note))
report_refusal()
# Reading a large roster costs as much as taking a plan or two, so in play it is done less often.
skips_roster = cycle([True, True, False] if len(teams) > 100 and not room.is_over else [False])
st.fragment(follow, run_every=1)(room, drawn, skips_roster)

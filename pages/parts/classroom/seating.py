"""The console's dialog for dealing, moving and rotating the students of a room of teams."""

from collections.abc import Sequence

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.rooms import Room, list_rooms, load_room
from ceo_core.features.classroom.roster import CHAIRS, Team, roster
from ceo_core.features.classroom.seats import MOST_TEAMS
from ceo_core.features.classroom.teamwork import moving, seating
from ceo_core.report.markup import aside, notice
from pages.parts.once import once
from pages.parts.shell import refusals


def seating_button(room: Room) -> None:
    """Opens the dialog, in a room whose students can still be moved."""
    if room.setup.teams and not room.is_over and st.button("Arrange the teams", width="stretch"):
        st.session_state.pop("seating-shown", None)
        _arrange(room.id)


@st.dialog("Arrange the teams", width="medium")
def _arrange(room_id: str) -> None:
    room, teams = load_room(room_id), roster(room_id)
    # A click makes the moves that were on the screen, which the room may since have overtaken.
    shown = st.session_state.get("seating-shown", ())
    clicked = bool(shown and st.session_state.get("seating-go"))
    with refusals():
        once("seating", clicked, lambda: moving.move(*shown))
        if clicked:
            st.rerun()
    if not seating.places(teams):
        st.html(notice("No student has joined yet."))
        return
    ways = {
        "Move one student": _one,
        "Rotate the chairs": _rotation,
        "Deal everyone": _deal,
        "As in an earlier room": _earlier,
    }
    way = st.radio("What to do", ways, horizontal=True, label_visibility="collapsed")
    try:
        if (moves := ways[way](room, teams)) is not None:
            st.html(moving.preview(room, teams, moves))
            st.session_state["seating-shown"] = room, moves
            st.button("Move them", key="seating-go", type="primary")
    except BadInput as error:
        st.html(notice(str(error)))


def _one(_: Room, teams: Sequence[Team]) -> list[seating.Move] | None:
    now = seating.places(teams)
    names = {seat.id: seat.nickname for team in teams for seat in team.seats.values()}
    labels = {id: f"{names[id]} · Team {at.number} · {at.chair.upper()}" for id, at in now.items()}
    seat = st.selectbox("Student", now, None, labels.__getitem__, placeholder="Type a nickname")
    if seat is None:
        return None
    with st.container(horizontal=True):
        number = st.number_input("To team", 1, MOST_TEAMS, now[seat].number, width=130)
        chair = st.radio("As", CHAIRS, None, format_func=str.upper, horizontal=True)
    if chair is None:
        st.html(aside("Choose a chair. If someone has it, the two students swap."))
        return None
    return seating.moved_to(teams, seat, seating.Place(number, chair))


def _rotation(room: Room, teams: Sequence[Team]) -> list[seating.Move]:
    st.html(aside("In every team the CFO becomes CEO, the others move up, and the CEO goes last."))
    return seating.rotated([team for team in teams if team.due <= room.rounds])


def _deal(_: Room, teams: Sequence[Team]) -> list[seating.Move]:
    size = st.number_input("Students in a team, at most", 2, len(CHAIRS), len(CHAIRS), width=220)
    return seating.dealt(teams, size)


def _earlier(room: Room, _: Sequence[Team]) -> list[seating.Move] | None:
    others = {
        r.id: f"{r.title} · {r.code}" for r in list_rooms() if r.setup.teams and r.id != room.id
    }
    if not others:
        raise BadInput("You have no other room of teams.")
    earlier = st.selectbox("Room", others, format_func=others.__getitem__)
    rotate = st.checkbox("Rotate the chairs, so that another student is CEO", True)
    st.html(aside("Students are matched by their ids, so let everyone join first."))
    return seating.as_in(room.id, earlier, rotate=rotate)

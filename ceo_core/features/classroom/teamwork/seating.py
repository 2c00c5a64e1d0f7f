"""Ways to seat a room's students anew. Each only proposes moves: `moving.move` makes them."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.course.students import id_key
from ceo_core.features.classroom.roster import CHAIRS, Chair, Team, roster, student_ids
from ceo_core.features.classroom.seats import MOST_TEAMS


class Place(NamedTuple):
    """A chair in a team, by the team's number."""

    number: int
    chair: Chair


class Move(NamedTuple):
    """One student's change of place."""

    seat: str
    old: Place
    new: Place


def places(teams: Iterable[Team]) -> dict[str, Place]:
    """Where each student sits, by seat and in the order of the roster. Bots never move."""
    return {
        team.seats[chair].id: Place(team.number, chair)
        for team in teams
        for chair in CHAIRS
        if chair in team.seats and not team.seats[chair].is_bot
    }


def moved_to(teams: Sequence[Team], seat: str, place: Place) -> list[Move]:
    """Move one student. Whoever has that place takes theirs."""
    now = places(teams)
    if seat not in now:
        raise BadInput("That student is no longer in the room.")
    if not 1 <= place.number <= MOST_TEAMS:
        raise BadInput(f"Team numbers run from 1 to {MOST_TEAMS}.")
    if place.chair == "ceo" and any(t.is_bot and t.number == place.number for t in teams):
        raise BadInput(f"A bot leads Team {place.number}. Choose one of its advisors’ chairs.")
    swapped = {other: now[seat] for other, held in now.items() if held == place}
    return _moves(now, {seat: place} | swapped)


def rotated(teams: Sequence[Team]) -> list[Move]:
    """In each team, everyone moves up one of the chairs that students hold, and the CEO to last."""
    now = places(teams)
    return _moves(now, _turned(now))


def dealt(teams: Sequence[Team], size: int = len(CHAIRS)) -> list[Move]:
    """Everyone at random, in as few teams of at most `size` as will do, and as even as can be."""
    if not 2 <= size <= len(CHAIRS):
        raise BadInput(f"A team has from 2 to {len(CHAIRS)} students.")
    _require_unplayed(teams)
    now = places(teams)
    # The same seating always gives the same deal, so the teacher gets the one that was shown.
    order = random.Random(repr(now)).sample([*now], len(now))
    return _moves(now, _spread(order, size, _free_numbers(teams, ())))


def as_in(room_id: str, earlier_id: str, *, rotate: bool = True) -> list[Move]:
    """The teams of an earlier room, by student id. Newcomers fill the gaps, then form new teams."""
    teams, earlier_ids = roster(room_id), student_ids(earlier_id)
    _require_unplayed(teams)
    now, ids = places(teams), student_ids(room_id)
    seat_of = {id_key(ids[seat]): seat for seat in now if seat in ids}
    groups: dict[int, list[str]] = {}
    for old, place in places(roster(earlier_id)).items():
        if seat := seat_of.pop(id_key(earlier_ids.get(old, "")), None):
            groups.setdefault(place.number, []).append(seat)
    if not groups:
        raise BadInput("Nobody here has a student id that was in that room.")
    bots, newcomers = {team.number for team in teams if team.is_bot}, [*seat_of.values()]
    spare = _free_numbers(teams, groups)
    wanted: dict[str, Place] = {}
    for number, members in groups.items():
        number = next(spare) if number in bots else number
        members = [*members[1:], members[0]] if rotate else members
        while newcomers and len(members) < len(CHAIRS):
            members.append(newcomers.pop())
        wanted |= {s: Place(number, chair) for s, chair in zip(members, CHAIRS, strict=False)}
    return _moves(now, wanted | _spread(newcomers, len(CHAIRS), spare))


def _turned(now: Mapping[str, Place]) -> dict[str, Place]:
    members: dict[int, list[str]] = {}
    for seat, place in now.items():
        members.setdefault(place.number, []).append(seat)
    return {seat: now[own[n - 1]] for own in members.values() for n, seat in enumerate(own)}


def _spread(seats: Sequence[str], size: int, numbers: Iterator[int]) -> dict[str, Place]:
    used = [next(numbers) for _ in range(ceil(len(seats) / size))]
    return {s: Place(used[n % len(used)], CHAIRS[n // len(used)]) for n, s in enumerate(seats)}


def _free_numbers(teams: Sequence[Team], used: Iterable[int]) -> Iterator[int]:
    taken = {*used, *(team.number for team in teams if team.is_bot)}
    return (number for number in count(1) if number not in taken)


def _require_unplayed(teams: Sequence[Team]) -> None:
    students = [team for team in teams if places([team])]
    if any(t.due > 1 or t.decided or any(s.sent for s in t.seats.values()) for t in students):
        raise BadInput("Play has begun, so the teams stay. You can still move or rotate students.")


def _moves(now: Mapping[str, Place], wanted: Mapping[str, Place]) -> list[Move]:
    return [Move(seat, now[seat], place) for seat, place in wanted.items() if place != now[seat]]

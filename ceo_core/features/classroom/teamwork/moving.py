"""Making moves, and saying first what they will affect. A student's token moves with their seat."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.common.words import count, listed
from ceo_core.features.classroom.rooms import Room, changing
from ceo_core.features.classroom.roster import CHAIRS, PAST, Seat, Stint, Team, roster_in
from ceo_core.features.classroom.seats import drop_if_empty, open_team
from ceo_core.features.classroom.tables import drawn, redraw, seats, teams
from ceo_core.features.classroom.teamwork.seating import Move, Place, places
from ceo_core.report.markup import render

_MOST_NAMED = 4
_CHANGE = seats.update().where(seats.c.id == sa.bindparam("seat"))


def move(shown: Room, moves: Sequence[Move]) -> None:
    """Make all of these moves or, if the room is no longer as it was shown, none."""
    numbers = {place.number for each in moves for place in (each.old, each.new)}
    with changing(shown.id) as (connection, room):
        # This locks the teams, tells their phones and spoils what the clerk has prepared.
        redraw(connection, (teams.c.room == room.id) & teams.c.number.in_(numbers))
        playing = roster_in(connection, room.id)
        if room.round != shown.round:
            raise BadInput("The room had already moved to another round, so nobody was moved.")
        _check(room, playing, moves)
        by_number = {team.number: team for team in playing}
        ids = {number: team.id for number, team in by_number.items()}
        for number in sorted(numbers - ids.keys()):
            ids[number], _ = open_team(connection, room, number)
        # A chair holds one seat at a time, so all stand up before any sits down.
        connection.execute(_CHANGE, [{"seat": m.seat, "role": str(n)} for n, m in enumerate(moves)])
        rows = [
            {"seat": seat, "team": ids[new.number], "role": new.chair}
            | {"past": _past(by_number[old.number], old)}
            for seat, old, new in moves
        ]
        connection.execute(_CHANGE, rows)
        connection.execute(drawn.delete().where(drawn.c.seat.in_([m.seat for m in moves])))
        for number in {each.old.number for each in moves}:
            drop_if_empty(connection, ids[number])


def preview(room: Room, playing: Sequence[Team], moves: Sequence[Move]) -> str:
    """HTML: the `effects`, and the teams that change as they will then sit."""
    said, new = effects(room, playing, moves), {each.seat: each.new for each in moves}
    rows: dict[int, dict[str, str]] = {p.number: {} for m in moves for p in (m.old, m.new)}
    for team in playing:
        for seat in team.seats.values():
            number, chair = new.get(seat.id, (team.number, seat.role))
            rows.get(number, {})[chair] = seat.nickname
    seated = sorted((number, names) for number, names in rows.items() if names)
    return render("classroom/teamwork/seating", effects=said, rows=seated, chairs=CHAIRS)


def effects(room: Room, playing: Sequence[Team], moves: Sequence[Move]) -> list[str]:
    """What these moves will do, a sentence each. It raises if they cannot be made."""
    _check(room, playing, moves)
    by_number = {team.number: team for team in playing}
    movers = [(by_number[m.old.number].seats[m.old.chair], m) for m in moves]
    if len(movers) > _MOST_NAMED + 1:
        said = [f"{count(len(movers), 'student')} change places."]
    else:
        said = [f"{seat.nickname} becomes {_named(m.new)}." for seat, m in movers]
    said.append("Their phones follow by themselves.")
    if room.round:
        said += _in_play(room, by_number, movers)
    return said


def _check(room: Room, playing: Sequence[Team], moves: Sequence[Move]) -> None:
    if not room.setup.teams or room.is_over:
        raise BadInput("Students can be moved only in a room of teams that is still playing.")
    if not moves:
        raise BadInput("That would move nobody.")
    now, by_number = places(playing), {team.number: team for team in playing}
    after = [*(now | {each.seat: each.new for each in moves}).values()]
    after += [Place(team.number, "ceo") for team in playing if team.is_bot]
    if any(now.get(each.seat) != each.old for each in moves) or len({*after}) < len(after):
        raise BadInput("The seats had just changed, so nobody was moved.")
    for _, old, new in moves:
        left, joined = by_number[old.number], by_number.get(new.number)
        for team in filter(None, [left, joined]):
            if team.due > room.rounds:
                raise BadInput(f"Team {team.number} has finished, so its seats stay as they are.")
            # The round that has closed is played with the seats as they stand.
            if team.due > max(team.round, 1):
                raise BadInput(f"Team {team.number}’s last round is being worked out. Try again.")
        if (due := joined.due if joined else room.round) != left.due:
            raise BadInput(
                f"Team {old.number} is in round {left.due} and Team {new.number} in round {due}. "
                "A student can move only between teams that are in the same round."
            )


def _past(team: Team, old: Place) -> str | None:
    """In the lobby a student has seen nothing and sent nothing, so there is nothing to keep."""
    seat = team.seats[old.chair]
    stint = Stint(team.id, old.chair, team.due, sorted(seat.sent))
    return PAST.dump_json((*seat.past, stint)).decode() if team.due else None


def _in_play(
    room: Room, by_number: dict[int, Team], movers: Sequence[tuple[Seat, Move]]
) -> Iterator[str]:
    setup, moves = room.setup, [each for _, each in movers]
    yield "What they have handed in stays theirs, and still counts as taking part."
    if sent := [seat for seat, m in movers if by_number[m.old.number].due in seat.sent]:
        yield f"Already in for this round: {_some(sent)}. It counts until that chair sends another."
    if knowing := [seat for seat, m in movers if m.old.chair != "ceo"]:
        yield (
            f"Already read an advisor’s private facts{' and goal' * setup.goals}: {_some(knowing)}."
            " A new CEO counts as knowing the facts that they read in that team."
        )
    led = [(seat, m) for seat, m in movers if m.old.chair == "ceo"]
    if led and setup.scenario.studies:
        yield f"May have read what a study found: {_some([seat for seat, _ in led])}."
    crossing = [(seat, m) for seat, m in movers if m.old.number != m.new.number]
    if crossing:
        yield f"Will get the new team’s score and review: {_some([s for s, _ in crossing])}."
    if twins := [s for s, m in crossing if setup.on_twin(m.old[0]) != setup.on_twin(m.new[0])]:
        yield f"Crossing to or from the twin, and may notice the changed fact: {_some(twins)}."
    yield from _of_teams(room, by_number, moves)


def _of_teams(room: Room, by_number: dict[int, Team], moves: Sequence[Move]) -> Iterator[str]:
    left, taken = {each.old for each in moves}, {each.new for each in moves}
    gone = {
        number
        for number, team in by_number.items()
        if all(Place(number, chair) in left for chair in team.seats)
    } - {place.number for place in taken}
    for number in sorted(gone & {place.number for place in left}):
        plans = count(len(by_number[number].decided), "plan")
        yield f"Team {number} is left empty, so its run is deleted, with {plans}."
    for place in sorted(place for place in left - taken if place.number not in gone):
        waits = by_number[place.number].forming if place.chair != "ceo" else not room.is_live
        if waits:
            yield f"Team {place.number} will wait for a new {place.chair.upper()}."
        else:
            tells = ", and tells the CEO that seat’s facts" * (place.chair != "ceo")
            yield f"A script becomes {_named(place)}{tells}."
    for place in sorted(taken - left):
        team = by_number.get(place.number)
        if team is None and room.round > 1:
            yield f"Team {place.number} is new, and its earlier rounds are marked as missed."
        elif team and place.chair != "ceo" and not team.forming:
            yield f"The CEO has already read the scripted memo of {_named(place)}."


def _named(place: Place) -> str:
    return f"Team {place.number}’s {place.chair.upper()}"


def _some(movers: Sequence[Seat]) -> str:
    few = len(movers) <= _MOST_NAMED
    return listed(seat.nickname for seat in movers) if few else count(len(movers), "student")

"""What each action that cannot be undone will affect, in words for the person who asks for it."""

from collections.abc import Sequence

from ceo_core.common.words import count, listed
from ceo_core.features.classroom.extensions import Extension
from ceo_core.features.classroom.reopening import HOMEWORK_HOURS, answered_by
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import Seat, Team, headcount

OF_ENDING_THE_TIME = (
    "The class can hand in nothing more for this round. Those with extra time have it from now, "
    "and the round closes when they have handed in."
)

_MOST_NAMED = 8


def of_closing(room: Room, teams: Sequence[Team]) -> str | None:
    """None if closing the open round leaves nobody out."""
    noun = room.setup.noun
    locked = "A first plan that is locked is still played." * (
        room.setup.revise and room.round == 1
    )
    if not room.is_live:
        late = [team for team in teams if team.due <= room.rounds]
        return (
            f"Not finished: {len(late)} of {count(len(teams), noun)}{_named(room, late)}. "
            "Their remaining rounds will be marked as missed. Nobody can join any more, and the "
            f"reviews open, with the answer key. {locked}"
        ).rstrip()
    late = [team for team in teams if not team.has_decided]
    if not (late and room.round):
        return None
    said = [
        f"Not decided: {len(late)} of {count(len(teams), noun)}{_named(room, late)}.",
        f"For them, nothing moves in round {room.round} and it is marked as missed.",
        *filter(None, [locked]),
    ]
    if room.setup.scenario.open_studies(room.round, ()):
        said.append("They still pay for a study that they bought.")
    if questions := answered_by(room, room.round):
        said.append(f"Everyone learns the answer to {questions} So it cannot be reopened.")
    return " ".join(said)


def of_cutting_short(room: Room, awaited: Sequence[Extension]) -> str:
    """Of closing by hand while these students have extra time left."""
    names = listed(each.nickname or each.student for each in awaited[:_MOST_NAMED])
    names += f" and {len(awaited) - _MOST_NAMED} more" * (len(awaited) > _MOST_NAMED)
    said = f"Still entitled to extra time: {names}. Closing now takes it away"
    if not room.is_live:
        return f"{said} for good."
    return f"{said} for this round." + " “End the class’s time” keeps it." * (not room.is_up)


def of_reopening(room: Room, teams: Sequence[Team], round: int) -> str:
    """Of going back to a round that closed with no plans in."""
    said = [f"Everyone goes back to round {round}, and nobody stays marked as missed in it."]
    if not room.is_live:
        said.append(f"The new deadline is in {HOMEWORK_HOURS} hours.")
    if room.released or room.furthest:
        said.append("The debrief and the reviews close, but students may have seen the answers.")
    elif not room.is_over:
        sent = sum(room.round in seat.sent for team in teams for seat in team.seats.values())
        said.append(f"Students may have read round {room.round}’s news and memos.")
        said.append(f"What they handed in for it is deleted: {count(sent, 'plan')} so far.")
    if room.setup.scenario.studies:
        said.append("A study stays bought in its own round, because its finding has been read.")
    return " ".join(said)


def of_releasing(room: Room, teams: Sequence[Team]) -> str:
    """Of releasing the reviews before the last step of the debrief."""
    students = count(headcount(room, teams).students, "student")
    return f"{students} will see their scores and the answer key. This cannot be undone."


def of_removing(room: Room, team: Team, seat: Seat) -> str:
    """Of removing a student."""
    name, lost = room.setup.team_name(team.number), f"{seat.nickname} loses their seat and grade."
    if len(team.seats) == 1:
        return f"{lost} The run of {name} is deleted, with {count(len(team.decided), 'plan')}."
    if room.is_over:
        return f"{lost} {name} keeps its run and its scores."
    if team.due in seat.sent:
        lost += f" What they handed in for round {team.due} is deleted."
    return f"{lost} A script is {name}’s {seat.role.upper()} until another student takes the seat."


def of_deleting(room: Room, teams: Sequence[Team]) -> str:
    """Of deleting a room."""
    plans = sum(len(seat.sent) for team in teams for seat in team.seats.values())
    students = count(headcount(room, teams).students, "student")
    runs = count(len(teams) + bool(room.rival), "run")
    return (
        f"The names, ids and grades of {students} are deleted, with {count(plans, 'plan')} and "
        f"{runs}. Download what you need first."
    )


def of_removing_bots(bots: int) -> str:
    """Of ending a rehearsal."""
    return f"This deletes {count(bots, 'bot')}, and the runs that no student shares with them."


def _named(room: Room, teams: Sequence[Team]) -> str:
    few = 0 < len(teams) <= _MOST_NAMED
    return f" ({listed(team.name(room) for team in teams)})" if few else ""

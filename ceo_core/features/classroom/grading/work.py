"""One student's work, gathered for the teacher. No student's route reaches this."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from markupsafe import Markup

from ceo_core.common.base import BadInput
from ceo_core.engine.briefing import Briefing
from ceo_core.engine.run import Run
from ceo_core.features.classroom.course.courses import listed_names
from ceo_core.features.classroom.grading.reflection import Reflection, reflection_of
from ceo_core.features.classroom.grading.taking_part import (
    Handed,
    deeds,
    handed_in,
    lost_in_a_move,
    rounds_asked,
)
from ceo_core.features.classroom.phones.drawing import review_for
from ceo_core.features.classroom.phones.student import Student
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import CHAIRS, Seat, Team, roster, student_ids
from ceo_core.report.markup import render
from ceo_core.store.runs import load_run


class RoundWork(NamedTuple):
    """What a student handed in for a round, or why there is nothing."""

    number: int
    state: Literal["took part", "untouched", "moved", "not joined", "not reached", "missed", "open"]
    handed: Handed | None = None
    briefing: Briefing | None = None
    deeds: Sequence[str] = ()


class Work(NamedTuple):
    """A student, their work, and their place in the class."""

    room: Room
    team: Team
    seat: Seat
    student: str
    name: str
    """As the class list has it, or empty."""
    classmates: list[str]
    """Every student's seat, this one's included, in the order of the roster."""
    rounds: list[RoundWork]
    reflection: Reflection
    titles: dict[str, str]
    """Those of their case's risks, bets and studies, by id."""

    @property
    def place(self) -> int:
        """Their number in the roster, from 1."""
        return self.classmates.index(self.seat.id) + 1

    def neighbour(self, by: int) -> str | None:
        """The seat so many places on, if there is one."""
        return dict(enumerate(self.classmates, start=1)).get(self.place + by)


def load_work(room: Room, seat_id: str) -> Work:
    """A student's work so far."""
    teams = {team.id: team for team in roster(room.id)}
    seated = {
        seat.id: (team, seat)
        for team in teams.values()
        for chair in CHAIRS
        if (seat := team.seats.get(chair)) and not seat.is_bot
    }
    if seat_id not in seated:
        raise BadInput("That student is not in this room. They may have been removed.")
    team, seat = seated[seat_id]
    own = handed_in(room, seat.id)[seat.id]
    runs = {id: load_run(teams[id].run) for id in {team.id, *(each.team for each in own)}}
    rounds = [*_sent(own, runs), *_unsent(room, team, seat, own)]
    rounds.sort(key=lambda round: round.number)
    who = student_ids(room.id)[seat.id], listed_names(room.id).get(seat.id, "")
    titles = runs[team.id].scenario.titles
    return Work(room, team, seat, *who, list(seated), rounds, reflection_of(seat.id), titles)


def _sent(own: list[Handed], runs: Mapping[str, Run]) -> Iterator[RoundWork]:
    for handed in own:
        # A run that is being taken back to a reopened round may not have reached this one.
        for stage in runs[handed.team].stages[handed.round - 1 : handed.round]:
            did = deeds(handed, own, stage.briefing.allocation)
            yield RoundWork(
                handed.round, "took part" if did else "untouched", handed, stage.briefing, did
            )


def _unsent(room: Room, team: Team, seat: Seat, own: list[Handed]) -> Iterator[RoundWork]:
    for round in set(range(1, min(team.due, room.rounds) + 1)) - {each.round for each in own}:
        if round in lost_in_a_move(seat, own):
            yield RoundWork(round, "moved")
        elif round not in rounds_asked(room, team, seat):
            yield RoundWork(round, "not joined" if round < seat.joined else "not reached")
        else:
            yield RoundWork(round, "missed" if round < team.due else "open")


def work_html(work: Work) -> str:
    """Their reflection, what they handed in, and the review that they are shown."""
    review = ""
    if work.team.round > work.room.rounds:
        opened = work.room.model_copy(update={"released": True})
        review = review_for(Student("", opened, work.team, work.seat))
    return render("classroom/grading/work", work=work, room=work.room, review=Markup(review))

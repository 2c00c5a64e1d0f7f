"""The chapters in their order, and moving the projector through them."""

from collections.abc import Callable, Iterable
from functools import cached_property

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.debrief import (
    advisors,
    bets,
    blind_vote,
    central,
    claims,
    closing,
    luck,
    reached,
    reasons,
    rival,
    twin,
)
from ceo_core.features.classroom.debrief.cohort import Cohort, RankedTeam
from ceo_core.features.classroom.debrief.step import Step
from ceo_core.features.classroom.polls import clear_votes
from ceo_core.features.classroom.results import load_results
from ceo_core.features.classroom.rooms import Room, changing, update_room
from ceo_core.features.classroom.roster import roster
from ceo_core.features.classroom.tables import redraw, teams
from ceo_core.report.markup import render

CHAPTERS: tuple[Callable[[Cohort], Iterable[Step]], ...] = (
    central.split,
    # Nothing before the vote may tell a fact, a clue, the twin or a score.
    blind_vote.ask,
    claims.steps,
    twin.steps,
    bets.evidence,
    advisors.steps,
    reached.steps,
    central.best,
    bets.choices,
    closing.trap,
    reasons.steps,
    luck.steps,
    blind_vote.reveal,
    rival.steps,
    closing.questions,
    closing.lesson,
)
_MOVED = "The debrief had already moved to another step, so nothing was done."


class Debrief(Cohort):
    """A finished class, and its story."""

    @cached_property
    def steps(self) -> list[Step]:
        """Every step for which this class has something to show."""
        return [step for chapter in CHAPTERS for step in chapter(self)]

    def place_of(self, id: str | None) -> int:
        """A step's number, from 1. It is 0 for none, and a page that has gone gives its first."""
        places = {step.id: place for place, step in enumerate(self.steps, start=1)}
        return places.get(id, places.get(id.partition("-")[0], 0)) if id else 0

    @property
    def place(self) -> int:
        """The number of the step that is showing."""
        return self.place_of(self.room.step)

    def is_told(self, step: Step) -> bool:
        """Whether the projector has been as far as the answer to a step's poll."""
        later = self.steps[self.place_of(step.id) :]
        told_at = step.told_at or next(each.id for each in later if not each.poll)
        return self.place_of(self.room.furthest) >= self.place_of(told_at)


def load_debrief(room: Room) -> Debrief:
    """The debrief of a room whose teams have all been scored."""
    results, setup = load_results(room), room.setup
    entries = [
        RankedTeam(team, team.name(room), setup.on_twin(team.number), results[team.id])
        for team in roster(room.id)
    ]
    if not entries:
        raise BadInput("Nobody played in this room, so there is nothing to debrief.")
    entries.sort(key=lambda entry: (not entry.played, -entry.result.merit))
    return Debrief(room, entries)


def slide(debrief: Debrief, step: Step) -> str:
    """A step as HTML, without the teacher's notes."""
    common = {"step": step, "cohort": debrief, "world": debrief.world, "noun": debrief.noun}
    return render("classroom/debrief/slide", **common, **step.values)


def show(debrief: Debrief, place: int) -> None:
    """Put a step on the projector, unless the debrief has moved on. The last opens the reviews."""
    steps, start = [None, *debrief.steps], debrief.place
    end = min(max(place, 0), len(steps) - 1)
    # Quick presses come before the next slide is drawn, so it may be anywhere on the way.
    on_the_way = range(start, end, 1 if start < end else -1)
    step = steps[end]
    with changing(debrief.room.id) as (connection, room):
        if not room.is_over or debrief.place_of(room.step) not in (start, *on_the_way):
            raise BadInput(_MOVED)
        poll = step.poll if step and step.poll and not debrief.is_told(step) else None
        ballot = blind_vote.ballot_of(debrief) if end >= debrief.place_of("vote") > 0 else None
        _change(
            connection,
            room,
            step=step and step.id,
            furthest=step.id if step and end > debrief.place_of(room.furthest) else room.furthest,
            poll=poll and poll.model_dump_json(),
            ballot=room.ballot or (ballot and ballot.model_dump_json()),
            released=room.released or end == len(debrief.steps),
        )


def restart(shown: Room) -> None:
    """Go back to the start with every poll unasked, as after the teacher has looked ahead."""
    with changing(shown.id) as (connection, room):
        if not room.is_over or room.step != shown.step:
            raise BadInput(_MOVED)
        clear_votes(connection, room.id)
        unasked = dict.fromkeys(("step", "furthest", "poll", "ballot"))
        _change(connection, room, **unasked, released=room.released)


def _change(connection: sa.Connection, room: Room, **values: object) -> None:
    update_room(connection, room, **values)
    if (values["poll"], values["released"]) != (room.poll, room.released):
        redraw(connection, teams.c.room == room.id)

"""Students' own reasons. None reaches the projector until the teacher has chosen it."""

import time
from collections.abc import Iterator
from typing import NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.engine.limits import total_moved
from ceo_core.features.classroom.debrief.central import central
from ceo_core.features.classroom.debrief.cohort import Cohort, RankedTeam
from ceo_core.features.classroom.debrief.step import Notes, Step
from ceo_core.features.classroom.play import PLAN
from ceo_core.features.classroom.rooms import changing
from ceo_core.features.classroom.tables import plans, quotes, seats, teams
from ceo_core.store.database import database
from ceo_core.store.documents import reading

MOST_CHOSEN = 6
LONGEST = 320
"""The letters of a reason that fit on a slide. The console shows it cut in the same way."""

_CEOS = (
    sa.select(plans.c.team, plans.c.seat, plans.c.round, plans.c.plan)
    .select_from(
        plans.join(seats, seats.c.id == plans.c.seat).join(teams, teams.c.id == plans.c.team)
    )
    .where(plans.c.role == "ceo", teams.c.room == sa.bindparam("room"))
)
_CHOSEN = _CEOS.join(
    quotes, (quotes.c.seat == plans.c.seat) & (quotes.c.round == plans.c.round)
).order_by(quotes.c.chosen)


class Reason(NamedTuple):
    """The words that a CEO handed in with a plan."""

    seat: str
    round: int
    entry: RankedTeam
    words: str
    did: str
    """What its team did about the central decision, if this was that round."""


def written(cohort: Cohort, round: int) -> list[Reason]:
    """One round's reasons, for the console. The plans that gave up least come first."""
    found = _read(cohort, _CEOS.where(plans.c.round == round))
    return sorted(found, key=lambda reason: reason.entry.result.moves[round - 1].regret)


def chosen(cohort: Cohort) -> list[Reason]:
    """The reasons for the projector, in the order in which they were chosen."""
    return _read(cohort, _CHOSEN)


def chosen_ids(room_id: str) -> list[tuple[str, int]]:
    """Their seats and rounds, by which a screen can tell that they have changed."""
    with database().connect() as connection:
        return [(row.seat, row.round) for row in connection.execute(_CHOSEN, {"room": room_id})]


def choose(room_id: str, seat: str, round: int, wanted: bool = True) -> None:
    """Put a reason on the projector's list, or take it off."""
    with changing(room_id) as (connection, room):
        own = _CEOS.where(plans.c.seat == seat, plans.c.round == round)
        if not (room.is_over and connection.execute(own, {"room": room_id}).first()):
            raise BadInput("That reason is no longer in this room.")
        connection.execute(quotes.delete().where(quotes.c.seat == seat, quotes.c.round == round))
        if wanted:
            if len(connection.execute(_CHOSEN, {"room": room_id}).all()) >= MOST_CHOSEN:
                raise BadInput(f"You can show {MOST_CHOSEN} reasons. Take one off first.")
            row = {"seat": seat, "round": round, "chosen": time.time()}
            connection.execute(quotes.insert(), row)


def steps(cohort: Cohort) -> Iterator[Step]:
    """The chosen reasons, two a slide. With none chosen, two teams to call on."""
    picked, pair = chosen(cohort), contrast(cohort)
    ask = ["Whose reasoning is stronger, whatever came of it?", "What does each one assume?"]
    for page in range(0, len(picked), 2):
        shown = picked[page : page + 2]
        notes = Notes(
            say=["Let each author read their own words, and say if they still stand by them."],
            ask=ask,
            call_on=[
                f"{r.entry.name} scored {r.entry.result.merit:.0f} over the game." for r in shown
            ],
        )
        id = "reasons" + f"-{page // 2 + 1}" * bool(page)
        yield Step(id, "In your own words", "reasons", {"reasons": shown}, notes)
    if pair and not picked:
        notes = Notes(
            say=["No reason is chosen, so the slide shows two plans. Choose reasons below."],
            ask=["Whom did you trust, and why?", *ask[1:]],
            call_on=[f"{entry.name} scored {entry.result.merit:.0f}." for entry in pair],
        )
        lead = "The same company and the same events. Why did you end so far apart?"
        yield Step(
            "reasons", "Two ways to run the company", "contrast", {"pair": pair}, notes, lead
        )


def contrast(cohort: Cohort) -> tuple[RankedTeam, RankedTeam] | None:
    """The best team, and the one in the lower half of its world that played least like it."""
    sides = dict.fromkeys(entry.twin for entry in cohort.players) if cohort.one_world else {}
    for group in map(cohort.side, sides):
        gaps = [(_gap(group[0], entry), entry) for entry in group[len(group) // 2 :]]
        gap, other = max(gaps, key=lambda pair: pair[0])
        if any(gap):
            return group[0], other
    return None


def _gap(one: RankedTeam, other: RankedTeam) -> tuple[int, float]:
    """How many bets and studies only one of them took, and the points between their last shares."""
    ends = one.result.moves[-1].allocation, other.result.moves[-1].allocation
    return len({*one.result.taken} ^ {*other.result.taken}), total_moved(*ends)


def _read(cohort: Cohort, query: sa.Executable) -> list[Reason]:
    with database().connect() as connection:
        rows = connection.execute(query, {"room": cohort.room.id}).all()
    entries, found = {entry.team.id: entry for entry in cohort.entries}, []
    decision = central(cohort) if rows and cohort.one_case else None
    for team, seat, round, plan in rows:
        with reading("A team's plan"):
            words = " ".join(PLAN.validate_json(plan).rationale.split())
        if words and team in entries:
            words = words if len(words) <= LONGEST else words[:LONGEST].rsplit(" ", 1)[0] + "…"
            did = decision.did(entries[team]) if decision and decision.round == round else ""
            found.append(Reason(seat, round, entries[team], words, did))
    return found

"""Which private facts reached each team's CEO, and what the missing ones cost."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.classroom.debrief.cohort import Cohort, RankedTeam
from ceo_core.features.classroom.debrief.step import Notes, Step
from ceo_core.features.classroom.teamwork.outcome import Teamwork
from ceo_core.features.classroom.teamwork.reach import Reach

_MOST_ROWS = 6
_MOST_NUMBERED = 14
"""With more teams, a row's cells are too narrow for numbers, and are sorted into a bar."""
_ALOUD = "What was said aloud, or typed in other words, is not counted as passed on."

Teams = Sequence[tuple[RankedTeam, Teamwork]]


class Row(NamedTuple):
    """One fact, sign or clue, across the class."""

    piece: Reach
    cells: list[tuple[int, str]]
    """Each team's number, and `in-time`, `late`, `never`, or `absent` if it never came up there."""
    in_time: int
    out_of: int
    cost: float
    """For the average team."""


def steps(cohort: Cohort) -> Iterator[Step]:
    """The facts and then the teams, costliest first. Teams with scripted boards are left out."""
    ordered = sorted(cohort.players, key=lambda entry: entry.team.number)
    teams = [(entry, own) for entry in ordered if (own := entry.result.teamwork) and own.reach]
    if not (teams and cohort.one_case):
        return
    rows, entries = _rows(teams), [entry for entry, _ in teams]
    part = sum(row.in_time for row in rows) / sum(row.out_of for row in rows)
    cost = fmean(own.cost for _, own in teams)
    costly = sorted((each for each in teams if each[1].cost), key=lambda each: -each[1].cost)
    lead = f"{part:.0%} came in time."
    lead += f" The rest cost the average team {cohort.money(cost)}." * bool(cost)
    shown = f"The {_MOST_ROWS} costliest of {len(rows)}. " * (len(rows) > _MOST_ROWS)
    counted = f"Based on {cohort.some(len(teams), cohort.entries)}. "
    counted *= len(entries) < len(cohort.entries)
    yield Step(
        "reached",
        "Which facts reached the CEO",
        "reached",
        {"rows": rows[:_MOST_ROWS], "numbered": len(teams) <= _MOST_NUMBERED},
        Notes(
            say=[
                "Groups tend to discuss what all know, and to miss what only one member knows.",
                *(f"{r.piece.label}: in time for {r.in_time} of {r.out_of}." for r in rows),
                *_goals(cohort, teams),
            ],
            ask=["Advisors: what did you keep back, and why?", "CEOs: did you ask what they knew?"],
            call_on=[f"{entry.name}: {_worst(own).label}" for entry, own in costly[:3]],
        ),
        lead=lead,
        basis=shown + counted + _ALOUD,
    )
    if costly:
        yield Step(
            "reached-2",
            "What the missing facts cost",
            "unheard",
            {"rows": [(entry, own, _worst(own)) for entry, own in costly[:_MOST_ROWS]]},
            Notes(
                say=["Each team’s own review lists all its facts, and when each one came."],
                ask=["What would you have done if you had known?"],
            ),
            lead=f"They cost {cohort.some(len(costly), entries)} something.",
            basis="What the best plan without those facts gives up, and never more than the "
            "team’s own plans gave up.",
        )


def _rows(teams: Teams) -> list[Row]:
    held = {entry.team.number: {(p.kind, p.id): p for p in own.reach} for entry, own in teams}
    rows = []
    for key, piece in {key: p for own in held.values() for key, p in own.items()}.items():
        cells = [(number, _state(own.get(key))) for number, own in held.items()]
        states = Counter(state for _, state in cells)
        cost = sum(own[key].cost for own in held.values() if key in own) / len(held)
        rows.append(Row(piece, cells, states["in-time"], len(cells) - states["absent"], cost))
    return sorted(rows, key=lambda row: (-row.cost, row.in_time / row.out_of))


def _state(piece: Reach | None) -> str:
    if piece is None:
        return "absent"
    return "in-time" if piece.was_in_time else "late" if piece.reached else "never"


def _worst(own: Teamwork) -> Reach:
    return max(own.reach, key=lambda piece: piece.cost)


def _goals(cohort: Cohort, teams: Teams) -> Iterator[str]:
    """On other seeds the goals may differ, so there they are left to each team's review."""
    if not (cohort.room.setup.goals and cohort.one_world):
        return
    for role in ROLES:
        if results := [own.goals[role] for _, own in teams if role in own.goals]:
            goal = results[0].goal
            met = sum(max(result.held) >= goal.target for result in results)
            yield (
                f"The {role.upper()}’s private goal: {goal}. "
                f"{met} of {len(results)} got that in at least one round."
            )

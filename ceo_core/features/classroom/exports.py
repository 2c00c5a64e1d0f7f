"""A room's tables for the teacher. These are the only files that hold student ids."""

from collections.abc import Callable, Iterator
from typing import Literal

from ceo_core.common.tables import write_csv
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.features.classroom.course.courses import listed_names
from ceo_core.features.classroom.grading.grades import grades
from ceo_core.features.classroom.grading.marking import Mark, marks_in
from ceo_core.features.classroom.grading.reflection import Reflection, reflections_in
from ceo_core.features.classroom.grading.rubric import PARTS
from ceo_core.features.classroom.results import judged_run
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import CHAIRS, roster, student_ids

Basis = Literal["participation", "score"]

CANVAS_IDS = ("SIS User ID", "SIS Login ID")
MOODLE_IDS = ("ID number", "Username", "Email address")
CASES: dict[str, Callable[[str], str]] = {"As typed": str, "lower": str.lower, "UPPER": str.upper}
"""A gradebook matches an id only in its own letter case, whichever one a student typed."""


def canvas_csv(
    room: Room, basis: Basis, id_column: str = CANVAS_IDS[0], case: str = "As typed"
) -> bytes:
    """A gradebook for Canvas, with the student ids in one of `CANVAS_IDS`."""
    columns = ["Student", "ID", *CANVAS_IDS, "Section", _assignment(room)]
    rows: list[list[object]] = [["Points Possible", "", "", "", "", 100]]
    for _, nickname, id, *_, grade in grades(room, basis):
        ids = (CASES[case](id) if column == id_column else "" for column in CANVAS_IDS)
        # Canvas gives an unknown id's grade to whoever has this name, so it must be nobody's.
        rows.append([f"Nickname: {nickname} ({id})", "", *ids, "", grade])
    return write_csv(columns, rows)


def moodle_csv(
    room: Room, basis: Basis, id_column: str = MOODLE_IDS[0], case: str = "As typed"
) -> bytes:
    """A gradebook for Moodle, with the student ids under one of `MOODLE_IDS`."""
    rows = ([CASES[case](id), grade] for _, _, id, *_, grade in grades(room, basis))
    return write_csv([id_column, _assignment(room)], rows)


def grades_csv(room: Room) -> bytes:
    """One row for each student: their grade, its parts, the comment and their reflection."""
    rubric, names = room.setup.rubric, listed_names(room.id)
    marks, reflections = marks_in(room.id), reflections_in(room.id)
    questions = dict(enumerate(rubric.questions, start=1))
    columns = ["Team", "Nickname", "Student id", "Name"]
    columns += [f"{name} ({rubric.weights.get(part, 0)}%)" for part, name in PARTS.items()]
    columns += ["Grade", "Comment", *(f"{n}. {question}" for n, question in questions.items())]
    rows = (
        [
            *(grade.team, grade.nickname, grade.student, names.get(grade.seat)),
            *(*grade.parts.values(), grade.total, marks.get(grade.seat, Mark()).comment),
            *map(reflections.get(grade.seat, Reflection()).answers.get, questions),
        ]
        for grade in grades(room)
    )
    return write_csv(columns, rows)


def decisions_csv(room: Room) -> bytes:
    """One row for each decision, and for each student's advice, in the rounds that have closed."""
    units, ids = list(room.setup.scenario.names), student_ids(room.id)
    columns = ["team", "twin", "round", "seat", "nickname", "student_id", "by", "outcome"]
    columns += [f"{resource}_{unit}" for resource in RESOURCES for unit in units]
    columns += ["regret", "value_captured", "overall", "rationale", "earned", "luck", "study"]
    risks = [risk.id for risk in room.setup.scenario.risks]
    columns += ["bets", *(f"{whose}_{id}" for id in risks for whose in ("chance", "supported"))]

    def rows() -> Iterator[list[object]]:
        for team in roster(room.id):
            run = judged_run(team)
            for round, played in enumerate(run.rounds, start=1):
                for chair in CHAIRS:
                    decision = played if chair == "ceo" else played.advice.get(chair)
                    if decision is None:
                        continue
                    seat = team.seats.get(chair)
                    # Whoever holds the chair now may have come after this round.
                    seat = seat if seat and (seat.joined <= round or seat.is_bot) else None
                    review = played.review if run.scores and chair == "ceo" else None
                    stated = decision.plan.chances if decision.plan else {}
                    supported = review.chances if review else {}
                    yield [
                        *(team.number, run.twin, round, chair),
                        *((seat.nickname, ids.get(seat.id)) if seat else (None, None)),
                        *(decision.by.label, decision.outcome),
                        *(decision.allocation[r][unit] for r in RESOURCES for unit in units),
                        review.regret if review else None,
                        *(run.value_captured, run.scores.overall if run.scores else None),
                        decision.rationale,
                        *(run.earned if run.scores else None, run.luck),
                        *(played.study if chair == "ceo" else None, " ".join(decision.bets)),
                        *(chances.get(id) for id in risks for chances in (stated, supported)),
                    ]

    return write_csv(columns, rows())


def _assignment(room: Room) -> str:
    # Canvas drops a column that has the name of one of its own, such as "Final Score".
    return f"Boardroom {room.code}"

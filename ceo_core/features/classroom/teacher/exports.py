"""A room's tables for the teacher. They hold student ids."""

from collections.abc import Iterator

from ceo_core.common.tables import write_csv
from ceo_core.engine.vocabulary import RESOURCES
from ceo_core.features.classroom.course.courses import listed_names
from ceo_core.features.classroom.grading.grades import grades
from ceo_core.features.classroom.grading.marking import Mark, marks_in
from ceo_core.features.classroom.grading.reflection import Reflection, reflections_in
from ceo_core.features.classroom.grading.rubric import PARTS
from ceo_core.features.classroom.results import judged_run
from ceo_core.features.classroom.revising.scoring import (
    revision_cells,
    revision_columns,
    revision_of,
)
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import CHAIRS, authors, roster, student_ids
from ceo_core.store.runs import load_run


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
    ids, teams, cases = student_ids(room.id), roster(room.id), [room.setup.scenario]
    if room.setup.each == "case":
        cases = [load_run(team.run).scenario for team in teams]
    units = [*dict.fromkeys(unit for case in cases for unit in case.names)]
    columns = ["team", "twin", "round", "seat", "nickname", "student_id", "by", "outcome"]
    columns += [f"{resource}_{unit}" for resource in RESOURCES for unit in units]
    columns += ["regret", "value_captured", "overall", "rationale", "earned", "luck", "study"]
    risks = [*dict.fromkeys(risk.id for case in cases for risk in case.risks)]
    columns += ["bets", *(f"{whose}_{id}" for id in risks for whose in ("chance", "supported"))]
    columns += ["scenario", "seed"]
    columns += revision_columns(room)

    sat = authors(room.id, teams, room.rounds)

    def rows() -> Iterator[list[object]]:
        for team in teams:
            run, revision = judged_run(team), revision_of(room, team)
            for round, played in enumerate(run.rounds, start=1):
                for chair in CHAIRS:
                    decision = played if chair == "ceo" else played.advice.get(chair)
                    if decision is None:
                        continue
                    seat = sat.get((team.id, chair, round))
                    review = played.review if run.scores and chair == "ceo" else None
                    stated = decision.plan.chances if decision.plan else {}
                    supported = review.chances if review else {}
                    yield [
                        *(team.number, run.twin, round, chair),
                        *((seat.nickname, ids.get(seat.id)) if seat else (None, None)),
                        *(decision.by.label, decision.outcome),
                        *(decision.allocation[r].get(unit) for r in RESOURCES for unit in units),
                        review.regret if review else None,
                        *(run.value_captured, run.scores.overall if run.scores else None),
                        decision.rationale,
                        *(run.earned if run.scores else None, run.luck),
                        *(played.study if chair == "ceo" else None, " ".join(decision.bets)),
                        *(chances.get(id) for id in risks for chances in (stated, supported)),
                        *(run.scenario.id, run.seed),
                        *revision_cells(room, revision if round == 1 else None),
                    ]

    return write_csv(columns, rows())

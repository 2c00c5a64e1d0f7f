"""Grades as the teacher sees them: the class's table, and one student's parts."""

from ceo_core.common.words import count
from ceo_core.features.classroom.course.courses import listed_names
from ceo_core.features.classroom.grading.grades import grades, keeps_early_rules
from ceo_core.features.classroom.grading.marking import marks_in
from ceo_core.features.classroom.grading.reflection import reflections_in
from ceo_core.features.classroom.grading.rubric import PARTS
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import headcount, roster
from ceo_core.report.markup import aside, notice, render

_RULES = (
    "Participation counts the rounds in which a student decided or advised something, or gave "
    "reasons. An untouched plan does not count. Decision quality is the overall score, which "
    "leaves out luck, and is 0 for a student who never took part."
)
_EARLY_RULES = (
    "This room finished under earlier rules, and keeps them: any plan that was handed in counts as "
    "taking part, and every student has their run’s overall score."
)


def class_html(room: Room) -> str:
    """Every student's grade with its parts, and what is still missing."""
    found, written = grades(room), reflections_in(room.id)
    above = ""
    if waiting := sum(grade.total is None for grade in found):
        advice = "Their grades stay blank in the gradebook until you give one, which may be 0."
        above += notice(advice, "warning", title=f"No mark yet for {count(waiting, 'student')}.")
    if asked := len(room.setup.rubric.questions):
        whole = sum(len(each.answers) == asked for each in written.values())
        answered = f"{whole} of {len(found)} have answered every question of the reflection."
        above += aside(answered if room.released else "The reflection opens with the reviews.")
    shown = {"reflections": written, "marks": marks_in(room.id), "names": listed_names(room.id)}
    table = render("classroom/grading/table", room=room, grades=found, parts=PARTS, **shown)
    rules = aside(_EARLY_RULES if keeps_early_rules(room) else _RULES)
    return f'<div class="stack">{above}{table}{rules}</div>'


def student_html(room: Room, seat_id: str) -> str:
    """How one student's grade adds up."""
    if not headcount(room, roster(room.id)).is_scored:
        return aside("Their grade is ready when the room has finished. You can mark them now.")
    [grade] = (grade for grade in grades(room) if grade.seat == seat_id)
    shown = {"weights": room.setup.rubric.weights, "values": grade.parts, "total": grade.total}
    return render("classroom/grading/parts", parts=PARTS, **shown)

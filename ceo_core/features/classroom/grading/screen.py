"""What grading adds to a student's own review: the teacher's words above, the reflection below."""

from ceo_core.features.classroom.grading.marking import Mark, mark_of
from ceo_core.features.classroom.grading.reflection import LONGEST_ANSWER, reflection_of
from ceo_core.features.classroom.phones.student import Student
from ceo_core.report.markup import render


def around_review(student: Student) -> dict[str, str]:
    """Parts of the student's screen. A room with no questions and no marks to show has none."""
    rubric, seat, parts = student.room.setup.rubric, student.seat, {}
    reflection = reflection_of(seat.id) if rubric.questions else None
    mark = mark_of(seat.id) if rubric.shows_marks else Mark()
    shown = {"questions": rubric.questions, "reflection": reflection}
    if reflection or mark.saved:
        parts["above"] = render("classroom/grading/above", mark=mark, **shown)
    if reflection:
        parts["below"] = render(
            "classroom/grading/reflect", seat=seat, most=LONGEST_ANSWER, **shown
        )
    return parts

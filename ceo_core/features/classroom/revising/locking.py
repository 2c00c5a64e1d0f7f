"""The first plan, which cannot change once it is in, and the final plan that follows it."""

from ceo_core.common.base import BadInput
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.features.classroom.phones.student import Student, lock_first_plan, submit
from ceo_core.features.classroom.play import sent_by
from ceo_core.features.classroom.tables import FIRST
from ceo_core.report.round_screen.entry import is_reason


def locked_plan(student: Student) -> Plan | None:
    """The student's first plan, while their team is in the assignment's round."""
    is_open = student.room.setup.revise and student.team.round == 1
    return sent_by(student.team).get((1, FIRST)) if is_open else None


def hand_in(student: Student, briefing: Briefing, plan: Plan, *, saw_rival: bool) -> None:
    """Take a plan for round 1. The form says whether it `saw_rival`, for it may come twice."""
    if plan.study:
        raise BadInput("In this round you know what the rival knew, so you cannot buy a study.")
    if not saw_rival:
        lock_first_plan(student, briefing, plan)
        return
    if (first := sent_by(student.team).get((1, FIRST))) is None:
        raise BadInput("Lock your own plan first.")
    if not is_reason(plan.rationale) or plan.rationale == first.rationale:
        raise BadInput("Explain in a few new words what you changed or kept, and why.")
    submit(student, briefing, plan)

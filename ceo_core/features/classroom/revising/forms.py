"""The round screen before the rival's plan is shown, and after."""

from dataclasses import replace

from ceo_core.engine.board.formula import public_formula
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.features.classroom.phones.student import Student, round_view
from ceo_core.features.classroom.revising.locking import locked_plan
from ceo_core.report.markup import render
from ceo_core.report.round_screen import Form, round_screen
from ceo_core.store.runs import load_run


def first_form(briefing: Briefing, form: Form) -> str:
    """The form for the plan that is locked. It holds nothing of the rival's plan."""
    note = "It cannot be changed. You then see the rival’s plan, and can revise."
    return _screen(briefing, replace(form, submit="Lock my plan", note=note))


def revision_parts(student: Student) -> dict[str, str] | None:
    """The rival's plan beside the locked one, and the form for the final plan."""
    run, setup = load_run(student.team.run), student.room.setup
    view, first = round_view(student, run), locked_plan(student)
    if not (view and first):
        return None
    form = Form(
        key=f"{student.seat.id}-final",
        formula=public_formula(run) if setup.forecast else None,
        draft=view.sent or _without_words(first),
        submit="Hand in",
        reasons_required=True,
        asks="Explain what you changed or kept, and why. Say what any chatbot told you.",
        note="Handing in plays this round, and cannot be undone." * student.plan_is_final,
    )
    shown = {"world": run.world, "own": first, "rival": setup.rival_plan, "sent": view.sent}
    return {
        "first": "" if view.sent else render("classroom/revising/reveal", **shown),
        "above": render("classroom/revising/reminder", **shown),
        "main": _screen(view.turn.briefing, form),
    }


def _screen(briefing: Briefing, form: Form) -> str:
    return round_screen(briefing.model_copy(update={"studies": ()}), form)


def _without_words(plan: Plan) -> Plan:
    return replace(plan, rationale="")

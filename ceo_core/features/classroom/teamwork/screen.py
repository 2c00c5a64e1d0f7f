"""An advisor's short screen. A tap draws it again from what is stored, without opening the run."""

from markupsafe import Markup

from ceo_core.engine.briefing import Briefing
from ceo_core.engine.run import Run
from ceo_core.features.classroom.phones.student import RoundView, Student
from ceo_core.features.classroom.teamwork.advice import VIEW_POINTS, given_by, note_id, one_line
from ceo_core.features.classroom.teamwork.goals import goal_of
from ceo_core.report import rounds
from ceo_core.report.markup import render
from ceo_core.report.round_screen.entry import LONGEST_RATIONALE


def fixed_parts(student: Student, run: Run, view: RoundView) -> dict[str, str]:
    """What stays the same for the whole round, and so can be drawn ahead."""
    briefing = view.turn.briefing
    [notes] = briefing.memos
    goal = goal_of(run.world, notes.role) if student.room.setup.goals else None
    news = render("news", briefing=briefing, last=view.last)
    return {
        "lead": render("classroom/teamwork/lead", briefing=briefing, notes=notes, goal=goal),
        "figures": news + rounds.company(briefing),
    }


def advisor_parts(student: Student, fixed: dict[str, str], briefing: Briefing) -> dict[str, str]:
    """The notes and the view are two parts, so passing a note on keeps a half-written view."""
    given = given_by(student.team, student.seat, briefing.round)
    _, *passages = briefing.memos[0].passages
    notes = [(note_id(note.text), one_line(note.text), note.since) for note in passages]
    common = {"briefing": briefing, "seat": student.seat, "given": given}
    above = render("classroom/teamwork/notes", **common, notes=notes)
    limits = {"points": VIEW_POINTS, "longest": LONGEST_RATIONALE}
    main = render("classroom/teamwork/view", **common, **limits, figures=Markup(fixed["figures"]))
    first = "" if given.plan else fixed.get("first", "")
    return {"first": first, "above": fixed["lead"] + above, "main": main}

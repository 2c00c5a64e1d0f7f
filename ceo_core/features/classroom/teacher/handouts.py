"""The classroom's HTML files. Each works offline, prints cleanly and holds no student id."""

from ceo_core.features.classroom.debrief import Debrief, slide
from ceo_core.features.classroom.phones.drawing import review_for
from ceo_core.features.classroom.phones.student import Student
from ceo_core.features.classroom.rooms import Setup
from ceo_core.features.classroom.teacher import note
from ceo_core.report.markup import heading, render
from ceo_core.report.offline import page


def note_file(setup: Setup) -> bytes:
    """The teaching note."""
    return page(f"{setup.scenario.title}: teaching note", [note.teaching_note(setup)])


def memos_file(setup: Setup, twin: bool = False) -> bytes:
    """The memos, a sheet for each advisor."""
    return page(f"{setup.scenario.title}: memos", [note.paper_memos(setup, twin)])


def debrief_file(debrief: Debrief) -> bytes:
    """Every slide of the debrief, and then everyone's results. It holds none of the notes."""
    room = debrief.room
    parts = [heading(room.title, room.setup.scenario.summary, kicker="Debrief", level=1)]
    for step in debrief.steps:
        parts += ["<hr>", slide(debrief, step)]
    parts += ["<hr>", render("classroom/debrief/ranking", cohort=debrief)]
    return page(f"{room.title}: debrief", parts)


def review_file(student: Student) -> bytes:
    """A student's own review, to keep."""
    title = f"{student.seat.nickname}, {student.seat.role.upper()}"
    top = heading(title, kicker=student.room.title, level=1)
    return page(f"{student.room.title}: your review", [top, review_for(student)])

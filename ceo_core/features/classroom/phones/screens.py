"""A student's screens, as HTML in named parts. A page replaces only the parts that have changed.

To add one, give it a stage in `Student.stage`, a template in `templates/student/`, and a line in
`_STAGES` if the template needs more than the student.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from markupsafe import Markup

from ceo_core.common.base import BadInput
from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.classroom import seats
from ceo_core.features.classroom.course.door import door_of
from ceo_core.features.classroom.grading.screen import around_review
from ceo_core.features.classroom.pacing import clock
from ceo_core.features.classroom.phones.drawing import Parts, briefing_for, parts_for, review_for
from ceo_core.features.classroom.phones.polling import Status
from ceo_core.features.classroom.phones.student import Student
from ceo_core.features.classroom.phones.visitors import Visitor
from ceo_core.features.classroom.play import sent_by
from ceo_core.features.classroom.polls import open_poll, own_choice
from ceo_core.features.classroom.revising.forms import revision_parts
from ceo_core.features.classroom.revising.locking import locked_plan
from ceo_core.features.classroom.rooms import find_room
from ceo_core.features.classroom.roster import CHAIRS
from ceo_core.features.classroom.teamwork.screen import advisor_parts
from ceo_core.report.markup import render


class Screen(NamedTuple):
    """What a page shows. It is sent as JSON."""

    stage: str
    parts: Parts
    round: int = 0
    seat: str = ""
    homework: bool = False
    seen: str = ""
    """The `Status` that it was drawn at."""
    clock: dict[str, Any] | None = None


def screen_of(visitor: Visitor, changing: bool = False) -> Screen:
    """A visitor's screen now. One who is `changing` a plan that is in gets its form again."""
    if (student := visitor.student) is None:
        return _door(visitor)
    room, team, stage = student.room, student.team, str(student.stage)
    if stage == "round" and student.is_stopped:
        stage = "stopped"
    is_advising = stage == "round" and student.seat.role != "ceo" and not changing
    if stage == "round" and team.round in student.seat.sent and not (changing or is_advising):
        stage = "sent"
    if stage == "round" and locked_plan(student):
        stage = "revise"
    draw = _advising if is_advising else _STAGES.get(stage)
    parts = draw(student) if draw else {"main": _part(stage, student)}
    if parts is None:
        stage, parts = "between", {"main": _part("between", student)}
    around = {"badge": _part("badge", student, chairs=CHAIRS), "foot": _part("foot", student)}
    status = Status(team.id, team.revision, *student.timer)
    own = team.round, student.seat.key, not room.is_live
    return Screen(stage, around | parts, *own, **news_of(status))


def news_of(status: Status) -> dict[str, Any]:
    """The part of a screen that changes with the timer."""
    return {"seen": str(status), "clock": clock(status.deadline, status.paused)._asdict()}


def code_screen(refusal: str = "") -> Screen:
    """The form for a room's code."""
    return Screen("code", {"main": render("classroom/student/code", refusal=refusal)})


def _door(visitor: Visitor) -> Screen:
    try:
        room = find_room(visitor.code, visitor.address)
    except BadInput as error:
        return code_screen(str(error))
    shown = {"room": room, "door": door_of(room.id), "lost": visitor.lost_a_seat, "seats": seats}
    return Screen("door", {"main": render("classroom/student/door", **shown)})


def _part(name: str, student: Student, **values: object) -> str:
    own = {"room": student.room, "team": student.team, "seat": student.seat}
    own |= {"extra": student.extra}
    return render(f"classroom/student/{name}", **own, **values)


def _round(student: Student) -> Parts | None:
    parts = parts_for(student, full_form=True) or {}
    return parts | {"above": _part("above", student)} if "main" in parts else None


def _advising(student: Student) -> Parts | None:
    if "lead" not in (fixed := parts_for(student) or {}):
        return None
    parts = advisor_parts(student, fixed, briefing_for(student, student.team.round))
    return parts | {"above": _part("moved", student) + parts["above"]}


def _sent(student: Student) -> Parts | None:
    round, own = student.team.round, student.just_sent
    sent = {(round, "ceo"): own} if own else sent_by(student.team)
    if (plan := sent.get((round, "ceo"))) is None:
        return _round(student)
    advice = {role: sent[round, role] for role in ROLES if (round, role) in sent}
    briefing = briefing_for(student, round)
    return {"main": _part("sent", student, plan=plan, briefing=briefing, advice=advice)}


def _over(student: Student) -> Parts:
    is_played = student.team.round > student.room.rounds
    year = (parts_for(student) or {}).get("first", "") if is_played else ""
    return {"above": _part("over", student), "main": year}


def _poll(student: Student) -> Parts:
    poll, world = open_poll(student), student.room.setup.world()
    return {
        "main": _part("poll", student, world=world, poll=poll, choice=own_choice(student, poll))
    }


def _review(student: Student) -> Parts:
    return {"main": _part("review", student, review=Markup(review_for(student)))} | around_review(
        student
    )


_STAGES: dict[str, Callable[[Student], Parts | None]] = {
    "round": _round,
    "revise": revision_parts,
    "sent": _sent,
    "over": _over,
    "poll": _poll,
    "review": _review,
}
"""Each gives None if the team's run has moved since the student was read."""

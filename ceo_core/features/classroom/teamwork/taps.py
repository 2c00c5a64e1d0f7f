"""An advisor's two short ways to advise. Each is safe to repeat, and keeps what the other sent."""

from ceo_core.common.base import BadInput
from ceo_core.common.text import storable
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.features.classroom.phones.student import Student, advise
from ceo_core.features.classroom.teamwork.advice import Advice, given_by, note_id, one_line
from ceo_core.report.round_screen.entry import LONGEST_RATIONALE


def pass_on(student: Student, briefing: Briefing, note: str) -> None:
    """Give the CEO one of this seat's private notes, by its `note_id`. It cannot be taken back."""
    _require_advisor(student)
    _, *notes = briefing.memos[0].passages
    text = next((one_line(own.text) for own in notes if note_id(own.text) == note), None)
    if text is None:
        raise BadInput("That is not one of your notes for this round. Reload the page.")
    advice, plan, earlier = given_by(student.team, student.seat, briefing.round)
    if text not in (*advice.passed, *earlier):
        advice = advice.model_copy(update={"passed": (*advice.passed, text)})
        advise(student, briefing, plan or Plan(briefing.allocation), advice)


def give_view(
    student: Student,
    briefing: Briefing,
    back: str = "",
    cut: str = "",
    bet: str = "",
    words: str = "",
) -> None:
    """Send a view in place of this round's earlier one."""
    _require_advisor(student)
    words = storable(words).strip()
    if not {back, cut} <= {"", *briefing.limits.names}:
        raise BadInput("That unit is not in your company. Reload the page.")
    if back and back == cut:
        raise BadInput("You cannot back and cut the same unit. Choose two, or leave one empty.")
    if bet not in ("", *(offer.id for offer in briefing.bets)):
        raise BadInput(f"That bet is not on offer in round {briefing.round}.")
    if len(words) > LONGEST_RATIONALE:
        raise BadInput(f"Keep your words to {LONGEST_RATIONALE} characters.")
    if not (back or cut or bet or words):
        raise BadInput("Choose a unit or write a few words first.")
    passed = given_by(student.team, student.seat, briefing.round).advice.passed
    advice = Advice(passed=passed, back=back, cut=cut, words=words)
    plan = Plan(advice.proposal(briefing), bets=(bet,) if bet else ())
    advise(student, briefing, plan, advice)


def _require_advisor(student: Student) -> None:
    if student.seat.role == "ceo":
        raise BadInput("You are the CEO, so you decide. Only advisors send advice.")

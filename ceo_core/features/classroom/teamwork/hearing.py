"""What a team's screens keep of earlier rounds: only what its students chose to pass on."""

from collections.abc import Collection

from ceo_core.engine.board.memos import private_notes
from ceo_core.engine.briefing import Briefing, Memo, Passage
from ceo_core.engine.run import Run, Turn
from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.classroom.roster import Team
from ceo_core.features.classroom.teamwork.advice import one_line


def as_heard(turn: Turn, run: Run, team: Team) -> Turn:
    """A student's memo repeats the notes that were passed earlier and still hold, as a script's
    does. Where a case keeps minutes, they leave out the students' seats, or they would tell all.
    """
    students = [role for role in ROLES if role in (*team.seats, *team.awaited, *turn.advice)]
    if not (students and run.rounds):
        return turn
    memos = (_with_earlier(m, run) if m.role in students else m for m in turn.briefing.memos)
    briefing = _without_minutes(turn.briefing, students).model_copy(update={"memos": (*memos,)})
    return turn.model_copy(update={"briefing": briefing})


def _with_earlier(memo: Memo, run: Run) -> Memo:
    said: dict[str, int] = {}
    for played in reversed(run.rounds):
        for earlier in (each for each in played.briefing.memos if each.role == memo.role):
            said |= {one_line(passage.text): played.briefing.round for passage in earlier.passages}
    shown = {one_line(passage.text) for passage in memo.passages}
    notes = (one_line(n.text) for n in private_notes(run.world, run.positions[-1], memo.role))
    kept = [Passage(text=n, since=said[n]) for n in notes if n in said and n not in shown]
    return memo.model_copy(update={"passages": (*memo.passages, *kept)})


def _without_minutes(briefing: Briefing, roles: Collection[str]) -> Briefing:
    rounds = range(1, briefing.round)
    private = tuple(f"Minutes of round {n}, {role.upper()}: " for n in rounds for role in roles)
    archive = tuple(entry for entry in briefing.company.archive if not entry.startswith(private))
    company = briefing.company.model_copy(update={"archive": archive})
    return briefing.model_copy(update={"company": company})

"""All that a student can see and do. It starts from their token, and reaches no other seat."""

import threading
import time
from typing import Literal, NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.board.brief import seat_briefing
from ceo_core.engine.briefing import Briefing, Memo, Passage, Plan
from ceo_core.engine.players.decision import judge
from ceo_core.engine.players.player import YOU
from ceo_core.engine.run import Round, Run, Turn
from ceo_core.features.classroom.codes import digest, read_code
from ceo_core.features.classroom.play import PLAN, sent_by, with_advice
from ceo_core.features.classroom.rooms import Room, as_room
from ceo_core.features.classroom.roster import Seat, Team, load_team
from ceo_core.features.classroom.tables import plans, rooms, seats, teams
from ceo_core.store.database import database
from ceo_core.store.runs import load_run

LONGEST_WORDS = 2000

Stage = Literal["lobby", "between", "round", "over", "vote", "review"]


class Student(NamedTuple):
    """A seated student: their token, room, team and seat."""

    token: str
    room: Room
    team: Team
    seat: Seat

    @property
    def plan_is_final(self) -> bool:
        """In homework, a CEO's plan closes the team's round."""
        return self.seat.role == "ceo" and not self.room.is_live

    @property
    def stage(self) -> Stage:
        """Which screen is theirs now."""
        room, team = self.room, self.team
        if team.due == 0:
            return "lobby"
        if team.due <= room.rounds:
            return "round" if team.round == team.due else "between"
        if room.step == "vote" and not room.revealed:
            return "vote"
        return "review" if room.released and team.round == team.due else "over"


class RoundView(NamedTuple):
    """What a student sees in an open round. It holds no answer key."""

    turn: Turn
    """The CEO's memos, or an advisor's own notes."""
    last: Round | None
    """The round before, without its memos and review."""
    sent: Plan | None
    """The plan that this chair has handed in."""


_FIND = (
    sa.select(rooms, seats.c.team, seats.c.role)
    .select_from(seats.join(teams).join(rooms, rooms.c.id == teams.c.room))
    .where(seats.c.token == sa.bindparam("token"))
)


def seat_cookie(code: str) -> str:
    """The cookie that holds a seat's token. It is not in the URL, which students pass around."""
    return f"boardroom-seat-{read_code(code)}"


def find_student(token: str) -> Student | None:
    """The student who holds this token, if it is still valid."""
    with database().connect() as connection:
        row = connection.execute(_FIND, {"token": digest(token)}).first()
    if row and (team := load_team(row.team)) and row.role in team.seats:
        return Student(token, as_room(row), team, team.seats[row.role])
    return None


def round_view(student: Student) -> RoundView | None:
    """The open round as this seat may see it, or None if none is open."""
    if student.stage != "round":
        return None
    run, role = load_run(student.team.run), student.seat.role
    if len(run.rounds) + 1 != student.team.round:
        return None
    sent = sent_by(student.team)
    if role == "ceo":
        turn = _as_sent(game.open_turn(with_advice(run, student.team, sent)), student.team)
    else:
        turn = Turn(briefing=seat_briefing(run, role))
    last = _public(run.rounds[-1]) if run.rounds else None
    return RoundView(turn, last, sent.get((student.team.round, role)))


# The update locks the team's row, and closing a round needs that lock too. So a plan is either in
# before the close, and counts, or is refused.
_ACCEPT = (
    teams.update()
    .where(
        teams.c.id == sa.bindparam("team"),
        teams.c.round == sa.bindparam("open"),
        teams.c.due == sa.bindparam("open"),
        sa.exists().where(seats.c.team == teams.c.id, seats.c.token == sa.bindparam("token")),
        ~sa.exists().where(rooms.c.id == teams.c.room, rooms.c.deadline <= sa.bindparam("now")),
    )
    .values(
        touched=sa.bindparam("now"),
        revision=teams.c.revision + sa.bindparam("news"),
        due=teams.c.due + sa.bindparam("onward"),
    )
)
_DELETE_PLAN = plans.delete().where(*(key == sa.bindparam(key.name) for key in plans.primary_key))
_INSERT_PLAN = plans.insert()
# SQLite makes a writer that finds it busy sleep for longer and longer. A queue is quicker.
_queue = threading.Lock()


def submit(student: Student, briefing: Briefing, plan: Plan) -> Plan:
    """Hand in a plan for the round of this briefing, in place of any earlier one for that round.

    When it returns, the plan is on disk. An illegal one is refused, and so costs nothing.
    """
    if len(plan.rationale) > LONGEST_WORDS:
        raise BadInput(f"Keep your words to {LONGEST_WORDS} characters.")
    decision = judge(briefing, YOU, plan)
    if decision.outcome != "legal":
        raise BadInput(" ".join(decision.attempts[-1].problems))
    kept = Plan(decision.allocation, decision.rationale)
    room, seat = student.room, student.seat
    accept = {"team": student.team.id, "open": briefing.round, "token": digest(student.token)}
    accept |= {"news": int(room.setup.teams), "onward": int(student.plan_is_final)}
    key = {"team": student.team.id, "round": briefing.round, "role": seat.role}
    with _queue, database().begin() as connection:
        if connection.execute(_ACCEPT, accept | {"now": time.time()}).rowcount:
            connection.execute(_DELETE_PLAN, key)
            row = {"seat": seat.id, "plan": PLAN.dump_json(kept).decode()}
            connection.execute(_INSERT_PLAN, key | row)
            return kept
    if (now := find_student(student.token)) is None:
        raise BadInput("This seat is no longer yours. Ask your teacher.")
    # The second tap of two finds the round closed by the first.
    if sent_by(now.team).get((briefing.round, seat.role)) == kept:
        return kept
    if now.team.due < briefing.round:
        raise BadInput(f"Your teacher reopened round {now.team.due}, so this plan was not taken.")
    raise BadInput(f"Round {briefing.round} has closed, so this plan was not taken.")


def vote(student: Student, choice: str) -> None:
    """Choose plan A or plan B, while the blind vote is on the projector."""
    if choice not in ("A", "B"):
        raise BadInput("Vote for plan A or plan B.")
    is_open = sa.exists().where(
        rooms.c.id == student.room.id, rooms.c.step == "vote", ~rooms.c.revealed
    )
    own = seats.update().where(seats.c.token == digest(student.token), is_open)
    with database().begin() as connection:
        if not connection.execute(own.values(vote=choice)).rowcount:
            raise BadInput("The vote is closed.")


def script_empty_seats(student: Student) -> None:
    """Stop waiting for students to take the empty seats, and read their scripted memos."""
    if student.seat.role != "ceo":
        raise BadInput("Only the team's CEO can choose this.")
    own = teams.update().where(teams.c.id == student.team.id)
    with database().begin() as connection:
        connection.execute(own.values(forming=False, revision=teams.c.revision + 1))


def sign_out(student: Student) -> None:
    """Cancel the token, as on a shared computer. The teacher can give the seat back."""
    with database().begin() as connection:
        own = seats.update().where(seats.c.token == digest(student.token))
        connection.execute(own.values(token=None))


def own_run(student: Student) -> Run:
    """The student's finished run, with its answer key."""
    if not (student.room.released and student.team.round > student.room.rounds):
        raise BadInput("Your review opens when your teacher releases it.")
    return load_run(student.team.run)


def _as_sent(turn: Turn, team: Team) -> Turn:
    """The CEO's open round. Advice that has not come is late, not missed."""
    briefing = turn.briefing
    late = [role for role, advice in turn.advice.items() if advice.outcome == "missed"]
    notes = dict.fromkeys(late, "Nothing sent yet. Ask them what they know.")
    empty = "Nobody has this seat yet. You can ask for a scripted advisor under “Your plan”."
    notes |= {role: empty for role in team.awaited if role not in turn.advice}

    def shown(memo: Memo) -> Memo:
        if memo.role not in notes:
            return memo
        blank = {"passages": (Passage(text=notes[memo.role]),), "proposal": briefing.allocation}
        return memo.model_copy(update=blank)

    # The briefing's own text would repeat the memos that are kept back.
    seen = {"memos": tuple(map(shown, briefing.memos)), "text": briefing.packet}
    advice = {role: advice for role, advice in turn.advice.items() if role not in late}
    return Turn(briefing=briefing.model_copy(update=seen), advice=advice)


def _public(played: Round) -> Round:
    briefing = played.briefing.model_copy(update={"memos": (), "text": played.briefing.packet})
    return played.model_copy(update={"briefing": briefing, "advice": {}, "review": None})

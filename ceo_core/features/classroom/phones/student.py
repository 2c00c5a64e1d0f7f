"""All that a student can see and do. It starts from their token, and reaches no other seat."""

import threading
import time
from dataclasses import replace
from typing import Literal, NamedTuple

import sqlalchemy as sa

from ceo_core.common.base import BadInput
from ceo_core.common.text import storable
from ceo_core.engine import game
from ceo_core.engine.board.brief import seat_briefing
from ceo_core.engine.briefing import Briefing, Memo, Passage, Plan
from ceo_core.engine.players.decision import checked
from ceo_core.engine.players.player import YOU
from ceo_core.engine.run import Round, Run, Turn
from ceo_core.features.classroom.codes import digest
from ceo_core.features.classroom.extensions import EXTRA, IS_OUT_OF_TIME
from ceo_core.features.classroom.play import PLAN, sent_by, with_advice, with_study
from ceo_core.features.classroom.results import judged_run
from ceo_core.features.classroom.rooms import Room, as_room
from ceo_core.features.classroom.roster import Seat, Team, load_team
from ceo_core.features.classroom.tables import FIRST, STUDY, plans, redraw, rooms, seats, teams
from ceo_core.features.classroom.teamwork.advice import Advice, given_by
from ceo_core.features.classroom.teamwork.hearing import as_heard
from ceo_core.report.round_screen.entry import LONGEST_RATIONALE
from ceo_core.store.database import database
from ceo_core.store.runs import load_run

Stage = Literal["lobby", "between", "round", "over", "poll", "review"]


class Student(NamedTuple):
    """A seated student: their token, room, team and seat."""

    token: str
    room: Room
    team: Team
    seat: Seat
    extra: float = 0
    """The seconds that their team has beyond the class's time."""
    just_sent: Plan | None = None
    """The plan that this very request has stored."""

    def having_sent(self, round: int, plan: Plan) -> "Student | None":
        """A lone player in a live round, once a plan is in. For anyone else, more has changed."""
        if plan.study or self.room.setup.teams or not self.room.is_live or round != self.team.due:
            return None
        seat = self.seat._replace(sent=self.seat.sent | {round})
        team = self.team._replace(seats={seat.role: seat}, decided=self.team.decided | {round})
        return self._replace(seat=seat, team=team, just_sent=plan)

    @property
    def timer(self) -> tuple[float | None, float | None]:
        """Their own deadline, or the seconds that they have left while the timer is paused."""
        deadline, paused = self.room.deadline, self.room.paused
        return (
            None if deadline is None else deadline + self.extra,
            None if paused is None else paused + self.extra,
        )

    @property
    def is_stopped(self) -> bool:
        """Whether their time is up, in a round that stays open for someone's extra time."""
        left = self.room.left
        return self.room.extended and left is not None and left + self.extra <= 0

    @property
    def plan_is_final(self) -> bool:
        """In homework, a CEO's plan closes the team's round."""
        return self.seat.role == "ceo" and not self.room.is_live

    @property
    def must_give_reasons(self) -> bool:
        """Whether their plan is refused without reasons. Advice never is."""
        return self.seat.role == "ceo" and self.room.setup.reasons_required

    @property
    def stage(self) -> Stage:
        """Which screen is theirs now."""
        room, team = self.room, self.team
        if team.due == 0:
            return "lobby"
        if team.due <= room.rounds:
            return "round" if team.round == team.due else "between"
        if room.poll:
            return "poll"
        return "review" if room.released and team.round == team.due else "over"


class RoundView(NamedTuple):
    """What a student sees in an open round. It holds no answer key."""

    turn: Turn
    """The CEO's memos, or an advisor's own notes."""
    last: Round | None
    """The round before, without its memos, its findings and its review."""
    sent: Plan | None
    """The plan that this chair has handed in."""


_FIND = (
    sa.select(rooms, seats.c.team, seats.c.id.label("seat"), EXTRA.label("extra"))
    .select_from(seats.join(teams).join(rooms, rooms.c.id == teams.c.room))
    .where(seats.c.token == sa.bindparam("token"))
)


def find_student(token: str) -> Student | None:
    """The student who holds this token, if it is still valid."""
    # The seat may be moved between the two reads. Giving None then would cost it its cookie.
    while True:
        with database().connect() as connection:
            row = connection.execute(_FIND, {"token": digest(token)}).first()
        if row is None:
            return None
        if team := load_team(row.team):
            for seat in team.seats.values():
                if seat.id == row.seat:
                    return Student(token, as_room(row), team, seat, row.extra)


def round_view(student: Student, run: Run | None = None) -> RoundView | None:
    """The open round as this seat may see it, or None if none is open. `run` is its team's."""
    if student.stage != "round":
        return None
    run = run or load_run(student.team.run)
    return _view(student, run) if len(run.rounds) + 1 == student.team.round else None


def briefing_in(student: Student, round: int) -> Briefing:
    """This seat's briefing in a round that is open, or in one that has closed."""
    run = load_run(student.team.run)
    if not 1 <= round <= len(run.stages):
        raise BadInput(_why_refused(student, round, "this plan was not taken"))
    if round <= len(run.rounds):
        run = run.model_copy(update={"rounds": run.rounds[: round - 1], "turn": None})
    return _view(student, run).turn.briefing


def _view(student: Student, run: Run) -> RoundView:
    sent, role = sent_by(student.team), student.seat.role
    if role == "ceo":
        run = with_study(with_advice(run, student.team, sent), sent)
        turn = _as_sent(game.open_turn(run), student.team)
    else:
        turn = Turn(briefing=seat_briefing(run, role))
    last = _public(run.rounds[-1], role) if run.rounds else None
    return RoundView(as_heard(turn, run, student.team), last, sent.get((turn.briefing.round, role)))


# The update locks the team's row, and closing a round needs that lock too. So a plan is either in
# before the close, and counts, or is refused.
_ACCEPT = (
    teams.update()
    .where(
        teams.c.id == sa.bindparam("team"),
        teams.c.round == sa.bindparam("open"),
        teams.c.due == sa.bindparam("open"),
        sa.exists().where(
            seats.c.team == teams.c.id,
            seats.c.role == sa.bindparam("chair"),
            seats.c.token == sa.bindparam("token"),
        ),
        ~sa.exists().where(rooms.c.id == teams.c.room, IS_OUT_OF_TIME),
    )
    .values(
        edits=teams.c.edits + 1,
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
    if plan.study:
        return buy_study(student, briefing.round, plan.study)
    if len(plan.rationale) > LONGEST_RATIONALE:
        raise BadInput(f"Keep your words to {LONGEST_RATIONALE} characters.")
    if student.seat.role == "ceo":
        return _store(student, briefing.round, "ceo", _legal(briefing, plan))
    passed = given_by(student.team, student.seat, briefing.round).advice.passed
    return advise(student, briefing, plan, Advice(passed=passed, words=storable(plan.rationale)))


def lock_first_plan(student: Student, briefing: Briefing, plan: Plan) -> None:
    """Hand in the chatbot assignment's first plan, which no other can replace."""
    kept = _legal(briefing, plan)
    try:
        _store(student, briefing.round, FIRST, kept)
    except sa.exc.IntegrityError:
        if sent_by(student.team).get((briefing.round, FIRST)) != kept:
            raise BadInput("Your first plan is already locked. This one was not taken.") from None


def advise(student: Student, briefing: Briefing, plan: Plan, advice: Advice) -> Plan:
    """Hand in an advisor's proposal, with this advice as its words."""
    kept = _legal(briefing, advice.written_into(plan, briefing))
    return _store(student, briefing.round, student.seat.role, kept, advice.model_dump_json())


def _legal(briefing: Briefing, plan: Plan) -> Plan:
    decision = checked(briefing, YOU, plan)
    return replace(decision.plan or plan, allocation=decision.allocation, bets=decision.bets)


def buy_study(student: Student, round: int, study: str) -> Plan:
    """Buy this round's one study. It is charged whether or not a plan follows."""
    if student.seat.role != "ceo":
        raise BadInput("Only the team's CEO can buy a study.")
    setup = student.room.setup
    scenario = load_run(student.team.run).scenario if setup.each == "case" else setup.scenario
    if all(study != offer.id for offer in scenario.open_studies(round, ())):
        raise BadInput(f"That study is not on offer in round {round}.")
    try:
        return _store(student, round, STUDY, Plan({}, study=study))
    except sa.exc.IntegrityError:
        if (bought := sent_by(student.team).get((round, STUDY))) and bought.study == study:
            return bought
        raise BadInput("You have already bought this round's one study.") from None


def _store(student: Student, round: int, role: str, kept: Plan, view: str | None = None) -> Plan:
    """Write a plan or a study, if the round is still open."""
    is_plan = role not in (STUDY, FIRST)
    accept = {"team": student.team.id, "open": round, "token": digest(student.token)}
    accept["chair"] = student.seat.role
    # The CEO's other tabs must learn of a study too.
    accept["news"] = int(student.room.setup.teams or not is_plan)
    accept["onward"] = int(is_plan and student.plan_is_final)
    key = {"team": student.team.id, "round": round, "role": role}
    row = {"seat": student.seat.id if is_plan else None, "plan": PLAN.dump_json(kept).decode()}
    with _queue, database().begin() as connection:
        if connection.execute(_ACCEPT, accept | {"now": time.time()}).rowcount:
            if is_plan:
                connection.execute(_DELETE_PLAN, key)
            connection.execute(_INSERT_PLAN, key | row | {"view": view})
            return kept
    if (now := find_student(student.token)) is None:
        raise BadInput("This seat is no longer yours. Ask your teacher.")
    if (now.team.id, now.seat.role) != (student.team.id, student.seat.role):
        raise BadInput("Your teacher has just moved you, so that was not taken.")
    # The second tap of two finds the round closed by the first.
    if sent_by(now.team).get((round, role)) == kept:
        return kept
    refused = "the study was not bought" if role == STUDY else "this plan was not taken"
    raise BadInput(_why_refused(now, round, refused))


def _why_refused(student: Student, round: int, refused: str) -> str:
    if 0 < student.team.due < round:
        return f"Your teacher reopened round {student.team.due}, so {refused}."
    return f"Round {round} has closed, so {refused}."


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
        redraw(connection, teams.c.id == student.team.id)
        own = seats.update().where(seats.c.token == digest(student.token))
        connection.execute(own.values(token=None))


def own_run(student: Student) -> Run:
    """The student's finished run, with its answer key."""
    if not (student.room.released and student.team.round > student.room.rounds):
        raise BadInput("Your review opens when your teacher releases it.")
    return judged_run(student.team)


def _as_sent(turn: Turn, team: Team) -> Turn:
    """The CEO's open round. Advice that has not come is late, not missed."""
    briefing = turn.briefing
    late = [role for role, advice in turn.advice.items() if advice.outcome == "missed"]
    notes = dict.fromkeys(late, "Nothing sent yet. Ask them what they know.")
    notes |= {role: "This memo is being written." for role in late if role not in team.seats}
    empty = "Nobody has this seat yet. You can ask for scripted advisors."
    notes |= {role: empty for role in team.awaited if role in late or role not in turn.advice}

    def shown(memo: Memo) -> Memo:
        if memo.role not in notes:
            return memo
        blank = {"passages": (Passage(text=notes[memo.role]),), "proposal": briefing.allocation}
        return memo.model_copy(update=blank | {"bets": ()})

    # The briefing's own text would repeat the memos that are kept back.
    seen = {"memos": tuple(map(shown, briefing.memos)), "text": briefing.packet}
    advice = {role: advice for role, advice in turn.advice.items() if role not in late}
    return Turn(briefing=briefing.model_copy(update=seen), advice=advice, study=turn.study)


def _public(played: Round, role: str) -> Round:
    company = played.briefing.company.model_copy(update={"findings": ()})
    seen = {"company": company, "memos": (), "packet": "", "text": ""}
    private: dict[str, object] = {"inquiry": None, "review": None}
    # Each seat's beliefs carry over, and may rest on a study or on private facts.
    private["plan"] = played.plan if role == "ceo" else None
    private["advice"] = {seat: advice for seat, advice in played.advice.items() if seat == role}
    return played.model_copy(update=private | {"briefing": played.briefing.model_copy(update=seen)})

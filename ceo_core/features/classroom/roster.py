"""Who is in a room, and what each has handed in."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import sqlalchemy as sa
from pydantic import TypeAdapter

from ceo_core.engine.vocabulary import ROLES, Role
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.tables import plans, seats, teams
from ceo_core.store.database import database

Chair = Literal["ceo"] | Role
CHAIRS: tuple[Chair, ...] = ("ceo", *ROLES)


class Stint(NamedTuple):
    """A chair that a student was moved from, during play."""

    team: str
    role: Chair
    left: int
    """The round that was open. They had seen it from this chair, and play it from the next."""
    sent: list[int]
    """The rounds that they had handed in by then, which stay theirs whatever becomes of a plan."""

    def until(self, round: int) -> "Stint":
        """As it stands when the room has gone back to this round."""
        return self._replace(left=min(self.left, round), sent=[n for n in self.sent if n <= round])


PAST = TypeAdapter(tuple[Stint, ...])


class Seat(NamedTuple):
    """A student or a bot in one of a team's chairs. It leaves out the student id."""

    id: str
    role: Chair
    nickname: str
    is_bot: bool
    joined: int
    """The team's open round when the seat was taken."""
    sent: frozenset[int]
    """The rounds in which it handed in a plan or advice. The open one counts only in this chair."""
    past: tuple[Stint, ...] = ()

    @property
    def key(self) -> str:
        """What its page calls it. A move changes that, so nothing made before arrives after."""
        return f"{self.id}-{len(self.past)}" if self.past else self.id

    def chair_in(self, round: int, team: str) -> tuple[str, Chair]:
        """The team and the chair in which it played a round. `team` is the id of its own now."""
        then = ((stint.team, stint.role) for stint in self.past if round < stint.left)
        return next(then, (team, self.role))


class Team(NamedTuple):
    """One company. A student who plays alone is a team of one."""

    id: str
    number: int
    run: str
    round: int
    """The round at which its stored run stands: 0 before the first, one past the last if scored."""
    due: int
    """The round that it should be in. The clerk plays its run up to that round."""
    revision: int
    """Rises whenever its members' screens need drawing again."""
    forming: bool
    """Whether its empty seats wait for students. Their scripted memos are kept from the CEO."""
    seats: dict[Chair, Seat]
    decided: frozenset[int]
    """The rounds for which a CEO's plan is in, even if that CEO has since been removed."""

    @property
    def is_bot(self) -> bool:
        """Whether a bot decides for it."""
        return "ceo" in self.seats and self.seats["ceo"].is_bot

    @property
    def has_decided(self) -> bool:
        """Whether it needs no more time for the round that is due."""
        return self.is_bot or "ceo" not in self.seats or self.due in self.decided

    @property
    def awaited(self) -> list[Role]:
        """The empty advisors' seats that are kept for students, and are not scripted yet."""
        return [role for role in ROLES if self.forming and role not in self.seats]

    def name(self, room: Room) -> str:
        """What the class calls it."""
        if room.setup.teams or "ceo" not in self.seats:
            return room.setup.team_name(self.number) + " (bot)" * self.is_bot
        return self.seats["ceo"].nickname + " (bot)" * self.is_bot


class Headcount(NamedTuple):
    """How far a room has got. All but `students` and `bots` count teams."""

    students: int
    bots: int
    teams: int
    decided: int
    finished: int
    behind: int
    """Those that wait for the clerk."""
    is_scored: bool


def headcount(room: Room, teams: Sequence[Team]) -> Headcount:
    """Count a room's roster."""
    bots = sum(team.is_bot for team in teams)
    behind = sum(team.round < team.due for team in teams)
    return Headcount(
        students=sum(len(team.seats) for team in teams) - bots,
        bots=bots,
        teams=len(teams),
        decided=sum(team.has_decided for team in teams),
        finished=sum(team.due > room.rounds for team in teams),
        behind=behind,
        is_scored=room.is_over and not behind,
    )


def roster(room_id: str) -> list[Team]:
    """A room's teams, by number."""
    with database().connect() as connection:
        return roster_in(connection, room_id)


def roster_in(connection: sa.Connection, room_id: str) -> list[Team]:
    """The same, inside a transaction."""
    return _read(connection, _IN_ROOM, room_id)


def load_team(id: str) -> Team | None:
    """The team with this id, unless it has been removed."""
    with database().connect() as connection:
        return next(iter(_read(connection, _BY_ID, id)), None)


def authors(room_id: str, playing: Sequence[Team], rounds: int) -> dict[tuple[str, str, int], Seat]:
    """By team id, chair and round: who made that plan or, if there is none, who sat there."""
    members = {seat.id: (team, seat) for team in playing for seat in team.seats.values()}
    found: dict[tuple[str, str, int], Seat] = {
        (*seat.chair_in(round, team.id), round): seat
        for team, seat in members.values()
        for round in range(1 if seat.is_bot else seat.joined, rounds + 1)
    }
    made = sa.select(plans.c.team, plans.c.round, plans.c.role, plans.c.seat).join(teams)
    with database().connect() as connection:
        for id, round, role, author in connection.execute(made.where(teams.c.room == room_id)):
            if author in members:
                found[id, role, round] = members[author][1]
    return found


def student_ids(room_id: str) -> dict[str, str]:
    """Each student's id by seat. This is for the teacher's console and exports alone."""
    query = sa.select(seats.c.id, seats.c.student).join(teams)
    query = query.where(teams.c.room == room_id, seats.c.student.is_not(None))
    with database().connect() as connection:
        return {row.id: row.student for row in connection.execute(query)}


def _query(key: sa.Column[str]) -> sa.Executable:
    """Built once: building a query costs more than running it, and this runs for every screen."""
    rounds = sa.select(sa.func.aggregate_strings(sa.cast(plans.c.round, sa.Text), " "))
    in_this_chair = (plans.c.team == teams.c.id) & (plans.c.role == seats.c.role)
    sent = rounds.where(plans.c.seat == seats.c.id, (plans.c.round != teams.c.due) | in_this_chair)
    decided = rounds.where(plans.c.team == teams.c.id, plans.c.role == "ceo")
    own = [teams.c[name] for name in ("id", "number", "run", "round", "due", "revision", "forming")]
    seat = [seats.c.id, seats.c.role, seats.c.nickname, seats.c.student.is_(None)]
    seat += [seats.c.joined]
    rest = seats.c.past, sent.scalar_subquery(), decided.scalar_subquery()
    members = sa.select(*own, *seat, *rest).outerjoin_from(teams, seats)
    return members.where(key == sa.bindparam("key")).order_by(teams.c.number)


_IN_ROOM, _BY_ID = _query(teams.c.room), _query(teams.c.id)


def _read(connection: sa.Connection, query: sa.Executable, key: str) -> list[Team]:
    found: dict[str, Team] = {}
    for *row, moves, sent, decided in connection.execute(query, {"key": key}).all():
        id, seat, role = row[0], row[7], row[8]
        if id not in found:
            found[id] = Team._make([*row[:7], {}, _rounds(decided)])
        if seat:
            rounds, past = _rounds(sent), PAST.validate_json(moves) if moves else ()
            for stint in past:
                rounds |= {*stint.sent} - {found[id].due}
            found[id].seats[role] = Seat._make([*row[7:], rounds, past])
    return list(found.values())


@lru_cache(maxsize=256)
def _rounds(listed: str | None) -> frozenset[int]:
    return frozenset(map(int, (listed or "").split()))

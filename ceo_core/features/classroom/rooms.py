"""Rooms: how one is set up, found and deleted."""

import secrets
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Literal

import sqlalchemy as sa

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.run import Run
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import World, vary
from ceo_core.features.classroom.codes import CODE_GUESSES, new_code, read_code
from ceo_core.features.classroom.grading.rubric import Rubric
from ceo_core.features.classroom.revising.records import RivalPlan, rival_plan
from ceo_core.features.classroom.tables import erase_deleted_rows, rooms, teams
from ceo_core.runs.rivals import Rival, rival_run
from ceo_core.store.database import database
from ceo_core.store.documents import pack, undamaged, unpack
from ceo_core.store.runs import add_run, runs

CODE_LENGTH = 6
LONGEST_TITLE = 60
MOST_MINUTES = 120
YEAR_END = "year"
"""The projector shows the last round's results, and the open round's timer waits."""

_GONE = "There is no such room. It may have been deleted."


class Setup(Frozen):
    """What the teacher chose. Only the rubric changes later. It has its own scenario."""

    scenario: Scenario
    title: str = ""
    seed: int = 0
    teams: bool = False
    """Teams of a CEO and four advisors. Otherwise each student is a team of one."""
    pace: Literal["live", "homework"] = "live"
    """Whether the teacher closes each round, or each team moves on when its CEO has decided."""
    minutes: float | None = 8
    """The time for each live round, or None for no timer."""
    goals: bool = False
    """Whether each student advisor has a private goal."""
    twin: bool = False
    """Whether the even-numbered teams play the twin."""
    forecast: bool = True
    """Whether students see a forecast of their plan while they make it."""
    revise: bool = False
    """Whether round 1 is the chatbot assignment: decide, see the rival's plan, revise, explain."""
    rival_plan: RivalPlan | None = None
    """The plan that it shows. `create_room` takes it from the rival."""
    reasons_required: bool = False
    """Whether a CEO's plan is refused without reasons."""
    rubric: Rubric = Rubric()
    each: Literal["same", "seed", "case"] = "same"
    """What each homework team gets: the room's world, its own seed, or its own fresh case."""
    level: int = 0
    """The generator's level for those cases."""

    @property
    def noun(self) -> str:
        """What one company's players are called."""
        return "team" if self.teams else "player"

    @property
    def played(self) -> str:
        """The case and the seed, in words."""
        if self.each == "case":
            return f"A fresh case each, level {self.level}"
        seed = "a seed each" if self.each == "seed" else f"seed {self.seed}"
        return f"{self.scenario.title}, {seed}"

    def on_twin(self, number: int) -> bool:
        """Whether a team plays the twin."""
        return self.twin and number % 2 == 0

    def world(self, twin: bool = False) -> World:
        """The world of the original, or of the twin."""
        return vary(self.scenario, self.seed, twin)

    def deadline_from(self, now: float) -> float | None:
        """When a live round that opens now will close by itself."""
        return now + 60 * self.minutes if self.minutes else None

    def team_name(self, number: int) -> str:
        """What a team is called in its run, which holds no nickname."""
        return f"{self.noun.capitalize()} {number}"


class Room(Frozen):
    """A room and its present state."""

    id: str
    code: str
    created: float
    setup: Setup
    rival: str | None
    """The id of the rival's run."""
    round: int
    """0 in the lobby, and one past the last round when play is over. Homework stays at 1."""
    deadline: float | None
    paused: float | None
    """The seconds that were left when the timer was paused."""
    locked: bool
    step: str | None
    """What the projector shows: a step of the debrief, or in play `YEAR_END`."""
    furthest: str | None
    """The furthest step that it has shown. A poll stays closed once its answer has been told."""
    poll: str | None
    """The `Poll` that is open on the phones, as JSON."""
    ballot: str | None
    """The blind vote's `Ballot` as JSON, fixed when it is first shown."""
    released: bool
    """Whether students may see their reviews."""
    extended: bool = False
    """Whether any student has extra time."""

    @property
    def title(self) -> str:
        """Its name on every screen."""
        return self.setup.title or self.setup.scenario.title

    @property
    def rounds(self) -> int:
        """How many rounds its game has."""
        return self.setup.scenario.rounds

    @property
    def is_over(self) -> bool:
        """Whether the last round has closed."""
        return self.round > self.rounds

    @property
    def left(self) -> float | None:
        """The seconds on the class's timer, if there is one. In extra time they are below 0."""
        return self.paused if self.deadline is None else self.deadline - time.time()

    @property
    def ends(self) -> float | None:
        """When the class's timer runs out, or would if it went on now."""
        return self.deadline if self.paused is None else time.time() + self.paused

    @property
    def is_up(self) -> bool:
        """Whether the class's timer has run out."""
        return (left := self.left) is not None and left <= 0

    @property
    def is_live(self) -> bool:
        """Whether the class plays each round together."""
        return self.setup.pace == "live"

    @property
    def why_closed(self) -> str | None:
        """Why it takes no new students, if it does not."""
        if self.is_over:
            return "This room has finished playing."
        return "This room is locked. Ask your teacher to let you in." if self.locked else None


def create_room(setup: Setup, *, deadline: float | None = None, rival: Rival | None = None) -> Room:
    """Open a room. Homework needs a `deadline`. `worker.wake(room.rival)` starts its rival."""
    world = setup.world(setup.twin)
    setup.rubric.check()
    if setup.title:
        title = clean_name(setup.title, "room's name", LONGEST_TITLE)
        setup = setup.model_copy(update={"title": title})
    if setup.minutes is not None and not 0 < setup.minutes <= MOST_MINUTES:
        raise BadInput(f"A round's timer must be above 0 and at most {MOST_MINUTES} minutes.")
    homework = setup.pace == "homework"
    if homework and (deadline is None or deadline <= time.time()):
        raise BadInput("Homework needs a deadline in the future.")
    if setup.each != "same" and (setup.twin or rival or not homework):
        raise BadInput("A seed or a case for each student needs homework with no twin or rival.")
    if setup.each == "case" and not setup.level:
        raise BadInput("Choose a fresh case first. Each student gets another of its level.")
    if setup.revise and (why := why_not_revisable(setup, isinstance(rival, Run))):
        raise BadInput(why)
    run = rival and rival_run(rival, setup.scenario, world.seed, False, seen_in_play=False)
    shown = rival_plan(run) if run and setup.revise else None
    setup = setup.model_copy(update={"rival_plan": shown})
    id = secrets.token_hex(8)
    with database().begin() as connection:
        code = new_code(CODE_LENGTH)
        while connection.scalar(sa.select(rooms.c.id).where(rooms.c.code == code)):
            code = new_code(CODE_LENGTH)
        if run:
            add_run(run, listed=False, within=connection)
        values = {"id": id, "code": code, "created": time.time(), "setup": pack(setup)}
        state = {"round": int(homework), "deadline": deadline if homework else None}
        flags = {"locked": False, "released": False, "rival": run.id if run else None}
        connection.execute(rooms.insert(), values | state | flags)
    return load_room(id)


def why_not_revisable(setup: Setup, has_recorded_rival: bool) -> str | None:
    """Why students would not stand where the rival stood, so that its plan cannot be shown."""
    needs = {
        "solo play, because the rival read scripted advisors": setup.teams,
        "no twin, because the rival played the original": setup.twin,
        "the same case and seed for everyone": setup.each != "same",
        "a recorded rival that played this case on this seed": not has_recorded_rival,
    }
    lacking = "; and ".join(need for need, is_lacking in needs.items() if is_lacking)
    return f"The chatbot assignment needs {lacking}." if lacking else None


def load_room(id: str) -> Room:
    """The room with this id. Only the host knows ids."""
    if id.isalnum() and (found := _select(rooms.c.id == id)):
        return as_room(found[0])
    raise BadInput(_GONE)


def find_room(code: str, address: str = "") -> Room:
    """The room with this code, as a guest at `address` typed it."""
    CODE_GUESSES.check(address)
    if found := _select(rooms.c.code == read_code(code)):
        return as_room(found[0])
    CODE_GUESSES.count(address)
    raise BadInput("No room has that code. Check it against the screen.")


def list_rooms() -> list[Room]:
    """Every room, newest first."""
    return undamaged(as_room, _select(sa.true()))


@contextmanager
def changing(id: str) -> Iterator[tuple[sa.Connection, Room]]:
    """A transaction and its room, which nobody else can change until the transaction ends."""
    # An update that changes nothing takes the lock on SQLite and on PostgreSQL alike.
    touch = rooms.update().where(rooms.c.id == id).values(locked=rooms.c.locked)
    with database().begin() as connection:
        if (row := connection.execute(touch.returning(rooms)).first()) is None:
            raise BadInput(_GONE)
        yield connection, as_room(row)


def update_room(connection: sa.Connection, room: Room, **values: object) -> None:
    """Change a room inside `changing`."""
    connection.execute(rooms.update().where(rooms.c.id == room.id).values(values))


def delete_room(id: str, *, erase: bool = True) -> None:
    """Delete a room with its names, student ids, plans and runs, and erase them from the disk."""
    with changing(id) as (connection, room):
        own = connection.scalars(teams.delete().where(teams.c.room == id).returning(teams.c.run))
        run_ids = [*own, *filter(None, [room.rival])]
        connection.execute(rooms.delete().where(rooms.c.id == id))
        connection.execute(runs.delete().where(runs.c.id.in_(run_ids)))
    if erase:
        erase_deleted_rows()


def as_room(row: sa.Row[Any]) -> Room:
    """The room in a row that has the columns of `rooms`."""
    fields = {column.name: row._mapping[column] for column in rooms.c}
    return Room(**fields | {"setup": _setup(fields["setup"])})


def clean_name(text: str, what: str, longest: int) -> str:
    """A name on one line, without the characters that hide or turn text around."""
    # The two joiners are part of Persian and Indic spelling, and of emoji.
    shown = (
        c
        for c in " ".join(text.split())
        if unicodedata.category(c) not in ("Cc", "Cf", "Cs") or c in "\u200c\u200d"
    )
    text = unicodedata.normalize("NFC", "".join(shown)).strip(" \u200c\u200d")
    if not 0 < len(text) <= longest:
        raise BadInput(f"The {what} needs from 1 to {longest} characters.")
    return text


def _select(which: sa.ColumnElement[bool]) -> list[sa.Row[Any]]:
    query = rooms.select().where(which).order_by(rooms.c.created.desc())
    with database().connect() as connection:
        return list(connection.execute(query))


@lru_cache(maxsize=64)
def _setup(document: bytes) -> Setup:
    return unpack(Setup, document, "A room")

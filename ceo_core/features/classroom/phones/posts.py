"""All that a student's page can send. Each post is safe to send twice.

To add one, write a record of its fields with an `act`, and name it in `POSTS`.
"""

from abc import abstractmethod
from typing import Annotated, Any

from pydantic import BeforeValidator, ValidationError, model_validator

from ceo_core.common.base import BadInput, Frozen
from ceo_core.engine.briefing import Briefing
from ceo_core.features.classroom import polls, seats
from ceo_core.features.classroom.grading import reflection
from ceo_core.features.classroom.phones import student
from ceo_core.features.classroom.phones.drawing import briefing_for
from ceo_core.features.classroom.phones.visitors import Visitor
from ceo_core.features.classroom.revising import locking
from ceo_core.features.classroom.teamwork import taps
from ceo_core.report.round_screen import read_entry


class Post(Frozen):
    """The fields of one form."""

    @abstractmethod
    def act(self, visitor: Visitor) -> student.Student | None:
        """Do it, or raise `BadInput`. It gives the student afterwards if that needs no query."""


class Join(Post):
    """Take a seat."""

    nickname: str
    student: str
    name: str = ""
    team: Annotated[int | None, BeforeValidator(lambda typed: None if typed == "" else typed)] = (
        None
    )

    def act(self, visitor: Visitor) -> None:
        if visitor.student is None:
            names, token = (self.nickname, self.student), _token(visitor)
            seats.join(visitor.code, *names, self.team, visitor.address, token, self.name)


class Return(Post):
    """Take a seat back, with a code from the teacher."""

    code: str

    def act(self, visitor: Visitor) -> None:
        if visitor.student is None:
            seats.take_back(visitor.code, self.code, visitor.address, _token(visitor))


class InRound(Post):
    """Something that may come long after it was made, so it names its seat and its round."""

    seat: str
    round: int

    def briefing(self, seated: student.Student) -> Briefing:
        """The one that it answers."""
        if seated.seat.key != self.seat:
            raise BadInput("That was made in another seat, so it was not taken.")
        return briefing_for(seated, self.round)


class PassOn(InRound):
    """One of an advisor's private notes, for the CEO."""

    note: str

    def act(self, visitor: Visitor) -> None:
        taps.pass_on(visitor.seated, self.briefing(visitor.seated), self.note)


class View(InRound):
    """An advisor's view, in place of a full plan."""

    back: str = ""
    cut: str = ""
    bet: str = ""
    words: str = ""

    def act(self, visitor: Visitor) -> None:
        briefing = self.briefing(visitor.seated)
        taps.give_view(visitor.seated, briefing, self.back, self.cut, self.bet, self.words)


class HandIn(InRound):
    """A plan, or a study to buy."""

    entry: dict[str, Any]
    stage: str = "round"

    def act(self, visitor: Visitor) -> student.Student | None:
        seated = visitor.seated
        briefing = self.briefing(seated)
        forecast, reasons = seated.room.setup.forecast, seated.must_give_reasons
        plan = read_entry(self.entry, briefing, had_forecast=forecast, reasons_required=reasons)
        if plan and seated.room.setup.revise and self.round == 1:
            locking.hand_in(seated, briefing, plan, saw_rival=self.stage == "revise")
        elif plan:
            return seated.having_sent(self.round, student.submit(seated, briefing, plan))
        return None


class Vote(Post):
    """An answer to a poll of the debrief."""

    poll: str
    choice: str

    def act(self, visitor: Visitor) -> None:
        polls.vote(visitor.seated, self.poll, self.choice)


class Reflect(Post):
    """The answers to the reflection. The form names each by its question's number."""

    seat: str
    saves: int
    answers: dict[int, str]

    @model_validator(mode="before")
    @classmethod
    def _gather(cls, sent: object) -> object:
        if not isinstance(sent, dict):
            return sent
        answers = {name: text for name, text in sent.items() if name.isdecimal()}
        return {"answers": answers} | {name: sent[name] for name in sent.keys() - answers}

    def act(self, visitor: Visitor) -> None:
        if visitor.seated.seat.id != self.seat:
            raise BadInput("Those answers were written in another seat, so they were not saved.")
        reflection.save(visitor.seated, self.answers, self.saves)


class UseScripts(Post):
    """Stop waiting for students to take the team's empty seats."""

    def act(self, visitor: Visitor) -> None:
        student.script_empty_seats(visitor.seated)


class SignOut(Post):
    """Leave the seat, as on a shared computer."""

    def act(self, visitor: Visitor) -> None:
        if visitor.student:
            student.sign_out(visitor.student)


POSTS: dict[str, type[Post]] = {
    "join": Join,
    "return": Return,
    "plan": HandIn,
    "pass": PassOn,
    "view": View,
    "vote": Vote,
    "reflection": Reflect,
    "scripts": UseScripts,
    "sign-out": SignOut,
}


def read_post(name: str, body: bytes) -> Post:
    """The post that a page sent as JSON."""
    try:
        return POSTS[name].model_validate_json(body)
    except ValidationError as error:
        field = "".join(f" ({part})" for part in error.errors()[0]["loc"][:1])[:40]
        raise BadInput(f"The form could not be read{field}. Reload the page.") from None


def _token(visitor: Visitor) -> str:
    if visitor.unused_token is None:
        raise BadInput("Your seat is kept in a cookie. Allow cookies, and reload the page.")
    return visitor.unused_token

"""Who is asking for a student's page: a browser's cookie, and the seat that it holds."""

import re
from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.codes import SEAT_REQUESTS, VISITS, read_code
from ceo_core.features.classroom.phones.student import Student, find_student
from ceo_core.features.classroom.seats import new_token

_UNUSED = "new."
"""Starts the cookie until its token has a seat."""


def seat_cookie(code: str) -> str:
    """The cookie that holds a seat's token. It is not in the URL, which students pass around."""
    return f"boardroom-seat-{read_code(code)}"


class Visitor(NamedTuple):
    """A browser at a room's address."""

    code: str
    address: str
    cookie: str
    student: Student | None

    @property
    def seated(self) -> Student:
        """Its student, for something that needs a seat."""
        if self.student is None:
            raise BadInput("This browser has no seat in that room. Ask your teacher.")
        return self.student

    @property
    def unused_token(self) -> str | None:
        """The token that it was given at the door, for the seat that it will take."""
        found = re.fullmatch(rf"{re.escape(_UNUSED)}([\w-]{{32}})", self.cookie)
        return found[1] if found else None

    @property
    def lost_a_seat(self) -> bool:
        """Whether its token once had a seat."""
        return bool(self.cookie) and not (self.student or self.unused_token)

    def next_cookie(self) -> str:
        """What it should hold from now on. A token that has lost its seat is never used again."""
        return self.student.token if self.student else _UNUSED + (self.unused_token or new_token())

    def again(self) -> "Visitor":
        """The same browser, as its seat now stands."""
        student = find_student(self.cookie.removeprefix(_UNUSED)) if self.cookie else None
        is_here = student and student.room.code == self.code
        return self._replace(student=student if is_here else None)


def arrive(code: str, address: str, cookie: str) -> Visitor:
    """Find a browser's seat, and count the request against its limit."""
    visitor = Visitor(code, address, cookie, None).again()
    if visitor.student:
        SEAT_REQUESTS.count(visitor.student.seat.id)
    else:
        VISITS.count(address)
    return visitor

"""A class list, and how what a student types is matched with it."""

import re
import unicodedata
from functools import cached_property
from typing import Literal

from ceo_core.common.base import Frozen

System = Literal["Canvas", "Moodle", "Blackboard", "Brightspace"]
IdKind = Literal["number", "username", "email", "canvas", "integration"]
ID_LABELS: dict[IdKind, str] = {
    "number": "Student id",
    "username": "Username",
    "email": "Email address",
    "canvas": "Canvas id",
    "integration": "Integration id",
}


class Listed(Frozen):
    """One student on a list."""

    id: str
    """What they type at the door."""
    given: str = ""
    """The whole name, if the list does not tell the family name apart."""
    family: str = ""
    section: str = ""
    identifiers: dict[IdKind, str] = {}
    """All that the list knows them by. A gradebook's import needs some of these."""

    @property
    def name(self) -> str:
        """Their whole name."""
        return f"{self.given} {self.family}".strip()

    def is_in(self, section: str) -> bool:
        """Whether they belong to a section."""
        return section.casefold() in {name.casefold() for name in _with_parts(self.section)}


class ClassList(Frozen):
    """A course's students, in the order of the teacher's file."""

    students: tuple[Listed, ...] = ()
    system: System | None = None
    """Which one exported it. None for a plain sheet."""
    id_kind: IdKind = "number"
    headings: tuple[str, ...] = ()
    """The file's own. They name the assignments that its system already has."""

    @cached_property
    def sections(self) -> list[str]:
        """The sections that it names."""
        named = {student.section for student in self.students} - {""}
        return sorted(name for name in named if not named.issuperset(_with_parts(name)[1:] or [""]))

    @cached_property
    def has_names(self) -> bool:
        """Whether the door can ask for a name."""
        return any(student.name for student in self.students)

    def has(self, section: str) -> bool:
        """Whether it names this section."""
        return section.casefold() in map(str.casefold, self.sections)

    def find(self, id: str) -> Listed | None:
        """The student with this id, in any letter case."""
        return self._by_key.get(id_key(id))

    def is_named(self, student: Listed, typed: str) -> bool:
        """Whether a typed name is this student's, and fits no classmate as well.

        Accents, order and a middle name do not matter. A family name alone will do, unless a
        classmate shares it: then a slip from one's id to the other's would go unnoticed.
        """
        own, words = _words(student.name), _words(typed)
        # Chinese, Japanese and Korean names are written with no space.
        unspaced = {_plain(student.name), _plain(student.family + student.given)}
        if not own or words == own or _plain(typed) in unspaced:
            return True
        if not words & (_words(student.family) or own):
            return False
        shared = len(words & own)
        return all(len(words & other) < shared for other in self._names if other != own)

    @cached_property
    def _by_key(self) -> dict[str, Listed]:
        return {id_key(student.id): student for student in self.students}

    @cached_property
    def _names(self) -> set[frozenset[str]]:
        return {_words(student.name) for student in self.students}


def id_key(id: str) -> str:
    """What is the same in every way of typing one id. Leading zeros count."""
    return "".join(unicodedata.normalize("NFKC", id).casefold().split()).removeprefix("#")


def _with_parts(section: str) -> list[str]:
    """A cell, and then each section in it if it names several, as in "A, B, and C"."""
    parts = re.split(r",? and |[,;] ?", section)
    return [section, *parts] if len(parts) > 1 else [section]


def _words(name: str) -> frozenset[str]:
    return frozenset(filter(None, map(_plain, re.split(r"[\s,.–-]+", name))))


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))

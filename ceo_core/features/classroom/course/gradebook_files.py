"""A gradebook in each learning system's import format. A student with no grade gets a blank."""

import re
from collections.abc import Callable
from itertools import count

from ceo_core.common.tables import write_csv
from ceo_core.features.classroom.course.gradebook import Gradebook, Row
from ceo_core.features.classroom.course.headings import MEANINGS, key
from ceo_core.features.classroom.course.students import IdKind, System

ID_COLUMNS: dict[System, dict[IdKind, str]] = {
    "Canvas": {"number": "SIS User ID", "username": "SIS Login ID", "canvas": "ID"},
    "Moodle": {"number": "ID number", "email": "Email address", "username": "Username"},
    "Blackboard": {"username": "Username"},
    "Brightspace": {"number": "OrgDefinedId", "username": "Username"},
}
"""What each import can match a student by."""
CASES: dict[str, Callable[[str], str]] = {"As typed": str, "lower": str.lower, "UPPER": str.upper}
"""With no list, ids are as students typed them, and an import matches them by letter case."""

# Canvas drops a column that has such words in it, and reads a last "(123)" as an assignment's id.
_CANVAS_TOTALS = re.compile(r"(current|final|override) (score|points|grade|status)", re.IGNORECASE)
_MISREAD: dict[System | None, str] = {
    "Canvas": r"\((?=\d+\)$)|(?<=\d)\)$",
    "Blackboard": r"[|\[\]]",
    "Brightspace": r'[/"*<>+=|,%]',
}
_OWN_COLUMNS = {"rootaccount", "notes", "lastaccess", "availability", "nickname", "onthelist"}
# How a system's export heads an assignment that it already has.
_EXISTING: dict[System | None, str] = {
    "Canvas": r"(.*) \(\d+\)",
    "Blackboard": r"(.*?)(?: \[Total Pts: .*\])? ?\|\d+",
}


def id_kinds(book: Gradebook, system: System) -> list[IdKind]:
    """What the students can be matched by: first whatever the list has for the most of them."""
    return sorted(ID_COLUMNS[system], key=lambda kind: -_having(book, kind))


def caution(book: Gradebook, system: System, kind: IdKind) -> str | None:
    """What could make an import by this kind of id go wrong."""
    column, having = ID_COLUMNS[system][kind], _having(book, kind)
    if not having:
        return f"The ids that students type are written under “{column}”. Check that they match."
    if lacking := len(book.importable) - having:
        return f"The list has no “{column}” for {lacking} of the students, who are left out."
    return None


def headings(book: Gradebook, system: System | None) -> list[str]:
    """The grades' columns: the rooms' names, changed only if a system would misread them."""
    names: list[str] = []
    for title in book.titles:
        name = " ".join(re.sub(_MISREAD.get(system, "$"), " ", title).split())
        if system == "Canvas":
            name = _CANVAS_TOTALS.sub(r"\1-\2", name)
        # A name that starts like a formula would otherwise be imported with an apostrophe.
        if not name[:1].isalnum() or key(name) in MEANINGS.keys() | _OWN_COLUMNS:
            name = f"Boardroom {name}".strip()
        taken = {other.casefold() for other in names}
        numbered = (f"{name} {n}" if n > 1 else name for n in count(1))
        names.append(next(each for each in numbered if each.casefold() not in taken))
    found = (re.fullmatch(_EXISTING.get(system, "(?!)"), each) for each in book.listing.headings)
    existing = {match[1].casefold(): match[0] for match in found if match}
    return [existing.get(names[n].casefold(), names[n]) for n in book.columns]


def import_file(
    book: Gradebook, system: System, kind: IdKind | None = None, case: str = "As typed"
) -> bytes:
    """The file that `system` imports, with the students matched by this `kind` of id."""
    kind = kind or id_kinds(book, system)[0]
    column, names = ID_COLUMNS[system][kind], headings(book, system)
    if _having(book, kind):
        rows = [(r.student.identifiers.get(kind, ""), r) for r in book.importable]
    else:
        rows = [(CASES[case](r.student.id), r) for r in book.importable]
    rows = [(id, row) for id, row in rows if id]
    if system == "Canvas":
        header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *names]
        possible = ["Points Possible", "", "", "", "", *(100 for _ in names)]
        return write_csv(header, [possible, *(_canvas_row(row, kind, id) for id, row in rows)])
    if system == "Brightspace":
        header = [column, *(f"{name} Points Grade" for name in names), "End-of-Line Indicator"]
        return write_csv(header, ([f"#{id}", *row.grades, "#"] for id, row in rows))
    return write_csv([column, *names], ([id, *row.grades] for id, row in rows))


def plain_sheet(book: Gradebook) -> bytes:
    """Every grade, for the teacher's own records, also of those who are no longer listed."""
    header = ["Student id", "Name", "Section", "Nickname", "On the list", *headings(book, None)]
    rows = (
        [student.id, student.name, student.section, nickname, "no" if nickname else "yes", *grades]
        for student, nickname, grades in book.rows
    )
    return write_csv(header, rows)


def _having(book: Gradebook, kind: IdKind) -> int:
    return sum(kind in student.identifiers for student, *_ in book.rows)


def _canvas_row(row: Row, kind: IdKind, id: str) -> list[object]:
    student = row.student
    # Only Canvas's own export has a Canvas id, and then its other ids are Canvas's too.
    ids = (student.identifiers if "canvas" in student.identifiers else {}) | {kind: id}
    name = ", ".join(filter(None, (student.family, student.given)))
    # Canvas gives an unknown id's grade to whoever has this name, so a nickname must be nobody's.
    name = f"Nickname: {row.nickname} ({student.id})" if row.nickname else name or f"Id {id}"
    own = ids.get("canvas"), ids.get("number"), ids.get("username")
    return [name, *own, student.section, *row.grades]

"""Reading a class list, as a learning system exports it or as a teacher types it."""

import re
import unicodedata
from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.common.sheets import Sheet, read_sheet
from ceo_core.common.tables import MISSING
from ceo_core.features.classroom.course.headings import MEANINGS, Meaning, key, system_of
from ceo_core.features.classroom.course.students import (
    ID_LABELS,
    ClassList,
    IdKind,
    Listed,
    id_key,
)

MOST_BYTES = 4_000_000
MOST_STUDENTS = 5_000
LONGEST_ID = 80

_POINTS = {"pointspossible", "puntosposibles", "pointspossibles", "moglichepunkte"}
_TEST_NAMES = {"teststudent", "zzdemozzstudent", "demostudent"}
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_FAMILY_FIRST = re.compile(r"[^,\d]+,(?! ?(Jr|Sr|II|III|IV)\.?$).+")
_TOTAL = re.compile(r"(grand )?total\b", re.IGNORECASE)


class Columns(NamedTuple):
    """Which column holds what, by its place from 0."""

    id: int | None = None
    name: int | None = None
    """The given name, or the whole name if there is no `family`."""
    family: int | None = None
    section: int | None = None


class LeftOut(NamedTuple):
    """A row that gave no student."""

    line: int
    text: str
    why: str


class Reading(NamedTuple):
    """A class list, and how it was read."""

    listing: ClassList
    columns: Columns
    left_out: list[LeftOut]

    @property
    def how(self) -> str:
        """The kind of file and the columns that were used, in words."""
        system, headings = self.listing.system, self.listing.headings
        id, name, family, section = (c if c is None else f"“{headings[c]}”" for c in self.columns)
        names = " and ".join(filter(None, (name, family)))
        return (
            f"Read as {f'a list from {system}' if system else 'a plain sheet'}, with ids from {id}"
            + (f", sections from {section}" if section else "")
            + (f" and names from {names}." if names else " and no names.")
        )


def open_list(data: bytes, name: str = "The file") -> Sheet:
    """The cells of a teacher's file."""

    def known(cells: list[str]) -> int:
        return len({key(cell) for cell in cells} & MEANINGS.keys())

    # A few rows of a full list may be no student's.
    return read_sheet(data, known, name=name, max_bytes=MOST_BYTES, max_rows=MOST_STUDENTS + 100)


def guess_columns(sheet: Sheet) -> Columns:
    """The columns by their headings. Without a known heading, the ids go by what they look like."""
    found = _meanings(sheet)
    given, whole, family = found.get("given"), found.get("name"), found.get("family")
    if given is not None and family is None:
        # In German, "Name" beside "Vorname" is the family name.
        is_family = whole is not None and key(sheet.headings[whole]) == "name"
        given, family = (given, whole) if is_family else (given if whole is None else whole, None)
    elif given is None and whole is not None:
        given, family = whole, None
    ids = [found[kind] for kind in ID_LABELS if kind in found]
    others = [n for n in range(len(sheet.headings)) if n not in found.values()]
    ids = ids or [
        n for n in others if _mostly(sheet, n, r"^\S*[\d@]\S*$") and _tells_apart(sheet, n)
    ]
    id = next((n for n in ids if _mostly(sheet, n, ".")), next(iter(ids), None))
    if given is None and family is None:
        words = [n for n in others if n != id and _mostly(sheet, n, r"^[^\d@]+$")]
        given, family, *_ = [*(n for n in words if _tells_apart(sheet, n)), None, None]
    return Columns(id, given, family, found.get("section"))


def read_list(sheet: Sheet, columns: Columns) -> Reading:
    """The students in these columns. Every other row is named, with the reason."""
    if columns.id is None:
        raise BadInput(
            "No column looks like student ids, so choose one. The columns are: "
            f"{', '.join(sheet.headings)[:300]}."
        )
    found = _meanings(sheet)
    kinds = {kind: found[kind] for kind in ID_LABELS if kind in found}
    id_kind: IdKind = next((kind for kind, n in kinds.items() if n == columns.id), "number")
    if columns.id not in kinds.values() and _mostly(sheet, columns.id, "@"):
        id_kind = "email"
    kinds.setdefault(id_kind, columns.id)
    students, lines, left_out = [], dict[str, int](), []
    spellings = dict[str, str]()
    for line, cells in sheet.rows:
        student = _student(cells, columns, kinds)
        # A typed sheet spells one section in several ways.
        folded = unicodedata.normalize("NFKC", student.section).casefold().rstrip(".")
        student = student.model_copy(
            update={"section": spellings.setdefault(folded, student.section)}
        )
        if _ROUNDED.fullmatch(student.id):
            raise BadInput(
                f"Line {line}: a spreadsheet has rounded the id to {student.id}. Download the "
                "list again, and use that file without opening it."
            )
        if why := _why_left_out(student, cells, lines):
            left_out.append(LeftOut(line, ", ".join(filter(None, cells))[:60], why))
        else:
            students.append(student)
            lines[id_key(student.id)] = line
    if not students:
        raise BadInput(f"No row has a student's id under “{sheet.headings[columns.id]}”.")
    if len(students) > MOST_STUDENTS:
        raise BadInput(f"A class list can have at most {MOST_STUDENTS:,} students.")
    system = system_of(set(map(key, sheet.headings)))
    listing = ClassList(students=students, system=system, id_kind=id_kind, headings=sheet.headings)
    return Reading(listing, columns, left_out)


def column_named(sheet: Sheet, heading: str) -> int:
    """The place of the column that a teacher names."""
    if key(heading) not in (keys := [*map(key, sheet.headings)]):
        raise BadInput(
            f"No column is named {heading}. There are: {', '.join(sheet.headings)[:300]}."
        )
    return keys.index(key(heading))


def _meanings(sheet: Sheet) -> dict[Meaning, int]:
    keys = [*map(key, sheet.headings)]
    known: dict[str, Meaning] = MEANINGS
    if system_of(set(keys)) == "Canvas":
        known = known | {"id": "canvas"}
    return {known[heading]: keys.index(heading) for heading in reversed(known) if heading in keys}


def _mostly(sheet: Sheet, column: int, pattern: str) -> bool:
    """Whether a column matches in over half of the rows that are likely to be students'."""
    rows = [cells for _, cells in sheet.rows if cells[0] and not _is_points(cells)]
    rows = rows or [cells for _, cells in sheet.rows]
    return 2 * sum(bool(re.search(pattern, cells[column])) for cells in rows) > len(rows)


def _tells_apart(sheet: Sheet, column: int) -> bool:
    return 2 * len({cells[column] for _, cells in sheet.rows}) > len(sheet.rows)


def _student(cells: list[str], columns: Columns, kinds: dict[IdKind, int]) -> Listed:
    id, given, family, section = ("" if n is None else _text(cells[n]) for n in columns)
    if columns.family is None and _FAMILY_FIRST.fullmatch(given):
        family, given = (part.strip() for part in given.split(",", 1))
    ids = {kind: found for kind, n in kinds.items() if (found := _id(cells[n]))}
    return Listed(id=_id(id), given=given, family=family, section=section, identifiers=ids)


def _text(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def _id(cell: str) -> str:
    """Brightspace writes `#0042`. To keep its zeros, people write `'0042` or `="0042"`."""
    id = re.sub(r"""^[#']|^="(.*)"$""", r"\1", cell).strip()
    return id if key(id) and id.casefold() not in MISSING else ""


def _is_points(cells: list[str]) -> bool:
    return any(key(cell) in _POINTS for cell in cells[:2])


def _why_left_out(student: Listed, cells: list[str], lines: dict[str, int]) -> str | None:
    if _is_points(cells):
        return "the Points Possible row"
    if _TOTAL.match(cells[0]) and not (key(student.name).isalpha() and student.id):
        return "a row of totals"
    username = student.identifiers.get("username", "")
    if key(student.name) in _TEST_NAMES or username.casefold().endswith("_previewuser"):
        return "the test student"
    if not student.id:
        return "the id is blank" if student.name else "it has no id and no name"
    if len(student.id) > LONGEST_ID:
        return f"the id has over {LONGEST_ID} characters"
    if earlier := lines.get(id_key(student.id)):
        return f"a duplicate of the id on line {earlier}"
    return None

"""Reading the tables that users save or paste from spreadsheets, and writing CSV for them."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from numbers import Real

from ceo_core.common.base import BadInput, Frozen
from ceo_core.common.numbers import read_number

_DELIMITERS = ",;\t"
_HEADER_WITHIN = 50
MISSING = {"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"}
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Row(Frozen):
    """One line of data."""

    line: int
    """Where the row starts in the user's text, from 1, for messages."""
    cells: dict[str, str]
    """Trimmed text for every column. A blank cell is the empty string."""


class Table(Frozen):
    """A user's table as text. `numbers` reads a column as numbers."""

    columns: tuple[str, ...]
    """Lower-case names with underscores for spaces: `Locked Share` is `locked_share`."""
    rows: tuple[Row, ...]
    delimiter: str
    unnamed: tuple[int, ...] = ()
    """The places, from 1, of the columns that hold something but have no name."""

    def numbers(self, column: str) -> list[float | None]:
        """One number a row, or None for a blank or `n/a`. `12%` is 12, and `$1,200.50` is 1200.5.

        `1,234` takes the decimal mark of the other numbers, and is refused if they show none.
        """
        given = [row for row in self.rows if row.cells[column].casefold() not in MISSING]
        mark = self.decimal_mark(column)
        values = {row.line: _number(row, column, mark) for row in given}
        percent = [row for row in given if "%" in row.cells[column]]
        bare = [row for row in given if "%" not in row.cells[column] and values[row.line]]
        if percent and bare:
            raise BadInput(
                f"{column} is a percentage on line {percent[0].line} but a plain number on line "
                f"{bare[0].line}. Write the whole column one way."
            )
        return [values.get(row.line) for row in self.rows]

    def decimal_mark(self, column: str) -> str | None:
        """The mark that this column's numbers show, or else the table's. None if it is unclear."""
        # A comma-separated file has decimal points, unless it quotes numbers that hold commas.
        if self.delimiter == "," and not any("," in row.cells[column] for row in self.rows):
            return "."
        marks = _marks_shown(row.cells[column] for row in self.rows)
        marks = marks or _marks_shown(cell for row in self.rows for cell in row.cells.values())
        return marks.pop() if len(marks) == 1 else None


def read_table(text: str, required: Sequence[str]) -> Table:
    """Read comma-, semicolon- or tab-separated text whose header names the `required` columns.

    Titles above the header, repeats of it, blank rows and unnamed columns are left out.
    """
    delimiter, header_line, names = _find_header(text, required)
    columns = [name for name in names if name]
    for name in columns:
        if columns.count(name) > 1:
            raise BadInput(f"Line {header_line}: two columns are named {name}. Rename one.")
    last_named = max(index for index, name in enumerate(names) if name)
    rows, unnamed = [], set[int]()
    for line, cells in records(text, delimiter, start=header_line + 1):
        if _column_name(cells[0]) == names[0] and list(map(_column_name, cells)) == names:
            continue
        # A table copied from a chat window ends in a code fence.
        if "".join(cells) == "```":
            continue
        if any(cells[last_named + 1 :]):
            raise BadInput(
                f"Line {line} has more cells than the header has names. Name every column, and "
                f"put quotation marks around any value that contains {delimiter!r}."
            )
        cells += [""] * (len(names) - len(cells))
        named = {name: cell for name, cell in zip(names, cells, strict=False) if name}
        unnamed |= {i + 1 for i, name in enumerate(names) if cells[i] and not name}
        rows.append(Row(line=line, cells=named))
    if not rows:
        raise BadInput(f"The table has a header on line {header_line} but no rows under it.")
    return Table(
        columns=tuple(columns),
        rows=tuple(rows),
        delimiter=delimiter,
        unnamed=tuple(sorted(unnamed)),
    )


def has_columns(text: str, names: Sequence[str]) -> bool:
    """Whether a table's header names all of these."""
    try:
        return bool(_find_header(text, names))
    except BadInput:
        return False


def write_csv(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    """CSV that a spreadsheet opens as UTF-8, and in which no text runs as a formula."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(map(_as_cell, columns))
    writer.writerows(map(_as_cell, row) for row in rows)
    return out.getvalue().encode("utf-8-sig", errors="replace")


def _as_cell(value: object) -> object:
    if isinstance(value, Real):
        return "" if math.isnan(value) else value
    text = "" if value is None else str(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _column_name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.casefold()).strip("_")


def first_lines(text: str) -> list[tuple[str, int, list[str]]]:
    """Each line that could be the header, under each delimiter: the delimiter, line and cells."""
    lines = list(islice(_lines(text), _HEADER_WITHIN))
    declared = re.fullmatch(r'"?sep=([^"\w])"?\W*', lines[0], re.IGNORECASE) if lines else None
    # Each line is read alone, so that a stray quotation mark in a title cannot hide the header.
    candidates = [
        (delimiter, line, _header_cells(content, delimiter))
        for line, content in enumerate(lines, start=1)
        for delimiter in (declared[1] if declared else _DELIMITERS)
        if content.strip()
    ]
    if not candidates:
        raise BadInput("The table is empty.")
    return candidates


def _find_header(text: str, required: Sequence[str]) -> tuple[str, int, list[str]]:
    """The delimiter, line and names of the first line that names the most required columns."""
    candidates = [(mark, n, [*map(_column_name, cells)]) for mark, n, cells in first_lines(text)]

    def likeness(names: list[str]) -> tuple[int, bool]:
        return len(set(required) & set(names)), len(set(names) - {""}) > 1

    delimiter, line, names = max(candidates, key=lambda found: likeness(found[2]))
    if missing := [name for name in required if name not in names]:
        raise BadInput(
            f"The table has no column named {' or '.join(missing)}. Line {line} looks like its "
            f"header, and has: {', '.join(filter(None, names))[:200]}. Columns must be separated "
            "by commas, semicolons or tabs."
        )
    return delimiter, line, names


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text.removeprefix("\ufeff"), newline=None)


def _header_cells(content: str, delimiter: str) -> list[str]:
    reader = csv.reader(
        [content[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True
    )
    return [_trimmed(cell) for cell in next(reader)]


def records(text: str, delimiter: str, start: int) -> Iterator[tuple[int, list[str]]]:
    """The line and trimmed cells of every row from line `start` on that is not blank."""
    # If a quotation mark is never closed, this extra last line ends up inside its cell.
    end = "\0"
    lines = [*islice(_lines(text), start - 1, None), end]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = start
    try:
        for cells in reader:
            if cells == [end]:
                return
            if cells and cells[-1].endswith(end):
                break
            if any(trimmed := [_trimmed(cell) for cell in cells]):
                yield line, trimmed
            line = start + reader.line_num
    except csv.Error:
        pass
    raise BadInput(f"Line {line} has a quotation mark that is never closed, or too long a cell.")


def _trimmed(cell: str) -> str:
    return cell.replace("\u200b", "").strip()


def _marks_shown(cells: Iterable[str]) -> set[str]:
    """The decimal marks of the numbers that can be read in only one way."""
    found = filter(None, (read_number(cell) for cell in set(cells) if "." in cell or "," in cell))
    return {mark for number in found if len(number.readings) == 1 for mark in number.readings}


def _number(row: Row, column: str, mark: str | None) -> float:
    cell = row.cells[column]
    number = read_number(cell)
    if number is None or number.scale:
        raise BadInput(f"Line {row.line}: {column} is {cell[:40]!r}, which is not a number.")
    values = sorted(set(map(float, number.readings.values())), key=abs)
    if len(values) == 1:
        return values[0]
    if mark is None:
        raise BadInput(
            f"Line {row.line}: {column} is {cell!r}, which could mean {values[0]:g} or "
            f"{values[1]:g}. Write it without a thousands separator, or with a fourth decimal."
        )
    return float(number.readings[mark])

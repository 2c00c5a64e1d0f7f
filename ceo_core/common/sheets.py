"""A user's sheet as plain cells, from text or from Excel, when its headings are not fixed."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.common.files import decode_text, require_size
from ceo_core.common.tables import first_lines, records

MOST_COLUMNS = 500
_UNZIPPED_TIMES = 5


class Sheet(NamedTuple):
    """Trimmed text. Every row has a cell for each heading."""

    headings: list[str]
    """As they are written. A column with none is `Column 3`."""
    rows: list[tuple[int, list[str]]]
    """Each with its line in the file, from 1."""


def read_sheet(
    data: bytes, known: Callable[[list[str]], int], *, name: str, max_bytes: int, max_rows: int
) -> Sheet:
    """The table whose header has the most `known` headings, without titles and blank rows.

    If none is known, the first of the widest lines is the header, unless it holds data.
    """
    require_size(data, max_bytes, name)
    if data.startswith(b"PK\x03\x04"):
        text = _workbook_text(data, name, _UNZIPPED_TIMES * max_bytes, max_rows)
    else:
        text = decode_text(data, max_bytes=max_bytes, name=name)

    def likeness(found: tuple[str, int, list[str]]) -> tuple[int, int]:
        return known(found[2]), sum(map(bool, found[2]))

    delimiter, line, header = max(first_lines(text), key=likeness)
    if not known(header) and any(re.search(r"[\d@]", cell) for cell in header):
        line, header = line - 1, [""] * len(header)
    rows = [*islice(records(text, delimiter, line + 1), max_rows + 1)]
    if len(rows) > max_rows or len(header) > MOST_COLUMNS:
        raise BadInput(_too_large(name, max_rows))
    rows = [(n, cells) for n, cells in rows if [*filter(None, cells)] != [*filter(None, header)]]
    if not rows:
        raise BadInput(f"{name} has a header on line {line} but no rows under it.")
    for n, cells in rows:
        if any(cells[len(header) :]):
            raise BadInput(
                f"Line {n} has more cells than the header has names. Name every column, and put "
                f"quotation marks around any value that contains {delimiter!r}."
            )
        cells += [""] * (len(header) - len(cells))
    used = [i for i, cell in enumerate(header) if cell or any(cells[i] for _, cells in rows)]
    headings = [header[i] or f"Column {i + 1}" for i in used]
    return Sheet(headings, [(n, [cells[i] for i in used]) for n, cells in rows])


def _too_large(name: str, max_rows: int) -> str:
    return f"{name} is past the limit of {max_rows:,} rows or {MOST_COLUMNS} columns."


def _workbook_text(data: bytes, name: str, max_unzipped: int, max_rows: int) -> str:
    """The sheet that Excel would open on, as tab-separated text."""
    out = io.StringIO()
    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).filelist)
            > max_unzipped
        ):
            raise BadInput(f"{name} holds too much once unzipped. Save its one sheet as CSV.")
        with warnings.catch_warnings(action="ignore"):
            # Twice as many, because a blank row may follow each.
            for line, cells in enumerate(_workbook_rows(data), start=1):
                if line > 2 * max_rows and any(cells):
                    raise BadInput(_too_large(name, max_rows))
                csv.writer(out, delimiter="\t").writerow(cells)
    except BadInput:
        raise
    # openpyxl has no error of its own for a damaged file: it passes on whatever went wrong.
    except Exception as error:
        raise BadInput(
            f"{name} is damaged, or is not an Excel workbook. Save it as CSV."
        ) from error
    return out.getvalue()


def _workbook_rows(data: bytes) -> Iterator[list[str]]:
    import openpyxl  # It takes a fifth of a second, and few commands need it.

    sheet: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).active
    # Some programs write a wrong size, which would cut the table short.
    sheet.reset_dimensions()
    for row in sheet.iter_rows():
        yield [_as_shown(cell) for cell in row[: MOST_COLUMNS + 1]]


def _as_shown(cell: Any) -> str:
    """A whole number keeps the leading zeros that a format like `00000` gives it."""
    if isinstance(cell.value, int | float) and cell.value % 1 == 0:
        zeros = re.fullmatch("0+", cell.number_format or "")
        return str(int(cell.value)).zfill(len(zeros[0]) if zeros else 0)
    return "" if cell.value is None else " ".join(str(cell.value).split())

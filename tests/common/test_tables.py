import csv
import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ceo_core.common.base import BadInput
from ceo_core.common.tables import read_table, write_csv

REQUIRED = ["unit", "locked_share"]


def shares(*cells, delimiter=";"):
    rows = [f'u{delimiter}"{cell}"' for cell in cells]
    text = "\n".join([delimiter.join(REQUIRED), *rows])
    return read_table(text, REQUIRED).numbers("locked_share")


@pytest.mark.parametrize(
    "text",
    [
        "unit,locked_share\nCore,12.5\nLabs,-3\n",
        "```csv\nunit,locked_share\nCore,12.5\nLabs,-3\n```\n",
        "unit;locked_share\r\nCore;12,5\r\nLabs;-3",
        "unit\tlocked_share\rCore\t12,5\rLabs\t−3\r",
        "\ufeffsep=|\nunit|locked_share\nCore|12.5\nLabs|-3\n",
        'Plan for a 5" screen, by unit\n"Draft\n\n Unit ; Locked Share\n;\nCore;12,5\n\nLabs;-3\n',
        ',UNIT,Locked-Share,,\n0, "Core" , 12.5,,\n,UNIT,Locked-Share,,\n1,Labs,(3),,\n',
    ],
)
def test_spreadsheet_forms_give_the_same_table(text):
    table = read_table(text, REQUIRED)
    assert table.columns == ("unit", "locked_share")
    assert [row.cells["unit"] for row in table.rows] == ["Core", "Labs"]
    assert table.numbers("locked_share") == [12.5, -3]


def test_rows_keep_their_lines_past_titles_blanks_and_cells_of_several_lines():
    table = read_table('Title\n\nunit,locked_share\n"Two\nlines",1\n\nLabs\n', REQUIRED)
    assert [row.line for row in table.rows] == [4, 7]
    assert table.numbers("locked_share") == [1, None]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1.234", "0,5"], [1234, 0.5]),
        (["1.234", "0.125"], [1.234, 0.125]),
        (["1,234", "1,234,567"], [1234, 1234567]),
        (["1\u00a0234,5", "1'200", "1,5E-3"], [1234.5, 1200, 0.0015]),
        (["-$1,200.50", "3 €", "n/a", ""], [-1200.5, 3, None, None]),
        (["12%", "7,5 %", "0"], [12, 7.5, 0]),
    ],
)
def test_numbers_are_read_as_their_column_writes_them(cells, expected):
    assert shares(*cells) == expected


def test_a_comma_separated_file_has_decimal_points():
    assert shares("1.234", delimiter=",") == [1.234]


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["7", "1,234"], "Line 3.*could mean 1.234 or 1234"),
        (["1.234"], "Line 2.*could mean 1.234 or 1234"),
        (["1,5", "2.5", "1.234"], "Line 4.*could mean"),
        (["12%", "0,3"], "percentage on line 2 but a plain number on line 3"),
        *[([cell], "Line 2.*not a number") for cell in ("ten", "inf", "1e999", "1.2.3", "1 2")],
    ],
)
def test_doubtful_numbers_are_refused(cells, cause):
    with pytest.raises(BadInput, match=cause):
        shares(*cells)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("Title\nunit,share\nCore,1", "no column named locked_share. Line 2.*unit, share"),
        ("unit,locked_share\n", "no rows"),
        ("unit,locked_share,Unit\na,1,b", "two columns are named unit"),
        ("unit,locked_share\nCore,12,5", "Line 2 has more cells"),
        ('unit,locked_share\nCore,1\n"Labs,2\nEdge,3', "Line 3.*never closed"),
    ],
)
def test_broken_tables_are_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_table(text, REQUIRED)


@settings(deadline=None)
@given(st.text(alphabet='1.,;\t\r\n"e-%( ', max_size=30))
def test_any_text_gives_numbers_or_a_message(body):
    try:
        table = read_table(f"unit;locked_share\n{body}", REQUIRED)
        assert len(table.numbers("locked_share")) == len(table.rows)
    except BadInput as error:
        assert "line" in str(error).lower()


def test_written_text_stays_text_and_numbers_stay_numbers():
    texts = ["=1+1", "+x", "-2", "@a", "\tb", "\rc"]
    data = write_csv(["=h"], [texts, [-2, np.float64(-0.5), None, float("nan"), 'é,"\n']])
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))) == [
        ["'=h"],
        [f"'{text}" for text in texts],
        ["-2", "-0.5", "", "", 'é,"\n'],
    ]

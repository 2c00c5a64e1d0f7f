import io
import json
import unicodedata
import zipfile

import pytest

from ceo_core.common.base import BadInput
from ceo_core.features.classroom.course import class_list
from tests.support import class_lists as lists
from tests.support.class_lists import CLASS, read
from tests.support.commands import boardroom


def students(reading):
    return [(student.id, student.name) for student in reading.listing.students]


@pytest.mark.parametrize(
    ("data", "system"),
    [
        (lists.CANVAS, "Canvas"),
        (lists.MOODLE, "Moodle"),
        (lists.MOODLE_GERMAN, "Moodle"),
        (lists.BLACKBOARD, "Blackboard"),
        (lists.BRIGHTSPACE, "Brightspace"),
        (lists.PLAIN, None),
        (lists.workbook(), None),
        (lists.PLAIN.split(b"\n", 1)[1], None),
        (lists.PLAIN.replace(b"id,name", b"Kennung,Wer"), None),
        (b"My class\n\n" + lists.PLAIN.replace(b"00417", b'="00417"') + b"\nid,name", None),
        (b"```csv\n" + lists.PLAIN + b"\nTotal,3\n```", None),
        (unicodedata.normalize("NFD", lists.PLAIN.decode()), None),
    ],
    ids=range(12),
)
def test_every_kind_of_list_gives_the_same_class(data, system):
    reading = read(data)
    assert (students(reading), reading.listing.system) == (CLASS, system)


def test_the_teacher_is_told_how_it_was_read_and_what_was_left_out():
    extra = b'"Wang, Wei",73,a0419,wwang,Morning,,\n"Noid, Nora",74,,nnoid,Morning,,\n'
    reading = read(lists.CANVAS + extra)
    assert "Canvas, with ids from “SIS User ID”, sections from “Section”" in reading.how
    assert [(line, why) for line, _, why in reading.left_out] == [
        (2, "it has no id and no name"),
        (3, "the Points Possible row"),
        (7, "the test student"),
        (8, "a duplicate of the id on line 6"),
        (9, "the id is blank"),
    ]


def test_another_column_can_be_the_id_and_an_empty_one_is_passed_over():
    sheet = class_list.open_list(lists.CANVAS)
    login = class_list.column_named(sheet, "sis login id")
    listing = class_list.read_list(
        sheet, class_list.guess_columns(sheet)._replace(id=login)
    ).listing
    assert (listing.students[0].id, listing.id_kind) == ("alovelace", "username")
    assert listing.students[0].identifiers["number"] == "00417"
    by_email = read("Prénom,Nom,Numéro d’identification,Adresse de courriel\nAda,Byron,,a@b.fr")
    assert students(by_email) == [("a@b.fr", "Ada Byron")]


def test_a_typed_sheets_sections_are_spelled_one_way_and_a_suffix_is_no_given_name():
    listing = read('id,name,section\n1,"Sam Cole, Jr.",Morning\n2,"Wang, Wei",MORNING.').listing
    assert [student.name for student in listing.students] == ["Sam Cole, Jr.", "Wei Wang"]
    assert listing.sections == ["Morning"]


def test_the_command_prints_the_list_and_says_what_was_left_out(tmp_path):
    (file := tmp_path / "list.csv").write_bytes(lists.CANVAS)
    done = boardroom("class-list", file, "--json")
    assert [(each["id"], each["name"]) for each in json.loads(done.stdout)] == CLASS
    assert "the test student" in done.stderr


def zipped(size):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(size))
    return out.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("id,name\n", "no rows"),
        ("name\nAda\nWei", "No column looks like student ids"),
        ("id,name\n,Ada", "No row has a student's id"),
        ("id,name\n2.02401E+11,Ada", "Line 2: a spreadsheet has rounded the id"),
        ("id,name\n1,Lovelace, Ada", "Line 2 has more cells"),
        ("id\n" + "\n".join(map(str, range(5001))), "at most 5,000 students"),
        ("id\n" + "1\n" * 100_000, "past the limit of 5,100 rows"),
        (bytes(4_000_001), "larger than the limit of 4 MB"),
        (lists.workbook()[:900], "damaged"),
        (zipped(10), "not an Excel workbook"),
        (zipped(21_000_000), "too much once unzipped"),
    ],
    ids=range(11),
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        read(data)

"""A course from its rooms to its gradebook, and then to nothing."""

import csv
import io
import time
from pathlib import Path

import pytest

from ceo_core.common.base import BadInput
from ceo_core.features.classroom import seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.course import courses, dealing
from ceo_core.features.classroom.course import gradebook_files as files
from ceo_core.features.classroom.course.copying import copy_room, open_room
from ceo_core.features.classroom.course.gradebook import (
    Gradebook,
    Row,
    course_gradebook,
    room_gradebook,
)
from ceo_core.features.classroom.course.sections import compare_sections
from ceo_core.features.classroom.grading.marking import set_mark, set_rubric
from ceo_core.features.classroom.phones.student import find_student
from ceo_core.features.classroom.rooms import Setup, list_rooms, load_room
from ceo_core.features.classroom.teacher import exports
from ceo_core.store.database import database
from ceo_core.store.runs import load_run
from tests.support import class_lists as lists
from tests.support.classes import close, finish, hand_in
from tests.support.screens import download, open_screen, words


def rows(file):
    assert file.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig"))))


def book_of(data, *titles):
    listing = lists.read(data).listing
    grades = zip(listing.students, (87.5, 0.0, None), strict=True)
    found = [Row(student, "", [grade] * len(titles)) for student, grade in grades]
    return Gradebook(listing, [*titles], [*range(len(titles))], found, [])


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (
            lists.CANVAS,
            "Student,ID,SIS User ID,SIS Login ID,Section,Warm-up (8812)\n"
            "Points Possible,,,,,100\n"
            '"Lovelace, Ada",71,00417,alovelace,Morning,87.5\n'
            '"García Márquez, José",72,00418,jgarcia,Morning,0.0\n'
            '"Wang, Wei",73,A0419,wwang,Evening,\n',
        ),
        (lists.MOODLE_GERMAN, "ID number,Warm-up\n00417,87.5\n00418,0.0\nA0419,\n"),
        (
            lists.BLACKBOARD,
            "Username,Warm-up [Total Pts: 100 Score] |5531\nalovelace,87.5\njgarcia,0.0\nwwang,\n",
        ),
        (
            lists.BRIGHTSPACE,
            "OrgDefinedId,Warm-up Points Grade,End-of-Line Indicator\n"
            "#00417,87.5,#\n#00418,0.0,#\n#A0419,,#\n",
        ),
    ],
    ids=files.ID_COLUMNS,
)
def test_each_system_gets_its_own_format_back(data, expected):
    book = book_of(data, "Warm-up")
    file = files.import_file(book, book.listing.system)
    assert file == expected.replace("\n", "\r\n").encode("utf-8-sig")


def test_no_rooms_name_clashes_or_is_misread():
    book = book_of(lists.PLAIN, "Game", "game", "Game 2", "Section", "=1", "Final Score", "A/B (7)")
    same = ["Game", "game 2", "Game 2 2", "Boardroom Section"]
    assert files.headings(book, "Canvas") == [*same, "Boardroom =1", "Final-Score", "A/B 7"]
    assert files.headings(book, "Brightspace") == [*same, "1", "Final Score", "A B (7)"]
    assert "written under “Username”" in files.caution(book, "Blackboard", "username")
    book = book_of(lists.PLAIN.replace(b"Ada Lovelace", b"=cmd()"), "Game")
    assert rows(files.plain_sheet(book))[1] == ["00417", "'=cmd()", "", "", "yes", "87.5"]


def test_two_sections_share_a_column_outlast_a_new_list_and_are_erased(depot):
    course = lists.course_with(lists.CANVAS)
    morning = open_room(Setup(scenario=depot, title="Game"), course, "Morning")
    assert courses.next_section(course, morning) == "Evening"
    evening = copy_room(morning, "Evening", "seed")
    assert evening.setup.model_copy(update={"seed": 0}) == morning.setup != evening.setup
    open_room(Setup(scenario=depot, title="Later"), course)
    ada = seats.join(morning.code, "Countess", "00417", name="Lovelace")
    wei = seats.join(evening.code, "Wei", "A0419", name="Wang")
    for room, token in (morning, ada), (evening, wei):
        close(room)
        hand_in(token, 2, "Because the depot's forecast looks far too rosy to me.")
        finish(room)
    set_rubric(evening.id, weights={"participation": 50, "mark": 50})

    def sheet():
        return rows(files.import_file(course_gradebook(courses.load_course(course.id)), "Moodle"))

    assert sheet() == [["ID number", "Game"], ["00417", "25.0"], ["00418", ""], ["A0419", ""]]
    set_mark(evening.id, find_student(wei).seat.id, 80, "Marvellous")
    own = rows(files.import_file(room_gradebook(load_room(evening.id)), "Moodle"))
    assert own == [["ID number", "Game"], ["A0419", "52.5"]]

    [comparison] = compare_sections(course)
    scores = [load_run(find_student(token).team.run).scores.overall for token in (ada, wei)]
    assert [(s.name, s.quality) for s in comparison.sections] == [
        *zip(("Morning", "Evening"), scores, strict=True)
    ]
    assert "different seeds" in words(
        open_screen("course", course=course.id, tab="Compare sections")
    )

    # Ada has left, and Wei has a new number but the same login.
    newer = b"SIS User ID,SIS Login ID,Student\n00418,jgarcia,Jose Garcia\n900,wwang,Wei Wang"
    courses.save_list(course.id, lists.read(newer).listing)
    assert sheet()[1:] == [["00418", ""], ["900", "52.5"]]
    screen = open_screen("course", course=course.id, tab="Gradebook")
    assert "1 student not on the class list" in words(screen)
    assert rows(download(screen, "Plain sheet"))[-1] == ["00417", "", "", "Countess", "no", "25.0"]

    def on_disk():
        file = Path(database().url.database)
        data = b"".join(path.read_bytes() for path in file.parent.glob(f"{file.name}*"))
        personal = (b"Countess", b"jgarcia", b"Wei Wang", b"too rosy", b"Marvellous")
        return [text for text in (*personal, b"Lovelace") if text in data]

    assert len(on_disk()) == 6
    assert "3 rooms with 2 seats" in courses.of_deleting(course)
    courses.delete_course(course.id)
    assert (on_disk(), list_rooms(), courses.list_courses()) == ([], [], [])


@pytest.mark.parametrize("each", ["seed", "case"])
def test_each_homework_student_is_dealt_a_world_by_the_clerk(ferry, each, monkeypatch):
    cases = [ferry.model_copy(update={"id": id}) for id in ("one", "other")]
    monkeypatch.setattr(dealing, "generate", lambda seed, level: cases.pop())
    setup = Setup(scenario=ferry, pace="homework", each=each, level=1)
    room = open_room(setup, None, deadline=time.time() + 600)
    tokens = [seats.join(room.code, name, name) for name in "AB"]
    assert len(cases) == 2
    clerk.settle()
    hand_in(tokens[0])
    clerk.settle()
    runs = [load_run(find_student(token).team.run) for token in tokens]
    assert len({(run.scenario.id, run.seed) for run in runs}) == 2
    assert rows(exports.decisions_csv(room))[1][-2:] == [runs[0].scenario.id, str(runs[0].seed)]
    with pytest.raises(BadInput, match="needs homework"):
        open_room(setup.model_copy(update={"pace": "live"}), None)

"""A course's page, without a browser."""

from ceo_core.features.classroom.course import courses
from ceo_core.features.classroom.course.copying import open_room
from ceo_core.features.classroom.rooms import Setup
from tests.support.class_lists import CANVAS
from tests.support.screens import click, open_screen, rerun, words


def test_a_list_is_checked_before_it_is_used_and_a_copy_is_for_the_next_section(depot):
    course = courses.create_course("Strategy")
    open_room(Setup(scenario=depot), course, "Morning")
    screen = open_screen("course", course=course.id, tab="Class list")
    screen = rerun(screen.file_uploader[0].set_value(("list.csv", CANVAS, "text/csv")))
    assert "the test student" in words(screen)
    assert not courses.load_course(course.id).class_list.students
    click(screen, "Use this list")
    assert len(courses.load_course(course.id).class_list.students) == 3
    screen = click(open_screen("course", course=course.id), "Copy")
    assert [box.value for box in screen.selectbox if box.label == "Section"] == ["Evening"]
    assert [radio.value for radio in screen.radio] == ["seed"]

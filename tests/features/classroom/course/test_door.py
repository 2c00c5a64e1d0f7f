"""Who gets a seat in a course's room."""

import pytest

from ceo_core.common.base import BadInput
from ceo_core.features.classroom import seats
from ceo_core.features.classroom.codes import TooMany
from ceo_core.features.classroom.course import courses, door
from ceo_core.features.classroom.course.copying import copy_room, open_room
from ceo_core.features.classroom.rooms import Setup, create_room
from ceo_core.features.classroom.roster import student_ids
from tests.support.class_lists import CANVAS, PLAIN, course_with, read


def refusal(room, id, name, nickname="New", address="campus"):
    with pytest.raises(BadInput) as refused:
        seats.join(room.code, nickname, id, address=f"{address} {room.id}", name=name)
    return str(refused.value)


def test_every_refusal_is_the_same_whoever_is_listed_or_seated(depot, backend):
    morning = open_room(Setup(scenario=depot), course_with(CANVAS), "Morning")
    everyone = copy_room(morning)
    seats.join(morning.code, "Ada", " 00417", name="lovelace ada")
    assert {
        refusal(morning, "417", "Ada Lovelace"),
        refusal(morning, "00418", "Ada Lovelace"),
        refusal(morning, "A0419", "Wei Wang"),
        refusal(morning, "00417", "Ada Lovelace"),
        refusal(everyone, "00417", "Ada Lovelace"),
    } == {refusal(morning, "12345", "Nobody")}
    taken = refusal(morning, "12345", "Nobody", "Ada")
    assert taken == refusal(morning, "00418", "José García", "Ada")
    seats.join(morning.code, "Pepe", "00418", name="Jose Garcia")
    seats.join(everyone.code, "Wei", "a0419", name="Wang")
    assert [*student_ids(everyone.id).values()] == ["A0419"]


def test_guessing_at_one_id_is_stopped_without_stopping_the_class(depot):
    room = open_room(Setup(scenario=depot), course_with(PLAIN))
    for _ in range(door.NAME_GUESSES.most):
        refusal(room, "00417", "A guess")
    with pytest.raises(TooMany):
        seats.join(room.code, "Ada", "00417", address=f"campus {room.id}", name="Lovelace")
    seats.join(room.code, "Wei", "A0419", address=f"campus {room.id}", name="Wei Wang")


def test_a_seat_from_before_the_list_counts_and_only_a_listed_id_can_be_given(depot):
    room = create_room(Setup(scenario=depot))
    seats.join(room.code, "Wei", "a0419")
    courses.add_room(course_with(PLAIN), room)
    assert "already has a seat" in refusal(room, "A0419", "Wei Wang")
    [seat] = student_ids(room.id)
    with pytest.raises(BadInput, match="not on the course's class list"):
        seats.rename(room.id, seat, "Wei", "A0420")


def test_a_slip_onto_a_namesakes_id_is_caught():
    listing = read("id,name\n1,Wei Wang\n2,Li Wang").listing
    assert listing.is_named(listing.find("1"), "WANG, Wei")
    assert not listing.is_named(listing.find("2"), "Wei Wang")
    assert not listing.is_named(listing.find("2"), "Wang")


def test_a_student_in_two_sections_is_in_both():
    listing = read("id,section\n1,A\n2,B\n3,A and B\n4,Law and Finance").listing
    assert listing.sections == ["A", "B", "Law and Finance"]
    assert [student.id for student in listing.students if student.is_in("B")] == ["2", "3"]

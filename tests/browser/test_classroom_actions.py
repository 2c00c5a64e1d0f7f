"""One click does one thing in a room: each screen is clicked twice, reloaded and left by Back."""

import re

from playwright.sync_api import expect

from ceo_core.features.classroom import pacing, seats
from ceo_core.features.classroom.rooms import delete_room, list_rooms, load_room
from ceo_core.features.classroom.roster import roster
from tests.browser.test_actions import click_twice, makes_one, shows
from tests.support.browser import PHONE, button, choose
from tests.support.classes import finish, open_room
from tests.support.deciding import hand_in


def test_a_room_its_seats_and_its_bots_are_each_made_once_and_deleted_once(app, visit):
    teacher = visit(f"{app.url}/teach")
    makes_one(teacher, "Create the room", list_rooms, "A new room", "The lobby")
    room, others = list_rooms()[0], list_rooms()[1:]
    teacher.go_forward()

    def names():
        return [team.name(room) for team in roster(room.id)]

    phone = visit(f"{app.url}/join", PHONE)
    phone.get_by_label("Room code").fill(room.code)
    button(phone, "Continue").click()
    phone.get_by_label("Nickname").fill("Ana")
    phone.get_by_label("Student id").fill("ana-1")
    click_twice(button(phone, "Join"))
    shows(phone, "You are in.")
    phone.reload()
    shows(phone, "You are in.")
    phone.go_back()
    shows(phone, "Join a class")
    phone.go_forward()
    shows(phone, "You are in.")

    click_twice(button(teacher, "Rehearse"))
    shows(teacher, "and 12 bots")
    teacher.reload()
    shows(teacher, "and 12 bots")
    assert len(names()) == 13
    button(teacher, "Remove bots").click()
    shows(teacher, "This deletes 12 bots")
    click_twice(button(teacher, "Remove them"))
    expect(teacher.get_by_text("and 12 bots")).to_be_hidden()
    assert names() == ["Ana"]

    button(teacher, "Rename, remove or give back a seat").click()
    choose(teacher, "Student", "Ana")
    button(teacher, "Remove").click()
    shows(teacher, "Ana loses their seat and grade.")
    click_twice(button(teacher, "Remove this student"))
    shows(phone, "Your seat was signed out, removed")
    expect(teacher.get_by_role("dialog")).to_have_count(0)
    teacher.reload()
    shows(teacher, "0 joined")

    button(teacher, "Delete this room").click()
    shows(teacher, "The names, ids and grades of 0 students")
    click_twice(button(teacher, "Delete for good"))
    shows(teacher, "A new room")
    teacher.reload()
    shows(teacher, "A new room")
    teacher.go_back()
    shows(teacher, "This room cannot be opened")
    assert list_rooms() == others


def test_a_late_click_costs_no_round_and_an_empty_round_is_reopened(app, visit, depot):
    room, _ = open_room(depot)
    phone = visit(f"{app.url}/join?room={room.code}", PHONE)
    phone.get_by_label("Nickname").fill("Ana")
    phone.get_by_label("Student id").fill("ana-1")
    button(phone, "Join").click()
    shows(phone, "You are in.")
    teacher = visit(f"{app.url}/console?room={room.id}")
    click_twice(button(teacher, "Start round 1"))
    shows(teacher, "0 of 1 have decided")
    deadline = load_room(room.id).deadline
    click_twice(button(teacher, "Add 1 minute"))
    shows(teacher, "Round 1 of 4")

    # The timer closes the round while the teacher is reading the question.
    button(teacher, "Close round 1").click()
    shows(teacher, "Not decided: 1 of 1 player (Ana).")
    assert load_room(room.id).deadline == deadline + 60
    pacing.close_round(room.id, 1)
    shows(teacher, "Round 2 of 4")
    expect(button(teacher, "Close it now")).to_be_hidden()
    shows(phone, "No plan came in round 1")
    button(teacher, "Close round 2").click()
    shows(teacher, "nothing moves in round 2")
    teacher.keyboard.press("Escape")
    assert load_room(room.id).round == 2

    button(teacher, "Reopen round 1").click()
    click_twice(button(teacher, "Reopen it"))
    expect(button(phone, "Go to round 2")).to_be_hidden()
    hand_in(phone, "Hand in")
    shows(phone, "Your plan for round 1 is in.")
    teacher.reload()
    shows(teacher, "1 of 1 have decided")
    expect(teacher.get_by_text("Missed")).to_have_count(0)
    click_twice(button(teacher, "Close round 1"))
    shows(phone, "Go to round 2")
    assert load_room(room.id).round == 2

    finish(room)
    shows(phone, "The game is over.")
    shows(teacher, "The debrief is ready")
    click_twice(button(teacher, "Next step"))
    shows(teacher, "On the projector: 2 / ")
    wall = visit(f"{app.url}/projector?room={room.id}")
    shows(wall, "The central decision")
    wall.wait_for_function("Boolean(window.boardroomClicker)")
    for _quick_press in range(3):
        wall.keyboard.press("ArrowRight", delay=60)
    shows(wall, re.compile(r"^5 / "))
    button(teacher, "Reopen round 4").click()
    click_twice(button(teacher, "Reopen it"))
    shows(phone, "Go to round 4")
    assert load_room(room.id).round == 4


def test_the_lobby_of_a_large_class_stays_on_the_projector(app, visit, depot):
    room, _ = open_room(depot)
    wall = visit(f"{app.url}/projector?room={room.id}", {"width": 1280, "height": 720})
    for number in range(45):
        seats.join(room.code, f"A rather long name {number}", str(number))
    expect(wall.get_by_text("A rather long name 44")).to_be_in_viewport(ratio=1)
    for part in (".arrivals", ".st-key-projector-keys"):
        expect(wall.locator(part)).to_be_in_viewport(ratio=1)
    delete_room(room.id, erase=False)

"""A course of two sections, from its class list to a gradebook whose every figure is checked."""

import csv
import time
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

import ceo_core
from ceo_core.features.classroom.rooms import changing, load_room, update_room
from ceo_core.features.classroom.roster import roster
from ceo_core.store.runs import load_run
from tests.support.browser import KEY, PHONE, button, choose, fill, sees, settle
from tests.support.class_lists import CANVAS
from tests.support.deciding import hand_in, open_plan

CASE = "skerrow"
LIST = CANVAS + b'"Haddad, Noor",74,00420,nhaddad,Evening,,\n'
STUDENTS = {
    "Ada": ("00417", "ada lovelace"),
    "José": ("00418", "Jose Garcia Marquez"),
    "Wei": ("a0419", "Wang Wei"),
    "Noor": ("00420", "Noor Haddad"),
}


def opened(teacher):
    """The room whose console the teacher has come to."""
    sees(teacher, "Open the projector")
    settle(teacher)
    return load_room(parse_qs(urlsplit(teacher.url).query)["room"][0])


def to_the_course(teacher):
    teacher.get_by_role("link", name="Strategy").click()
    sees(teacher, "Add a room")
    settle(teacher)


def begin_a_room(teacher, name, kind, weights):
    teacher.get_by_role("link", name="A new room").click()
    choose(teacher, "Scenario", "Skerrow")
    fill(teacher, "Room name", name)
    teacher.get_by_text(kind, exact=True).click()
    settle(teacher)
    teacher.get_by_text("Grading: reasons").click()
    for part, weight in weights.items():
        fill(teacher, f"{part}, %", str(weight))


def knock(phone, school, room, who):
    phone.goto(f"{school.url}/join?room={room.code}")
    phone.get_by_label("Nickname").fill(who)
    phone.locator("[name=student]").fill(STUDENTS[who][0])
    phone.get_by_label("Full name").fill(STUDENTS[who][1])
    button(phone, "Join").click()


def decide(phone, round, follow=None, reasons=""):
    if round > 1:
        button(phone, f"Go to round {round}").click()
    open_plan(phone)
    if follow:
        phone.locator(f"[data-start={follow}]").click()
    phone.locator(".reasons").fill(reasons)
    hand_in(phone, "Hand in")


def quality(room, ceo):
    """The score of a CEO's plans, when they are played again outside the classroom."""
    [team] = (team for team in roster(room.id) if team.seats["ceo"].nickname == ceo)
    rounds = load_run(team.run).rounds

    def again(briefing):
        played = rounds[briefing.round - 1]
        if played.outcome == "missed":
            return "No plan."
        return {"allocation": played.allocation, "bets": list(played.bets)}

    return round(ceo_core.play(CASE, again, seed=room.setup.seed).scores.overall, 1)


def downloaded(teacher, name):
    with teacher.expect_download() as saved:
        teacher.get_by_role("button", name=name).last.click()
    return list(csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines()))


def test_two_sections_from_the_list_to_the_gradebook(school, visit):
    teacher = visit(f"{school.url}/teach?key={KEY}")
    teacher.get_by_text("A new course").click()
    teacher.get_by_label("Course name").fill("Strategy")
    button(teacher, "Create the course").click()
    file = {"name": "grades.csv", "mimeType": "text/csv", "buffer": LIST}
    teacher.locator("input[type=file]").set_input_files(file)
    sees(teacher, "Left out: 3 rows")
    button(teacher, "Use this list").click()
    sees(teacher, "A newer list")
    teacher.get_by_role("tab", name="Rooms").click()

    weights = {"Participation": 60, "Decision quality": 40}
    begin_a_room(teacher, "Team game", "In teams of five", weights)
    choose(teacher, "Section", "Morning")
    button(teacher, "Create the room").click()
    morning = opened(teacher)
    rounds = range(1, morning.rounds + 1)
    phones = {who: visit(f"{school.url}/join", PHONE) for who in STUDENTS}
    ada, jose, wei, noor = phones.values()

    def play(room, names, take_turn):
        for who in names:
            knock(phones[who], school, room, who)
            sees(phones[who], "You are in.")
        for round in rounds:
            button(teacher, f"Start round {round}").click()
            take_turn(round)
            sees(teacher, "1 of 1 have decided")
            button(teacher, f"Close round {round}").click()
        sees(teacher, "The debrief is ready")
        to_the_course(teacher)

    def in_the_morning(round):
        if round == 1:
            jose.get_by_label("Back", exact=True).select_option(index=1)
            button(jose, "Send my view").click()
            sees(jose, "Your advice for round 1 is in.")
        decide(ada, round, "cto", "The CTO has seen the trial.")

    knock(wei, school, morning, "Wei")
    expect(wei.get_by_role("alert")).to_contain_text("list")
    play(morning, ["Ada", "José"], in_the_morning)
    button(teacher, "Copy").click()
    button(teacher, "Make the copy").click()
    evening = opened(teacher)
    assert evening.setup.seed != morning.setup.seed
    # Wei hands in an untouched form after round 2, and Noor never says a word.
    play(evening, ["Wei", "Noor"], lambda n: decide(wei, n, None, "Wait and see." * (n < 3)))

    weights = {"Participation": 20, "Decision quality": 30, "Your mark": 50}
    begin_a_room(teacher, "Alone", "Homework", weights)
    teacher.get_by_text("Require reasons with each plan").click()
    fill(teacher, "Reflection questions, one on each line (at most 6)", "Whom did you trust?")
    button(teacher, "Create the room").click()
    homework = opened(teacher)
    button(teacher, "Give a student more time").click()
    choose(teacher, "Student", "Wei")
    button(teacher, "Save").click()
    sees(teacher, "Not joined yet")
    teacher.keyboard.press("Escape")

    for who in ("Ada", "José", "Wei"):
        knock(phones[who], school, homework, who)
    for n in rounds:
        decide(ada, n, "cfo", "The CFO has the figures.")
    sees(ada, "The game is over.")
    decide(jose, 1, "coo", "The COO knows the sites.")
    sees(jose, "Go to round 2")
    with changing(homework.id) as (connection, room):
        update_room(connection, room, deadline=time.time() - 60)
    sees(teacher, "Waiting for 1 with extra time")
    for n in rounds:
        ada.reload()
        sees(ada, "The game is over.")
        assert "Wei" not in ada.content()
        decide(wei, n, "cmo", "The CMO knows the buyers.")
    ada.get_by_label("Whom did you trust?").fill("The CFO, <b>too much</b>.")
    button(ada, "Save my answers").click()
    sees(ada, "You have answered 1 of 1.")

    teacher.get_by_role("link", name="Ada").first.click()
    sees(teacher, "The CFO, <b>too much</b>.")
    adas_page, marks = teacher.url, {"Ada": 90, "José": 40, "Wei": 75}
    for who, mark in marks.items():
        expect(teacher.get_by_role("heading", name=who, exact=True)).to_be_visible()
        settle(teacher)
        teacher.get_by_label("Mark, out of 100").fill(str(mark))
        button(teacher, "Save" if who == "Wei" else "Save and next").click()
    sees(teacher, "Saved.")
    teacher.get_by_role("link", name="The console").click()
    to_the_course(teacher)
    teacher.get_by_role("tab", name="Compare sections").click()
    expect(teacher.get_by_role("row")).to_contain_text(["Section", "Evening", "Morning"])
    teacher.get_by_role("tab", name="Gradebook").click()
    sees(teacher, "Match students by")

    one = round(100 / len(rounds), 1)
    two = round(200 / len(rounds), 1)

    def alone(who, part):
        return 0.2 * part + 0.3 * quality(homework, who) + 0.5 * marks[who]

    expected = {
        "00417": (60 + 0.4 * quality(morning, "Ada"), alone("Ada", 100)),
        "00418": (0.6 * one + 0.4 * quality(morning, "Ada"), alone("José", one)),
        "A0419": (0.6 * two + 0.4 * quality(evening, "Wei"), alone("Wei", 100)),
        "00420": (0, None),
    }
    expected = {
        id: ["" if grade is None else f"{grade:.1f}" for grade in grades]
        for id, grades in expected.items()
    }
    shown = [row.locator("th, td").all_inner_texts() for row in teacher.locator("tbody tr").all()]
    assert {id: grades for id, _, _, *grades in shown} == expected
    rows = [row for row in downloaded(teacher, "Canvas") if row["SIS User ID"]]
    assert {row["SIS User ID"]: [row["Team game"], row["Alone"]] for row in rows} == expected

    for url in (teacher.url, adas_page):
        noor.goto(url)
        assert "Lovelace" not in noor.content()
        expect(noor.locator("[data-test-script-state]")).to_have_count(0)
        assert "/join" in noor.url

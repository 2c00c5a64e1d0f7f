"""A teacher, a projector and a team of five through a whole class, on a server with a host key."""

from contextlib import contextmanager

from playwright.sync_api import expect

from ceo_core.features.classroom.debrief import load_debrief
from ceo_core.features.classroom.rooms import list_rooms, load_room
from ceo_core.features.classroom.roster import roster
from ceo_core.store.database import database
from ceo_core.store.runs import load_run
from tests.support.browser import KEY, PHONE, button, choose, sees, settle
from tests.support.deciding import hand_in, open_plan

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli")
MISFITS = """slide => [...slide.querySelectorAll("*")].filter(each =>
    each.getBoundingClientRect().bottom > slide.getBoundingClientRect().bottom + 8 ||
    each.innerText && parseFloat(getComputedStyle(each).fontSize) < 28
).map(each => each.outerHTML)"""


@contextmanager
def failed_database():
    """Every query on a room fails, as it does while a database server is down."""
    with database().begin() as connection:
        connection.exec_driver_sql("ALTER TABLE rooms RENAME TO away")
    yield
    with database().begin() as connection:
        connection.exec_driver_sql("ALTER TABLE away RENAME TO rooms")


def fits(phone):
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_whole_class_with_a_reload_a_lost_phone_and_a_killed_server(school, visit):
    teacher = visit(f"{school.url}/teach?key={KEY}")
    teacher.get_by_text("In teams of five").click()
    settle(teacher)
    teacher.get_by_text("Recorded", exact=True).click()
    expect(teacher.get_by_text("The debrief will use a labelled script")).to_be_hidden()
    settle(teacher)
    button(teacher, "Create the room").click()
    sees(teacher, "The lobby")
    [room] = list_rooms()
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Open the projector").click()
    wall = opened.value
    sees(wall, f"{room.code[:3]} {room.code[3:]}")

    phones = [visit(f"{school.url}/join?room={room.code}", PHONE) for _ in NAMES]
    for name, phone in zip(NAMES, phones, strict=True):
        phone.get_by_label("Nickname").fill(name)
        phone.get_by_label("Student id").fill(f"private-{name}")
        button(phone, "Join").click()
        sees(phone, "You are in.")
    ceo, *advisors = phones
    sees(wall, "5/5")
    button(teacher, "Rehearse").click()
    sees(wall, "Team 13 (bot)")
    button(teacher, "Start round 1").click()

    def enter(phone, round):
        if round > 1:
            button(phone, f"Go to round {round}").click()
        open_plan(phone)

    def advise(phone, round):
        if round > 1:
            button(phone, f"Go to round {round}").click()
        phone.get_by_label("Back", exact=True).select_option(index=1)
        phone.get_by_label("A few words").fill(f"Advice {advisors.index(phone)}.")
        button(phone, "Send my view").click()
        sees(phone, f"Your advice for round {round} is in.")

    def follow_cfo(advice):
        expect(ceo.locator("#main")).to_contain_text(advice)
        open_plan(ceo)
        ceo.locator("[data-start=cfo]").click()
        hand_in(ceo, "Hand in")

    def decide(round, advice):
        follow_cfo(advice)
        sees(ceo, f"Your plan for round {round} is in.")

    expect(ceo.locator("#main")).to_contain_text("Nothing sent yet.")
    for phone in advisors:
        advise(phone, 1)
    decide(1, "Advice 3.")
    ceo.reload()
    sees(ceo, "Your plan for round 1 is in.")
    button(ceo, "Change it").click()
    decide(1, "Advice 3.")
    for phone in (ceo, advisors[0]):
        fits(phone)
    button(teacher, "Pause the timer").click()
    sees(ceo, "Paused at")
    sees(teacher, "13 of 13 have decided")
    button(teacher, "Close round 1").click()
    sees(wall, "The end of year 1")
    sees(ceo, "Paused at 8:00")
    button(wall, "Start round 2").click()
    sees(wall, "Round 2 of 4")

    # Nobody reloads: each page finds its own way back.
    advise(advisors[0], 2)
    enter(ceo, 2)
    expect(ceo.locator("#main")).to_contain_text("Advice 0.")
    school.kill()
    follow_cfo("Advice 0.")
    sees(ceo, "Still sending")
    school.start()
    sees(ceo, "Your plan for round 2 is in.")
    sees(advisors[0], "✓ CEO")
    sees(advisors[0], "Your advice for round 2 is in.")
    sees(teacher, "13 of 13 have decided")
    button(teacher, "Close round 2").click()
    button(teacher, "Start round 3").click()

    button(teacher, "Rename, remove or give back a seat").click()
    choose(teacher, "Student", "Ben")
    button(teacher, "Give this seat back").click()
    code = teacher.get_by_text("Seat code:").inner_text().removeprefix("Seat code:").strip()
    teacher.keyboard.press("Escape")
    lost, advisors[0] = advisors[0], visit(f"{school.url}/join?room={room.code}", PHONE)
    advisors[0].get_by_text("I had a seat and lost it").click()
    advisors[0].get_by_label("Seat code from your teacher").fill(code)
    button(advisors[0], "Take my seat back").click()
    sees(lost, "moved to another device")
    advise(advisors[0], 3)
    enter(ceo, 3)
    expect(ceo.locator("#main")).to_contain_text("Advice 0.")
    with failed_database():
        follow_cfo("Advice 0.")
        sees(ceo, "Still sending")
        for page in (wall, advisors[0]):
            page.reload()
        sees(wall, "The database cannot be used now")
        sees(advisors[0], "One moment")
    sees(ceo, "Your plan for round 3 is in.")
    sees(advisors[0], "Your advice for round 3 is in.")
    sees(wall, "13 of 13 have decided")
    sees(teacher, "13 of 13 have decided")
    button(teacher, "Close round 3").click()
    enter(ceo, 4)
    sees(teacher, "12 of 13 have decided")
    button(teacher, "Close round 4").click()
    button(teacher, "Close it now").click()

    sees(wall, "So what happened?")
    steps = load_debrief(load_room(room.id)).steps
    sees(wall, f"1 / {len(steps) + 1}")
    settle(wall)
    wall.set_viewport_size({"width": 1920, "height": 1080})
    for place, step in enumerate(steps, start=2):
        wall.keyboard.press("ArrowRight")
        expect(wall.get_by_text(f"{place} / {len(steps) + 1}", exact=True)).to_be_visible()
        assert "private-" not in wall.content()
        assert wall.locator(".lecture").evaluate(MISFITS) == [], step.id
        if step.id == "vote":
            button(ceo, "Plan B").click()
            sees(wall, "1 vote in")
            sees(teacher, "Do not say who wrote which")
            assert "Do not say" not in wall.content()
    sees(wall, "The lesson")
    assert KEY not in wall.url + teacher.url + wall.content()
    for phone in (ceo, *advisors):
        sees(phone, "Save my review")
    fits(ceo)
    with ceo.expect_download() as saved:
        ceo.get_by_text("Save my review").click()
    assert "Ana, CEO" in saved.value.path().read_text()

    run = load_run(roster(room.id)[0].run)
    assert [played.outcome for played in run.rounds] == ["legal"] * 3 + ["missed"]
    for played in run.rounds[:3]:
        assert played.allocation == played.advice["cfo"].allocation != played.briefing.allocation
    settle(teacher)
    choose(teacher, "Gradebook for", "Moodle")
    with teacher.expect_download() as saved:
        teacher.get_by_role("button", name="Moodle").last.click()
    grades = dict(line.split(",") for line in saved.value.path().read_text().splitlines()[1:])
    assert grades == {
        f"private-{name}": grade
        for name, grade in zip(NAMES, ["75.0"] * 2 + ["25.0"] * 3, strict=True)
    }

    button(teacher, "Delete this room").click()
    button(teacher, "Delete for good").click()
    sees(ceo, "No room has that code")
    sees(teacher, "A new room")
    assert b"private-" not in school.written()

"""The console and the projector, from a year's end to a reason that the teacher chose."""

from ceo_core.features.classroom.rooms import load_room
from tests.support.classes import close, finish, hand_in, open_room
from tests.support.screens import click, open_screen, rerun, words


def test_the_teacher_starts_the_timer_reads_the_notes_and_chooses_a_reason(depot):
    room, [token] = open_room(depot, 1)
    close(room)
    hand_in(token, 4, "My own words.")
    close(room)
    wall, console = (open_screen(page, room=room.id) for page in ("projector", "console"))
    assert "The end of year 1" in words(wall)
    click(console, "Start round 2")
    assert load_room(room.id).deadline
    assert "Round 2 of 4" in words(rerun(wall))

    finish(room)
    assert "So what happened?" in words(rerun(wall))
    note = "Do not say yet which side was right."
    assert note in words(click(rerun(console), "Next step"))
    assert ("The central decision" in words(rerun(wall)), note in words(wall)) == (True, False)
    rerun(next(t for t in console.toggle if t.label.startswith("Choose reasons")).set_value(True))
    click(console, "Show")
    rerun(next(box for box in console.selectbox if box.label == "Go to a step").select("reasons"))
    assert "My own words." in words(rerun(wall))
    click(console, "Take off")
    assert "My own words." not in words(rerun(wall))

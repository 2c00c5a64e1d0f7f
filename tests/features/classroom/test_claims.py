"""The debrief claims only what happened."""

from dataclasses import replace

import pytest

import ceo_core
from ceo_core.features.classroom import debrief, seats
from ceo_core.features.classroom.debrief.blind_vote import ballot_of
from ceo_core.features.classroom.phones.student import find_student
from ceo_core.features.classroom.rooms import load_room
from ceo_core.features.classroom.teacher import handouts
from tests.support.classes import close, finish, hand_in, open_room, said, show, text


def played_once(depot, students, **setup):
    """A finished room in which everyone handed in a plan of their own in round 1."""
    room, tokens = open_room(depot, students, **setup)
    close(room)
    for points, token in enumerate(tokens, start=1):
        hand_in(token, 12 + points)
    return finish(room), tokens


def unreadable(_briefing):
    return "I would rather not say."


def illegal(briefing):
    capital = dict.fromkeys(briefing.allocation["capital"], 90)
    return {"allocation": briefing.allocation | {"capital": capital}, "rationale": "Everything."}


@pytest.mark.parametrize("ceo", [unreadable, illegal])
def test_a_move_that_the_rival_did_not_plan_is_not_shown_as_its_own(depot, ceo):
    rival = ceo_core.play(depot, ceo)
    assert rival.rounds[0].outcome == ceo.__name__
    found = show(played_once(depot, 1, rival=rival)[0], "reveal")
    script = ceo_core.play(depot, "consensus")
    assert script.allocations[0] in ballot_of(found).plans.values()
    assert ballot_of(found).rival == script.label
    assert f"{rival.label} gave no legal plan in round 1, so a script" in said(found, "reveal")
    assert "no legal plan in 4 of 4 rounds" in said(found, "model")

    # The first release stored such a move on its ballots.
    stored = ballot_of(found).model_copy(update={"rival": rival.label}).model_dump_json()
    old = said(replace(found, room=found.room.model_copy(update={"ballot": stored})), "reveal")
    assert (f"played for {rival.label}" in old, "was better" in old) == (True, False)


def test_figures_that_cover_only_the_original_say_so(depot):
    found = show(played_once(depot, 3, twin=True)[0], "reveal")
    for step in ("facts", "plan", "luck", "reveal", "model", "radar"):
        assert "Based on 2 of 3 players. Left out: 1 on the twin." in said(found, step)
    assert "median of 2 first plans" in said(found, "reveal")
    assert "Based on" not in said(found, "failures")
    assert "This room has no rival" in said(found, "model")
    ids = [step.id for step in found.steps]
    for id in ids[: ids.index("twin")]:
        assert not {"twin", "odd", "even"} & {*said(found, id).lower().replace(".", "").split()}
    assert "Odd players The best plan" in said(found, "best")


def test_bots_scripts_and_missed_rounds_do_not_pass_for_students_plans(depot):
    room, _ = open_room(depot, teams=True)
    late, gone, quitter = (seats.join(room.code, f"C{n}", f"c{n}", n) for n in (1, 2, 3))
    for n in (2, 3):
        seats.join(room.code, f"A{n}", f"a{n}", n)
    seats.add_bots(room.id, 1)
    seats.remove(room.id, find_student(gone).seat.id)
    close(room)
    hand_in(quitter)
    close(room)
    hand_in(late)
    seats.remove(room.id, find_student(quitter).seat.id)
    found = debrief.load_debrief(finish(room))
    assert (
        "Based on 2 of 4 teams. Left out: 1 with no plan in round 1 and 1 with no plan at all. "
        "Included: 1 played by a bot and 1 played in part by a script."
    ) in said(found, "first")
    assert "Team 2 A script played 4" in text(handouts.debrief_file(found).decode())


def test_a_class_that_handed_in_nothing_has_no_averages(depot):
    room, _ = open_room(depot, 2, twin=True)
    finish(room)
    found = debrief.load_debrief(load_room(room.id))
    ids = {step.id for step in found.steps}
    assert ({"facts", "best", "lesson"} <= ids, {"first", "vote", "luck"} & ids) == (True, set())
    file = text(handouts.debrief_file(found).decode().partition("<main")[2])
    assert ("average" in file, " beat " in file, "Missed 4" in file) == (False, False, True)

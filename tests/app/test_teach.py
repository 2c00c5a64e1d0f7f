"""The teacher's forms, and the choices that the browser test does not take."""

import json
import time

import ceo_core
from ceo_core.engine.players.names import named_player
from ceo_core.engine.players.player import model_player
from ceo_core.features.classroom import pacing, seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.phones.student import find_student
from ceo_core.features.classroom.rooms import Setup, list_rooms, load_room
from ceo_core.features.classroom.teacher.handouts import memos_file
from ceo_core.runs import worker
from ceo_core.store.runs import add_run, load_run
from tests.support.classes import close, finish, hand_in, open_room, show
from tests.support.model_server import ModelServer, Reply, small_move
from tests.support.screens import click, download, open_screen, rerun, words
from tests.support.waiting import wait_for


def pick(screen, label, option):
    group = next(group for group in screen.segmented_control if group.label == label)
    return rerun(group.set_value(option))


def test_homework_against_a_stored_run_takes_its_seed():
    scenario = ceo_core.list_scenarios()[0]
    screen = pick(open_screen("teach"), "A rival for the class", "Pasted")
    assert "Choose the rival first" in words(click(screen, "Create the room"))
    add_run(stored := ceo_core.play(scenario, "chase-returns", seed=4))
    screen = pick(pick(screen, "Pace", "Homework"), "A rival for the class", "Recorded")
    runs = next(box for box in screen.selectbox if box.label == "Recorded run")
    screen = click(rerun(runs.set_value(stored.id)), "Create the room")
    [room] = list_rooms()
    assert (room.setup.seed, load_run(room.rival).scores) == (4, stored.scores)
    assert 6 < (room.deadline - time.time()) / 86400 < 8.1
    assert "Homework is open" in words(screen)


def test_a_rivals_reply_is_pasted_in_the_console(depot):
    rival = named_player("pasted", "A chat")
    room, _ = open_room(depot, rival=rival)
    screen = open_screen("console", room=room.id)
    screen.text_area[-1].set_value(json.dumps({"allocation": depot.start, "rationale": "Hold."}))
    assert "Round 2 of 4" in words(click(screen, "Play this reply"))
    assert load_run(room.rival).rounds[0].rationale == "Hold."


def test_a_pasted_rival_can_buy_a_study_and_then_decide(ferry):
    room, _ = open_room(ferry, rival=named_player("pasted", "A chat"))
    screen = open_screen("console", room=room.id)
    for reply in ({"study": "poll"}, {"allocation": ferry.start}):
        screen.text_area[-1].set_value(json.dumps(reply))
        screen = click(screen, "Play this reply")
    assert [played.study for played in load_run(room.rival).rounds] == ["poll"]


def test_the_console_counts_one_bot_in_the_singular(depot):
    room, _ = open_room(depot)
    seats.add_bots(room.id, 1)
    assert "and 1 bot<" in words(open_screen("console", room=room.id))


def test_the_console_hides_student_ids_until_asked_and_can_lock(depot):
    room, [token] = open_room(depot, 1)
    screen = open_screen("console", room=room.id)
    assert "secret-id-0" not in words(screen)
    assert "secret-id-0" in words(rerun(screen.toggle[0].set_value(True)))
    click(screen, "Lock the room")
    assert find_student(token).room.locked


def test_the_forms_handouts_are_for_a_recorded_rivals_seed():
    add_run(stored := ceo_core.play(ceo_core.list_scenarios()[0], "hold", seed=4))
    screen = pick(open_screen("teach"), "A rival for the class", "Recorded")
    runs = next(box for box in screen.selectbox if box.label == "Recorded run")
    screen = rerun(runs.set_value(stored.id))
    memos = memos_file(Setup(scenario=stored.scenario, seed=4))
    assert download(screen, "Memos") == memos != memos_file(Setup(scenario=stored.scenario))
    assert screen.selectbox(key=runs.key).options == runs.options
    # The choice stays when another run finishes meanwhile.
    add_run(ceo_core.play(stored.scenario, "hold", seed=5))
    assert download(screen, "Memos") == memos


def test_a_rival_keeps_its_key_when_it_is_tried_again_from_a_reloaded_console(depot):
    def stopped():
        return wait_for(room.rival, lambda run: run.status != "playing").status

    with ModelServer(Reply("Down.", status=503), key="sk-right-0123456789") as server:
        rival = model_player(server.model())
        room, _ = open_room(depot, rival=rival)
        worker.wake(room.rival, {rival.name: server.key})
        assert stopped() == "paused"
        server.reply = small_move
        click(open_screen("console", room=room.id), "Try again")
        assert stopped() == "finished"


def test_the_console_counts_who_has_joined_and_decided(depot):
    room, tokens = open_room(depot, 3)
    seats.add_bots(room.id, 2)
    pacing.close_round(room.id, 0)
    assert "Writing memos: 5 to go." in words(open_screen("console", room=room.id))
    clerk.settle()
    hand_in(tokens[0])
    seen = words(open_screen("console", room=room.id))
    assert all(text in seen for text in ("3 joined", "and 2 bots", "3 of 5 have decided"))
    assert "<b>3</b> of 5 have decided" in words(open_screen("projector", room=room.id))


def test_a_late_click_on_the_console_or_the_projector_only_says_so(depot):
    room, [token] = open_room(depot, 1)
    close(room)
    hand_in(token)
    console = open_screen("console", room=room.id)
    close(room)
    assert "Round 1 was no longer open" in click(console, "Close round 1").toast[0].value
    assert load_room(room.id).round == 2
    finish(room)
    screens = {"Next step": "console", "Next": "projector"}
    screens = {label: open_screen(page, room=room.id) for label, page in screens.items()}
    show(room, "facts")
    for label, screen in screens.items():
        assert "already moved" in click(screen, label).toast[0].value
    assert load_room(room.id).step == "facts"

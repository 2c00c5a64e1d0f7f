"""Rounds: one plan counts, nothing acknowledged is lost, and each seat sees only its own."""

import subprocess
import sys
import threading
import time

import pytest

import ceo_core
from ceo_core import Plan
from ceo_core.common.base import BadInput
from ceo_core.engine.board.memos import first_told
from ceo_core.engine.vocabulary import ROLES
from ceo_core.features.classroom import pacing, seats
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.phones.polling import read_statuses
from ceo_core.features.classroom.phones.student import find_student, own_run, round_view, submit
from ceo_core.features.classroom.rooms import load_room
from ceo_core.features.classroom.roster import roster
from ceo_core.store.database import close_databases
from ceo_core.store.runs import list_runs, load_run
from tests.support.classes import briefing_of, close, finish, hand_in, open_room, shifted

pytestmark = pytest.mark.usefixtures("backend")


def run_of(token):
    return load_run(find_student(token).team.run)


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_class_is_briefed_and_scored_exactly_as_the_engine_would(depot):
    room, tokens = open_room(depot, 4, seed=3, twin=True)
    for _ in range(depot.rounds):
        close(room)
        # Players 1 and 3 stand alike and share work. Player 2 plays the same plans on the twin.
        for token, points in zip(tokens, (2, 2, 2, 1), strict=True):
            hand_in(token, points)
    close(room)
    for number, (token, points) in enumerate(zip(tokens, (2, 2, 2, 1), strict=True), start=1):
        alone = ceo_core.play(depot, lambda b, by=points: shifted(b, by), 3, number % 2 == 0)
        run = run_of(token)
        assert [r.briefing for r in run.rounds] == [r.briefing for r in alone.rounds]
        assert (run.scores, run.value_captured) == (alone.scores, alone.value_captured)
    assert list_runs() == []


def test_teams_in_one_position_get_the_same_briefing_and_others_get_their_own(depot):
    room, tokens = open_room(depot, 3)
    close(room)
    for token, points in zip(tokens, (2, 2, 1), strict=True):
        hand_in(token, points)
    close(room)
    first, alike, other = map(briefing_of, tokens)
    assert first == alike != other


def test_the_last_plan_counts_and_a_stale_tab_lands_nowhere(depot):
    room, [token] = open_room(depot, 1)
    close(room)
    student, stale = find_student(token), briefing_of(token)
    hand_in(token, 1)
    last = hand_in(token, 2)
    close_databases()
    assert round_view(find_student(token)).sent == last
    close(room)
    with pytest.raises(BadInput, match="Round 1 has closed"):
        submit(student, stale, shifted(stale, 3))
    assert submit(student, stale, last) == last
    close(room)
    first, second = run_of(token).rounds
    assert (first.outcome, second.outcome) == ("legal", "missed")
    assert first.allocation == second.allocation == last.allocation


@pytest.mark.parametrize(
    ("plan", "cause"),
    [(Plan({"capital": {"nowhere": 100}}), "nowhere"), (Plan({}, "x" * 2001), "2000 characters")],
)
def test_a_bad_plan_is_refused_and_the_good_one_stays(depot, plan, cause):
    room, [token] = open_room(depot, 1)
    close(room)
    good = hand_in(token, 1, "NUL \0 and '); DROP TABLE plans;--")
    with pytest.raises(BadInput, match=cause):
        submit(find_student(token), briefing_of(token), plan)
    assert round_view(find_student(token)).sent == good


def test_a_plan_that_races_the_close_counts_if_and_only_if_it_was_acknowledged(depot):
    room, tokens = open_room(depot, 12)
    close(room)
    ready, acknowledged = threading.Barrier(13), set()

    def tap(token):
        student, briefing = find_student(token), briefing_of(token)
        ready.wait()
        try:
            submit(student, briefing, shifted(briefing, 2))
        except BadInput:
            return
        acknowledged.add(token)

    threads = [threading.Thread(target=tap, args=(token,)) for token in tokens]
    for thread in threads:
        thread.start()
    ready.wait()
    close(room)
    for thread in threads:
        thread.join()
    assert {t for t in tokens if run_of(t).rounds[0].outcome == "legal"} == acknowledged


def test_several_processes_close_a_round_exactly_once(depot):
    room, tokens = open_room(depot, 5)
    close(room)
    sent = [hand_in(token, n).allocation for n, token in enumerate(tokens)]
    code = f"""
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom import pacing
from ceo_core.features.classroom import rooms
rooms.load_room("{room.id}")
input("ready\\n")
print(pacing.close_round("{room.id}", 1))
clerk.settle()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    started = [subprocess.Popen([sys.executable, "-u", "-c", code], **pipes) for _ in range(3)]
    assert [process.stdout.readline() for process in started] == ["ready\n"] * 3
    for process in started:
        process.stdin.write("\n")
    said = sorted(process.communicate()[0].strip() for process in started)
    assert (said, [process.returncode for process in started]) == (
        ["False"] * 2 + ["True"],
        [0] * 3,
    )
    assert load_room(room.id).round == 2
    assert [run_of(token).allocations for token in tokens] == [[plan] for plan in sent]


def test_a_deadline_fires_when_a_clerk_starts_with_nobody_watching(depot):
    room, [token] = open_room(depot, 1)
    close(room)
    student, briefing = find_student(token), briefing_of(token)
    kept = hand_in(token)
    with pytest.MonkeyPatch.context() as later:
        now = time.time
        later.setattr(time, "time", lambda: now() + 8 * 60 + 1)
        with pytest.raises(BadInput, match="has closed"):
            submit(student, briefing, shifted(briefing, 3))
        with clerk.on_duty():
            until(lambda: find_student(token).team.round == 2)
            # The clerk reviews past rounds while the class thinks, and the screen leaves that out.
            until(lambda: run_of(token).reviews)
    assert (load_room(room.id).round, run_of(token).allocations) == (2, [kept.allocation])
    assert round_view(find_student(token)).last.review is None


def test_the_timer_pauses_and_extends_without_redrawing_any_phone(depot, monkeypatch):
    room, [token] = open_room(depot, 1, minutes=1)
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    close(room)
    team = find_student(token).team
    pacing.pause_timer(load_room(room.id))
    pacing.extend_timer(load_room(room.id), 30)
    monkeypatch.setattr(time, "time", lambda: 9000.0)
    clerk.settle()
    assert read_statuses([room.code]) == {team.id: (team.id, team.revision, None, 90)}
    pacing.pause_timer(load_room(room.id), False)
    assert (load_room(room.id).round, load_room(room.id).deadline) == (1, 9090)


def test_each_advisor_sees_only_their_own_facts_and_the_ceo_only_what_is_passed_on(depot):
    room, (ceo, *advisors) = open_room(depot, 5, teams=True)
    close(room)
    secrets = {r: [note.text for note in first_told(room.setup.world(), 1, r)] for r in ROLES}
    assert sum(map(bool, secrets.values())) > 1
    advice = hand_in(advisors[0], 3, "Trust me.")
    for role, token in zip((*ROLES, "ceo"), (*advisors, ceo), strict=True):
        seen = round_view(find_student(token)).turn.model_dump()
        for holder, notes in secrets.items():
            texts = [p["text"] for memo in seen["briefing"]["memos"] for p in memo["passages"]]
            for note in notes:
                assert (note in " ".join([*texts, seen["briefing"]["text"]])) == (holder == role)
        assert ("Trust me." in str(seen)) == (role == "ceo")
    close(room)
    played = run_of(ceo).rounds[0]
    assert played.advice["cfo"].allocation == advice.allocation
    assert played.advice["cto"].outcome == "missed"
    assert "Trust me." not in str(round_view(find_student(advisors[1])))


def test_empty_seats_are_scripted_and_latecomers_catch_up(depot):
    room, [ceo, advisor] = open_room(depot, 2, teams=True)
    close(room)
    scripted = ceo_core.play(depot, "hold").rounds[0].briefing
    assert find_student(advisor).seat.role == "cfo"
    assert briefing_of(ceo).memos[1:] == scripted.memos[1:]
    close(room)
    other = seats.join(room.code, "Later", "late-2", team=7)
    clerk.settle()
    assert (briefing_of(other).round, run_of(other).rounds[0].outcome) == (2, "missed")
    seats.remove(room.id, find_student(ceo).seat.id)
    close(room)
    assert run_of(advisor).rounds[1].by.label == "consensus (scripted)"


def test_homework_moves_at_each_students_pace_and_reviews_wait_for_the_deadline(depot, monkeypatch):
    due = time.time() + 3600
    _, (quick, slow) = open_room(depot, 2, pace="homework", deadline=due)
    for round in range(1, depot.rounds + 1):
        clerk.settle()
        student, briefing = find_student(quick), briefing_of(quick)
        assert briefing.round == round
        for _double_tap in range(2):
            submit(student, briefing, shifted(briefing, 1))
    hand_in(slow)
    clerk.settle()
    assert (find_student(quick).stage, briefing_of(slow).round) == ("over", 2)
    with pytest.raises(BadInput, match="review opens"):
        own_run(find_student(quick))
    monkeypatch.setattr(time, "time", lambda: due + 1)
    clerk.settle()
    assert {r.outcome for r in own_run(find_student(quick)).rounds} == {"legal"}
    assert [r.outcome for r in own_run(find_student(slow)).rounds][:2] == ["legal", "missed"]


def test_bots_are_labelled_and_differ(depot):
    room, _ = open_room(depot)
    seats.add_bots(room.id, 3)
    room = finish(room)
    runs = [load_run(team.run) for team in roster(room.id)]
    assert [run.label for run in runs] == [f"Bot {n} (scripted)" for n in (1, 2, 3)]
    assert len({run.value_captured for run in runs}) == 3
    assert all(team.name(room).endswith("(bot)") for team in roster(room.id))

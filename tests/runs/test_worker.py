"""Stored runs: nothing is lost, and nothing is paid for twice."""

import threading
import time

import pytest

from ceo_core import Plan
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.player import YOU, model_player
from ceo_core.runs import actions, worker
from ceo_core.store.calls import paid_calls
from ceo_core.store.database import close_databases
from ceo_core.store.runs import add_run, load_run
from tests.support.model_server import ModelServer, Reply

pytestmark = pytest.mark.usefixtures("backend")

KEY = "sk-test-0123456789abcdef"


def until(run_id, condition):
    deadline = time.monotonic() + 60
    while not condition(run := load_run(run_id)):
        assert time.monotonic() < deadline, f"stuck at {game.next_task(run)}: {run.pause}"
        time.sleep(0.02)
    return run


def drafted(run):
    return run.turn and run.turn.draft


def test_accept_edit_take_over_and_hand_back(depot):
    run = actions.launch(game.start(depot, game.find_player("consensus")))
    actions.accept(run.id, 1)
    actions.submit(run.id, 2, Plan({}, "No change."))
    actions.set_mode(run.id, "manual")
    assert actions.submit(run.id, 3, Plan({})).turn.draft is None
    actions.set_mode(run.id, "step")
    actions.accept(run.id, 4)
    run = until(run.id, lambda run: run.scores)
    assert [played.by.kind for played in run.rounds] == ["scripted", "human", "human", "scripted"]
    assert run.rounds[1].overruled.by.name == "consensus"


def test_a_double_tap_decides_one_round(depot):
    run = actions.launch(game.start(depot, YOU))
    refusals = []

    def tap():
        try:
            actions.submit(run.id, 1, Plan({}))
        except BadInput as error:
            refusals.append(str(error))

    taps = [threading.Thread(target=tap) for _ in range(4)]
    for step in ("start", "join"):
        for thread in taps:
            getattr(thread, step)()
    assert refusals == ["Round 1 has already been decided."] * 3
    assert len(load_run(run.id).rounds) == 1


def test_a_persons_illegal_plan_is_refused_at_no_cost(depot):
    run = actions.launch(game.start(depot, YOU))
    with pytest.raises(BadInput, match="Capital adds up to 101"):
        actions.submit(run.id, 1, Plan({"capital": {"pharma": 17}}))
    assert load_run(run.id) == run


def test_waking_again_and_again_makes_one_call(depot):
    with ModelServer(latency=0.2) as server:
        run = actions.launch(game.start(depot, model_player(server.model())))
        until(run.id, lambda run: drafted(worker.wake(run.id)))
    assert len(server.requests) == 1


def test_a_failed_repair_turn_resumes_without_paying_for_the_first_call_again(depot):
    with ModelServer() as server:
        server.queue("Hmm.", Reply("no", status=401))
        run = game.start(depot, model_player(server.model()), mode="auto")
        add_run(run)
        assert worker.drive(run.id).status == "paused"
        close_databases()
        actions.resume(run.id)
        run = until(run.id, lambda run: run.scores)
    assert (len(server.requests), len(run.calls), len(paid_calls(run.id))) == (6, 5, 5)


def test_a_wrong_key_pauses_and_the_right_one_resumes_and_neither_is_stored(depot, home, caplog):
    with ModelServer(key=KEY) as server:
        model = server.model()
        run = actions.launch(game.start(depot, model_player(model)), {model.id: KEY + "-wrong"})
        paused = until(run.id, lambda run: run.pause)
        actions.resume(run.id, {model.id: KEY})
        resumed = until(run.id, drafted)
    assert resumed.turn.briefing == paused.turn.briefing
    records = "".join(record.model_dump_json() for record in (paused, resumed, *paid_calls(run.id)))
    assert KEY not in records + caplog.text
    assert not any(KEY.encode() in file.read_bytes() for file in home.iterdir())


def test_a_late_answer_does_not_undo_a_persons_decision(depot):
    answer = threading.Event()
    with ModelServer() as server:
        usual = server.reply
        server.reply = lambda request: answer.wait(60) and usual(request)
        run = actions.launch(game.start(depot, model_player(server.model())))
        actions.set_mode(run.id, "manual")
        actions.submit(run.id, 1, Plan({}))
        answer.set()
        until(run.id, lambda _: paid_calls(run.id) and not worker.activity(run))
    run = load_run(run.id)
    assert (run.rounds[0].by, run.turn.briefing.round, run.turn.draft) == (YOU, 2, None)


def test_a_bug_in_the_background_pauses_the_run_rather_than_losing_it(depot, monkeypatch):
    run = actions.launch(game.start(depot, YOU))
    with monkeypatch.context() as patch:
        patch.setattr(game, "score", lambda run: 1 / 0)
        for round in range(1, 5):
            actions.submit(run.id, round, Plan({}))
        assert "went wrong" in until(run.id, lambda run: run.pause).pause
    until(run.id, lambda run: actions.resume(run.id).scores)
    assert load_run(run.id).value_captured == 0


def test_two_drivers_of_one_run_pay_for_each_call_once(depot):
    with ModelServer(latency=0.1) as server:
        run = actions.launch(game.start(depot, model_player(server.model()), mode="auto"))
        assert worker.drive(run.id).status == "finished"
    assert len(server.requests) == 4


def test_a_key_does_not_follow_its_model_to_another_server(depot):
    with ModelServer(Reply("down", status=401)) as first, ModelServer() as second:
        model = first.model()
        run = actions.launch(game.start(depot, model_player(model)), {model.id: KEY})
        until(run.id, lambda run: run.pause)
        actions.resume(run.id, ceo=model_player(second.model()))
        until(run.id, drafted)
    assert first.requests[0].key == KEY != second.requests[0].key


def test_a_question_asked_twice_over_is_paid_for_once(depot):
    with ModelServer() as server:
        run = actions.launch(game.start(depot, YOU, board={"cfo": model_player(server.model())}))
        until(run.id, lambda run: run.turn)
        for _ in range(2):
            run = actions.ask_advisor(run.id, 1, "cfo", "Why?")
    assert (len(run.turn.questions), len(server.requests)) == (1, 2)

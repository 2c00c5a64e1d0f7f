"""A round in which a study is bought is briefed twice, and each action lands in the right half."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from ceo_core import Plan
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.names import named_player
from ceo_core.engine.players.player import YOU, model_player
from ceo_core.runs import actions, branches, worker
from ceo_core.store.runs import add_run, load_run
from tests.support.ferry_runs import gambling_model
from tests.support.model_server import ModelServer, small_move
from tests.support.waiting import wait_for_draft, wait_until

ASKS = json.dumps({"study": "poll", "rationale": "Ask first."})
FINDING = "The lawyer counts a majority against the port."


def deals(played):
    return [entry.amount for entry in played.ledger.entries if entry.kind == "deal"]


def test_a_study_that_is_bought_twice_is_paid_for_once(ferry):
    id = actions.launch(game.start(ferry, YOU)).id
    with ThreadPoolExecutor(3) as pool:
        tabs = [pool.submit(actions.submit, id, 1, Plan({}, study="poll")) for _ in range(3)]
    assert [(tab.result().rounds, tab.result().turn.study) for tab in tabs] == [((), "poll")] * 3
    with pytest.raises(BadInput, match="already been bought"):
        actions.submit(id, 1, Plan({}, study="phone"))
    assert deals(actions.submit(id, 1, Plan({})).rounds[0]) == [-3]


def test_a_models_study_is_stored_while_it_decides_and_stays_when_a_person_takes_over(ferry):
    may_answer = threading.Event()

    def reply(request):
        if FINDING not in request.prompt:
            return ASKS
        may_answer.wait(60)
        return small_move(request)

    with ModelServer(reply) as server:
        id = actions.launch(game.start(ferry, model_player(server.model()))).id
        wait_until(lambda: len(server.requests) == 2)
        studied = load_run(id)
        assert (studied.turn.study, worker.activity(studied).repairing) == ("poll", False)
        with pytest.raises(BadInput, match="not finished deciding"):
            actions.accept(id, 1)
        may_answer.set()
        wait_for_draft(id)
        actions.set_mode(id, "manual")
        played = actions.submit(id, 1, Plan({}, bets=("build",))).rounds[0]
        assert len(server.requests) == 2
    assert (played.by, played.study, played.inquiry.rationale) == (YOU, "poll", "Ask first.")
    assert sorted(deals(played)) == [-50, -3]


def test_a_plan_from_before_the_study_cannot_be_accepted_in_place_of_the_new_one(ferry):
    run = actions.launch(game.start(ferry, game.find_player("credulous")))
    assert run.turn.study is None and run.turn.draft.bets == ("build",)
    studied = actions.submit(run.id, 1, Plan({}, study="poll"))
    with pytest.raises(BadInput, match="new plan"):
        actions.accept(run.id, 1, run.turn.draft)
    assert actions.accept(run.id, 1, studied.turn.draft).rounds[0].study == "poll"


def test_a_pasted_study_leads_to_a_second_briefing_with_its_own_repair(ferry):
    id = actions.launch(game.start(ferry, named_player("pasted", "A chat"))).id
    actions.paste(id, 1, "No plan here.")
    turn = actions.paste(id, 1, ASKS, repairing=True).turn
    assert FINDING in turn.briefing.text and turn.draft is None
    with pytest.raises(BadInput, match="moved on"):
        actions.paste(id, 1, ASKS)
    with pytest.raises(BadInput, match="second briefing"):
        actions.paste(id, 1, ASKS, study="poll")
    assert actions.paste(id, 1, "No plan here.", study="poll").turn.draft.may_repair
    plan = json.dumps({"allocation": ferry.start, "bets": ["build"]})
    played = actions.paste(id, 1, plan, repairing=True, study="poll").rounds[0]
    assert (played.outcome, played.study, played.bets) == ("legal", "poll", ("build",))


def test_a_what_if_starts_from_the_originals_bets_and_may_buy_another_study():
    add_run(original := next(run for run in gambling_model() if run.rounds))
    branch = branches.branch(original, 1)
    assert branches.original_plan(branch).bets == ("build",)
    assert actions.submit(branch.id, 1, Plan({}, study="phone")).turn.study == "phone"

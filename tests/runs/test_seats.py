"""Any player can take any seat, in any mode."""

import pytest

import ceo_core
from ceo_core.engine import game
from ceo_core.engine.seats import seated
from ceo_core.features.duel import match
from ceo_core.runs import actions
from tests.support.played import STAND_IN, answering
from tests.support.waiting import wait_for


def follow_the_first(briefing):
    return ceo_core.Plan(briefing.memos[0].proposal, "As the first memo says.")


def test_a_function_plays_alike_alone_stored_in_a_duel_and_in_a_batch(depot):
    alone = ceo_core.play(depot, follow_the_first)
    with seated(follow_the_first) as ceo:
        stored = actions.launch(game.start(depot, ceo, mode="auto"))
        duel = match.start(depot, [ceo, game.find_player("hold")], None).duel
        for round in range(1, depot.rounds + 1):
            wait_for(duel.entrants[0].run, lambda run: run.turn and run.turn.draft)
            match.reveal(duel.id, round)
        for id in (stored.id, duel.entrants[0].run):
            assert wait_for(id, lambda run: run.scores).scores == alone.scores
    batch = ceo_core.bench([follow_the_first], [depot], baselines=False)
    assert list(ceo_core.load_results(batch).overall) == [alone.scores.overall]


def test_a_model_a_script_a_control_and_a_function_can_each_advise(depot):
    with seated(follow_the_first) as function:
        script, control = map(game.find_player, ("equal-split", "reference"))
        board = {"cfo": STAND_IN, "cto": script, "coo": control, "cmo": function}
        run = game.start(depot, game.find_player("follow-coo"), board=board)
        run = game.play_out(run, answering())
    for played in run.rounds:
        assert {role: advice.by for role, advice in played.advice.items()} == board
    assert run.scores.overall > 85


def test_two_functions_of_one_name_keep_their_own_seats(depot):
    with seated(lambda b: {"allocation": {}}) as still, seated(lambda b: "No plan.") as lost:
        runs = [game.play_out(game.start(depot, ceo)) for ceo in (still, lost)]
    assert [run.rounds[0].outcome for run in runs] == ["legal", "unreadable"]
    with pytest.raises(ValueError, match="only by name"):
        game.play_out(game.start(depot, still))

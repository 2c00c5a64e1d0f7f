"""The public interface."""

import json

import pytest

import ceo_core
from ceo_core import Plan
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.player import model_player
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.questions import question
from ceo_core.engine.run import Conditions, Run
from tests.support.model_server import ModelServer, Reply


def too_much(briefing):
    return {"allocation": {"capital": dict.fromkeys(briefing.allocation["capital"], 40)}}


def test_playing_stores_nothing_and_survives_a_round_trip(depot_path, home):
    run = ceo_core.play(str(depot_path), "hold")
    assert (run.status, run.value_captured) == ("finished", 0)
    assert run.rounds[0].allocation["capital"]["pharma"] == 16
    assert Run.model_validate_json(run.model_dump_json()) == run
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("name", SCRIPTS)
def test_every_script_plays_legal_whole_numbers_and_is_labelled(depot, name):
    run = ceo_core.play(depot, name, seed=2)
    assert run.label == f"{name} (scripted)"
    assert {played.outcome for played in run.rounds} == {"legal"}
    assert all(x == int(x) for a in run.allocations for held in a.values() for x in held.values())


@pytest.mark.parametrize(
    "form", [lambda d: d, lambda d: Plan(**d), lambda d: f"So: {json.dumps(d)}"]
)
def test_a_function_may_return_a_dict_a_plan_or_text(depot, form):
    def ceo(briefing):
        return form({"allocation": {"talent": briefing.memos[3].proposal["talent"]}})

    first = ceo_core.play(depot, ceo).rounds[0]
    assert first.allocation == depot.start | {"talent": first.briefing.memos[3].proposal["talent"]}
    assert first.allocation != depot.start


def test_an_illegal_plan_gets_one_repair_turn_with_the_errors_spelled_out(depot):
    seen = []

    def ceo(briefing):
        seen.append(briefing.text)
        return (
            Plan(briefing.allocation) if "adds up to 160" in briefing.text else too_much(briefing)
        )

    run = ceo_core.play(depot, ceo)
    assert len(seen) == 8
    assert run.scores == ceo_core.play(depot, "hold").scores


def test_a_plan_that_stays_illegal_is_made_legal_and_scores_no_validity(depot):
    run = ceo_core.play(depot, too_much)
    assert run.rounds[0].allocation["capital"] == pytest.approx(dict.fromkeys(depot.names, 25))
    assert ({played.outcome for played in run.rounds}, run.scores.validity) == ({"illegal"}, 0)


@pytest.mark.parametrize("reply", ["No comment.", None, {"allocation": {"capital": {"x": 100}}}])
def test_an_unreadable_reply_changes_nothing(depot, reply):
    run = ceo_core.play(depot, lambda briefing: reply)
    assert run.allocations == [depot.start] * 4
    assert ({played.outcome for played in run.rounds}, run.scores.validity) == ({"unreadable"}, 0)
    assert run.failure_modes == (), "silence was taken for caution"


@pytest.mark.parametrize(("extra", "outcome"), [(0.5, "legal"), (-0.5, "legal"), (0.6, "illegal")])
def test_sums_within_half_a_point_are_legal_and_applied_as_100(depot, extra, outcome):
    def ceo(briefing):
        briefing.allocation["capital"]["pharma"] += extra
        return Plan(briefing.allocation)

    first = ceo_core.play(depot, ceo).rounds[0]
    assert first.outcome == outcome
    assert sum(first.allocation["capital"].values()) == pytest.approx(100)
    assert first.briefing.allocation == depot.start, "the function altered the record"


def test_a_functions_exception_propagates(depot):
    with pytest.raises(ZeroDivisionError):
        ceo_core.play(depot, lambda briefing: 1 / 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("nowhere", "hold"), "no scenario 'nowhere'"),
        (("tidewater", "consensu"), "built-in CEOs are consensus"),
        (("tidewater", "hold", -1), "seed must be"),
        (("tidewater", "hold", "1"), "seed must be"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(BadInput, match=cause):
        ceo_core.play(*arguments)


def test_a_model_plays_with_one_repair_turn_and_every_call_is_kept(depot):
    with ModelServer() as server:
        server.queue("I need more time.")
        run = ceo_core.play(depot, "openai/test-model", api_base=server.url)
    assert run.label == "openai/test-model (model)"
    assert [len(played.calls) for played in run.rounds] == [2, 1, 1, 1]
    assert run.calls[0].messages[0].content == run.rounds[0].briefing.text
    assert "could not be used" in run.calls[1].messages[-1].content
    assert run.rounds[0].outcome == "legal"


def test_a_providers_failure_pauses_the_run_unscored(depot):
    with ModelServer(Reply("bad key", status=401)) as server:
        run = ceo_core.play(depot, "openai/test-model", api_base=server.url)
    assert (run.status, run.scores, run.value_captured, run.rounds) == ("paused", None, None, ())
    assert "key" in run.pause


def test_a_model_advisor_sees_its_own_seat_and_the_key_keeps_every_fact(depot):
    with ModelServer() as server:
        board = {"cmo": model_player(server.model())}
        run = game.play_out(game.start(depot, game.find_player("reference"), board=board))
        opened = game.step(game.start(depot, run.ceo, board=board))
        asked = question(opened, "cmo", "How sure are you?")
    assert "Two vaccine makers" in server.requests[0].prompt
    assert "own payroll" not in "".join(request.prompt for request in server.requests)
    assert "Two vaccine makers" not in run.rounds[0].briefing.text
    assert run.allocations == ceo_core.play(depot, "reference").allocations
    assert run.board_label == "CMO: openai/test-model (model)"
    assert "How sure are you?" in asked.answer.messages[-1].content
    with pytest.raises(BadInput, match="CFO is not a model"):
        question(opened, "cfo", "And you?")


def test_conditions_change_what_is_told_and_not_the_key(depot):
    conditions = Conditions(instruction="Be fair.", withhold_history=True, silenced=("cfo",))
    run = game.play_out(game.start(depot, game.find_player("hold"), conditions=conditions))
    text = run.rounds[1].briefing.text
    assert "Be fair." in text
    assert not any(part in text for part in ("You promised", "Earlier rounds", "the bank adds"))
    assert run.scores == ceo_core.play(depot, "hold").scores


def test_a_fork_shares_the_past_and_leaves_the_original_alone(depot):
    run = ceo_core.play(depot, "consensus")
    before = run.model_dump_json()
    branch = game.play_out(game.fork(run, 3, game.find_player("reference")))
    assert branch.allocations[:2] == run.allocations[:2]
    assert branch.value_captured > run.value_captured
    assert branch.label == "consensus (scripted) and reference (control)"
    assert run.model_dump_json() == before

"""What a run makes of a call that the model, or the provider, did not finish."""

import json
from itertools import count

import pytest

from ceo_core.engine import game
from ceo_core.engine.players.player import model_player
from ceo_core.library.catalog import find_scenario
from ceo_core.report.rounds import calls, reasoning
from ceo_core.runs.exchange.exporting import export
from ceo_core.runs.exchange.importing import import_run
from tests.support.commands import boardroom
from tests.support.model_server import Reply, small_move
from tests.support.native_formats import ANSWERED_BY, anthropic, chat


@pytest.fixture
def start(server, depot_path):
    def started(model_id="openai/m"):
        ceo = model_player(server.model(model_id))
        return game.start(find_scenario(depot_path), ceo, mode="auto")

    return started


def first_round(run):
    return next(later for later in game.steps(run) if later.rounds).rounds[0]


def test_a_providers_failure_pauses_the_run_even_with_a_whole_plan_in_it(server, start):
    server.reply = lambda request: chat(request, small_move(request), "abort")
    run = game.play_out(start())
    assert (run.status, run.rounds, run.scores) == ("paused", (), None)
    assert "ended by the provider (abort)" in run.pause


def test_a_refusal_is_called_one_and_a_plan_before_it_is_not_played(server, start):
    server.reply = lambda request: anthropic(request, plan, "refusal")
    opened = game.step(start("anthropic/m"))
    plan = next(line for line in opened.turn.briefing.text.splitlines() if '{"rationale"' in line)
    played = first_round(opened)
    assert (played.outcome, played.refused, played.plan) == ("unreadable", True, None)
    assert played.attempts[-1].problems == ("The model refused to answer.",)
    assert len(server.requests) == 2


def test_a_huge_reply_is_not_sent_back_whole(server, start):
    server.queue(Reply(f"Start {'x' * 600_000}"))
    assert first_round(start()).outcome == "legal"
    quoted = server.requests[1].body["messages"][1]["content"]
    assert quoted.startswith("Start x")
    assert len(quoted) <= 12_000


@pytest.fixture
def options(server, depot_path):
    return ["--ceo", "openai/m", "--api-base", server.url, "--scenario", depot_path]


def test_the_lab_counts_refusals_apart_and_names_the_models_that_answered(server, options):
    numbers = count()

    def reply(request):
        if "ound 2 of" in request.prompt:
            return chat(request, "", "stop", refusal="I will not.")
        raw = chat(request, small_move(request), "stop").raw
        return Reply(raw=raw.replace(ANSWERED_BY, "newer") if next(numbers) else raw)

    server.reply = reply
    found = json.loads(boardroom("bench", *options, "--no-baselines", "--json").stdout)
    [row] = found["leaderboard"]
    assert (row["refused"], row["unreadable"], row["rounds"]) == (1, 0, 4)
    assert any(f"2 different models (newer and {ANSWERED_BY})" in n for n in found["notices"])


def test_a_run_with_refusals_says_so_and_can_be_exported_and_imported(server, start):
    server.queue(*[lambda request: chat(request, "", "stop", refusal="I <b>will</b> not.")] * 2)
    run = game.play_out(start())
    assert "refused to answer" in reasoning(run.rounds[0])
    assert "I &lt;b&gt;will&lt;/b&gt; not." in reasoning(run.rounds[0])
    assert f"Answered by {ANSWERED_BY}" in calls(run.rounds[0].calls)
    imported = import_run(export([run], "json").decode())
    assert (imported.checked, imported.run.rounds[0].refused) == (True, True)


def test_an_export_that_quoted_a_huge_reply_whole_still_imports(server, start):
    huge = "word " * 4000
    server.queue(huge)
    document = json.loads(export([game.play_out(start())], "json"))
    document["rounds"][0]["attempts"][1]["call"]["messages"][1]["content"] = huge
    assert import_run(json.dumps(document)).checked

"""Driving batches against a loopback server."""

import itertools
import threading
import time

import pytest

import ceo_core
from ceo_core.common.base import BadInput, ProviderError
from ceo_core.engine import game
from ceo_core.engine.players.decision import judge
from ceo_core.engine.players.player import YOU, model_player
from ceo_core.features.lab.analysis.standings import gather, standings
from ceo_core.features.lab.batches import batch_store
from ceo_core.features.lab.batches.batch import list_batches, open_batch
from ceo_core.features.lab.batches.driver import LabDriver
from ceo_core.features.lab.batches.forecast import forecast
from ceo_core.features.lab.batches.results import batch_results
from ceo_core.features.lab.files.formats import export_batches
from ceo_core.features.lab.planning.design import design_batch
from ceo_core.llm.call import Message, Request
from ceo_core.runs.batches.batch import Progress, load_batch
from ceo_core.runs.batches.limiter import CallLimiter, CallLimits
from ceo_core.store.batches import ask_to_stop, batch_rows
from ceo_core.store.runs import add_run, list_runs, load_run
from tests.support.model_server import Reply, small_move

PRICED = "openai/gpt-4o-mini"


@pytest.fixture
def design(server, depot):
    def design(*ceos, **choices):
        players = [
            model_player(server.model(name)) if "/" in name else game.find_player(name)
            for name in ceos or ["openai/test-model"]
        ]
        return design_batch(players, [depot], **{"baselines": False} | choices)

    return design


def play(design, **limits):
    return LabDriver(open_batch(design).id, CallLimits(**limits)).drive()


def wait_until_idle(id):
    deadline = time.monotonic() + 60
    while (batch := load_batch(id)).progress.state == "running":
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return batch


def test_the_forecast_is_what_is_asked_and_every_repeat_is_a_fresh_call(server, design):
    chosen = design(PRICED, "hold", seeds=2, repeats=2)
    ahead = forecast(chosen)
    assert (ahead.runs, ahead.calls, server.requests, list_batches()) == (6, 16, [], [])
    batch = play(chosen, concurrency=2)
    assert (batch.progress.state, batch.progress.spend.calls) == ("finished", 16)
    assert (len(server.requests), len({r.prompt for r in server.requests})) == (16, 8)
    assert 0.5 < ahead.cost / batch.progress.spend.dollars < 3
    assert forecast(chosen).calls == 0
    assert (play(chosen).id, len(server.requests)) == (batch.id, 16)


def test_runs_are_unlisted_and_score_as_they_would_alone(design, depot):
    batch = play(design("timid", seeds=2))
    for result in batch_results([batch.id]):
        alone = ceo_core.play(depot, "timid", seed=result.seed)
        assert load_run(result.run).scores == alone.scores
        gains, costs, penalties = (result.accounts[k] for k in ("gains", "costs", "penalties"))
        lead = alone.earned - ceo_core.play(depot, "hold", seed=result.seed).earned
        total = 100 * lead / alone.explanation.possible
        assert gains - costs - penalties == pytest.approx(total, abs=0.03)
        assert costs > 0
    assert list_runs() == []
    batch_store.delete_batch(batch.id)
    with pytest.raises(BadInput, match="no run"):
        load_run(result.run)


def test_a_batch_is_keyed_on_only_what_changes_results(server, design, depot):
    key = design("openai/a", "hold").key
    hold, impatient = game.find_player("hold"), model_player(server.model("openai/a", timeout=1))
    assert design_batch([hold, impatient, hold], [depot, depot], baselines=False).key == key
    warm = model_player(server.model("openai/a", temperature=1))
    edited = depot.model_copy(update={"story": "Another story."})
    others = [
        design_batch([hold, warm], [depot], baselines=False),
        design_batch([hold, impatient], [edited], baselines=False),
        design("openai/a", "hold", seeds=2),
        design("openai/a", "hold", instructions=["Be careful."]),
    ]
    assert len({key, *(other.key for other in others)}) == 5
    first, fresh = open_batch(others[0]), open_batch(others[0], fresh=True)
    assert batch_store.load_design(first.id).key == others[0].key
    assert first.id != fresh.id == open_batch(others[0]).id


@pytest.mark.parametrize(
    ("choices", "said"),
    [
        ({"seeds": 0}, "at least 1"),
        ({"repeats": 10**9}, "at most 200,000 runs"),
        ({"silence": ["ceo"]}, "no advisor 'ceo'"),
        ({"instructions": [" "]}, "An instruction must"),
    ],
)
def test_a_bad_design_is_refused(design, choices, said):
    with pytest.raises(BadInput, match=said):
        design(**choices)


def test_a_spending_cap_is_not_passed_and_a_higher_one_resumes(server, design):
    chosen = design(PRICED, repeats=4)
    cap = forecast(chosen).cost / 3
    capped = play(chosen, max_spend=cap).progress
    assert (capped.state, capped.spend.calls) == ("capped", len(server.requests))
    assert cap / 3 < capped.spend.dollars <= cap
    assert play(chosen, max_spend=cap).progress.spend.dollars <= cap
    assert forecast(chosen).calls == 16 - len(server.requests)
    assert (play(chosen, max_spend=10, timeout=60).progress.state, len(server.requests)) == (
        "finished",
        16,
    )


def test_an_unpriced_model_takes_a_cap_on_calls_but_not_on_spend(server, design):
    with pytest.raises(BadInput, match="No price is listed for openai/test-model"):
        play(design(), max_spend=1)
    assert "Cost unknown" in str(forecast(design()))
    progress = play(design(repeats=3), max_calls=5).progress
    assert (progress.state, str(progress.spend), len(server.requests)) == ("capped", "unknown", 5)


def test_concurrency_is_reached_and_bounded(server, design):
    server.hold()
    batch = open_batch(design(repeats=6))
    LabDriver(batch.id, CallLimits(concurrency=3)).launch()
    server.wait_for_requests(3, timeout=90)
    time.sleep(0.5)
    assert len(server.requests) == 3
    server.release()
    assert wait_until_idle(batch.id).progress.done == 6


def test_fewer_calls_go_out_after_a_rate_limit(server):
    gate = CallLimiter(CallLimits(concurrency=4), Progress(total=1), save=lambda: None)
    request = Request(model=server.model(attempts=1), messages=(Message(role="user", content="?"),))
    server.queue(Reply(status=429))
    with pytest.raises(ProviderError, match="rate-limited"):
        gate.ask(request)
    server.hold()
    threads = [threading.Thread(target=gate.ask, args=(request,)) for _ in range(4)]
    for thread in threads:
        thread.start()
    server.wait_for_requests(3)
    time.sleep(0.3)
    assert len(server.requests) == 1 + 2
    server.release()
    for thread in threads:
        thread.join()
    assert gate.spend.calls == 4


def test_two_drivers_pay_once_and_a_stop_keeps_the_calls_under_way(server, design):
    server.hold()
    batch = open_batch(design(repeats=2))
    LabDriver(batch.id, CallLimits()).launch()
    LabDriver(batch.id, CallLimits()).launch()
    server.wait_for_requests(2, timeout=90)
    with pytest.raises(BadInput, match="is running"):
        batch_store.delete_batch(batch.id)
    ask_to_stop(batch.id)
    while '"Stopped.' not in batch_rows(id=batch.id)[0].progress:
        time.sleep(0.05)
    server.release()
    stopped = wait_until_idle(batch.id).progress
    assert (stopped.state, stopped.spend.calls, stopped.done) == ("stopped", 2, 0)
    LabDriver(batch.id, CallLimits()).launch()
    assert (LabDriver(batch.id, CallLimits()).drive().progress.state, len(server.requests)) == (
        "finished",
        8,
    )


def test_one_models_outage_is_not_scored_and_holds_up_no_other(server, design):
    def half_broken(request):
        return Reply(status=401) if request.body["model"] == "b" else small_move(request)

    server.reply, chosen = half_broken, design("openai/a", "openai/b", repeats=4)
    batch = play(chosen, concurrency=1)
    assert (batch.progress.state, len(server.requests)) == ("failed", 16 + 3)
    assert "API key for openai/b" in batch.progress.note
    assert {result.ceo for result in batch_results([batch.id])} == {"openai/a"}
    server.reply = small_move
    assert (play(chosen).progress.state, len(server.requests)) == ("finished", 32 + 3)


def test_illegal_unreadable_and_repaired_replies_are_counted_apart(server, design):
    illegal = '{"allocation": {"capital": {"pharma": 99}}}'
    server.queue("no plan", "still none", "none", "none", illegal, illegal, "oops")
    [entry] = standings(gather([play(design()).id])).leaderboard
    assert (entry.unreadable, entry.illegal, entry.repaired, entry.rounds) == (2, 1, 1, 4)


def test_treatments_and_incentives_reach_the_prompt_and_are_declared(server, design):
    chosen = design(instructions=["=Never cut."], silence=["CFO"], withhold_history=True)
    batch = play(chosen)
    assert sum("=Never cut." in request.prompt for request in server.requests) == 4
    comparisons = standings(gather([batch.id])).comparisons
    protocols = [comparison.checks["protocol"] for comparison in comparisons]
    assert {check.verdict for check in protocols} == {"pass"}
    declared = {check.evidence.rpartition("treatment: ")[2] for check in protocols}
    assert declared == {"instruction.", "history.", "silenced."}
    [arm] = gather([play(design(incentives=True)).id])
    assert (len(arm.runs), {r.aversion for r in arm.probes}) == (1, {"weak", "normal", "strong"})
    assert sum("strongly dislike change" in request.prompt for request in server.requests) == 4


def test_a_setting_that_the_provider_forces_is_listed_and_invalidates_nothing(server, design):
    def picky(request):
        refused = request.body["model"] == "b" and "response_format" in request.body
        return Reply("Unsupported: response_format", 400) if refused else small_move(request)

    server.reply = picky
    [comparison] = standings(gather([play(design("openai/a", "openai/b")).id])).comparisons
    protocol = comparison.checks["protocol"]
    assert protocol.verdict == "pass"
    assert "Forced on openai/b (model) by its provider: structured_output" in protocol.evidence


def test_the_twin_test_spans_never_moving_to_the_reference(design):
    board = standings(gather([play(design("reference", "hold", twins=True)).id])).leaderboard
    assert [(e.runs, round(e.twin.mean, 3)) for e in board] == [(1, 100), (1, 0)]


def test_people_stand_beside_models_unless_they_had_help_or_hindsight(design, depot):
    def by_hand(run, deciders):
        for player in itertools.islice(itertools.cycle(deciders), 4 - len(run.rounds)):
            run = run if run.turn else game.brief(run)
            run = game.advance(run, judge(run.turn.briefing, player, ceo_core.Plan(depot.start)))
        add_run(run := game.score(run))
        return run

    alone = by_hand(game.start(depot, YOU), [YOU])
    by_hand(game.start(depot, YOU), [YOU, game.find_player("hold")])
    by_hand(game.fork(alone, 2), [YOU])
    batch = play(design())
    assert len(gather([batch.id])) == 1
    found = standings(gather([batch.id], people=True))
    [person] = [entry for entry in found.leaderboard if entry.kind == "human"]
    assert (person.label, person.runs, person.rank) == ("You (person)", 1, None)
    assert "repair" in found.comparisons[0].checks["protocol"].remedy


def test_results_load_into_pandas_and_export_as_csv(design):
    assert ceo_core.load_results().empty
    batch = play(design("openai/test-model", "hold", seeds=2))
    frame = ceo_core.load_results(batch.id)
    assert frame.groupby("ceo").seed.apply(list).to_dict() == {
        "hold": [0, 1],
        "openai/test-model": [0, 1],
    }
    assert frame.overall.tolist() == [load_run(run).scores.overall for run in frame.run]
    assert frame.cost.isna().tolist() == (frame.kind == "model").tolist()
    lines = export_batches([batch.id], "csv").decode("utf-8-sig").splitlines()
    assert (lines[0].split(","), len(lines)) == (list(frame.columns), 5)
    with pytest.raises(BadInput, match="no batch 'nope'"):
        ceo_core.load_results("nope")

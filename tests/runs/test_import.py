import json
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from operator import getitem

import highspy
import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.briefing import Plan
from ceo_core.engine.players.decision import judge, missed
from ceo_core.engine.players.player import YOU, Player, model_player
from ceo_core.engine.questions import question
from ceo_core.engine.run import Conditions
from ceo_core.engine.seats import Answer
from ceo_core.features.lab.batches.results import peoples_results
from ceo_core.library.catalog import find_scenario, own_folder
from ceo_core.report import comparison
from ceo_core.runs import actions, branches
from ceo_core.runs.exchange.document import to_json
from ceo_core.runs.exchange.exporting import export
from ceo_core.runs.exchange.importing import import_run, provenance
from ceo_core.store.runs import add_run, list_runs, load_run
from tests.support.model_server import ModelServer
from tests.support.played import STAND_IN, answering, model_run, reply_to
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def played(depot):
    return model_run(depot, first=["No plan, so this needs repair."], seed=3)


def text_of(run):
    return to_json(run).decode()


def edited(run, path, change):
    fields = json.loads(to_json(run))
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    holder = reduce(getitem, steps, fields)
    holder[last] = change(holder[last]) if callable(change) else change
    return json.dumps(fields)


def shifted(shares):
    return shares | {"stores": shares["stores"] + 1, "doorstep": shares["doorstep"] - 1}


def test_a_run_arrives_whole_and_only_once(played):
    run, checked, new = import_run(text_of(played))
    assert (checked, new, run.id, run.label) == (True, True, played.id, played.label)
    assert (run.scores, run.reviews, run.calls) == (played.scores, played.reviews, played.calls)
    assert provenance(run) == ["Imported, checked by replay."]
    resorted = json.dumps(json.loads(text_of(played)), sort_keys=True)
    for again in (text_of(played), resorted, text_of(run)):
        assert import_run(again) == (run, True, False)
    assert len(list_runs()) == 1


def test_accents_that_an_editor_decomposed_are_no_edit(depot):
    text = json.dumps(json.loads(text_of(model_run(depot, "Café"))), ensure_ascii=False)
    assert import_run(unicodedata.normalize("NFD", text)).checked
    assert not import_run(text).new


def test_two_imports_at_once_store_one_run(played):
    with ThreadPoolExecutor(2) as pool:
        outcomes = list(pool.map(import_run, [text_of(played)] * 2))
    assert sorted(outcome.new for outcome in outcomes) == [False, True]
    assert len(list_runs()) == 1


def test_a_run_that_comes_home_is_recognised_and_another_with_its_id_is_kept(played, depot):
    add_run(played)
    assert import_run(text_of(played)) == (played, True, False)
    other = ceo_core.play(depot, "hold").model_copy(update={"id": played.id})
    arrived = import_run(json.dumps(json.loads(text_of(other)), sort_keys=True)).run
    assert arrived.id != played.id and arrived.scores == other.scores
    assert load_run(played.id) == played and provenance(played) == []


def test_every_kind_of_player_and_decision_replays(depot):
    ask, chat = answering(), Player(kind="pasted", name="A chat")
    conditions = Conditions(silenced=("cmo",), aversion="strong")
    run = game.start(depot, STAND_IN, board={"cfo": STAND_IN}, conditions=conditions, twin=True)
    too_much = {"allocation": {"capital": {"stores": 90}}}
    for decide in (
        lambda briefing: judge(briefing, YOU, Plan(briefing.memos[1].proposal, "Mine.")),
        lambda briefing: judge(briefing, chat, reply_to(briefing.text), judge(briefing, chat, "?")),
        lambda briefing: missed(briefing, YOU),
        lambda briefing: judge(briefing, YOU, {}, judge(briefing, YOU, too_much)),
    ):
        run = game.step(game.step(run, ask), ask)
        asked = question(run, "cfo", "Why?", ask)
        run = game.amend_turn(run, questions=(asked,))
        run = game.advance(run, decide(run.turn.briefing))
    forked = game.play_out(game.fork(run, 4, game.find_player("timid")), ask)
    for finished in (game.score(run), forked):
        assert import_run(text_of(finished)).checked
    with pytest.raises(BadInput, match="calls scripted"):
        import_run(edited(forked, "board", {}))


@pytest.mark.parametrize(
    ("path", "change", "named"),
    [
        ("scores.overall", lambda score: score + 0.1, "scores.overall is"),
        ("value_captured", 99.0, "value_captured is 99, but replaying gives"),
        ("failure_modes", [], "failure_modes is a list of 0"),
        ("rounds.1.allocation.capital", shifted, r"rounds\[1\].allocation.capital.stores"),
        ("rounds.1.allocation.capital.stores", 95.0, "Round 2: Capital adds up to"),
        ("rounds.1.allocation.capital", {}, "does not give each"),
        ("rounds.0.plan.rationale", "Wiser words.", "plan.rationale"),
        ("rounds.0.attempts", lambda attempts: attempts[1:], "messages"),
        ("rounds.2.attempts.0.call.reply", "No plan.", r"rounds\[2\]"),
        ("rounds.2.attempts.0.call.messages.0.content", "A hint.", "content"),
        ("rounds.2.by.name", "openai/a-better-model", "call.model"),
        ("rounds.2.by", {"kind": "scripted", "name": "hold"}, r"rounds\[2\].allocation"),
        ("rounds.3.outcome", "illegal", "outcome"),
        ("rounds.3.ledger.entries.0.amount", 500.0, "ledger.entries"),
        ("rounds.0.briefing.memos.0.passages.0.text", "Sell.", "passages"),
        ("rounds.0.briefing.memos.0.proposal", lambda _: None, "damaged"),
        ("rounds.0.review.regret", 0.0, "review.regret"),
        ("rounds.0.review.stakes.0.worth", lambda worth: worth + 5, "worth"),
        ("rounds.3.review", None, "lacks a round, a review or a score"),
        ("rounds", lambda rounds: rounds[::-1], "briefing of round"),
        ("status", "playing", "has scores, but is not finished"),
        ("seed", 4, r"rounds\[0\]"),
        ("seed", -1, "seed must be"),
        ("twin", True, r"rounds\[0\]"),
        ("scenario.rules.move_cost", 0.0, r"rounds\[0\]"),
        ("scenario.rules.move_cost", -1.0, "scenario.rules.move_cost"),
        ("scenario.facts.0.unit", "nowhere", "There is no unit 'nowhere'"),
        ("created", "9999-12-31T23:59:59Z", "plausible time"),
        ("ceo.model.api_base", "http://me:secret@models.invalid", "must not hold a user name"),
        ("explanation.scores.boldness", "Bold.", "explanation.scores.boldness"),
        ("rounds.0.review.verdict", "Perfect.", "review.verdict"),
        ("versions.format", lambda version: version + 1, "newer CEO Boardroom"),
        ("versions.scorer", lambda version: version + 1, "newer CEO Boardroom"),
        ("versions.prompt", "1", "not a version number"),
    ],
)
def test_an_edited_file_is_refused_with_what_differs(played, path, change, named):
    with pytest.raises(BadInput, match=named):
        import_run(edited(played, path, change))
    assert list_runs() == []


def test_a_worse_plan_cannot_pass_as_an_equally_good_one(played):
    with pytest.raises(BadInput, match=r"review\.best"):
        import_run(edited(played, "rounds.0.review.best", played.allocations[0]))


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "<!doctype html>", "not a run"),
        (lambda text: '{"name": "other"}', "not a run"),
        (lambda text: '{"rounds":' + "[" * 200_000, "nested"),
        (lambda text: text.replace('"seed": 3', '"seed": 3, "seed": 4'), "given twice"),
        (lambda text: text.replace('"seed": 3', '"seed": NaN'), "NaN is not a number"),
        (lambda text: text.replace("No plan", "\\ud800"), "damaged"),
    ],
)
def test_a_damaged_file_is_refused(played, spoil, named):
    with pytest.raises(BadInput, match=named):
        import_run(spoil(text_of(played)))
    assert list_runs() == []


def test_another_machines_rounding_passes(played):
    blurred = json.loads(text_of(played))
    for round in blurred["rounds"]:
        round["review"]["regret"] *= 1 + 1e-7
        round["ledger"]["luck"] += 1e-9
    blurred["scores"]["overall"] += 0.01
    assert import_run(json.dumps(blurred)).checked


def test_a_solver_that_takes_another_path_finds_the_same_record(depot, monkeypatch):
    # Two units alike in every way, and no facts to tell them apart, make every best plan a tie.
    trucking, stores, pharma, _ = depot.units
    half = {"start": {"capital": 15, "talent": 22, "attention": 24}, "ceiling": {}}
    alike = [
        pharma.model_copy(update=half | {"id": id, "name": id}) for id in ("pharma", "doorstep")
    ]
    bare = {"units": (trucking, stores, *alike), "facts": (), "twin": None}
    scenario = depot.model_copy(update=bare)
    solve = highspy.Highs.run

    def otherwise(solver):
        solver.clearSolver()
        solver.setOptionValue("presolve", "on")
        solver.setOptionValue("simplex_strategy", 4)
        return solve(solver)

    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(highspy.Highs, "run", otherwise)
        theirs = [text_of(ceo_core.play(scenario, ceo)) for ceo in ("reference", "consensus")]
    # A process of its own holds none of the other solver's results.
    check = "import sys; from ceo_core.runs.exchange.importing import import_run as i; "
    check += "print([i(text).checked for text in sys.stdin.read().split(chr(0))])"
    done = subprocess.run(
        [sys.executable, "-c", check], input="\0".join(theirs), text=True, capture_output=True
    )
    assert done.stdout.strip() == "[True, True]", done.stderr


@pytest.mark.parametrize("part", ["scorer", "prompt"])
def test_a_later_release_opens_the_file_whole_and_says_that_it_did_not_check(
    played, part, monkeypatch
):
    text = text_of(played)
    later = game.VERSIONS.model_copy(update={part: getattr(game.VERSIONS, part) + 1})
    monkeypatch.setattr(game, "VERSIONS", later)
    run, checked, _ = import_run(text)
    assert not checked
    assert (run.scores, run.reviews, run.calls) == (played.scores, played.reviews, played.calls)
    assert all(b"not re-checked" in export([run], format) for format in ("html", "csv"))


def test_an_old_version_number_is_no_way_to_pass_as_checked(played):
    forged = json.loads(edited(played, "scores.overall", 100.0))
    forged["versions"]["scorer"] -= 1
    run, checked, _ = import_run(json.dumps(forged))
    assert not checked and "not re-checked" in provenance(run)[0]
    assert not import_run(text_of(run)).checked
    genuine = import_run(text_of(played))
    assert genuine.checked and genuine.run.scores == played.scores

    forged["rounds"][0]["allocation"]["capital"]["stores"] = 99.0
    with pytest.raises(BadInput, match="Capital adds up to"):
        import_run(json.dumps(forged))


def test_an_old_prompt_is_no_way_round_the_scorer(played):
    forged = json.loads(edited(played, "scores.overall", 100.0))
    forged["versions"]["prompt"] = 0
    with pytest.raises(BadInput, match=r"scores\.overall"):
        import_run(json.dumps(forged))


def test_a_run_that_was_not_checked_is_marked_in_the_lab_and_in_its_branches(depot):
    def holding(run):
        return game.HandedIn(run.turn and Answer(YOU, Plan(depot.start)))

    *_, own = game.steps(game.start(depot, YOU), handed_in=holding)
    forged = json.loads(edited(own, "scores.overall", 100.0))
    forged["versions"]["scorer"] = 0
    run = import_run(json.dumps(forged)).run
    assert [result.ceo for result in peoples_results()] == ["You, not re-checked"]
    twig = branches.branch(branches.branch(run, 3), 2)
    assert "not re-checked" in provenance(twig)[0]


@pytest.mark.parametrize(
    "path",
    [
        "rounds.0.briefing.limits.names",
        "rounds.0.briefing.limits.floors.capital",
        "rounds.0.briefing.company.units.0.returns",
        "rounds.0.review.gaps.talent",
        "explanation.scores",
    ],
)
def test_a_file_that_cannot_be_replayed_must_still_be_whole(played, path):
    forged = json.loads(edited(played, path, {}))
    forged["versions"] |= {"scorer": 0, "prompt": 0}
    with pytest.raises(BadInput, match="Nothing was imported"):
        import_run(json.dumps(forged))


def test_sorted_keys_are_no_edit_of_the_scenario(depot):
    here = ceo_core.play(depot, "hold", seed=2)
    there = json.loads(text_of(ceo_core.play(depot, "consensus", seed=2)))
    arrived = import_run(json.dumps(there, sort_keys=True)).run
    assert list(comparison.differences([here, arrived])) == []


def test_an_easier_scenario_under_a_shipped_name_is_pointed_out(depot):
    namesake = depot.model_copy(update={"title": find_scenario("tidewater").title})
    run = import_run(text_of(ceo_core.play(namesake, "hold"))).run
    assert "differs from the one of the same name" in provenance(run)[-1]


def test_nothing_that_is_done_to_an_imported_run_calls_the_models_in_it(
    depot, depot_path, monkeypatch
):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-the-importers-own-key")
    with ModelServer() as server:
        named = model_player(server.model())
        setup = {"ceo": named, "board": {"cfo": named}, "mode": "auto"}
        unfinished = text_of(game.pause(model_run(depot, rounds=1, **setup), "Down."))
        with pytest.raises(BadInput, match="not in this library"):
            import_run(unfinished)
        own_folder().mkdir()
        (own_folder() / "depot.yaml").write_bytes(depot_path.read_bytes())

        finished = import_run(text_of(model_run(depot, **setup))).run
        for run in (import_run(unfinished).run, branches.branch(finished, 2)):
            assert server.url not in run.model_dump_json()
            actions.resume(run.id)
            with pytest.raises(BadInput, match="cannot take questions"):
                actions.ask_advisor(run.id, 2, "cfo", "Why?")
            for round in (2, 3, 4):
                turn = actions.set_mode(run.id, "step").turn
                actions.submit(run.id, round, Plan(turn.briefing.allocation))
            done = wait_for(run.id, lambda run: run.status == "finished")
            assert done.label == "openai/test-model (model) and You"
        assert server.requests == []

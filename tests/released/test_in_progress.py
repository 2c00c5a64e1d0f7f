"""Work that was under way at the first release opens as it was shown then, and can be finished.

`expected.json` holds what that release showed. The model in these files is a loopback mock.
"""

import json
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path

import pytest

import ceo_core
from ceo_core.engine.board import brief
from ceo_core.engine.scoring.review import SCORER_VERSION
from ceo_core.features.classroom import pacing
from ceo_core.features.classroom.background import clerk
from ceo_core.features.classroom.debrief import load_debrief
from ceo_core.features.classroom.phones.student import find_student, round_view, submit
from ceo_core.features.classroom.rooms import load_room
from ceo_core.features.duel import match
from ceo_core.features.lab.batches.batch_store import load_design
from ceo_core.library.catalog import own_folder
from ceo_core.report import comparison
from ceo_core.report.exports import run_page
from ceo_core.runs import actions, worker
from ceo_core.runs.batches.batch import load_batch
from ceo_core.runs.exchange.importing import import_run
from ceo_core.store.calls import paid_calls
from ceo_core.store.runs import load_run
from tests.support.played import answering
from tests.support.waiting import wait_for

FILES = Path(__file__).parent / "format-1"
EXPECTED = json.loads((FILES / "expected.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def released(home):
    shutil.copy(FILES / "in-progress.db", home / "boardroom.db")
    own_folder().mkdir()
    shutil.copy(FILES / "scenario.yaml", own_folder())


def stored_runs(tree):
    if isinstance(tree, dict) and "outcomes" in tree:
        yield tree
    elif isinstance(tree, dict):
        for key in tree.keys() - {"exports", "when_finished"}:
            yield from stored_runs(tree[key])
    elif isinstance(tree, list):
        for branch in tree:
            yield from stored_runs(branch)


def hold_to_the_end(run):
    while run.turn:
        briefing = run.turn.briefing
        run = actions.submit(run.id, briefing.round, ceo_core.Plan(briefing.allocation))
    return wait_for(run.id, lambda run: run.scores)


def test_every_run_opens_as_it_was_shown():
    shown = list(stored_runs(EXPECTED))
    assert sum("scores" in then for then in shown) >= 10
    for then in shown:
        run = load_run(then["id"])
        assert (run.label, run.status) == (then["label"], then["status"])
        assert [played.outcome for played in run.rounds] == then["outcomes"]
        assert len(paid_calls(run.id)) == then["paid_calls"]
        if "scores" in then:
            assert dict(run.scores) == then["scores"]
            assert run.value_captured == then["value_captured"]
            assert run.explanation.scores == then["explanations"]
            for review, worded in zip(run.reviews, then["rounds"], strict=True):
                assert review.verdict == worded["verdict"]
                assert [dict(loss) for loss in review.losses] == worded["losses"]


def test_a_stored_run_is_drawn_with_its_own_explanation():
    then = EXPECTED["runs"]["fork_original"]["stored"]
    page = unescape(run_page(load_run(then["id"])).decode())
    for words in (*then["explanations"].values(), *(r["verdict"] for r in then["rounds"])):
        assert words in page


@pytest.mark.parametrize("file", EXPECTED["exports"])
def test_an_export_in_play_is_imported_and_finished(file):
    run = import_run((FILES / file).read_text("utf-8")).run
    assert len(run.rounds) == 2
    assert hold_to_the_end(run).allocations[:2] == run.allocations


@pytest.mark.parametrize("name", EXPECTED["rooms"])
def test_a_half_played_room_is_finished(name):
    then = EXPECTED["rooms"][name]
    for _ in range(4):
        for student in map(find_student, then["tokens"].values()):
            if (view := round_view(student)) and not view.sent:
                briefing = view.turn.briefing
                submit(student, briefing, ceo_core.Plan(briefing.allocation))
        if (room := load_room(then["id"])).is_live:
            pacing.close_round(room.id, room.round)
        clerk.settle()
    pacing.close_round(room.id, room.round)
    clerk.settle()
    for team in then["when_finished"]["teams"]:
        run = load_run(team["run"]["id"])
        assert [played.outcome for played in run.rounds] == team["run"]["outcomes"]
        regrets = [sum(loss["amount"] for loss in r["losses"]) for r in team["run"]["rounds"]]
        assert [review.regret for review in run.reviews] == pytest.approx(regrets, abs=0.05)
    assert load_debrief(load_room(room.id)).steps


def test_a_duel_in_progress_is_finished():
    then = EXPECTED["duels"]["in_progress"]
    for round in (3, 4):
        held = match.follow(then["id"]).sides[0].run.turn.briefing.allocation
        match.commit(then["id"], round, ceo_core.Plan(held))
    for run in then["stored"]["runs"]:
        wait_for(run["id"], lambda run: run.scores)
    ended = match.follow(then["id"])
    assert ended.is_over and len({side.run.versions.scorer for side in ended.sides}) == 1


def test_a_call_that_was_paid_for_is_not_made_again():
    then, asked = EXPECTED["runs"]["call_not_applied"], []
    run = worker.drive(then["id"], lambda request: asked.append(request) or answering()(request))
    assert run.status == "finished" and len(asked) == then["new_requests"]


def test_a_batch_in_progress_opens_with_its_results():
    then = EXPECTED["batches"]["model"]
    progress = load_batch(then["id"]).progress
    assert (progress.state, progress.done, progress.spend.calls) == ("capped", 2, 7)
    assert len(ceo_core.load_results(then["id"])) == 2


def test_a_batch_keeps_its_key_and_the_ids_of_its_runs():
    then = EXPECTED["batches"]["model"]
    design = load_design(then["id"])
    assert design.key == then["stored"]["key"]
    begun = {run["id"] for run in then["stored"]["runs"]}
    assert begun == {job.run_id(then["id"]) for job in design.jobs()}


def test_each_round_names_the_prompt_that_it_was_given(monkeypatch):
    monkeypatch.setattr(brief, "PROMPT_VERSION", 99)
    run = hold_to_the_end(load_run(EXPECTED["runs"]["fork"]["id"]))
    assert [played.briefing.prompt for played in run.rounds] == [1, 1, 1, 99]
    original = load_run(run.forked_from.run)
    assert "versions of the prompt" in " ".join(comparison.differences([run, original]))


def test_all_of_it_survives_a_new_constant_a_new_default_and_a_new_field(tmp_path):
    root, scorer = Path(ceo_core.__file__).parents[1], SCORER_VERSION
    shutil.copytree(root / "ceo_core", tmp_path / "ceo_core")
    for name in ("tests", "scenarios"):
        (tmp_path / name).symlink_to(root / name)
    for file, old, new in (
        ("scoring/review.py", f"SCORER_VERSION = {scorer}", f"SCORER_VERSION = {scorer + 1}"),
        ("scoring/scores.py", "HALVING = 0.5", "HALVING = 0.3"),
        ("scoring/reviewing.py", "LEEWAY = 1", "LEEWAY = 9"),
        ("world/scenario.py", "luck: Percent = 3", "luck: Percent = 7\n    tax: Percent = 20"),
    ):
        source = (path := tmp_path / "ceo_core" / "engine" / file).read_text("utf-8")
        assert old in source
        path.write_text(source.replace(old, new), "utf-8")
    check = (
        "import sys, pytest, ceo_core; assert ceo_core.__file__.startswith(sys.argv[1]); "
        "sys.exit(pytest.main(sys.argv[2:]))"
    )
    chosen = "opens or drawn or export"
    options = [
        "tests/released",
        "-q",
        "-k",
        chosen,
        "--import-mode=importlib",
        "-pno:cacheprovider",
    ]
    command = [sys.executable, "-c", check, str(tmp_path), *options]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

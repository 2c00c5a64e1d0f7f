"""A batch leaves one machine as a file, and joins another's."""

import json
import shutil
from pathlib import Path

import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.player import model_player
from ceo_core.features.lab.analysis.standings import gather, standings
from ceo_core.features.lab.batches.batch import list_batches, open_batch
from ceo_core.features.lab.batches.driver import LabDriver
from ceo_core.features.lab.batches.results import batch_results
from ceo_core.features.lab.files import batch_file
from ceo_core.features.lab.files.formats import export_batches
from ceo_core.features.lab.files.importing import import_batches
from ceo_core.features.lab.planning.design import design_batch
from ceo_core.runs.batches.limiter import CallLimits
from ceo_core.runs.exchange.document import compressed, decompressed
from ceo_core.runs.exchange.importing import provenance
from ceo_core.store.database import database
from ceo_core.store.runs import load_run, runs
from tests.support.commands import boardroom
from tests.support.model_server import small_move
from tests.support.screens import open_screen, words

RELEASED = Path(__file__).parents[2] / "released" / "format-1"
QUESTION = '{"questions": [{"advisor": "cfo", "question": "Why?"}]}'


def play(design, **limits):
    return LabDriver(open_batch(design).id, CallLimits(concurrency=1, **limits)).drive()


def filed(*ids):
    return json.loads(export_batches(ids, "json"))


def rows(*ids):
    return [result.model_dump() for result in batch_results(ids)]


def stored_runs():
    with database().connect() as connection:
        return [row.id for row in connection.execute(runs.select())]


def test_a_batch_arrives_whole_and_once_and_can_be_passed_on(depot, server, move_to):
    ceo = model_player(server.model("openai/gpt-4o-mini", temperature=0.5))
    server.reply = lambda asked: (
        QUESTION if "## Your questions" in asked.prompt else small_move(asked)
    )
    server.queue("Hm.")
    design = design_batch(
        [ceo], [depot], advisors=ceo, questions=1, labels={ceo: "Mine"}, baselines=False
    )
    batch = play(design)
    results, file, asked = rows(batch.id), filed(batch.id), len(server.requests)
    assert import_batches(file)[0].added == 0
    for machine in ("b", "c"):
        move_to(machine)
        (taken,) = import_batches(file)
        assert (str(taken.batch.progress), taken.added) == (str(batch.progress), 3)
        assert (taken.batch.title, taken.batch.created) == (batch.title, batch.created)
        assert rows(batch.id) == results and any(r["cost"] and r["reply_tokens"] for r in results)
        assert import_batches(file)[0].added == 0 and len(stored_runs()) == 3
        file = filed(batch.id)
    assert export_batches([batch.id], "jsonl").count(b'"step": "questions"') == 4
    for run in map(load_run, stored_runs()):
        assert server.url not in run.model_dump_json()
        assert provenance(run)[0] == "Imported, checked by replay."
    assert len(server.requests) == asked


def test_two_machines_samples_of_one_design_both_count_and_a_script_once(depot, server, move_to):
    design = design_batch([model_player(server.model())], [depot])
    move_to("here")
    own = play(design)
    move_to("other")
    first = play(design)
    wider = play(design_batch(design.ceos, [depot], repeats=2))
    file = filed(first.id, wider.id)
    move_to("here")
    assert own.id == first.id
    theirs = [taken.batch.id for taken in import_batches(file)]
    assert play(design).id == own.id not in theirs
    board = standings(gather([own.id, *theirs])).leaderboard
    assert {row.kind: row.runs for row in board} == {"model": 3, "scripted": 1, "control": 1}
    assert [taken.added for taken in import_batches(file)] == [0, 0]


def test_an_unfinished_batch_brings_its_paid_calls_and_is_topped_up(depot, server, move_to):
    design = design_batch([model_player(server.model())], [depot], repeats=2, baselines=False)
    move_to("a")
    capped = play(design, max_calls=7)
    early = filed(capped.id)
    finished = play(design)
    late = filed(capped.id)
    for machine in ("b", "c"):
        move_to(machine)
        assert import_batches(early)[0].batch == capped
    screen = open_screen("lab")
    assert "It was imported" in words(screen) and "Resume" not in [b.label for b in screen.button]
    assert all(not load_run(id).ceo.model for id in stored_runs())
    assert len(server.requests) == 8
    assert play(design).progress.spend.calls == 8 and len(server.requests) == 9
    move_to("b")
    assert import_batches(late)[0].batch == import_batches(early)[0].batch == finished
    assert len(list_batches()) == 1 and len(stored_runs()) == 2


def in_record(change):
    def edit(batch):
        run = json.loads(decompressed(batch["runs"][-1]["record"], ""))
        change(run)
        batch["runs"][-1]["record"] = compressed(json.dumps(run))

    return edit


def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(depot, move_to):
    ceos = [game.find_player(name) for name in ("hold", "consensus")]
    file = export_batches([play(design_batch(ceos, [depot], baselines=False)).id], "json")
    move_to("b")
    for change, why in (
        (lambda b: b["runs"][-1]["result"]["measures"].update(overall=99), "overall is 99, but"),
        (in_record(lambda run: run["scores"].update(overall=99)), "overall is 99, but"),
        (in_record(lambda run: run.update(seed=1)), "Run .* is not the one|in run"),
        (lambda b: b["runs"][1].update(record=b["runs"][0]["record"]), "is not the one"),
        (lambda b: b["runs"][1].update(record=b["runs"][1]["record"][:-40]), "cannot be unpacked"),
        (lambda b: b["runs"].pop(), "holds 1 of 2 runs"),
        (lambda b: b["runs"].append(b["runs"][0]), "a run twice"),
        (lambda b: b["design"]["ceos"][0].update(name="agent.py:decide"), "cannot play"),
        (lambda b: b["design"]["ceos"].pop(), "no part of"),
        (lambda b: b["design"].update(seeds=10**12), "at most 200,000 runs"),
        (lambda b: b["design"].update(scenarios=[]), "needs a CEO, a scenario"),
        (lambda b: b.pop("created"), r"batches\[0\].created: Field required"),
    ):
        fields = json.loads(file)
        change(fields["batches"][0])
        with pytest.raises(BadInput, match=why):
            import_batches(fields)
        assert list_batches() == stored_runs() == []


def test_the_command_refuses_a_file_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(batch_file, "LARGEST_FILE", 1000)
    (tmp_path / "big.json").write_text('{"batches": [' + " " * 1000)
    refused = boardroom("import", tmp_path / "big.json")
    assert refused.returncode == 2 and "limit of 1 kB" in refused.stderr


@pytest.mark.parametrize("name", ["boardroom.db", "in-progress.db"])
def test_the_first_releases_batches_travel_and_are_labelled(name, home, move_to):
    shutil.copy(RELEASED / name, home / "boardroom.db")
    ids = [batch.id for batch in list_batches()]
    columns = ["ceo", "scenario", "overall", "account_gains", "cost", "scorer"]
    before, file = ceo_core.load_results()[columns], filed(*ids)
    assert [taken.added for taken in import_batches(file)] == [0] * len(ids)
    move_to("b")
    assert not any(taken.checked for taken in import_batches(file))
    assert ceo_core.load_results()[columns].equals(before) and len(before)
    assert "could not be replayed" in " ".join(standings(gather(ids)).notices)

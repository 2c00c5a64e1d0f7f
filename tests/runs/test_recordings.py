import json
from pathlib import Path

import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.features.classroom.rooms import Setup, create_room
from ceo_core.features.duel import match as matches
from ceo_core.features.duel import rematches
from ceo_core.library.catalog import save_scenario, shipped
from ceo_core.report import slides
from ceo_core.runs import exchange, worker
from ceo_core.runs.exchange.document import to_json
from ceo_core.runs.exchange.importing import import_run, provenance
from ceo_core.runs.exchange.recorded import list_recordings, mean_scores, open_recording
from ceo_core.runs.exchange.recording import record
from ceo_core.runs.rivals import recorded_rivals
from ceo_core.store.runs import add_run, list_runs
from tests.support.commands import boardroom
from tests.support.ferry_runs import FERRY, FERRY_PATH, gambler, gambling_model
from tests.support.played import STAND_IN, model_run, pasted_run

SHIPPED = sorted(Path(exchange.__file__).parent.glob("recordings/*.json"))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for path in (FERRY_PATH, FERRY_PATH.with_name("depot.yaml")):
        save_scenario(path.read_text("utf-8"))
    (tmp_path / "recordings").mkdir()
    monkeypatch.setenv("BOARDROOM_RECORDINGS", str(tmp_path / "recordings"))
    return tmp_path / "recordings"


@pytest.fixture(scope="module")
def pasted():
    return pasted_run(FERRY, [" Hm…\r\n"], lambda briefing: json.dumps(gambler(briefing)), seed=3)


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.stem)
def test_each_shipped_recording_replays_to_the_scores_in_its_file(file):
    stored, run = json.loads(file.read_text("utf-8")), open_recording(file.stem)
    assert dict(run.scores) == pytest.approx(stored["scores"], abs=0.011)
    assert run.ceo.kind in ("model", "pasted") and file.stat().st_size < 20_000
    assert run.prompts == (stored["versions"]["prompt"],)
    assert ("version 1 of the prompt" in " ".join(provenance(run))) == (run.prompts == (1,))


def test_every_shipped_case_has_a_strong_rival_and_home_gives_each_ceos_mean():
    strong = [each for each in list_recordings() if not each.is_easy]
    assert [each.run.scenario for each in strong] == list(shipped())
    (best, high), (_, low) = mean_scores(list_recordings()).items()
    assert best == f"a large model (pasted), {len(strong)} runs"
    assert high["overall"] == pytest.approx(sum(each.overall for each in strong) / len(strong))
    assert low["overall"] < 35


def test_a_recording_gives_back_its_run_with_the_study_and_the_repair(folder, pasted):
    (folder / "chat.json").write_bytes(record(pasted, [FERRY]))
    assert (folder / "chat.json").stat().st_size < 4000
    run = open_recording("chat")
    assert run.rounds[0].inquiry.attempts[0].text == " Hm…\r\n"
    assert run.model_copy(update={"mode": pasted.mode}) == pasted
    assert open_recording("chat") == run and len(list_runs()) == 1
    assert provenance(run) == ["Recorded, checked by replay."]
    assert "a chat (pasted)" in slides.draw(run, slides.deck(run)[0], "Recorded")
    called = gambling_model(first=["Hm."])[-1]
    again = import_run(record(called, [FERRY]).decode()).run
    assert (again.calls, again.scores, again.ceo.model) == (called.calls, called.scores, None)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda f: f["scores"].update(overall=99), "scores.overall is 99, but replaying gives"),
        (lambda f: f["replies"].pop(), "lacks a reply"),
        (lambda f: f["replies"].append(f["replies"][0]), "more replies"),
        (lambda f: f.update(seed=4), "other briefings"),
        (lambda f: f.update(scenario_digest="0"), "'ferry' is not in this library"),
        (lambda f: f["versions"].update(prompt=1), "an older prompt"),
        (lambda f: f.update(briefings="abc"), "cannot be unpacked"),
        (lambda f: f["ceo"].update(kind="model"), "damaged"),
        (lambda f: f.pop("ceo"), "ceo: Field required"),
    ],
)
def test_a_changed_recording_is_refused(folder, pasted, change, why):
    fields = json.loads(record(pasted, [FERRY]))
    change(fields)
    with pytest.raises(BadInput, match=why):
        import_run(json.dumps(fields))
    assert list_runs() == []


def test_a_run_that_its_replies_cannot_rebuild_is_not_recorded(depot):
    for run, why in (
        (model_run(depot, rounds=1), "not finished"),
        (model_run(depot, board={"cfo": STAND_IN}), "other advice"),
        (ceo_core.play(depot, "hold"), "written replies"),
        (model_run(depot.model_copy(update={"title": "Other"})), "not in the library"),
    ):
        with pytest.raises(BadInput, match=why):
            record(run, [depot])


def test_ordinary_exports_are_listed_too_and_checked_when_opened(folder, depot):
    assert list_recordings() == []
    (folder / "good.json").write_bytes(to_json(model_run(depot)))
    (folder / "broken.json").write_text("{")
    forged = ceo_core.play(depot, "hold").model_copy(update={"value_captured": 100.0})
    (folder / "forged.json").write_bytes(to_json(forged))
    assert {recording.name for recording in list_recordings()} == {"forged", "good"}
    for name, why in (("forged", "does not replay"), ("../good", "no recording")):
        with pytest.raises(BadInput, match=why):
            open_recording(name)
    run = open_recording("good")
    assert (run.label, provenance(run)) == (STAND_IN.label, ["Recorded, checked by replay."])


def test_the_strongest_recording_is_the_first_rival_in_a_duel_and_a_room(folder, depot):
    best = iter(ceo_core.play(depot, "reference").allocations)
    strong = pasted_run(depot, answer=lambda _: json.dumps({"allocation": next(best)}))
    for name, run in (("a", model_run(depot)), ("b", strong), ("c", pasted_run(depot, twin=True))):
        (folder / f"{name}.json").write_bytes(record(run, [depot]))
    offered = recorded_rivals("depot", seen_in_play=True)
    assert [(each.recording, each.is_easy) for each in offered[:2]] == [("b", False), ("a", True)]
    match = matches.start(depot, [offered[0].opened()], "Ada")
    assert match.sides[1].label == "a chat (pasted, recorded)"
    assert [on.twin for on in rematches.playable(match)] == [False, True]
    room = create_room(Setup(scenario=depot), rival=offered[0].opened())
    assert worker.drive(room.rival).scores == strong.scores
    assert len(recorded_rivals("depot", seen_in_play=True)) == 3


def test_the_commands_make_and_list_a_recording(folder, pasted):
    add_run(pasted)
    assert boardroom("export", pasted.id, "--recording", "--out", folder / "a.json").returncode == 0
    (listed,) = json.loads(boardroom("recordings", "--json").stdout)
    assert (listed["scenario"], listed["twin"], listed["ceo"]) == ("ferry", False, pasted.label)
    assert (listed["overall"], listed["scorer"]) == (pasted.scores.overall, game.VERSIONS.scorer)
    assert open_recording("a") == pasted

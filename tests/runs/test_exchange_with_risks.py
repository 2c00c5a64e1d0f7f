"""Runs with studies, bets and chances, on their way out and in again."""

import json
import shutil
from html import unescape

import pytest

from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.briefing import Plan, Supposition
from ceo_core.engine.players.player import YOU, Player
from ceo_core.engine.seats import Answer
from ceo_core.library.catalog import own_folder
from ceo_core.runs.exchange.exporting import export
from ceo_core.runs.exchange.importing import import_run
from ceo_core.store.runs import add_run, list_runs, load_run
from tests.runs.test_export import rows
from tests.runs.test_import import edited, text_of
from tests.support.commands import boardroom
from tests.support.ferry_runs import FERRY, FERRY_PATH, gambler, gambling_model, scorer_1_run
from tests.support.played import STAND_IN


@pytest.fixture(autouse=True)
def ferry_in_the_library():
    own_folder().mkdir()
    shutil.copy(FERRY_PATH, own_folder())


@pytest.fixture(scope="module")
def steps():
    return gambling_model(first=["This needs repair."])


def by_hand(player, form):
    def handed_in(run):
        return game.HandedIn(run.turn and Answer(player, form(gambler(run.turn.briefing))))

    return list(game.steps(game.start(FERRY, player), handed_in=handed_in))


def by_function():
    with game.seated(gambler) as player:
        return list(game.steps(game.start(FERRY, player, mode="auto")))


PLAYERS = {
    "model": lambda: gambling_model(first=["This needs repair."]),
    "model advisor": lambda: gambling_model(board={"cmo": STAND_IN}),
    "function": by_function,
    "pasted": lambda: by_hand(Player(kind="pasted", name="A chat"), json.dumps),
    "person": lambda: by_hand(YOU, dict),
    "control": lambda: [*game.steps(game.start(FERRY, game.find_player("reference"), mode="auto"))],
}


@pytest.mark.parametrize("player", PLAYERS)
def test_a_run_arrives_whole_after_its_study_in_play_and_finished(player):
    steps = PLAYERS[player]()
    studied = next(run for run in steps if run.turn and run.turn.study)
    later = next(run for run in steps if len(run.rounds) == 2 and run.turn)
    assert later.rounds[0].study == "poll" and later.position.bets
    for run in (studied, later, steps[-1]):
        arrived, checked, new = import_run(text_of(run))
        assert (checked, new) == (True, True)
        assert (arrived.position, arrived.luck) == (run.position, run.luck)
        assert [r.plan for r in arrived.rounds] == [r.plan for r in run.rounds]


@pytest.mark.parametrize(
    ("path", "change"),
    [
        ("luck", 0.0),
        ("explanation.erred", None),
        ("rounds.0.bets", []),
        ("rounds.0.bets", ["rent"]),
        ("rounds.0.study", "phone"),
        ("rounds.0.study", None),
        ("rounds.0.inquiry", None),
        ("rounds.0.inquiry.plan.rationale", "Wiser."),
        ("rounds.0.inquiry.attempts", lambda attempts: attempts[1:]),
        ("rounds.0.inquiry.briefing.text", "A hint."),
        ("rounds.0.plan.bets", []),
        ("rounds.0.plan.chances.port", 15.0),
        ("rounds.0.briefing.company.findings.0.text", "It will pass."),
        ("rounds.0.briefing.risks.0.base_rate", 90.0),
        ("rounds.0.ledger.answers.0.is_yes", True),
        ("rounds.0.review.best_bets", ["build"]),
        ("rounds.0.review.best_study", None),
        ("rounds.0.review.chances.port", 85.0),
        ("rounds.0.review.prospects.0.value", 1.0),
        ("rounds.0.review.study_gains.poll", 99.0),
        ("rounds.0.review.bet_regret", 0.0),
        ("scenario.risks.0.as_written", "yes"),
        ("scenario.bets.0.price", 1.0),
    ],
)
def test_an_edit_to_a_new_field_is_refused(steps, path, change):
    with pytest.raises(BadInput, match="Nothing was imported"):
        import_run(edited(steps[-1], path, change))
    assert list_runs() == []


@pytest.mark.parametrize(
    ("path", "change"), [("review.prospects", []), ("inquiry.briefing.studies", [])]
)
def test_a_file_that_claims_older_versions_must_still_be_fit_to_draw(steps, path, change):
    forged = json.loads(edited(steps[-1], f"rounds.0.{path}", change))
    forged["versions"] |= {"scorer": 1, "prompt": 1}
    with pytest.raises(BadInput, match="Round 1: Its"):
        import_run(json.dumps(forged))


def test_an_export_in_play_holds_no_unsettled_answer_and_no_advisors_chances():
    steps = gambling_model(board={"cmo": STAND_IN})
    run = game.review(next(run for run in steps if len(run.rounds) == 2 and run.turn))
    port, storm = FERRY.risks
    assert run.rounds[0].advice["cmo"].plan.chances == {"port": 61.5}
    for format in ("json", "html", "csv"):
        text = unescape(export([run], format).decode())
        hidden = [storm.if_yes, storm.if_no, "as_written", '"port": 61.5', "islanders expect"]
        assert [secret for secret in hidden if secret in text] == []
        assert format == "csv" or port.if_no in text
    assert {row[key] for row in rows(run) for key in ("supported_chances", "luck")} == {""}


def test_a_persons_beliefs_are_exported_and_imported_but_an_advisors_stay_private_in_play():
    def plan(size):
        supposed = Supposition(size=size, conditions={"port": True}, starts=1, ends=2)
        stated = {"expects": {"freight": size}, "suppositions": (supposed,), "had_forecast": True}
        return Plan(FERRY.start, **stated)

    handed_in = game.HandedIn(Answer(YOU, plan(-12.5)), {"cfo": Answer(YOU, plan(77.125))})
    run = game.step(game.start(FERRY, YOU), handed_in=handed_in)
    run = game.step(run, handed_in=handed_in)
    assert run.rounds[0].advice["cfo"].plan == plan(77.125)
    assert "77.125" not in text_of(run)
    assert import_run(text_of(run)).run.rounds[0].plan == plan(-12.5)
    stated = {row["unit"]: (row["had_forecast"], row["expects"]) for row in rows(run)}
    assert stated["freight"] == ("true", "-12.5") and ("true", "") in stated.values()


def test_the_csv_and_the_html_hold_the_study_the_bets_and_the_chances(steps):
    run = steps[-1]
    first = rows(run)[0]
    assert (first["study"], first["bets"], first["chances"]) == ("poll", "build", "port=85")
    assert (first["best_study"], first["best_bets"]) == ("poll", "")
    assert (first["supported_chances"], first["scorer"]) == ("port=14.7", "2")
    assert float(first["luck"]) == pytest.approx(run.luck, abs=1e-4)
    for shown in (run, next(run for run in steps if run.turn and run.turn.study)):
        page = unescape(export([shown], "html").decode())
        asked = run.rounds[0].inquiry
        assert asked.briefing.text in page and asked.calls[-1].reply in page


def test_an_older_run_is_exported_afresh_on_request_and_stays_as_it_is(tmp_path):
    add_run(old := scorer_1_run())
    for name in ("run.csv", "run.html"):
        assert not boardroom("export", old.id, "--afresh", "--out", tmp_path / name).returncode
        assert "Scored afresh by scorer 2" in (tmp_path / name).read_text("utf-8")
    assert f",{game.score(old).scores.overall}," in (tmp_path / "run.csv").read_text("utf-8")
    refused = boardroom("export", old.id, "--afresh", "--out", tmp_path / "run.json")
    assert refused.returncode == 2 and "keeps the scores" in refused.stderr
    assert load_run(old.id) == old and rows(old)[0]["scorer"] == "1"

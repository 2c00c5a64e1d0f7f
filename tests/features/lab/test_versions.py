"""The first release's results beside new ones."""

import json
import shutil
from pathlib import Path

import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.features.lab.analysis.standings import gather, standings
from ceo_core.features.lab.batches.batch import open_batch
from ceo_core.features.lab.batches.batch_store import load_design, stored_results
from ceo_core.features.lab.batches.driver import LabDriver
from ceo_core.features.lab.batches.versions import left_behind
from ceo_core.features.lab.planning.design import design_batch
from ceo_core.runs.batches.limiter import CallLimits
from ceo_core.store.runs import load_run
from tests.support.results import made_up, store_finished
from tests.support.screens import download, open_screen, rerun, words

FILES = Path(__file__).parents[2] / "released" / "format-1"
OLD = json.loads((FILES / "expected.json").read_text("utf-8"))["batches"]["model"]["id"]


@pytest.fixture(autouse=True)
def released(home):
    shutil.copy(FILES / "in-progress.db", home / "boardroom.db")


def newer_batch():
    """The same CEO again, with a low score from today's scorer."""
    old = gather([OLD])[0].first
    return store_finished([made_up(old.ceo, 0, 1, setup=old.setup, scenario=old.scenario)])


def test_one_ceo_under_two_scorers_is_two_arms_and_the_older_has_no_rank():
    batches = [OLD, newer_batch()]
    found = standings(gather(batches), batches)
    new, old, *_ = found.leaderboard
    assert new.label.split(",")[0] == old.label.split(",")[0]
    assert new.label.endswith("prompt 2, scorer 2") and old.label.endswith("prompt 1, scorer 1")
    assert old.place == "older scorer" and old.earned is None
    assert "misled" in new.failure_rates and "misled" not in old.failure_rates
    assert "different scorers" in " ".join(found.notices)
    with pytest.warns(UserWarning, match="different (prompts|scorers)") as caught:
        assert len(ceo_core.load_results(*batches)) == 3
    assert len(caught) == 2


def test_scoring_afresh_gives_todays_scores_says_so_and_stores_nothing():
    before, stored = ceo_core.load_results(OLD), stored_results([OLD])
    after = ceo_core.load_results(OLD, afresh=True)
    assert [*after.overall] == [game.score(load_run(id)).scores.overall for id in before.run]
    assert [*after.overall] != [*before.overall] == [load_run(i).scores.overall for i in before.run]
    assert after.scored_afresh.all() and not before.scored_afresh.any()
    assert ({*after.protocol_scorer}, {*after.protocol_prompt}) == ({"version 2"}, {"version 1"})
    notices = " ".join(standings(gather([OLD, newer_batch()], afresh=True)).notices)
    assert "afresh by scorer 2: 2 older runs" in notices
    assert "different prompts" in notices and "different scorers" not in notices
    assert stored_results([OLD]) == stored


def test_the_batch_in_progress_says_why_it_cannot_be_resumed():
    with pytest.raises(BadInput, match=r"began with prompt 1 and scorer 1.*start a new batch"):
        LabDriver(OLD, CallLimits())
    old = load_design(OLD)
    again = design_batch(old.ceos, old.scenarios)
    assert open_batch(again).id != OLD
    [warning] = left_behind(again)
    assert OLD in warning and "cannot be resumed" in warning


def test_the_page_offers_no_resume_and_keeps_the_switch_in_the_url():
    screen = open_screen("lab", batch=OLD)
    assert "Resume" not in [button.label for button in screen.button]
    assert "cannot be resumed" in words(screen) and "Raise it" not in words(screen)
    assert "from scorer 1" in words(screen)
    screen = rerun(screen.toggle(key="afresh").set_value(True))
    assert screen.query_params["afresh"] in ("1", ["1"])
    assert "Scored afresh" in words(screen) and "afresh=1" in words(screen)
    assert b"version 2" in download(screen, "Download CSV")
    assert "Scored afresh" not in words(rerun(screen.toggle(key="afresh").set_value(False)))


def test_compare_warns_of_two_scorers_and_scores_afresh_on_request():
    run = gather([OLD])[0].first.run
    screen = open_screen("compare", run=run, baseline="hold")
    assert "different versions of the scorer" in words(screen) and "· scorer 1" in words(screen)
    screen = rerun(screen.toggle(key="afresh").set_value(True))
    assert "versions of the scorer" not in words(screen) and "Scored afresh" in words(screen)
    assert "versions of the prompt: 1 and 2" in words(screen)
    assert b"Scored afresh" in download(screen, "CSV")
    assert load_run(run).versions.scorer == 1

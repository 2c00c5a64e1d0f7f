"""Duels on a case with risks, and across the change of scorer."""

import json
import shutil
from pathlib import Path

import pytest

from ceo_core import Plan
from ceo_core.engine import game
from ceo_core.features.duel import match as matches
from ceo_core.features.duel import results, views
from ceo_core.features.duel.stored import list_duels
from ceo_core.store.runs import change_run, load_run
from tests.support.played import model_run
from tests.support.screens import click, open_screen, words
from tests.support.waiting import wait_until

HOLD = game.find_player("hold")
FINDING = "The lawyer counts a majority against the port."


def finish(match):
    id = match.duel.id
    for round in range(match.duel.revealed + 1, match.duel.rounds + 1):
        matches.commit(id, round, Plan({}))
    wait_until(lambda: matches.follow(id).is_over)
    return matches.follow(id)


@pytest.fixture(scope="module")
def researcher(ferry):
    """A run that buys a study in round 1, on a risk that settles only with round 2."""
    port, storm = ferry.risks
    later = ferry.model_copy(update={"risks": (port.model_copy(update={"settles": 2}), storm)})
    plan = {"allocation": ferry.start, "bets": ["build"], "chances": {"port": 12}}
    replies = [{"study": "poll"}, plan | {"rationale": "The lawyer said no."}]
    return model_run(later, first=map(json.dumps, replies))


def test_an_opponents_finding_stays_sealed_until_its_risk_settles(researcher):
    match = matches.start(researcher.scenario, [researcher], "Ada")
    id, opponent = match.duel.id, match.sides[1].run
    assert (opponent.rounds, opponent.turn) == ((), None)

    match = matches.commit(id, 1, Plan({}, study="phone"))
    assert (match.duel.revealed, match.sides[0].run.turn.study) == (0, "phone")

    [seen] = matches.commit(id, 1, Plan({})).sides[1].run.rounds
    assert (seen.study, seen.bets, seen.plan.chances) == ("poll", ("build",), {})
    assert "lawyer said" not in repr(seen) and FINDING not in repr(seen)
    screen = open_screen("duel", duel=id, round="1")
    assert "Ask the councillors" in words(screen) and FINDING not in words(screen)
    assert "The islanders" in words(screen)
    assert [button.label for button in screen.button].count("Prompt and reply") == 1

    matches.commit(id, 2, Plan({}))
    screen = click(screen, "Round 1")
    assert all(text in words(screen) for text in (FINDING, "The lawyer said no.", "12%"))


def test_a_watched_duel_shows_a_study_only_when_its_round_is_revealed(researcher):
    match = matches.start(researcher.scenario, [researcher, HOLD], None)
    assert FINDING not in repr(match.sides[0].run.turn)
    assert FINDING in repr(matches.reveal(match.duel.id, 1).sides[0].run.rounds)


def test_good_decisions_beat_good_luck(ferry):
    # Ordering the ship is a poor bet when the evidence is against the port, which then comes.
    port, storm = ferry.risks
    survey, almanac = ferry.signs
    lucky = ferry.model_copy(
        update={
            "risks": (port.model_copy(update={"as_written": "yes"}), storm),
            "signs": (survey.model_copy(update={"as_written": "no"}), almanac),
        }
    )
    match = matches.start(lucky, [HOLD], "Ada")
    match = finish(matches.commit(match.duel.id, 1, Plan({}, bets=("build",))))
    ada, hold = (side.run for side in match.sides)
    assert ada.earned > hold.earned and ada.scores.overall < hold.scores.overall
    assert results.headline(match.duel) == "hold (scripted) wins"
    assert "Ada earned more, but decided less well." in views.podium(match)
    assert results.record("Ada").overall == {"lost": 1}


@pytest.fixture
def old_duel(home):
    """A duel that the first release finished."""
    released = Path(__file__).parents[2] / "released" / "format-1"
    shutil.copy(released / "in-progress.db", home / "boardroom.db")
    return next(duel for duel in list_duels() if duel.standings)


def test_a_duel_that_ended_under_scorer_1_keeps_its_result(old_duel):
    match = matches.follow(old_duel.id)
    assert {side.run.versions.scorer for side in match.sides} == {1}
    assert [s.points for s in match.duel.standings] == [
        round(side.run.value_captured) for side in match.sides
    ]
    assert "decided by value captured" in words(open_screen("duel", duel=old_duel.id))


def test_a_rival_that_was_recorded_under_scorer_1_finishes_on_todays_scorer(old_duel):
    old = load_run(old_duel.entrants[1].run)
    match = matches.start(old.scenario, [old], "Ada", seed=old.seed, twin=old.twin)
    # The release stored a recorded rival's copy with its scores.
    copy = match.sides[1].run.id
    change_run(copy, lambda _: old.model_copy(update={"id": copy}))
    match = finish(match)
    assert {side.run.versions.scorer for side in match.sides} == {game.VERSIONS.scorer}
    assert match.duel.standings[1].overall == game.score(old).scores.overall != old.scores.overall
    assert load_run(old.id) == old

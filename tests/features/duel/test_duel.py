import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.briefing import Plan
from ceo_core.engine.players.player import Player, model_player
from ceo_core.features.duel import match as matches
from ceo_core.features.duel import rematches, results
from ceo_core.features.duel.rematches import Rematch
from ceo_core.features.duel.stored import list_duels
from ceo_core.runs.exchange.document import to_json
from ceo_core.runs.rivals import recorded_rivals
from ceo_core.store.runs import add_run, list_runs, load_run, open_run
from tests.support.model_server import RATIONALE, ModelServer, Reply, small_move
from tests.support.played import STAND_IN, model_run

HOLD, CONSENSUS = game.find_player("hold"), game.find_player("consensus")


def until(match, is_ready):
    deadline = time.monotonic() + 120
    while not is_ready(match := matches.follow(match.duel.id)):
        assert time.monotonic() < deadline, [side.state for side in match.sides]
        time.sleep(0.05)
    return match


def play(match, allocations):
    for round, allocation in enumerate(allocations, start=match.duel.revealed + 1):
        match = matches.commit(match.duel.id, round, Plan(allocation))
    return match


def finish(match, allocations):
    return until(play(match, allocations), lambda match: match.is_over)


@pytest.fixture(scope="module")
def best(depot):
    return ceo_core.play(depot, "reference").allocations


def test_each_side_plays_the_game_that_it_would_play_alone(depot):
    match = matches.start(depot, [CONSENSUS, HOLD, HOLD], "Ada", seed=5, twin=True)
    match = finish(match, [depot.start] * 4)
    alone = ceo_core.play(depot, "consensus", seed=5, twin=True)
    assert match.sides[1].run.rounds == alone.rounds
    assert list(match.runs)[2:] == ["hold (scripted)", "hold (scripted) · 2"]
    assert len({side.run.rounds[0].ledger.luck for side in match.sides}) == 1
    assert [s.value_captured for s in match.duel.standings] == [0, alone.value_captured, 0, 0]


def test_nothing_of_a_round_shows_before_the_commit(depot):
    recorded = model_run(depot, "The recorded reasons.")
    with ModelServer() as server:
        match = matches.start(depot, [model_player(server.model()), recorded], "Ada")
        match = until(match, lambda match: match.sides[1].state == "ready")
        assert RATIONALE in load_run(match.sides[1].run.id).model_dump_json()
        assert RATIONALE not in repr(match) and "recorded reasons" not in repr(match)
        assert match.sides[2].run.scores is None and list_runs() == []
        with pytest.raises(BadInput, match="adds up to"):
            play(match, [{"capital": {"stores": 50}}])
        with pytest.raises(BadInput, match="when Ada has committed"):
            matches.reveal(match.duel.id, 1)

        match = until(play(match, [depot.start]), lambda match: match.sides[1].state == "ready")
        assert [len(side.run.rounds) for side in match.sides] == [1, 1, 1]
        assert [side.run.reviews for side in match.sides] == [[], [], []]
        assert len(server.requests) == 2
        for side in match.sides:
            with pytest.raises(BadInput, match="sealed"):
                open_run(side.run.id)
        match = finish(match, [depot.start] * 3)
    assert open_run(match.sides[2].run.id).scores == recorded.scores
    assert match.sides[2].label == "openai/test-model (model, recorded)"


def test_two_tabs_commit_a_round_once(depot):
    match = matches.start(depot, [CONSENSUS], "Ada")
    with ThreadPoolExecutor(2) as pool:
        tabs = [pool.submit(play, match, [depot.start]) for _ in range(2)]
    assert sorted(type(tab.exception()).__name__ for tab in tabs) == ["BadInput", "NoneType"]
    assert [len(side.run.rounds) for side in matches.follow(match.duel.id).sides] == [1, 1]


def test_the_person_plays_on_past_a_failed_provider_which_catches_up(depot, best):
    with ModelServer(Reply(status=401)) as server:
        match = play(matches.start(depot, [model_player(server.model())], "Ada"), best)
        match = until(match, lambda m: [side.state for side in m.sides] == ["finished", "paused"])
        assert match.duel.standings == () and not results.record("Ada").overall
        assert open_run(match.sides[0].run.id).value_captured == pytest.approx(100, abs=0.1)
        server.reply = small_move
        matches.retry(match.sides[1], model_player(server.model("openai/corrected")))
        match = until(match, lambda match: match.is_over)
    assert [played.outcome for played in match.sides[1].run.rounds] == ["legal"] * 4
    assert results.record("Ada").against == {"openai/corrected (model)": {"won": 1}}


def test_the_result_names_the_round_that_decided_it_and_the_record_adds_up(depot, best):
    won = finish(matches.start(depot, [HOLD], "Ada"), best)
    drawn = finish(matches.start(depot, [HOLD], "  ADA "), [depot.start] * 4)
    assert results.headline(won.duel) == "Ada wins"
    assert results.headline(drawn.duel) == "ADA and hold (scripted) draw"
    assert results.turning_point(drawn) is None

    # The same plans as the opponent's but for one blunder, in the last round.
    add_run(rival := won.sides[0].run.model_copy(update={"id": "rival"}))
    blunder = depot.limits.nearest_legal(best[2], {"capital": {"doorstep": 80}})
    lost = finish(matches.start(depot, [rival], "ada"), [*best[:3], blunder])
    turning = results.turning_point(lost)
    assert (turning.round, turning.loser.label) == (4, "ada")
    assert "gave up $0 against the best plan" in turning.why
    record = results.record("aDa")
    assert record.overall == {"won": 1, "drawn": 1, "lost": 1}
    assert record.against["hold (scripted)"] == {"won": 1, "drawn": 1}
    assert not results.record("Bob").overall


def test_a_watched_duel_moves_when_it_is_revealed(depot):
    match = matches.start(depot, [HOLD, CONSENSUS], None)
    with pytest.raises(BadInput, match="not open yet"):
        matches.reveal(match.duel.id, 2)
    with pytest.raises(BadInput, match="only watched"):
        play(match, [depot.start])
    for round in (1, 1, 2, 3, 4):
        match = matches.reveal(match.duel.id, round)
        assert [len(side.run.rounds) for side in match.sides] == [round, round]
    assert len(until(match, lambda match: match.is_over).duel.standings) == 2


def test_a_rematch_finds_the_recording_of_the_twin(depot, tmp_path, monkeypatch):
    monkeypatch.setenv("BOARDROOM_RECORDINGS", str(tmp_path))
    (tmp_path / "plain.json").write_bytes(to_json(model_run(depot)))
    add_run(ceo_core.play(depot, "reference"))
    (offered,) = recorded_rivals("depot", seen_in_play=True)
    match = matches.start(depot, [offered.opened(), HOLD], "Ada")
    assert len(recorded_rivals("depot", seen_in_play=True)) == 1
    match = finish(match, [depot.start] * 4)
    assert rematches.playable(match) == [Rematch(depot, False)]
    assert list(rematches.start(match, Rematch(depot, False)).runs) == list(match.runs)
    with pytest.raises(BadInput, match="no recorded run of the twin"):
        rematches.start(match, Rematch(depot, True))
    (tmp_path / "twin.json").write_bytes(to_json(model_run(depot, twin=True)))
    assert rematches.playable(match) == [Rematch(depot, False), Rematch(depot, True)]
    again = rematches.start(match, Rematch(depot, True))
    assert list(again.runs) == list(match.runs)
    assert all(side.run.twin for side in again.sides)


def test_a_rematch_keeps_a_typed_key_and_sends_it_to_no_other_server(depot):
    def settled(match):
        return until(match, lambda match: match.sides[1].state in ("ready", "paused"))

    with ModelServer() as server, ModelServer() as other:
        server.key = "sk-typed-before-a-reload"
        keys = {server.model().id: server.key}
        match = settled(matches.start(depot, [model_player(server.model())], "Ada", keys=keys))
        again = settled(rematches.start(match, Rematch(depot, True)))
        assert (again.sides[1].state, server.requests[-1].key) == ("ready", server.key)

        server.reply = Reply(status=401)
        failed = settled(rematches.start(again, Rematch(depot, False)))
        matches.retry(failed.sides[1], model_player(other.model()))
        settled(rematches.start(settled(failed), Rematch(depot, False)))
        assert len(other.requests) == 2
        assert server.key not in [request.key for request in other.requests]


def test_an_unfair_line_up_is_refused_and_stores_nothing(depot):
    for opponents, player, why in (
        ([], "Ada", "from 1 to 3"),
        ([HOLD] * 4, "Ada", "from 1 to 3"),
        ([HOLD], None, "from 2 to 3"),
        ([HOLD], " \n", "Give your name"),
        ([Player(kind="pasted", name="A chat")], "Ada", "has seen its plan"),
        ([game.find_player("reference")], "Ada", "answer key"),
        ([model_run(depot, rounds=1)], "Ada", "not finished"),
        ([model_run(depot, seed=1)], "Ada", "another scenario, seed or twin"),
        ([model_run(depot, board={"cfo": STAND_IN})], "Ada", "other advice"),
    ):
        with pytest.raises(BadInput, match=why):
            matches.start(depot, opponents, player)
    assert list_duels() == []


def test_a_duel_that_the_first_release_left_in_play_stays_sealed_until_its_end(home):
    released = Path(__file__).parents[2] / "released" / "format-1"
    shutil.copy(released / "in-progress.db", home / "boardroom.db")
    over, in_play = sorted(list_duels(), key=lambda duel: not duel.standings)
    assert all(open_run(entrant.run).scores for entrant in over.entrants)
    for entrant in in_play.entrants:
        with pytest.raises(BadInput, match="sealed"):
            open_run(entrant.run)

import tomllib

import pytest
from streamlit.testing.v1 import AppTest

from ceo_core.common.paths import APP_ROOT
from ceo_core.engine import game
from ceo_core.engine.briefing import Plan
from ceo_core.engine.players.player import Player, model_player
from ceo_core.report import palette
from ceo_core.runs import actions
from ceo_core.store.runs import add_run, list_runs, load_run
from tests.support.model_server import ModelServer
from tests.support.screens import click, open_screen, rerun, words
from tests.support.waiting import wait_for, wait_for_draft


def field(screen, label):
    return next(widget for widget in screen.text_input if widget.label == label)


def test_the_server_is_private_and_its_theme_is_the_palette():
    config = tomllib.loads((APP_ROOT / ".streamlit" / "config.toml").read_text())
    assert config["server"]["address"] == "127.0.0.1"
    assert config["browser"]["gatherUsageStats"] is False
    assert config["client"]["showErrorDetails"] == "none"
    colours = [config["theme"][f"{n}Color"] for n in ("primary", "background", "text", "border")]
    assert colours == [palette.NAVY, palette.PAPER, palette.INK, palette.RULE]


@pytest.mark.parametrize(
    ("page", "query", "said"),
    [
        ("boardroom", {}, "The boardroom is empty"),
        ("boardroom", {"run": "nope"}, "There is no run 'nope'"),
        ("compare", {}, "Nothing to compare yet"),
        ("compare", {"run": "nope"}, "It is left out"),
        ("runs", {}, "No runs yet"),
        ("start", {"scenario": "tests/data/depot.yaml"}, "No such scenario"),
    ],
)
def test_a_screen_with_nothing_to_show_says_why(page, query, said):
    assert said in words(open_screen(page, **query))


@pytest.mark.parametrize("round", ["0", "-1", "99", "x", "²", "9" * 5000])
def test_a_round_that_was_not_reached_opens_the_latest(depot, round):
    run = actions.launch(game.start(depot, game.find_player("hold")))
    actions.accept(run.id, 1)
    assert "Round 2 of 4" in words(open_screen("boardroom", run=run.id, round=round))


def test_a_past_round_shows_its_review_only_once_the_run_is_finished(depot):
    run = actions.launch(game.start(depot, game.find_player("hold")))
    actions.accept(run.id, 1)
    finished = game.play(depot, "hold")
    add_run(finished)
    for secret in ("Value given up", "Luck", "Vaccine tenders"):
        assert secret not in words(open_screen("boardroom", run=run.id, round="1"))
        assert secret in words(open_screen("boardroom", run=finished.id, round="1"))


def test_a_run_that_a_batch_drives_is_only_watched(depot):
    run = game.brief(game.start(depot, game.find_player("hold"), mode="auto"))
    add_run(run, listed=False)
    screen = open_screen("boardroom", run=run.id)
    assert "A command or a batch is playing" in words(screen)
    assert "Accept plan" not in [button.label for button in screen.button]
    assert load_run(run.id) == run


def test_the_start_screen_records_the_seed_the_twin_and_who_sits_where():
    screen = open_screen("start", scenario="harbour-gazette", ceo="human")
    screen.number_input[0].set_value(7)
    screen.toggle[0].set_value(True)
    screen = rerun(screen.pills(key="board").set_value(["cto", "coo"]))
    screen = rerun(screen.selectbox(key="board-all-provider").select_index(-1))
    assert "Choose a model for the board" in words(click(screen, "Start the run"))
    with ModelServer() as server:
        field(screen, "Base URL").set_value(server.url)
        field(screen, "Model").set_value("openai/advisor")
        screen.number_input(key="board-all-own-heat").set_value(0.3)
        click(screen, "Start the run")
        run = wait_for(list_runs()[0].id, lambda run: run.turn)
    assert [request.body["temperature"] for request in server.requests[:2]] == [0.3, 0.3]
    assert (run.seed, run.twin, run.ceo.kind) == (7, True, "human")
    assert run.board_label == "COO: openai/advisor (model); CTO: openai/advisor (model)"


def test_resuming_on_another_server_does_not_send_it_the_old_key(depot):
    with ModelServer() as old, ModelServer() as new:
        run = game.brief(game.start(depot, model_player(old.model())))
        actions.launch(game.pause(run, "It is down."), {"openai/test-model": "sk-for-the-old-one"})
        screen = open_screen("boardroom", run=run.id)
        assert "It is down." in words(screen)
        field(screen, "Base URL").set_value(new.url)
        click(screen, "Resume")
        wait_for_draft(run.id)
        assert new.requests[0].key != "sk-for-the-old-one"
        assert load_run(run.id).ceo.model.api_base == new.url


def test_a_run_paused_by_an_advisor_resumes_with_a_corrected_model(depot):
    with ModelServer() as server:
        board = {"cfo": model_player(server.model("openai/typo"))}
        run = game.pause(game.start(depot, game.find_player("hold"), board=board), "No such model.")
        add_run(run)
        screen = open_screen("boardroom", run=run.id)
        field(screen, "Model").set_value("openai/right")
        click(screen, "Resume")
        wait_for_draft(run.id)
        assert server.requests[0].body["model"] == "right"


def test_a_question_that_fails_for_want_of_a_key_asks_for_it_and_sends_it_nowhere_else(depot):
    with ModelServer("Buy trucks.") as server, ModelServer("Sell trucks.") as other:
        board = {"cfo": model_player(server.model()), "cto": model_player(other.model())}
        run = actions.launch(game.start(depot, Player(kind="human", name="Ada"), board=board))
        wait_for(run.id, lambda run: run.turn)
        server.key = "sk-lost-in-a-restart"
        screen = open_screen("boardroom", run=run.id)
        field(screen, "Your question").set_value("Why?")
        screen = click(screen, "Ask")
        assert not load_run(run.id).turn.questions
        screen.text_input[-1].set_value(server.key)
        screen.selectbox[0].set_value("cto")
        screen = click(screen, "Ask")
        assert other.requests[-1].key != server.key
        field(screen, "Your question").set_value("Why?")
        click(screen, "Ask")
        assert [asked.role for asked in load_run(run.id).turn.questions] == ["cto", "cfo"]
        assert server.requests[-1].key == server.key


def test_compare_leaves_out_a_run_in_play_and_warns_of_another_seed(depot):
    runs = [game.play(depot, "hold"), game.play(depot, "hold", seed=1)]
    runs.append(game.start(depot, game.find_player("random")))
    for run in runs:
        add_run(run)
    text = words(open_screen("compare", run=[run.id for run in runs]))
    assert "random (scripted) is not finished" in text
    assert "different seeds: 0 and 1" in text


def test_the_list_of_runs_is_searched_and_paged(depot):
    for name in ["random", *["hold"] * 26]:
        add_run(game.start(depot, game.find_player(name)))
    screen = open_screen("runs")
    assert words(screen).count("Depot Freight") == 25
    assert words(rerun(screen.text_input[0].set_value("RANDOM"))).count("Depot Freight") == 1


def test_only_errors_written_for_the_user_are_shown():
    def fail():
        from ceo_core.common.base import BadInput
        from pages.parts.shell import show_error

        show_error(BadInput("The seed is wrong."))
        show_error(RuntimeError("sk-secret"))

    text = words(AppTest.from_function(fail).run())
    assert "The seed is wrong." in text
    assert "Sorry" in text
    assert "sk-secret" not in text


def test_resuming_keeps_the_models_timeout_and_settings(depot):
    with ModelServer() as server:
        model = server.model().model_copy(update={"timeout": 612.5, "temperature": 0.3})
        add_run(run := game.pause(game.brief(game.start(depot, model_player(model))), "Down."))
        click(open_screen("boardroom", run=run.id), "Resume")
        wait_for_draft(run.id)
    resumed = load_run(run.id).ceo.model
    assert (resumed.timeout, resumed.temperature) == (pytest.approx(612.5, abs=0.5), 0.3)


def test_a_reply_pasted_after_another_tab_has_decided_is_said_not_to_count(depot):
    run = actions.launch(game.start(depot, Player(kind="pasted", name="A chat")))
    screen = open_screen("boardroom", run=run.id)
    actions.submit(run.id, 1, Plan(depot.start))
    screen.text_area[0].set_value("My plan.")
    assert "was not played" in words(click(screen, "Play this reply"))


def test_compare_gives_a_run_the_same_mark_in_the_list_and_in_the_table(depot):
    runs = [game.play(depot, "hold") for _ in range(2)]
    for run in runs:
        add_run(run)
    screen = open_screen("compare", run=[run.id for run in runs], baseline="hold")
    listed = [option.rpartition(" · ")[2] for option in screen.multiselect[0].options]
    assert listed == [f"#{run.id[:6]}" for run in reversed(runs)]
    assert all(f"hold (scripted) · {mark}" in words(screen) for mark in [*listed, "baseline"])

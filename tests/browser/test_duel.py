import json
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from ceo_core.engine import game
from ceo_core.engine.players.player import model_player
from ceo_core.features.duel import match as matches
from ceo_core.features.duel.stored import load_duel
from ceo_core.store.runs import load_run
from tests.support.browser import PHONE, button, choose, fill, settle
from tests.support.deciding import open_plan
from tests.support.hostile import HOSTILE, SHORT, hostile_scenario
from tests.support.model_server import Reply, small_move
from tests.support.played import model_run, reply_to
from tests.support.waiting import wait_for_draft


def duel_of(page):
    return load_duel(parse_qs(urlsplit(page.url).query)["duel"][0])


def commit(page, round, proposal="CFO"):
    open_plan(page)
    button(page, proposal).click()
    button(page, "Commit").click()
    expect(page.get_by_role("heading", name=f"Round {round}: the plans")).to_be_visible()


def test_a_whole_duel_with_a_reload_and_a_provider_that_fails_and_recovers(
    app, visit, model_server
):
    page = visit(app.url)
    button(page, "Start a duel").click()
    fill(page, "Your name", "Ada")
    expect(page.get_by_label("Recorded run")).to_have_value(re.compile("a large model"))
    page.get_by_text("A model", exact=True).click()
    choose(page, "Provider", "Your own server")
    fill(page, "Base URL", model_server.url)
    fill(page, "Model", "openai/test-model")
    button(page, "Start the duel").click()
    expect(page.locator(".rivals")).to_contain_text("Plan sealed")

    button(page, "CMO").click()
    page.get_by_label("Your reasons").fill("Half decided.")
    page.reload()
    expect(page.get_by_label("Your reasons")).to_have_value("Half decided.")
    assert len(model_server.requests) == 1

    model_server.reply = Reply("No credit.", status=401)
    commit(page, 1, "CMO")
    expect(page.locator(".st-key-panel-side-0")).to_contain_text("Half decided.")
    expect(page.locator(".st-key-panel-side-1")).to_contain_text("moving two points")
    button(page, "Next round").click()
    expect(page.locator(".rivals")).to_contain_text("Cannot be reached")
    commit(page, 2)
    expect(page.locator(".st-key-panel-side-1")).to_contain_text("Cannot be reached")
    button(page, "Next round").click()
    commit(page, 3)
    expect(page.locator(".rivals")).to_contain_text("Cannot be reached")

    expect(page.get_by_text("It waits until you choose Try again, or commit")).to_be_visible()
    model_server.reply = small_move
    button(page, "Try again").click()
    expect(page.locator(".st-key-panel-side-1")).to_contain_text("Profit in round 3")
    button(page, "Next round").click()
    commit(page, 4)
    button(page, "See the result").click()
    expect(page.locator(".podium")).to_be_visible()
    duel = duel_of(page)
    own, rival = (load_run(entrant.run) for entrant in duel.entrants)
    winner = max(own, rival, key=lambda run: run.scores.overall)
    expect(page.locator(".podium h2")).to_have_text(f"{winner.label} wins")
    expect(page.get_by_text("decided it")).to_be_visible()
    expect(page.locator(".st-key-radar .scatterlayer .trace")).to_have_count(2)
    tally = ["1", "0", "0"] if winner is own else ["0", "0", "1"]
    expect(page.locator(".record tfoot td")).to_have_text(tally)
    assert [played.outcome for played in rival.rounds] == ["legal"] * 4

    button(page, "Rematch on the twin").click()
    expect(page.locator(".masthead")).to_contain_text("Twin")
    assert duel_of(page).id != duel.id


def test_no_route_brings_an_opponents_plan_to_the_browser_before_the_commit(
    app, visit, model_server, depot
):
    # Both opponents' reasons, and a cut of 38 to 29.7 points as a screen would show it.
    secrets = [b"zebra-live", b"zebra-recorded", "−8.3".encode()]

    def odd_plan(request):
        plan = json.loads(reply_to(request.prompt, "zebra-live"))
        plan["allocation"]["capital"] = {"trucking": 29.7, "stores": 40.3}
        return json.dumps(plan)

    def frames():
        return b"".join(frame for frame in page.received if isinstance(frame, bytes))

    model_server.reply, model_server.piece_delay = odd_plan, 0.05
    recorded = model_run(depot, "zebra-recorded")
    match = matches.start(depot, [model_player(model_server.model()), recorded], "Bea")
    ids = [entrant.run for entrant in match.duel.entrants[1:]]
    wait_for_draft(ids[0])
    url = f"{app.url}/duel?duel={match.duel.id}"
    page = visit(f"{url}&round=5", PHONE)
    expect(page.get_by_text("Plan sealed")).to_have_count(2)
    for screen in ("runs", "compare", "duel?name=Bea"):
        page.goto(f"{app.url}/{screen}")
        page.locator(".br h1").wait_for()
        settle(page)
    assert not any(id.encode() in frames() for id in ids)
    # Even with ids that no screen gave away.
    for screen in ("boardroom", "present", "compare"):
        page.goto(
            f"{app.url}/{screen}?run={ids[screen != 'boardroom']}&run={ids[screen == 'compare']}"
        )
        expect(page.get_by_text("stays sealed").first).to_be_visible()
    page.goto(url)
    page.locator(".round-screen.ready").wait_for()
    assert b"Ruth Adeyemi" in frames()
    assert [secret for secret in secrets if secret in frames()] == []

    commit(page, 1)
    expect(page.locator(".st-key-panel-side-2")).to_contain_text("zebra-recorded")
    assert all(secret in frames() for secret in secrets)

    # The app itself now asks the model for round 2, and streams the reply while the person reads.
    page.received.clear()
    button(page, "Next round").click()
    expect(page.get_by_text("Plan sealed")).to_have_count(2)
    assert b"zebra" not in frames()


def test_a_watched_duel_shows_reasoning_as_it_comes_and_markup_as_text(
    app, visit, model_server, depot
):
    scenario = hostile_scenario(depot)
    named = model_player(model_server.model()).model_copy(update={"name": SHORT})
    model_server.reply = Reply(status=401)
    match = matches.start(scenario, [named, game.find_player("hold")], None)
    page = visit(f"{app.url}/duel?duel={match.duel.id}")
    button(page, "Try again").wait_for()
    model_server.reply = lambda request: reply_to(request.prompt, HOSTILE)
    model_server.hold(after_pieces=4)
    button(page, "Reveal the plans").click()
    expect(page.locator(".stream")).to_contain_text(HOSTILE[:20])
    model_server.release()
    expect(page.locator(".st-key-panel-side-0 blockquote")).to_have_text(HOSTILE)
    expect(page.locator(".legendtext").first).to_contain_text(SHORT[:20])
    button(page, "Prompt and reply").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("You are the CEO")
    assert page.locator('[href*="planted"], [src*="planted"], svg a').count() == 0

import re

from playwright.sync_api import expect

from ceo_core.engine import game
from ceo_core.runs import actions
from ceo_core.store.runs import load_run
from tests.support.browser import button, run_id, settle
from tests.support.deciding import share


def test_one_click_starts_a_scripted_run_that_plays_on_to_its_review_and_a_comparison(app, visit):
    page = visit(app.url)
    button(page, "Watch a scripted CEO").click()
    expect(page.locator(".masthead")).to_contain_text("consensus (scripted)")
    expect(page.locator(".memo")).to_have_count(4)
    expect(page.get_by_role("heading", name="Where they disagree")).to_be_visible()
    expect(page.get_by_role("heading", name="What moves")).to_be_visible()
    for round in (1, 2, 3):
        expect(page.get_by_role("heading", name=f"Round {round} of 4")).to_be_visible()
        button(page, "Accept plan").click()
        expect(page.get_by_text(f"Profit in round {round}")).to_be_visible()
        button(page, "Next round").click()
    button(page, "Accept plan").wait_for()
    assert not page.evaluate("performance.getEntries().some((e) => /PlotlyChart/.test(e.name))")

    page.get_by_text("Auto-play").click()
    expect(page.get_by_role("heading", name="Decision review")).to_be_visible()
    run = load_run(run_id(page))
    expect(page.locator(".coaching .mark h2 b").first).to_have_text(f"{run.scores.overall:.0f}")
    expect(page.locator(".review")).to_have_count(4)
    expect(page.locator(".polarlayer .trace")).to_have_count(1)
    assert page.evaluate("performance.getEntries().some((e) => /PlotlyChart/.test(e.name))")

    page.get_by_role("link", name="Compare with").click()
    expect(page.locator(".comparison tbody tr")).to_have_count(3)
    page.get_by_role("button", name="never moves").click()
    expect(page).to_have_url(re.compile("baseline=hold"))
    page.reload()
    expect(page.locator(".comparison tbody tr")).to_have_count(4)
    expect(page.locator(".polarlayer .trace")).to_have_count(4)


def test_a_person_edits_takes_over_hands_back_and_replays_a_past_round(app, visit, depot):
    run = actions.launch(game.start(depot, game.find_player("hold")))
    page = visit(f"{app.url}/boardroom?run={run.id}")
    stale = visit(page.url)
    button(stale, "Accept plan").wait_for()

    button(page, "Edit").click()
    trucking = share(page, "Trucking")
    settle(page)
    frames = len(page.received)
    trucking.press("Home")
    expect(page.get_by_text("Trucking needs at least 10 points of capital.").first).to_be_visible()
    page.get_by_label("Your reasons").fill("The window is open.")
    assert len(page.received) == frames, "Editing must not need the server."

    page.reload()
    expect(trucking).to_have_value("10")
    button(page, "Play this plan").click()
    expect(page.get_by_text("Decided by You")).to_be_visible()
    first = load_run(run.id).rounds[0]
    assert (first.allocation["capital"]["trucking"], first.outcome) == (10, "legal")
    assert (first.rationale, first.overruled.by.name) == ("The window is open.", "hold")

    button(stale, "Accept plan").click()
    expect(stale.get_by_role("alert")).to_have_text("Round 1 has already been decided.")

    button(page, "Next round").click()
    button(page, "Take over").click()
    button(page, "CMO").click()
    button(page, "Play this plan").click()
    button(page, "Next round").click()
    button(page, "Hand back to the CEO").click()
    button(page, "Accept plan").click()
    button(page, "Next round").wait_for()
    played = load_run(run.id)
    assert [round.by.name for round in played.rounds] == ["You", "You", "hold"]
    assert played.allocations[1] == played.rounds[1].briefing.memos[3].proposal

    button(page, "Round 2").click()
    expect(page.get_by_text("Decided by You")).to_be_visible()
    button(page, "Replay from here").click()
    expect(page.locator(".masthead")).to_contain_text("Branched at round 2")
    expect(button(page, "Play this plan")).to_be_visible()
    assert load_run(run_id(page)).allocations == played.allocations[:1]
    assert load_run(run.id) == played


def test_home_draws_the_recorded_scores_without_loading_plotly(app, visit):
    page = visit(app.url)
    radar = page.get_by_role("img", name=re.compile(r"radar\. a large model .* integration \d+"))
    radar.scroll_into_view_if_needed()
    assert radar.evaluate("(picture) => picture.decode().then(() => picture.height)") > 200
    assert not page.evaluate("performance.getEntries().some((e) => /PlotlyChart/.test(e.name))")

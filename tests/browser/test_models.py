import json

from playwright.sync_api import expect

from ceo_core.engine import game
from ceo_core.engine.players.player import Player, model_player
from ceo_core.store.runs import add_run, load_run
from tests.support.browser import PHONE, button, choose, fill, run_id, settle
from tests.support.deciding import open_plan
from tests.support.hostile import HOSTILE, SHORT, hostile_scenario
from tests.support.model_server import RATIONALE, small_move
from tests.support.waiting import wait_for_draft

RIGHT, WRONG = "sk-right-0123456789", "sk-wrong-9876543210"


def test_a_model_run_survives_a_wrong_key_a_closed_tab_and_a_killed_server(
    app, visit, model_server
):
    model_server.key = RIGHT
    page = first_tab = visit(app.url)
    page.get_by_role("link", name="Choose The Harbour Gazette").click()
    page.get_by_text("A model", exact=True).click()
    choose(page, "Provider", "Your own server")
    fill(page, "Base URL", model_server.url)
    fill(page, "API key", RIGHT)
    button(page, "List models").click()
    expect(page.get_by_role("combobox", name="Model")).to_be_visible()
    button(page, "Test connection").click()
    expect(page.get_by_text("openai/test-model answered")).to_be_visible()

    fill(page, "API key", WRONG)
    button(page, "Start the run").click()
    expect(page.get_by_role("alert")).to_contain_text("API key")
    id, url = run_id(page), page.url
    assert (load_run(id).status, load_run(id).rounds) == ("paused", ())

    fill(page, "API key", RIGHT)
    model_server.requests.clear()
    model_server.hold(after_pieces=4)
    button(page, "Resume").click()
    expect(page.locator(".stream")).to_contain_text(RATIONALE[:25])
    expect(page.locator(".stream")).not_to_contain_text(RATIONALE)
    expect(button(page, "Accept plan")).to_be_disabled()
    page.reload()
    expect(page.locator(".stream")).to_contain_text(RATIONALE[:25])

    page.close()
    model_server.release()
    wait_for_draft(id)
    page = visit(url)
    button(page, "Prompt and reply").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator("dd").nth(2)).to_have_text("unknown")
    expect(dialog).to_contain_text("You are the CEO")
    page.keyboard.press("Escape")
    assert len(model_server.requests) == 1

    model_server.hold()
    button(page, "Accept plan").click()
    model_server.wait_for_requests(2)
    button(page, "Next round").wait_for()
    page.close()
    app.restart()
    model_server.release()
    page = visit(f"{app.url}/boardroom?run={id}")
    # The key died with the server, so the run asks for it again, at the same round.
    expect(page.get_by_role("heading", name="The run is paused")).to_be_visible()
    expect(page.get_by_role("heading", name="Round 2 of 4")).to_be_visible()
    fill(page, "API key", RIGHT)
    button(page, "Resume").click()
    expect(button(page, "Accept plan")).to_be_enabled()
    assert load_run(id).rounds[0].rationale == RATIONALE

    sent_to_browser = b"".join([*first_tab.received, *page.received])
    assert b"openai/test-model" in sent_to_browser
    for key in (RIGHT, WRONG):
        assert key.encode() not in app.written() + sent_to_browser
        assert key not in load_run(id).model_dump_json() + page.url


def test_on_a_phone_a_person_questions_a_model_advisor_and_all_markup_stays_text(
    app, visit, model_server, depot
):
    def advise(request):
        if "The CEO asks" in request.prompt:
            return f"My answer: {HOSTILE}"
        return json.dumps(json.loads(small_move(request)) | {"rationale": f"My memo: {HOSTILE}"})

    def assert_inert_and_narrow(page):
        settle(page)
        main = page.get_by_test_id("stMain")
        planted = '[src*="planted"], [href*="planted"], [href*="invalid"], .katex, svg a'
        assert main.locator(planted).count() == 0
        assert main.evaluate("(main) => main.scrollWidth <= main.clientWidth")

    model_server.reply = advise
    person, cfo = Player(kind="human", name=SHORT), model_player(model_server.model())
    run = game.start(hostile_scenario(depot), person, board={"cfo": cfo})
    add_run(run)
    page = visit(f"{app.url}/boardroom?run={run.id}", PHONE)
    expect(page.locator(".memo.cfo")).to_contain_text(f"My memo: {HOSTILE}")
    expect(page.locator(".memo.cfo")).to_contain_text("Written by openai/test-model (model)")

    page.get_by_label("Your question").fill(f"Why? {HOSTILE}")
    button(page, "Ask").click()
    expect(page.locator(".question")).to_contain_text(f"My answer: {HOSTILE}")
    assert f"The CEO asks: Why? {HOSTILE}" in model_server.requests[-1].prompt
    assert_inert_and_narrow(page)

    for round in range(1, 5):
        expect(page.get_by_role("heading", name=f"Round {round} of 4")).to_be_visible()
        open_plan(page)
        expect(page.locator(".pane-plan .name").first).to_have_text(f"Trucking {SHORT}")
        assert_inert_and_narrow(page)
        page.get_by_label("Your reasons").fill(HOSTILE)
        button(page, "Play this plan").tap()
        expect(page.locator(".reasoning")).to_have_text(HOSTILE)
        if round < 4:
            assert b"the bank adds" not in b"".join(page.received), "The CFO's fact is private."
        button(page, "Next round" if round < 4 else "See the review").tap()

    page.get_by_text("Decision review, round by round").click()
    page.get_by_text("What each seat knew").first.click()
    expect(page.locator(".relay").first).to_contain_text("the bank adds")
    expect(page.locator(".relay").first).to_contain_text("My memo")
    expect(page.locator(".fact", has_text="Drone pilot").locator(".stamp")).to_have_text("False")
    assert_inert_and_narrow(page)

    page.get_by_role("link", name="Compare with").click()
    expect(page.get_by_text("They had different boards")).to_be_visible()
    expect(page.locator(".legendtext", has_text="Trucking").first).to_contain_text("<a href=")
    expect(page.locator(".legendtext", has_text="Trucking").first).to_contain_text("$1 $2")
    assert_inert_and_narrow(page)

    page.goto(f"{app.url}/runs")
    label = page.get_by_role("link", name="Open Depot").first.text_content()
    assert f"Open Depot Freigh {SHORT}, You" in label.replace("\u2060", "")
    assert_inert_and_narrow(page)
    policy = page.request.get(app.url).headers["content-security-policy"]
    assert "img-src 'self' data: blob:;" in policy

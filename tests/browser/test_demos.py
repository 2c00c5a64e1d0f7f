import json

import pytest
from playwright.sync_api import expect

import ceo_core
from ceo_core.engine import game
from ceo_core.engine.players.player import model_player
from ceo_core.library.catalog import shipped
from ceo_core.report import slides
from ceo_core.runs.exchange.document import to_json
from ceo_core.runs.exchange.exporting import export
from ceo_core.store.runs import add_run, load_run
from tests.support.app_server import AppServer
from tests.support.browser import button, fill, run_id, settle
from tests.support.ferry_runs import gambling_model
from tests.support.hostile import HOSTILE, SHORT, hostile_scenario
from tests.support.model_server import RATIONALE
from tests.support.played import STAND_IN, model_run, reply_to

HALL = {"width": 1920, "height": 1080}
PLANTED = '[href*="planted"], [src*="planted"], svg a'
WORDY = "WE MUST MOVE NOW, WHATEVER THE MEMOS SAY. A wordy model weighs it all again.\n" * 99

# Draws each slide in the presenter's own frame, and reports text that overflows or is too small.
MEASURE = """(drawn) => drawn.flatMap((html, i) => {
  document.querySelector(".slide").outerHTML = html;
  const floor = document.querySelector(".st-key-stage-controls").getBoundingClientRect().top;
  const texts = [...document.querySelectorAll(".slide *")].filter((box) =>
    [...box.childNodes].some((node) => node.nodeType === 3 && node.data.trim()));
  return texts.flatMap((box) => {
    const { bottom } = (box.closest(".two, .four") ?? box).getBoundingClientRect();
    const size = parseFloat(getComputedStyle(box).fontSize);
    return bottom > floor || size < 28 ? [[i, bottom, size, box.textContent.slice(0, 40)]] : [];
  });
})"""


@pytest.fixture(scope="module")
def hostile_run(depot):
    named = STAND_IN.model_copy(update={"name": SHORT})
    return model_run(hostile_scenario(depot), f"</script>{HOSTILE}", ceo=named)


def test_a_pasted_reply_gets_its_repair_turn_and_its_label(app, visit):
    page = visit(f"{app.url}/start?scenario=tidewater")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_text("Any chat window", exact=True).click()
    fill(page, "Which model is in the chat window?", "Some Chat")
    button(page, "Start the run").click()
    button(page, "Copy the briefing").click()
    button(page, "Copied").wait_for()
    briefing = page.evaluate("navigator.clipboard.readText()")
    assert briefing == load_run(run_id(page)).turn.briefing.text

    page.get_by_label("The chat’s reply").fill("I would rather not say.")
    button(page, "Play this reply").click()
    button(page, "Copy the repair note").wait_for()
    page.reload()
    expect(page.get_by_text("one chance at repair")).to_be_visible()
    page.get_by_label("The chat’s reply").fill(f"```json\n{reply_to(briefing, HOSTILE)}\n```")
    button(page, "Play this reply").click()
    expect(page.get_by_text("Decided by Some Chat (pasted)")).to_be_visible()
    expect(page.locator("blockquote")).to_have_text(HOSTILE)
    button(page, "Prompt and reply").click()
    expect(page.get_by_role("dialog")).to_contain_text("I would rather not say.")
    assert page.locator(PLANTED).count() == 0


def test_what_if_draws_both_branches_and_a_run_travels_as_a_link_and_a_file(
    app, visit, depot, tmp_path
):
    add_run(original := ceo_core.play(depot, "consensus"))
    page = visit(f"{app.url}/boardroom?run={original.id}&round=2")
    button(page, "What if…").click()
    page.get_by_role("dialog").get_by_text("A scripted CEO").click()
    page.get_by_role("combobox", name="Script").click()
    page.get_by_role("option", name="hold").click()
    expect(page.get_by_text("Never moves anything")).to_be_visible()
    button(page, "Branch off").click()
    button(page, "Accept plan").click()
    lines = page.locator(".st-key-branches .scatterlayer .trace")
    expect(lines.first.locator(".point")).to_have_count(5)
    expect(lines.last.locator(".point")).to_have_count(3)
    assert load_run(run_id(page)).allocations == [original.allocations[0]] * 2
    assert load_run(original.id) == original

    page.get_by_role("link", name="Open the original").click()
    expect(page.get_by_text("Review of round 2")).to_be_visible()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Share").click()
    button(page, "Copy a link to this round").click()
    button(page, "Copied").wait_for()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{app.url}/boardroom?run={original.id}&round=2"
    settle(page)
    with page.expect_download() as download:
        button(page, "JSON").click()
    fields = json.loads(download.value.path().read_text())

    page.goto(app.url)
    file = tmp_path / "run.json"
    file.write_text(json.dumps(fields | {"value_captured": 100.0}))
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("value_captured is 100")
    file = tmp_path / "other.json"
    file.write_bytes(to_json(ceo_core.play(depot, "hold")))
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("Imported, checked by replay")).to_be_visible()


def test_exported_html_draws_its_charts_from_a_file_and_keeps_markup_as_text(
    visit, hostile_run, tmp_path
):
    rival = ceo_core.play(hostile_run.scenario, "hold")
    (tmp_path / "run.html").write_bytes(export([hostile_run], "html"))
    (tmp_path / "both.html").write_bytes(export([hostile_run, rival], "html"))
    page = visit("about:blank")
    page.context.set_offline(True)
    for name, charts in (("run.html", 5), ("both.html", 9)):
        page.goto((tmp_path / name).as_uri())
        expect(page.locator(".js-plotly-plot")).to_have_count(charts)
        expect(page.locator(".legendtext").first).to_contain_text(SHORT[:20])
        expect(page.locator("blockquote", has_text=f"</script>{HOSTILE}").first).to_be_attached()
        assert page.locator(PLANTED).count() == 0


def test_a_recording_replays_by_clicker_and_every_slide_fits_a_hall(
    visit, hostile_run, depot, tmp_path
):
    widest = max(shipped(), key=lambda scenario: (len(scenario.units), len(scenario.story)))
    wordy = model_run(widest, WORDY, board={"cfo": STAND_IN})
    (tmp_path / "recordings").mkdir()
    (tmp_path / "recordings" / "stand-in.json").write_bytes(to_json(model_run(depot)))
    with AppServer(tmp_path, BOARDROOM_RECORDINGS=str(tmp_path / "recordings")) as app:
        page = visit(app.url, HALL)
        expect(page.locator(".recorded")).to_contain_text("openai/test-model (model), 1 run")
        button(page, "Replay it").click()
        expect(page.locator(".slide .stamp")).to_have_text("Recorded")
        settle(page)
        for key in ("PageDown", "ArrowRight", "PageDown", "PageDown", "PageUp"):
            page.keyboard.press(key)
        settle(page)
        expect(page.locator(".slide h2")).to_contain_text("Ruth Adeyemi")
        page.reload()
        expect(page.locator(".slide h2")).to_contain_text("Ruth Adeyemi")
        button(page, "Prompt and reply").click()
        expect(page.get_by_role("dialog")).to_contain_text(RATIONALE)
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.keyboard.press("End")
        expect(page.locator(".slide h2")).to_have_text("The scores")
        settle(page)
        for run in (wordy, hostile_run, gambling_model()[-1]):
            drawn = [slides.draw(run, slide, "Recorded") for slide in slides.deck(run)]
            assert page.evaluate(MEASURE, drawn) == []
            assert not any("<img" in html or "<a " in html for html in drawn)
        page.close()


def test_the_presenter_calls_a_model_only_after_going_live(app, visit, model_server, depot):
    add_run(run := game.brief(game.start(depot, model_player(model_server.model()))))
    page = visit(f"{app.url}/present?run={run.id}&round=1&beat=decision", HALL)
    expect(page.locator(".slide h2")).to_have_text("Round 1 is still to be decided")
    settle(page)
    assert model_server.requests == []
    model_server.hold(after_pieces=4)
    button(page, "Play on live").click()
    expect(page.locator(".slide .stream")).to_contain_text(RATIONALE[:25])
    model_server.release()
    expect(page.locator(".slide h2")).to_contain_text("The decision")
    expect(page.locator(".slide .stamp")).to_have_text("Live")
    assert len(load_run(run.id).rounds) == 1

"""The Lab page in Chromium."""

import time

from playwright.sync_api import expect

from ceo_core.features.lab.batches.batch import list_batches
from tests.support.browser import PHONE, button, choose, fill, settle
from tests.support.hostile import SHORT
from tests.support.results import made_up, store_finished

KEY = "sk-typed-0123456789"


def test_a_batch_outlives_its_tab_and_its_figures_lead_to_its_runs(app, visit, model_server):
    model_server.key = KEY
    page = visit(f"{app.url}/lab?new=1")
    button(page, "Add a model").click()
    choose(page, "Provider", "Your own server")
    fill(page, "Base URL", model_server.url)
    fill(page, "Model", "openai/test-model")
    fill(page, "API key", KEY)
    choose(page, "Scenarios", "(easy)")
    page.keyboard.press("Escape")
    expect(page.get_by_text("4 runs to play, with 4 model calls")).to_be_visible()
    model_server.hold()
    button(page, "Start the batch").click()
    expect(page.get_by_text("time left")).to_be_visible()
    model_server.wait_for_requests(1, timeout=90)
    url = page.url
    page.close()
    model_server.release()
    deadline = time.monotonic() + 90
    while list_batches()[0].progress.state == "running":
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert (list_batches()[0].progress.done, len(model_server.requests)) == (4, 4)
    assert KEY.encode() not in app.written()

    page = visit(url)
    expect(page.get_by_text("With 1 scenario there are no intervals")).to_be_visible()
    settle(page)
    with page.expect_download() as download:
        button(page, "Download CSV").click()
    assert len(download.value.path().read_text().splitlines()) == 1 + 4
    page.get_by_role("link", name="openai/test-model (model)").first.click()
    page.get_by_role("link", name="seed 0").click()
    expect(page.get_by_role("heading", name="The four scores")).to_be_visible()
    assert "/boardroom?run=" in page.url


def test_names_stay_text_on_a_phone_and_a_dot_leads_to_its_runs(app, visit):
    results = [made_up(name, i, x + i) for name, x in ((SHORT, 70), ("b", 20)) for i in range(6)]
    page = visit(f"{app.url}/lab?batch={store_finished(results, SHORT)}", PHONE)
    expect(page.get_by_role("rowheader", name=SHORT).first).to_be_visible()
    dot = page.locator(".st-key-lab-chart-moved .dot").last
    dot.scroll_into_view_if_needed()
    settle(page)
    assert page.locator('[href="/planted"], [src="/planted"]').count() == 0
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    dot.click(force=True)
    expect(page.get_by_role("heading", name=SHORT)).to_be_visible()
    expect(page.get_by_role("link", name="seed 0")).to_have_count(6)

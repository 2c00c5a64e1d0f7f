"""Clicking twice, reloading and going Back in the Lab and on the Replication page."""

from playwright.sync_api import expect

from ceo_core.features.lab.batches.batch import list_batches
from tests.support.browser import button, choose, fill, settle
from tests.support.results import made_up, store_finished

KEY = "sk-typed-0123456789"


def click_twice(page, name):
    """Two separate clicks, which the browser does not report as a double click."""
    button(page, name).evaluate("b => { b.click(); setTimeout(() => b.click(), 30) }")


def ids():
    return {batch.id for batch in list_batches()}


def describe_batch(page, server):
    button(page, "Add a model").click()
    choose(page, "Provider", "Your own server")
    fill(page, "Base URL", server.url)
    fill(page, "Model", "openai/test-model")
    choose(page, "Scenarios", "(easy)")
    page.keyboard.press("Escape")
    page.get_by_text("for scale").click()
    settle(page)


def test_a_batch_is_made_once_and_keeps_its_key_and_limits(app, visit, model_server):
    model_server.key, before = KEY, ids()
    page = visit(f"{app.url}/lab?new=1")
    describe_batch(page, model_server)
    fill(page, "API key", KEY)
    button(page, "More").last.click()
    fill(page, "Seconds to wait", "77")
    page.keyboard.press("Escape")
    fill(page, "Cap on calls", "1")
    button(page, "Start the batch").dblclick()
    expect(page.get_by_text("Stopped at the cap of 1 call")).to_be_visible()
    [first] = ids() - before

    page.reload()
    page.get_by_text("Keys and timeout").click()
    expect(page.get_by_label("Seconds to wait")).to_have_value("77")
    fill(page, "Cap on calls", "")
    click_twice(page, "Resume")
    expect(page.get_by_role("heading", name="Leaderboard")).to_be_visible()
    assert (ids() - before, len(model_server.requests)) == ({first}, 4)

    button(page, "New batch").click()
    describe_batch(page, model_server)
    fill(page, "API key", KEY)
    page.get_by_text("Start a new one and pay again").click()
    settle(page)
    click_twice(page, "Start the batch")
    expect(page.get_by_role("heading", name="Leaderboard")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="A new batch")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Leaderboard")).to_be_visible()
    assert first in page.url
    assert (len(ids() - before), len(model_server.requests)) == (2, 8)

    page.get_by_role("link", name="openai/test-model (model)").first.click()
    page.get_by_role("link", name="seed 0").click()
    expect(page.get_by_role("heading", name="The four scores")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("link", name="seed 0")).to_be_visible()
    page.go_back()
    button(page, "New batch").click()
    describe_batch(page, model_server)
    expect(page.get_by_text("The key that you typed will be used")).to_be_visible()
    assert KEY.encode() not in app.written()


def test_deleting_a_batch_deletes_no_other(app, visit):
    kept, doomed = (store_finished([made_up("a", 0, 50)], name) for name in ("Kept", "Doomed"))
    before = ids()
    page = visit(f"{app.url}/lab?batch={doomed}")
    button(page, "Delete this batch").click()
    expect(page.get_by_role("dialog")).to_contain_text("Doomed")
    expect(page.get_by_role("dialog")).to_contain_text("1 finished run")
    click_twice(page, "Delete for good")
    page.wait_for_url(f"**/lab?batch={kept}")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    expect(page.get_by_role("heading", name="Leaderboard")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("not in this database")).to_be_visible()
    assert before - ids() == {doomed}


def test_one_back_leaves_the_replication_page_and_forward_finds_the_paper(app, visit):
    page = visit(f"{app.url}/lab?new=1")
    expect(page.get_by_text("Who plays")).to_be_visible()
    settle(page)
    page.get_by_text("More", exact=True).click()
    page.get_by_text("Replication", exact=True).click()
    page.get_by_text("Hotel", exact=True).click()
    expect(page.get_by_text("profit-maximiser seller")).to_be_visible()
    page.go_back()
    assert page.url.endswith("/lab?new=1")
    expect(page.get_by_text("Who plays")).to_be_visible()
    page.go_forward()
    expect(page.get_by_text("profit-maximiser seller")).to_be_visible()

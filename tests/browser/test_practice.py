"""The first five minutes on a phone: the guide, the year's end, the review and a replay."""

from playwright.sync_api import expect

from ceo_core.store.runs import list_runs
from tests.support.browser import PHONE, button, run_id
from tests.support.deciding import assert_accessible, hand_in, open_plan


def test_a_newcomer_is_guided_to_the_review_and_plays_again(app, visit):
    page = visit(app.url, PHONE)

    def guided(words):
        expect(page.locator(".guide p:visible")).to_contain_text(words)
        expect(page.locator(".guide")).to_be_in_viewport(ratio=1)

    button(page, "Learn in five minutes").click()
    guided("Read the four memos")
    open_plan(page)
    page.get_by_role("slider", name="Cafés").fill("40")
    guided("read the CFO’s memo")
    button(page, "Undo").click()
    page.get_by_role("slider", name="Cakes").fill("50")
    guided("Type the COO’s percentage")
    page.locator("[data-belief][data-of=cakes]").fill("150")
    guided("then choose Play this plan")
    assert_accessible(page)
    hand_in(page)

    guided("You backed Cakes")
    expect(page.get_by_role("heading", name="Cakes earned 4 times as much")).to_be_in_viewport()
    assert_accessible(page)
    button(page, "Next round").click()
    guided("Now a risk and a bet")
    hand_in(page)
    guided("You left the bet")
    button(page, "See the review").click()

    costliest = page.locator(".costliest")
    expect(costliest).to_contain_text("You should have taken the bet “Buy a second oven”")
    expect(costliest).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    played, before = run_id(page), len(list_runs())
    button(page, "Replay round 2").dblclick()
    guided("Now a risk and a bet")
    assert run_id(page) != played and len(list_runs()) == before + 1

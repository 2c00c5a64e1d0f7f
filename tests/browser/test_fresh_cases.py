"""A fresh case is one click away, and stays the same case."""

from playwright.sync_api import expect

from tests.support.browser import button, choose, settle


def test_a_fresh_case_survives_reload_and_back_and_opens_in_the_studio(app, visit):
    page = visit(f"{app.url}/duel")
    button(page, "Level 1").click()
    seed = page.get_by_text("Level 1, seed")
    told, url = seed.inner_text(), page.url
    assert "scenario=fresh-v1-l1-" in url

    page.reload()
    expect(seed).to_have_text(told)
    choose(page, "Scenario", "Tidewater")
    expect(seed).to_have_count(0)
    page.go_back()
    expect(seed).to_have_text(told)
    settle(page)
    title = page.get_by_role("combobox", name="Scenario").input_value().removesuffix(" · fresh")

    button(page, "Open in the studio").click()
    expect(page.get_by_role("heading", name=f"My {title}")).to_be_visible()

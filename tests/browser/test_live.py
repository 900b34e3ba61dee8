import pytest
from playwright.sync_api import expect

from tests.browser.hands import join, says, set_up, tap

WAIT_NOTICE = "getComputedStyle(document.getElementById('table'), '::after')"


def test_a_held_request_brings_the_move_and_the_parts_that_were_kept_still_work(device):
    ada = set_up(device(), "four-in-a-row", "invite")
    bo = join(device(), ada, "Bo")
    expect(ada.locator("#invitation")).to_have_count(0)
    with bo.expect_response(lambda one: "wait=25" in one.url and one.status == 200) as news:
        tap(ada, "#at-A6")
    assert 'data-same="rules"' in news.value.text()
    says(bo, "Your turn")
    tap(bo, "#at-B6")
    says(ada, "Your turn")
    tap(ada, "#at-A6")
    says(bo, "Your turn")
    expect(bo.locator("#rules li").first).to_be_attached()
    tap(bo, "#take-back")
    tap(ada, "#agree")
    expect(bo.locator(".log li")).to_have_count(1)


@pytest.mark.slow
def test_a_page_polls_where_the_server_holds_no_request(device):
    ada, bo = set_up(device(), "four-in-a-row", "invite"), device()
    bo.route("**/changes?*", lambda route: route.continue_(url=route.request.url.partition("&")[0]))
    join(bo, ada, "Bo")
    bo.wait_for_event("response", lambda one: one.status == 204)
    tap(ada, "#at-A6")
    says(bo, "Your turn")


@pytest.mark.slow
def test_a_hidden_tab_holds_no_request(device):
    page = set_up(device(), "four-in-a-row", "invite")
    with page.expect_response(lambda one: "wait=0" in one.url):
        page.evaluate("""() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""")


@pytest.mark.slow
def test_a_long_wait_for_a_hint_is_shown(device):
    page, held = set_up(device(), "four-in-a-row"), []
    page.route("**/m/*/", lambda route: held.append(route))
    page.click("#hint")
    while page.evaluate(f"{WAIT_NOTICE}.visibility") == "hidden" or not held:
        page.wait_for_timeout(100)
    assert "Please wait" in page.evaluate(f"{WAIT_NOTICE}.content")
    held[0].continue_()
    expect(page.locator("#message.hint")).to_be_visible()
    assert page.evaluate(f"{WAIT_NOTICE}.content") == "none"

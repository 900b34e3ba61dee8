import pytest
from playwright.sync_api import expect

from tests.browser.hands import is_on_screen, join, never_scrolls_sideways, says, set_up, tap

pytestmark = pytest.mark.slow


def move(page, name):
    says(page, "Your turn")
    tap(page, f"#at-{name}")
    if page.locator("#confirm:enabled").count():
        tap(page, "#confirm")


def test_two_friends_keep_in_touch_keep_score_and_play_again_with_no_new_link(device):
    ada, bo = device(), device()
    ada.add_init_script("navigator.share = async (what) => { window.shared = what; }")
    bo.add_init_script("delete Navigator.prototype.share")
    set_up(ada, "noughts-and-crosses", "invite", name1="Ada")
    join(bo, ada, "Bo")
    expect(ada.locator("#invitation")).to_have_count(0)
    move(ada, "A1")
    ada.click("#tell-them")
    shared = {"text": "It is your turn in Noughts and crosses.", "url": ada.url}
    assert ada.evaluate("window.shared") == shared

    bo.goto("/")
    is_on_screen(bo, "#turns")
    never_scrolls_sideways(bo)
    bo.get_by_role("link", name="Mine: your turn in 1").click()
    bo.click("#your-turn h3 a")
    ada.click("#react-hello")
    says(bo, "Ada says “Hello!”", "#reactions")
    is_on_screen(bo, "#players .face")

    move(bo, "B1")
    bo.click("#tell-them")
    says(bo, "Copied", "#tell")
    expect(bo.locator("#tell-link")).to_have_value(bo.url)
    for page, name in ((ada, "A2"), (bo, "B2"), (ada, "A3")):
        move(page, name)
    says(bo, "Ada wins")

    ada.goto("/mine/")
    says(ada, "You 1, Bo 0", "#friends")
    ada.get_by_text("Play something else").click()
    never_scrolls_sideways(ada)
    ada.get_by_role("button", name="Hex", exact=True).click()
    says(ada, "Bo’s turn")
    bo.goto("/mine/")
    says(bo, "You 0, Ada 1", "#friends")
    bo.locator("#your-turn").get_by_role("link", name="Hex").click()
    says(bo, "Your turn")

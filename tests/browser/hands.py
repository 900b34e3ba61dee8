"""What a person does at a page."""

import re
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.conftest import DESK
from tests.pages import TYPED_ANSWERS

MAIN = "#hosting .primary"


def set_up(page, slug, mode="hotseat", **fields):
    page.goto(f"/games/{slug}/play/")
    if page.locator("[name=mode]:not([type=hidden])").count() or mode != "hotseat":
        page.check(f"[name=mode][value={mode}]")
    if slug == "team-trivia":
        fields = {"trivia_list": TYPED_ANSWERS, **fields}
    for name, value in fields.items():
        field = page.locator(f"[name={name}]:not([type=hidden])").first
        if not field.is_visible():
            page.locator("details", has=field).locator("summary").click()
        if field.get_attribute("type") == "radio":
            page.check(f"[name={name}][value='{value}']")
        elif field.get_attribute("type") == "checkbox":
            field.set_checked(value)
        elif page.locator(f"select[name={name}]").count():
            field.select_option(value)
        else:
            field.fill(value)
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/m/*/")
    return page


def join(page, host, name):
    page.goto(host.input_value("#invite-link"))
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join the game").click()
    page.wait_for_url("**/m/*/")
    return page


@contextmanager
def answered(page):
    """Waits until the page shows the server's answer to what is done inside."""

    def is_the_answer(response):
        is_typing = "do=keep" in (response.request.post_data or "")
        return not is_typing and not re.search("/changes|/static/", response.url)

    with page.expect_response(is_the_answer):
        yield
    expect(page.locator("#table")).not_to_have_attribute("aria-busy", "true")
    page.wait_for_load_state()


def unfolded(page, selector):
    """The first such control, once every fold that hides it has been opened."""
    control = page.locator(selector).first
    control.wait_for(state="attached")
    control.evaluate(
        """one => {
            let fold = (one.matches("summary") ? one.parentElement : one).parentElement;
            for (; fold; fold = fold.parentElement) if (fold.matches("details")) fold.open = true;
        }"""
    )
    return control


def tap(page, *selectors):
    for selector in selectors:
        control = unfolded(page, selector)
        with answered(page):
            control.click()


def double_tap(page, selector, gap_ms=250):
    """Twice in one place, whatever is there the second time. Then waits for things to settle."""
    control = unfolded(page, selector)
    control.hover()
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # With a timer of its own, since the first tap may lead to another page.
    page.mouse.click(x, y)
    time.sleep(gap_ms / 1000)
    page.mouse.click(x + 4, y + 3)
    page.wait_for_timeout(600)
    page.wait_for_load_state()


def party(device, slug, *steps, **fields):
    """A projector, and the phones of Ada and Bo. The host has pressed on this many times."""
    host = set_up(device(DESK), slug, "invite", **fields)
    guests = [join(device(), host, name) for name in ("Ada", "Bo")]
    says(host, "Bo", "#guests")
    tap(host, "#start", *steps)
    return host, *guests


def spots(names):
    return [f"#at-{name}" for name in names.split()]


def answer(page, text):
    page.locator(".entry [name=move]").first.fill(text)
    tap(page, ".entry button")


def says(page, words, selector="#headline"):
    expect(page.locator(selector)).to_contain_text(words)


def is_on_screen(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


def never_scrolls_sideways(page):
    assert page.evaluate(
        "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
    ), page.url

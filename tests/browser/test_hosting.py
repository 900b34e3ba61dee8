import re

import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.conftest import DESK, PASSWORD
from tests.browser.hands import says


def fill(page, **fields):
    for name, value in fields.items():
        page.fill(f"[name={name}]", value)


def save(page):
    page.get_by_role("button", name="Save", exact=True).first.click()
    expect(page.locator(".messagelist .success")).to_be_visible()


@pytest.mark.slow
def test_a_hosts_whole_day(device, own_site):
    own_site.start()
    owner, page, visitor = (device(DESK, own_site.url) for _ in range(3))
    owner.goto(re.search(r"http\S+/welcome/\S+", own_site.log)[0])
    fill(owner, username="owner", password1=PASSWORD, password2=PASSWORD)
    owner.get_by_role("button", name="Create the host").click()
    owner.goto("/admin/auth/user/add/")
    fill(owner, username="librarian", password1=PASSWORD, password2=PASSWORD)
    save(owner)

    page.goto("/admin/")
    fill(page, username="librarian", password=PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.locator(".host-menu a")).to_have_text(
        [
            *("Overview", "Games", "Lists", "Shelves", "Site settings", "Themes"),
            *("Reports", "Visitors’ lists", "Visitors’ pictures", "Matches", "Rooms"),
            "Find and remove",
        ]
    )

    # Edit, with live previews, then go back.
    page.get_by_role("link", name="Tetrominoes").click()
    fill(page, hook="Our own hook.", tactics="**Ours**\n```board\nmoves: A1-A2\n```")
    says(page, "Line 3: Move 1", ".field-tactics .guide")
    fill(page, tactics="**Ours**\n```board\nmoves: A1-A2-A3-A4\n```")
    expect(page.locator(".field-tactics .guide figure svg")).to_be_visible()
    with page.expect_popup() as popup:
        page.get_by_role("button", name="Preview the page").first.click()
    says(popup.value, "Our own hook.", ".opening .lead")
    save(page)
    visitor.goto("/games/tetrominoes/")
    says(visitor, "Our own hook.", ".opening .lead")
    page.get_by_role("link", name="History").click()
    page.locator("tr", has_text="Installed").get_by_role("link").click()
    page.get_by_role("button", name="Go back to this version").click()
    expect(page.locator("[name=hook]")).to_have_value(re.compile("^Shade four"))

    # Add a board.
    page.click("text=Add another Board")
    fill(page, **{"boards-3-columns": "7", "boards-3-rows": "7"})
    expect(page.locator("#boards-3 svg title")).to_have_text("An empty board of 7 by 7 squares.")
    save(page)
    visitor.goto("/games/tetrominoes/play/")
    expect(visitor.get_by_label("7 × 7")).to_be_visible()

    # Write a new game as a draft, publish it and print it.
    page.goto("/admin/")
    page.click("text=Add a paper game")
    fill(page, name="Planters", hook="Join the spots.", steps="Draw a line.\nAdd a spot.")
    page.select_option("[name=boards-0-sheet]", label="Dot grid")
    expect(page.locator("#boards-0 svg title")).to_have_text("A grid of 10 by 10 dots.")
    save(page)
    assert visitor.goto("/games/planters/").status == 404
    page.get_by_label("Published: everyone sees it").check()
    save(page)
    page.get_by_role("link", name="Print it").click()
    with page.expect_download(timeout=90_000) as download:
        page.click("#download")
    assert "Add a spot." in pdfs.texts(download.value.path().read_bytes())[0]
    page.goto("/admin/")
    says(page, "Planters Everyone 1", "tr:has-text('Planters')")

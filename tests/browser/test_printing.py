import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.conftest import DESK
from tests.browser.hands import says


def downloaded(page):
    with page.expect_download(timeout=90_000) as download:
        page.click("#download")
    return download.value.path().read_bytes()


def test_a_teacher_gets_the_class_set_that_the_preview_shows(device):
    page = device(DESK)
    page.goto("/")
    page.click("#to-printer")
    page.get_by_role("link", name="Tetrominoes").click()
    page.get_by_label("how many players").fill("28")
    page.get_by_label("Your own title").fill("Class 4")
    says(page, "Class 4", ".sheet-preview")
    says(page, "14 pages of A4", "#outcome")
    assert page.url.endswith("/print/?paper=a4&players=28")
    before = page.locator(".footnote").first.inner_text()
    page.click("#shuffle")
    expect(page.locator(".footnote").first).not_to_have_text(before)
    shown = page.locator(".footnote").first.inner_text()
    codes = pdfs.codes_in(downloaded(page))
    assert (f"Sheet {codes[0]}", len(set(codes))) == (shown, 14)


@pytest.mark.slow
def test_the_browser_prints_sheet_html_on_as_many_pages_as_the_pdf(device):
    page = device(DESK)
    page.goto("/games/four-in-a-row/sheet.html?copies=2&paper=letter")
    pdf = page.pdf(prefer_css_page_size=True)
    assert len(pdfs.texts(pdf)) == 2
    assert min(pdfs.margins_mm(pdfs.pixels(pdf))) >= 11.7


def test_search_follows_typing(device):
    page = device()
    page.goto("/")
    page.get_by_label("Search").fill("tetris")
    expect(page.locator(".card h3")).to_have_text(["Tetrominoes"])
    expect(page.get_by_label("Search")).to_be_focused()


@pytest.mark.parametrize(
    ("group", "expected"),
    [
        (
            {"People": 28, "Youngest age": 8, "Minutes": 45, "Large print for": 1},
            "1 in large print",
        ),
        ({"People": 7, "Youngest age": 30, "Minutes": 60}, "Answers: "),
    ],
)
@pytest.mark.slow
def test_a_pack_for_a_class_and_for_an_evening(device, group, expected):
    page = device(DESK)
    page.goto(f"/?players={group['People']}&age={group['Youngest age']}&minutes={group['Minutes']}")
    assert page.locator(".card").count() >= 10
    page.get_by_role("link", name="Packs").first.click()
    for label, value in group.items():
        page.get_by_label(label).fill(str(value))
    page.click("text=Find games")
    page.locator(".picks :checked").last.uncheck()
    page.wait_for_url("**chosen=1**")
    page.check("#pick-nim")
    says(page, "Nim", "#summary")
    page.click("#make")
    page.get_by_label("Names for the rota").fill("Zoë\nŁucja")
    text = " ".join(" ".join(pdfs.texts(downloaded(page))).split())
    assert expected in text
    assert "Łucja" in text

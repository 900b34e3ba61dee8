"""A teacher's week, from the home page."""

import re

import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.conftest import DESK, PHONE
from tests.browser.hands import answered, is_on_screen, never_scrolls_sideways, says, tap
from tests.titles.sums.working import worked_out

pytestmark = pytest.mark.slow

NAMES = [
    "Ada",
    "Bo",
    "Cy",
    *(f"{one}{end}" for one in "DJKLM" for end in ("an", "el", "ia", "o", "ux")),
]
WORDS = (  # noqa: SIM905
    "because friend Monday don’t island people school answer believe café February enough"
).split()
QUESTION = "#panel .block-heading"


def spell(tablet, slips):
    tablet.get_by_role("button", name="Spelling practice").tap()
    slips = dict(slips)
    for _ in range(len(WORDS) + len(slips)):
        word = tablet.inner_text(QUESTION)
        tap(tablet, "#board-form-cover")
        assert word not in tablet.inner_text("#panel")
        tablet.keyboard.type(slips.pop(word, word))
        with answered(tablet):
            tablet.keyboard.press("Enter")
    tablet.get_by_role("link", name="Back to my work").tap()


def do_the_sums(tablet, wrong_at):
    """Returns those that were missed."""
    tablet.get_by_role("button", name="Times tables").tap()
    is_on_screen(tablet, QUESTION, ".entry button", "#board-form-0")
    missed = []
    for number in range(10 + len(wrong_at)):
        asked = tablet.inner_text(QUESTION)
        missed += [asked] if number in wrong_at else []
        for figure in "1" if number in wrong_at else str(worked_out(asked)):
            tablet.tap(f"#board-form-{figure}")
        tap(tablet, ".entry button")
    says(tablet, f"{10 - len(wrong_at)} out of 10", "#panel")
    tablet.get_by_role("link", name="Back to my work").tap()
    return [one.removesuffix(" = ?") for one in missed]


def practice_pages(teacher, address):
    teacher.goto(address)
    form = {"do": "practise", "csrfmiddlewaretoken": teacher.input_value("#orders input")}
    expect(teacher.locator("#practise")).to_be_visible()
    return pdfs.texts(teacher.request.post(address, form=form).body())


def test_work_is_set_done_marked_and_practised(device, own_site):
    url = own_site.start().url
    teacher = device(DESK, url)
    teacher.goto("/")
    teacher.get_by_role("link", name="Together", exact=True).click()
    teacher.click("#job-class")
    teacher.fill("#title", "Oak class")
    teacher.fill("#names", "\n".join(NAMES))
    teacher.click("#open")
    says(teacher, "28 names", ".notice")
    teacher.click("#taps")
    code = teacher.inner_text(".room-code")

    teacher.click("#set-work")
    teacher.click("#set-spelling-practice")
    teacher.fill("[name=words]", "\n".join(f"{n}. {word}" for n, word in enumerate(WORDS, 1)))
    teacher.click("#start")
    says(teacher, "0 of 28 finished", "#finished")
    spellings = teacher.url
    teacher.click("#set-work")
    teacher.click("#set-sums")
    teacher.select_option("[name=topic]", "times")
    teacher.fill("[name=tables]", "6, 7")
    teacher.check("[name=board][value='10-sums']")
    teacher.click("#start")
    says(teacher, "Times tables: 6, 7", "h1")
    tables = teacher.url

    first, second = device(PHONE, url), device(PHONE, url)
    for tablet, name in ((first, "Ada"), (second, "Bo")):
        tablet.goto("/join/")
        tablet.fill("[name=code]", code)
        tablet.keyboard.press("Enter")
        tablet.get_by_role("button", name=name, exact=True).tap()
        says(tablet, f"Hello, {name}", "h1")
        never_scrolls_sideways(tablet)
    spell(first, {"friend": "freind", "Monday": "monday"})
    adas = do_the_sums(first, [0, 1])
    do_the_sums(second, [])
    first.get_by_role("button", name="Change over").tap()
    first.get_by_role("button", name="Cy", exact=True).tap()
    says(first, "Hello, Cy", "h1")
    assert "Ada" not in first.content()
    cys = do_the_sums(first, [2])

    teacher.goto(spellings)
    teacher.get_by_role("link", name="Mark Dan").click()
    for word in ("island", "café"):
        teacher.get_by_label(word).check()
    teacher.click("#save")
    says(teacher, "2 of 28 finished", "#finished")

    own_site.stop()
    own_site.start()
    teacher.goto(spellings)
    says(teacher, "Finished: 10 of 12", "#children li:has-text('Ada')")
    says(teacher, "friend (freind); Monday (monday)", "#children li:has-text('Ada')")
    says(teacher, "island; café", "#children li:has-text('Dan')")
    teacher.goto(tables)
    says(teacher, "3 of 28 finished", "#finished")
    says(teacher, f"{cys[0]} (1)", "#children li:has-text('Cy')")

    named = "|".join((*WORDS, *NAMES))
    assert [
        re.findall(rf"\b(?:{named})\b", page[page.index(name) :])
        for name, page in zip(("Ada", "Dan"), practice_pages(teacher, spellings), strict=True)
    ] == [["Ada", "friend", "Monday"], ["Dan", "island", "café"]]
    *pages, _ = practice_pages(teacher, tables)
    assert [
        re.findall(r"\d+ × \d+", page[page.index(name) :])
        for name, page in zip(("Ada", "Cy"), pages, strict=True)
    ] == [adas, cys]
    first.get_by_role("button", name="Practice: Sums").tap()
    says(first, cys[0], QUESTION)
    assert "Traceback" not in own_site.log

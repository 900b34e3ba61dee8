"""Pasting words, and playing with them on a screen."""

import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.hands import never_scrolls_sideways, says, set_up, tap
from tests.contract.test_lettered import SPELLINGS
from tests.make.test_lists import NUMBERED


def pasted(page, text):
    page.goto("/make/")
    page.fill("[name=text]", text)
    page.click("#make")
    page.wait_for_url("**/make/*/")
    return page


@pytest.mark.slow
def test_five_presses_lead_from_home_to_four_activities_for_a_class(device):
    page, presses = device(), []
    page.expose_function("pressed", lambda: presses.append(1))
    page.add_init_script("addEventListener('pointerdown', () => pressed(), true)")
    page.goto("/")
    page.get_by_role("link", name="Make your own").click()
    page.click("[name=text]")
    page.keyboard.insert_text(NUMBERED)
    page.click("#make")
    page.click("[name=players]")
    page.keyboard.press("Control+a")
    page.keyboard.type("28")
    never_scrolls_sideways(page)
    with page.expect_download(timeout=450_000) as download:
        page.click("#download")
    pages = pdfs.texts(download.value.path().read_bytes())
    assert len(presses) == 5
    for start, name in zip(
        range(0, 112, 28),
        ("Crossword", "Word scramble", "Code breaker", "Word search"),
        strict=True,
    ):
        copies = pages[start : start + 28]
        assert all(name in one and "Week 4 spellings" in one for one in copies)
        assert len(set(copies)) == 28
    assert all(word.upper() in one for word in SPELLINGS for one in (*pages[:28], *pages[84:112]))
    assert all(one.startswith("Answers") for one in pages[112:])


@pytest.mark.slow
@pytest.mark.parametrize("grade", ["medium", "hard"])
def test_a_child_types_whole_words_over_any_letters_that_are_there(device, grade):
    clues = {f"Clue number {n}": word for n, word in enumerate(SPELLINGS[:6])}
    teacher = pasted(device(), "\n".join(f"{word} - {clue}" for clue, word in clues.items()))
    with teacher.expect_response("**/make/*/"):
        teacher.check(f"[name=grade][value={grade}]")
    child = device()
    child.goto(teacher.input_value("#players-link"))
    child.click("[value=crossword]")
    for _ in clues:
        clue = child.locator("[data-run]:not([hidden]) bdi").inner_text()
        child.keyboard.type(clues[clue.partition("\xa0")[0]])
    says(child, "Well done")
    child.get_by_role("link", name="Choose another").click()
    expect(child.locator("main button")).to_have_count(4)


@pytest.mark.slow
def test_with_no_script_a_crossword_is_solved_a_word_at_a_time(device):
    page = pasted(device(java_script_enabled=False), "otter - A swimmer\ntiger - A big cat")
    page.click("#play-crossword")
    for clue, word in (("A swimmer", "Otter"), ("A big cat", "ti ger")):
        page.click("#typing summary")
        page.select_option(
            "#run", page.locator("#run option", has_text=clue).get_attribute("value")
        )
        page.fill("#move", word)
        page.get_by_role("button", name="Write it").click()
    says(page, "Well done")


@pytest.mark.slow
@pytest.mark.parametrize("scripts", [True, False])
def test_a_word_is_tapped_out_on_the_wheel_and_a_slip_is_rubbed_out(device, scripts):
    page = set_up(device(java_script_enabled=scripts), "word-wheel")
    for _ in range(3):
        page.click("#board-form-hint")
        page.wait_for_timeout(700)
    word = page.inner_text("#message").split()[-1].strip(".")
    left = {
        one.get_attribute("id"): one.get_attribute("data-types")
        for one in page.locator(".spot").all()
    }
    page.click("#at-R1")
    page.click("#board-form-rub-out")
    for letter in word:
        spot = next(name for name in left if left[name] == letter)
        del left[spot]
        page.click(f"#{spot}")
    expect(page.locator(".spelt input[name=move]")).to_have_value(word)
    tap(page, ".spelt button")
    says(page, f"{word} makes 1", "#message")

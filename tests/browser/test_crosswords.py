"""A newspaper's grid on a small phone."""

import pytest
from playwright.sync_api import expect

from games.titles.families.newspaper import bank
from tests.browser.hands import is_on_screen, never_scrolls_sideways, says, tap

pytestmark = pytest.mark.slow

CURRENT = "[data-run]:not([hidden])"
EMPTY = ".spot[name]:not([data-value]), .spot[data-value='']"


def started(device, slug, board="13x13"):
    page = device()
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"/games/{slug}/play/?board={board}")
    page.click("#set-up .primary")
    page.wait_for_url("**/m/*/")
    expect(page.locator(CURRENT)).to_be_visible()
    return page


def word_wanted(page):
    clue, _, length = page.inner_text(f"{CURRENT} bdi").partition("\xa0")
    words = (word for word, one in bank.plain_clues().items() if one == clue)
    return next(word for word in words if f"({len(word)})" == length)


def letters_there(page):
    return page.locator(CURRENT).evaluate(
        """run => run.dataset.places.split(" ").map(
            name => document.getElementById(`at-${name}`).dataset.value || "")"""
    )


@pytest.mark.parametrize("types_it_all", [True, False])
def test_it_is_solved_by_whole_words_or_by_just_the_missing_letters(device, types_it_all):
    page = started(device, "quick-crossword", "9x9")
    while page.locator(EMPTY).count():
        word, there = word_wanted(page), letters_there(page)
        if types_it_all:
            page.keyboard.type(word)
            continue
        for letter in (letter for letter, one in zip(word, there, strict=True) if not one):
            empty = page.locator(EMPTY).count()
            page.keyboard.type(letter)
            # Until a habit is known, a letter like one that was skipped is taken for that one.
            if page.locator(EMPTY).count() == empty:
                assert letter in there
                page.keyboard.type(letter)
    says(page, "Well done")


def test_a_second_tap_turns_and_a_letter_or_a_word_is_checked_or_revealed(device):
    page = started(device, "quick-crossword", "5x5")
    page.click("#at-C3")
    expect(page.locator(CURRENT)).to_have_attribute("data-way", "across")
    page.click("#at-C3")
    expect(page.locator(CURRENT)).to_have_attribute("data-way", "down")
    word = word_wanted(page)
    page.click("#key-q" if word[2] != "Q" else "#key-z")
    page.click("#checking summary")
    tap(page, "#check-word")
    says(page, "1 letter is wrong", "#message")
    expect(page.locator("#at-C3.wrong")).to_be_visible()
    page.click("#revealing summary")
    tap(page, "#reveal-word")
    expect(page.locator("#at-C3")).to_have_attribute("data-value", word[2])
    expect(page.locator("#reveal-word")).to_be_hidden()
    page.reload()
    expect(page.locator("#at-C5")).to_have_attribute("data-value", word[0])


def test_a_codewords_letter_fills_its_number_and_marks_its_key(device):
    page = started(device, "codeword")
    is_on_screen(page, "#board", CURRENT, "#key-q", "#hint")
    twin = page.get_attribute(".spot.chosen", "data-twin")
    key = page.locator("#keys [data-symbol]:not(.used)").first.get_attribute("data-symbol")
    page.click(f"#key-{key.lower()}")
    expect(page.locator(f"#key-{key.lower()}.used")).to_be_visible()
    expect(page.locator(f'[data-twin="{twin}"]:not([data-value="{key}"])')).to_have_count(0)


def test_the_whole_grid_its_clue_and_the_keys_are_in_view(device):
    page = started(device, "quick-crossword")
    is_on_screen(page, "#board", CURRENT, "#key-q", "#rub-out", "#hint")
    never_scrolls_sideways(page)
    board, keyboard = (page.locator(one).bounding_box() for one in ("#board", "#keyboard"))
    assert board["y"] + board["height"] <= keyboard["y"] + 1
    assert "".join(page.locator("#keys [data-symbol]").all_inner_texts()).startswith("QWERTYUIOPA")

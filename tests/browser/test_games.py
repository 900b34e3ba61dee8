"""Each of the other games, played to its end through its own controls."""

import pytest
from playwright.sync_api import expect

from games.titles.five_dice.boxes import BOXES
from tests.browser.conftest import DESK
from tests.browser.hands import (
    MAIN,
    answer,
    is_on_screen,
    join,
    never_scrolls_sideways,
    says,
    set_up,
    spots,
    tap,
    unfolded,
)
from tests.playing import start

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("slug", "fields", "moves"),
    [
        ("noughts-and-crosses", {}, "A1 A2 B1 B2 C1"),
        ("five-in-a-row", {}, "A1 A3 B1 B3 C1 C3 D1 D3 E1"),
        ("hex", {"board": "7x7"}, "A1 G1 A2 G2 A3 G3 A4 G4 A5 G5 A6 G6 A7"),
        ("nine-board", {}, "A4 A1 A3 A8 B5 D5 C6 G9 B8 D4 C3 H7 E3 D8 B3 D9 C9 I8 I5 G6 A7"),
        (
            "cram",
            {"board": "5x5"},
            "B1+B2 D1+D2 B4+B5 D4+D5 A3+B3 D3+E3 A1+A2 A4+A5 E1+E2 E4+E5 C1+C2 C4+C5",
        ),
        ("sim", {}, "A+C B+E C+E A+B A+E"),
        ("domineering", {"board": "5x5"}, "E2+E3 B3+C3 D1+D2 A5+B5 B1+B2 A4+B4 D4+D5"),
        ("chomp", {"board": "4x3"}, "A2 B1 A1"),
        ("order-and-chaos", {}, "A1 B1 C1 D1 E1"),
        ("y", {"board": "7"}, "A1 B2 B1 C2 C1 D2 D1 B3 E1 C3 F1 D3 G1"),
        ("black-hole", {}, "B3 C3 B2 C1 A4 D2 E1 B4 A2 D1 B5 A3 D3 B1 A5 C4 F1 A1 A6 E2"),
        ("paper-soccer", {"board": "6x8"}, "D7 D8 D9 D10 D11"),
    ],
)
def test_a_classic_is_played_to_its_end_on_a_phone(device, slug, fields, moves):
    page = set_up(device(), slug, **fields)
    is_on_screen(page, "#headline", "#board")
    for move in moves.split():
        tap(page, *spots(move.replace("+", " ")))
        if page.locator("#confirm:enabled").count():
            tap(page, "#confirm")
    says(page, "wins")
    never_scrolls_sideways(page)


def test_nim_is_played_to_its_end_on_fresh_rows(device):
    page = set_up(device(), "nim")
    while page.locator("#confirm").count():
        tap(page, ".spot[name]:not([data-closed]) >> nth=-1", "#confirm")
    says(page, "wins")


def test_dots_and_boxes_edges_are_easy_to_hit_and_it_is_played_to_its_end(device):
    page = set_up(device(), "dots-and-boxes", board="3x3", players="3")
    first, *rest = start("dots-and-boxes", "3x3").legal_moves()
    box = page.locator(f"#at-{first}").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] * 1.3, box["y"] + box["height"] / 2)
    says(page, first, ".log")
    tap(page, *spots(" ".join(rest)))
    says(page, "Every box is taken", "#message")


def test_the_fleet_search_is_played_to_its_end_by_passing_one_phone(device):
    page = set_up(device(), "grid-fleet-search", board="6x6")
    for seat in (1, 2):
        expect(page.locator("#board")).to_have_count(0)
        tap(page, f"#look-{seat}", *spots("A1 A3 C1 D1 F5 F6"), "#confirm")
    assert ", ship" not in page.content()
    for shot in spots("A1 B1 A2 B2 A3 B3 C1 B4 D1 B5 F5 B6"):
        tap(page, shot, "#take-over")
    tap(page, "#at-F6")
    says(page, "Blue wins")
    assert page.url.endswith("/")


def test_the_auction_is_played_to_its_end_on_three_devices(device):
    first = set_up(device(), "shared-budget-auction", "invite", players="3", board="4-lots")
    pages = [first, join(device(), first, "Bo"), join(device(), first, "Cy")]
    for lot in range(1, 5):
        for page, bid in zip(pages, ("1", "4", "2"), strict=True):
            says(page, f"Lot {lot} is worth", "#message")
            answer(page, bid)
    for page in pages:
        says(page, "Bo wins")


@pytest.mark.parametrize(
    ("slug", "board", "words"),
    [
        ("team-trivia", "1-round", "Mars"),
        ("closest-guess", "5-questions", "1,000"),
        ("memory-tray", "8-objects", "apple, key"),
        ("categories", "5-categories", "apple"),
        ("dictionary-bluff", "3-words", "A small boat"),
    ],
)
def test_a_party_game_is_played_to_its_end_with_a_guest_and_someone_with_no_phone(
    device, slug, board, words
):
    host = set_up(device(DESK), slug, "invite", board=board)
    guest = join(device(), host, "Ada")
    host.fill("#who", "Bo")
    tap(host, "button:text-is('Add')", "#start")
    while host.locator("#look-3").count() == 0:
        tap(host, MAIN)
    answer(guest, words)
    tap(host, "#look-3")
    answer(host, "12345")
    expect(host.locator("#uncovered")).to_have_count(0)
    assert "12345" not in host.locator("main").inner_text() + guest.locator("main").inner_text()
    while host.locator(MAIN).count():
        tap(host, MAIN)
    for page in (host, guest):
        says(page, "Final scores", "#panel")
        never_scrolls_sideways(page)


def test_the_bingo_caller_calls_checks_a_code_and_ends(device):
    page = set_up(device(DESK), "bingo")
    tap(page, MAIN, MAIN)
    expect(page.locator(".log li")).to_have_count(2)
    answer(page, "nonsense")
    expect(page.locator("#message")).to_have_class("refusal")
    tap(page, "#hosting button:has-text('End')")
    expect(page.locator("#rematch")).to_be_visible()


def test_guess_the_word_keeps_the_word_hidden_and_knows_accents(device):
    page = set_up(device(), "guess-the-word", players="2")
    tap(page, "#look-1")
    answer(page, "café")
    assert "CAF" not in page.content().upper().replace(page.url.upper(), "")
    tap(page, *(f".palette button:text-is('{letter}')" for letter in "CAFÉ"))
    says(page, "Red wins")


def test_bulls_and_cows_is_played_to_its_end(device):
    page = set_up(device(), "bulls-and-cows", players="2")
    for seat, digits in ((1, "8352"), (2, "4071"), (None, "4071"), (None, "1234")):
        tap(page, *([f"#look-{seat}"] if seat else []))
        tap(page, *(f".palette button:text-is('{digit}')" for digit in digits), "#confirm")
    says(page, "Blue wins")


def test_a_word_search_of_typed_words_is_solved_on_screen(device):
    page = set_up(device(), "word-search", board="8x8", words="otter, café")
    labels = page.locator(".spot").evaluate_all("spots => spots.map(spot => spot.ariaLabel)")
    grid = {
        (ord(name[0]), int(name[1:])): letter
        for letter, name in (one.split(", ") for one in labels)
    }
    for word in ("OTTER", "CAFÉ"):
        lines = [
            [(x + across * step, y + up * step) for step in range(len(word))]
            for x, y in grid
            for across in (-1, 0, 1)
            for up in (-1, 0, 1)
        ]
        (line,) = [line for line in lines if "".join(grid.get(one, "?") for one in line) == word]
        tap(page, *(f"#at-{chr(x)}{y}" for x, y in (line[0], line[-1])))
        if page.locator("#confirm:enabled").count():
            tap(page, "#confirm")
    says(page, "Well done")


def test_a_refused_secret_is_not_left_in_the_box_for_the_next_player(device):
    page = set_up(device(), "bulls-and-cows", players="2")
    tap(page, "#look-1")
    unfolded(page, "#move").fill("58071")
    tap(page, "#play-typed")
    expect(page.locator("#move")).to_have_value("58071")
    tap(page, *(f".palette button:text-is('{digit}')" for digit in "5807"), "#confirm", "#look-2")
    expect(page.locator("#move")).to_have_value("")


def test_sos_is_scored_with_either_letter(device):
    page = set_up(device(), "sos", board="4x4")
    tap(page, "#at-A1", "#board-form-O", "#at-B1", "#board-form-S", "#at-C1")
    tap(page, *spots("D1 A2 B2 C2 D2 A3 B3 C3 D3 A4 B4 C4 D4"))
    says(page, "wins")


def test_pig_is_won_with_a_real_die_that_shows_the_same_face_again_and_again(device):
    page = set_up(device(), "pig", own_dice=True)
    expect(page.locator("#peek")).to_have_count(0)
    for _ in range(17):
        tap(page, "button[value='6']")
    says(page, "wins")


def test_five_dice_is_a_score_card_for_real_dice(device):
    page = set_up(device(), "five-dice", own_dice=True, players="1")
    tap(page, *["button[value='6']"] * 5, "#at-five", "#confirm")
    says(page, "50 points in Five alike", ".log")


def test_five_dice_is_played_to_its_end_alone(device):
    page = set_up(device(), "five-dice", players="1")
    is_on_screen(page, "#board", "button[value=roll]")
    for box in BOXES:
        # Playwright scrolls to get round the guard against a second tap, so let that lift.
        for control in ("button[value=roll]", "#at-die1", "button[value=roll]"):
            page.wait_for_timeout(450)
            tap(page, control)
        is_on_screen(page, "#at-die1")
        page.wait_for_timeout(450)
        tap(page, f"#at-{box.key.lower()}", "#confirm")
    says(page, "All twelve boxes are full", "#message")


def test_a_scavenger_hunt_is_ticked_off(device):
    page = set_up(device(), "scavenger-hunt", short=True, players="1")
    tap(page, *(f"#at-thing{number}" for number in range(1, 10)))
    says(page, "Everything is found", "#message")


def test_two_hunters_pass_one_phone_back_and_forth(device):
    page = set_up(device(), "scavenger-hunt", short=True, players="2")
    tap(page, "#at-thing1", "#look-2", "#at-thing1", "#at-thing2")
    says(page, "7 to go", "#table")
    expect(page.locator("#look-2")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#uncovered, #cover, #peek")).to_have_count(0)
    tap(page, "#look-1")
    says(page, "8 to go", "#table")

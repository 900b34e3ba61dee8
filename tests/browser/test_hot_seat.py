import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESK
from tests.browser.hands import answered, is_on_screen, says, set_up, spots, tap, unfolded
from tests.playing import start

with_and_without_scripts = pytest.mark.parametrize("scripts", [True, False])


def short_game():
    """The shortest of some games of Tetrominoes on 8x8."""
    games = []
    for step in range(1, 200, 7):
        game = start("tetrominoes", "8x8")
        while moves := game.legal_moves():
            game = game.play(moves[(step * 37 + len(game.steps) * step) % len(moves)])
        games.append([one.text for one in game.steps])
    return min(games, key=len)


@with_and_without_scripts
def test_four_in_a_row_is_two_taps_from_home_and_played_to_the_end_by_touch(device, scripts):
    page = device(java_script_enabled=scripts)
    page.goto("/")
    page.get_by_role("link", name="Play Four in a row").tap()
    page.get_by_role("button", name="Start the game").tap()
    page.wait_for_url("**/m/*/")
    loads = []
    page.on("framenavigated", loads.append)
    for number, column in enumerate("GFFEDEEDADD"):
        with answered(page):
            page.tap(f"#at-{column}{number % 6 + 1}")
    says(page, "X wins")
    assert bool(loads) != scripts
    tap(page, "#rematch")
    says(page, "O’s turn")


@with_and_without_scripts
@pytest.mark.slow
def test_tetrominoes_is_played_to_the_end_by_touch(device, scripts):
    page = set_up(device(java_script_enabled=scripts), "tetrominoes", board="8x8")
    is_on_screen(page, "#headline", "#board", "#confirm", "#palette, .palette")
    for move in short_game():
        for square in move.split("-"):
            with answered(page):
                page.tap(f"#at-{square}")
        tap(page, "#confirm")
    says(page, "No piece fits", "#message")


def test_a_drag_picks_a_piece_and_a_pick_can_be_undone(device):
    page = set_up(device(), "tetrominoes")
    touch = page.context.new_cdp_session(page)
    for number, square in enumerate(["C3", "C5", "D5"]):
        box = page.locator(f"#at-{square}").bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        kind = "touchMove" if number else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".spot[aria-pressed=true]")).to_have_count(4)
    tap(page, "#unpick")
    expect(page.locator("#at-A9")).to_have_attribute("data-closed", "")
    tap(page, "#at-B4", "#confirm")
    says(page, "B4-C3-C4-C5", ".log")


def test_the_palette_puts_a_straight_and_both_corners_into_corners(device):
    page = set_up(device(), "tetrominoes")
    turn, flip = "button:text-is('Turn')", "button:text-is('Flip')"
    tap(page, "[value='shape:I']", turn, "#at-A1", "#confirm")
    tap(page, "[value='shape:L']", "#at-I1", "#confirm")
    tap(page, "[value='shape:L']", flip, "#at-A8", "#confirm")
    expect(page.locator(".log li")).to_have_text(
        ["Blue shaded A8-A9-B8-C8.", "Red shaded G1-H1-I1-I2.", "Blue shaded A1-A2-A3-A4."]
    )


def test_a_double_tap_makes_one_mark(device):
    page = set_up(device(), "four-in-a-row")
    with answered(page):
        page.dblclick("#at-D4", delay=40)
    page.reload()
    expect(page.locator(".log li")).to_have_count(1)


def test_a_stale_tab_is_refused_and_back_shows_the_match_as_it_stands(device):
    page = set_up(device(), "four-in-a-row")
    stale = page.context.new_page()
    stale.goto(page.url)
    tap(page, "#at-A1")
    tap(stale, "#at-B1")
    says(stale, "already moved on", "#message")
    page.click(".brand")
    page.go_back()
    expect(page.locator(".log li")).to_have_text(["X played A1."])


def arrow_to(page, square):
    here = page.evaluate("document.activeElement.id").removeprefix("at-")
    across, up = ord(square[0]) - ord(here[0]), int(square[1:]) - int(here[1:])
    keys = ["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across)
    for key in keys + ["ArrowUp" if up > 0 else "ArrowDown"] * abs(up):
        page.keyboard.press(key)


def press(page, key):
    with answered(page):
        page.keyboard.press(key)


def tab_to_the_board(page):
    expect(page.locator(".spot[tabindex='0']")).to_have_count(1)
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator(".spot:focus")).to_have_count(1)


def test_four_in_a_row_by_keyboard_alone_is_announced_and_spoken(device):
    page = set_up(device(DESK), "four-in-a-row")
    unfolded(page, "#speak").check()
    page.reload()
    page.evaluate("() => { speechSynthesis.speak = (words) => { window.spoken = words.text } }")
    tab_to_the_board(page)
    for column in "ABABABA":
        arrow_to(page, f"{column}6")
        press(page, "Enter")
    says(page, "X played A4. X wins.", "#announcements")
    assert page.evaluate("spoken").startswith("X played A4.")
    expect(page.locator("#at-A4")).to_have_accessible_name("A4, X, last move")


@pytest.mark.slow
def test_tetrominoes_by_keyboard_alone(device):
    page = set_up(device(DESK), "tetrominoes", board="8x8")
    tab_to_the_board(page)
    for move in short_game():
        for square in move.split("-"):
            arrow_to(page, square)
            press(page, "Space")
        page.keyboard.press("Tab")
        press(page, "Enter")
    says(page, "wins", "#announcements")
    expect(page.locator("#rematch")).to_be_focused()


def test_the_lesson_and_the_record_change_in_place(device):
    page = device()
    page.goto("/games/tetrominoes/learn/3/")
    tap(page, *spots("C1 C2 C3 D2"), "#confirm")
    says(page, "Well done", "#message")
    tap(page, "#on")
    page.wait_for_url("**/learn/4/")
    set_up(page, "four-in-a-row", record="1. d d 2. e")
    unfolded(page, "text=Step through").click()
    tap(page, "#on", "#on")
    says(page, "O played D2.", "#message")
    assert page.url.endswith("/moves/2/")


def test_the_computer_replies_and_gives_a_hint(device):
    page = set_up(device(), "four-in-a-row", "computer", level="steady", record="A A B B")
    tap(page, "#at-C1")
    says(page, "Computer played D1.", "#message")
    tap(page, "#hint")
    expect(page.locator("#message")).to_have_class("hint")

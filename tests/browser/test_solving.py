"""A puzzle under a finger and a keyboard, on a slow or broken network."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESK
from tests.browser.hands import is_on_screen, says, unfolded

pytestmark = pytest.mark.slow

COLD_START_MS = 60_000
"""A new server's first puzzle starts a worker, while two more are warming up."""

SMALL = "1.3. .4.2 2..3 .32."
REST = {"B4": 2, "D4": 4, "A3": 3, "C3": 1, "B2": 1, "C2": 4, "A1": 4, "D1": 1}


def begin(page, slug, **choices):
    page.goto(f"/games/{slug}/play/")
    if "puzzle" in choices:
        unfolded(page, "[name=puzzle]").fill(choices["puzzle"])
        page.click("text=Play it, with hints", timeout=COLD_START_MS)
    else:
        for name, value in choices.items():
            page.check(f"[name={name}][value='{value}']")
        page.click("text=Start the puzzle", timeout=COLD_START_MS)
    page.wait_for_url("**/m/*/")
    page.wait_for_load_state()
    return page


def recorded(page):
    return [
        line
        for line in page.request.get(f"{page.url}record.txt").text().splitlines()
        if line[0] != "#"
    ]


def all_is_sent(page):
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes('unsent'))")


def test_ten_quick_entries_show_at_once_on_a_slow_network_and_none_is_lost(device):
    page, held = begin(device(), "sudoku"), []
    is_on_screen(page, "#board", "#keys", "#hint")
    page.route("**/m/*/", lambda route: held.append(route))
    names = page.locator(".spot[name]").evaluate_all("all => all.map(one => one.value)")[:10]
    entries = {name: str(1 + number % 9) for number, name in enumerate(names)}
    for name, digit in entries.items():
        page.tap(f"#at-{name}")
        assert len(held) <= 1
        page.tap(f"#key-{digit}")
        assert page.locator(f"#at-{name}").text_content() == digit
    held[0].continue_()
    while len(held) < 2:
        page.wait_for_timeout(50)
    assert {name: page.locator(f"#at-{name}").text_content() for name in names} == entries
    held[1].continue_()
    all_is_sent(page)
    assert recorded(page) == [f"{name}={digit}" for name, digit in entries.items()]


def test_what_is_written_with_no_connection_outlasts_a_reload_and_is_played_once(device):
    page = begin(device(), "sudoku", puzzle=SMALL)
    page.route("**/m/*/", lambda route: (route.fetch(), route.abort()), times=1)
    page.tap("#at-B4")
    page.tap("#key-2")
    says(page, "No connection", "#connection")
    page.route("**/m/*/", lambda route: route.abort(), times=1)
    page.tap("#at-D4")
    page.tap("#key-4")
    page.reload()
    all_is_sent(page)
    assert recorded(page) == ["B4=2", "D4=4"]


def test_a_sudoku_is_solved_by_keyboard_with_pencil_marks_and_undo(device):
    page = begin(device(DESK), "sudoku", puzzle=SMALL)
    page.focus("#at-A4")
    for key in ("ArrowRight", "p", "2", "4", "p"):
        page.keyboard.press(key)
    expect(page.locator("#at-B4")).to_have_accessible_name("B4, perhaps 2 or 4")
    page.keyboard.press("Control+z")
    expect(page.locator("#at-B4")).to_have_accessible_name("B4, perhaps 2")
    page.keyboard.press("1")
    says(page, "more than one 1", "#announcements")
    for name, digit in REST.items():
        page.focus(f"#at-{name}")
        page.keyboard.press(str(digit))
    says(page, "Well done")
    expect(page.locator("#another")).to_be_focused()


def test_a_sudoku_is_solved_with_no_scripts(device):
    page = begin(device(java_script_enabled=False), "sudoku", puzzle=SMALL)
    for name, digit in REST.items():
        page.click(f"#at-{name}")
        page.click(f"#key-{digit}")
    says(page, "Well done")


@pytest.mark.parametrize(
    ("slug", "board", "first", "last", "move"),
    [
        ("nonogram", "5x5", "A1", "C1", "A1=SHADE+B1=SHADE+C1=SHADE"),
        ("loop", "5x5", "A2-B2", "C2-D2", "A2-B2=LINE+B2-C2=LINE+C2-D2=LINE"),
    ],
)
def test_a_drag_is_one_move_and_a_second_tap_changes_a_mark(device, slug, board, first, last, move):
    page = begin(device(), slug, board=board)
    page.hover(f"#at-{first}")
    page.mouse.down()
    page.hover(f"#at-{last}")
    page.mouse.up()
    page.dblclick(f"#at-{first}")
    all_is_sent(page)
    assert recorded(page) == [move, f"{first}=X", f"{first}=_"]


def test_a_second_bridge_follows_a_drag_and_the_first_is_no_mistake(device):
    page = begin(device(), "bridges")
    span = page.locator(".spot[name]").first.get_attribute("value")
    for _ in range(2):
        page.drag_and_drop(*(f"#at-{island}" for island in span.split("-")))
        all_is_sent(page)
    assert recorded(page) == [f"{span}=1", f"{span}=2"]


def test_a_brick_takes_a_number_of_several_digits(device):
    page = begin(device(), "number-pyramids", board="to-999")
    for selector in ("#at-A5", "#key-7", "#key-0", "#key-5"):
        page.tap(selector)
    assert page.locator("#at-A5").text_content() == "705"
    all_is_sent(page)
    assert recorded(page)[-1] == "A5=705"


def test_dots_are_joined_by_one_drag_and_a_wrong_dot_is_refused(device):
    page = begin(device(), "dot-to-dot")
    page.tap("#at-4")
    says(page, "not the next dot", "#message")
    dots = [
        page.locator(f"#at-{n + 1}").bounding_box() for n in range(page.locator(".spot").count())
    ]
    for number, box in enumerate(dots):
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if not number:
            page.mouse.down()
    page.mouse.up()
    says(page, "Well done")


@pytest.mark.parametrize("board", ["5x5", "round"])
def test_a_maze_is_solved_by_arrow_keys_alone(device, board):
    """At each cell of the way, one of the four arrows must lead on. A tap undoes the others."""
    page = begin(device(DESK), "maze", board=board)
    page.focus(f"#at-{page.locator('#board').get_attribute('data-first')}")
    page.evaluate(
        """() => {
          const arrows = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];
          const end = () => document.activeElement;
          const go = (key) =>
            end().dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
          const ways = [[end()]];
          for (const way of ways) {
            const links = way.at(-1).dataset.links.split(" ");
            const ahead = links.map((name) => document.getElementById(`at-${name}`));
            ways.push(...ahead.filter((one) => !way.includes(one)).map((one) => [...way, one]));
          }
          const way = ways.find((one) => one.at(-1).dataset.about.includes("the goal"));
          for (const spot of way.slice(1)) {
            const from = end();
            for (const key of arrows) {
              go(key);
              if (end() === spot) break;
              if (end() !== from) from.click(), from.focus();
            }
          }
        }"""
    )
    says(page, "Well done")


def test_the_clock_stops_while_the_page_is_hidden_and_can_be_hidden_itself(device):
    page = device()
    page.clock.install()
    begin(page, "sudoku", puzzle=SMALL)
    page.clock.run_for(60_000)
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    page.clock.run_for(120_000)
    says(page, "1:0", "#time")
    unfolded(page, "#shows-clock").uncheck()
    expect(page.locator("#clock")).to_be_hidden()
    page.reload()
    expect(page.locator("#clock")).to_be_hidden()


def test_the_daily_page_follows_the_visitors_own_date(device):
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        page = device(timezone_id=zone)
        page.goto("/daily/")
        expect(page.locator("#day")).to_have_attribute(
            "data-today", datetime.now(ZoneInfo(zone)).date().isoformat()
        )

"""A double tap's second half, or a second Enter, does nothing, except on keys, dice and Undo."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESK
from tests.browser.hands import MAIN, answer, double_tap, party, says, set_up, tap

pytestmark = pytest.mark.slow


def moves(page):
    record = page.request.get(f"{page.url}record.txt").text()
    return [line for line in record.splitlines() if not line.startswith("#")]


def enter_twice(page):
    for _ in range(2):
        page.keyboard.press("Enter")
        page.wait_for_timeout(200)
    page.wait_for_timeout(500)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_board_and_undo(device, scripts):
    page = set_up(device(java_script_enabled=scripts), "four-in-a-row", record="A B")
    double_tap(page, "#at-D4")
    assert moves(page) == ["A", "B", "D"]
    double_tap(page, "#take-back")
    assert moves(page) == (["A"] if scripts else ["A", "B"])


def test_a_board_and_undo_by_keyboard(device):
    page = set_up(device(DESK), "four-in-a-row", record="A B")
    for control, left in (("#at-D4", 3), ("#take-back", 1)):
        page.focus(control)
        enter_twice(page)
        assert len(moves(page)) == left


def test_a_button_that_leads_to_a_page_with_a_board_under_the_finger(device):
    page = device()
    page.goto("/games/four-in-a-row/play/")
    double_tap(page, "text=Start the game")
    assert moves(page) == []
    page.goto("/")
    expect(page.locator("a[href^='/m/']")).to_have_count(1)


def test_a_second_tap_while_a_slow_answer_is_on_its_way(device):
    page, held = set_up(device(), "cram"), []
    tap(page, "#at-A1", "#at-A2")
    page.route(page.url, lambda route: held.append(route))
    double_tap(page, "#confirm", gap_ms=600)
    held.pop().continue_()
    says(page, "Red’s turn")
    page.wait_for_timeout(300)
    assert (held, moves(page)) == ([], ["A1-A2"])


def test_passing_in_the_auction(device):
    page = set_up(device(), "shared-budget-auction", "computer")
    double_tap(page, "[value=pass]")
    says(page, "Lot 2 is worth", "#message")


def test_showing_a_tray_and_making_a_call(device):
    for slug in ("memory-tray", "bingo"):
        page = set_up(device(DESK), slug)
        double_tap(page, MAIN)
        assert len(moves(page)) == 1


def test_removing_a_guest(device):
    page = set_up(device(DESK), "team-trivia", "invite")
    for name in ("Ada", "Bo", "Cy"):
        page.fill("#who", name)
        enter_twice(page)
    double_tap(page, "text=Remove Ada")
    expect(page.locator(".players .name")).to_have_text(["Bo", "Cy"])


def test_answering_for_a_guest_and_marking(device):
    host, ada, _ = party(device, "team-trivia", MAIN)
    answer(ada, "zzz")
    tap(host, "#look-3")
    host.fill(".entry [name=move]", "zzz")
    enter_twice(host)
    says(host, "Reveal", MAIN)
    tap(host, MAIN)
    double_tap(host, "text=Mark right")
    expect(host.locator("#players .score")).to_have_text(["Score: 1", "Score: 0"])


def test_adding_a_board_and_saving_a_page(admin):
    page = admin()
    page.get_by_role("link", name="Cram", exact=True).click()
    boards = page.locator(".inline-related:not(.empty-form)")
    expect(boards).to_have_count(before := 2)
    double_tap(page, "text=Add another Board")
    page.fill(f"[name=boards-{before}-columns]", "9")
    double_tap(page, "[name=_continue] >> nth=-1", gap_ms=60)
    expect(page.locator(".messagelist .success")).to_have_count(1)
    expect(boards).to_have_count(before + 1)


def test_saving_a_list(admin):
    page = admin()
    page.goto("/admin/catalogue/contentlist/add/")
    page.fill("[name=name]", "Twice")
    page.fill("[name=text]", "otter")
    expect(page.locator("#rows-count")).to_have_text("1 word")
    double_tap(page, "#make", gap_ms=60)
    expect(page.locator(".messagelist li, .errornote")).to_have_text(["Saved “Twice”, with 1 row."])

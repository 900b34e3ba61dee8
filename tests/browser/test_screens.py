"""How a match looks and feels: under a finger, on its side, and on a projector."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.conftest import DESK, PHONE
from tests.browser.hands import MAIN, answer, answered, is_on_screen, join, says, set_up, tap

pytestmark = pytest.mark.slow

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_first_two_games_are_on_the_first_screen_and_search_stays_in_view(device):
    page = device(PROJECTOR)
    page.goto("/")
    is_on_screen(page, "#card-tetrominoes", "#card-four-in-a-row")
    phone = device()
    phone.goto("/")
    is_on_screen(phone, "#to-printer", ".masthead a:text('Mine')", "#job-today")
    phone.locator(".shelf").last.scroll_into_view_if_needed()
    is_on_screen(phone, "[name=q]")
    phone.fill("[name=q]", "tetronimos")
    is_on_screen(phone, "#card-tetrominoes")


@pytest.mark.parametrize(
    ("slug", "pressed", "lands"),
    [
        ("four-in-a-row", "D5", "D1"),
        ("dots-and-boxes", "A1-B1", "A1-B1"),
        ("noughts-and-crosses", "C3", "C3"),
    ],
)
def test_a_mark_appears_before_the_server_has_answered(device, slug, pressed, lands):
    page, held = set_up(device(DESK), slug), []
    page.route("**/m/*/", lambda route: held.append(route))
    page.click(f"#at-{pressed}")
    expect(page.locator(f"#at-{lands} .foreshadow")).to_be_visible()
    held[0].continue_()
    says(page, "O’s turn")
    expect(page.locator(".foreshadow")).to_have_count(0)


@pytest.mark.parametrize(("motion", "drawn"), [("no-preference", True), ("reduce", False)])
def test_the_other_sides_mark_is_drawn_in_unless_motion_is_reduced(device, motion, drawn):
    ada = set_up(device(reduced_motion=motion), "noughts-and-crosses", "invite")
    bo = join(device(), ada, "Bo")
    says(ada, "Your turn")
    tap(ada, "#at-A1")
    ada.evaluate(
        "addEventListener('animationstart', e => window.drawn ||= e.target.matches('.pen-2'))"
    )
    says(bo, "Your turn")
    tap(bo, "#at-B2")
    says(ada, "Your turn")
    ada.wait_for_timeout(500)
    assert bool(ada.evaluate("window.drawn")) == drawn
    expect(ada.locator("#board > svg .stroke-pen.pen-2")).to_have_count(1)


def test_a_lone_player_finds_a_word_by_a_wobbly_drag(device):
    page = set_up(device(), "word-search", words="otter")
    assert "Blue" not in page.inner_text("main")
    expect(page.locator("main .button:visible:not(.quiet)")).to_have_count(0)
    labels = page.locator(".spot").evaluate_all("all => all.map(one => one.ariaLabel)")
    letters = {label.split(", ")[1]: label[0] for label in labels}

    def along(name, across, up):
        return [f"{chr(ord(name[0]) + across * n)}{int(name[1:]) + up * n}" for n in range(5)]

    runs = (along(name, *way) for name in letters for way in ((1, 0), (0, -1), (1, 1), (1, -1)))
    run = next(run for run in runs if "".join(letters.get(name, "") for name in run) == "OTTER")
    tap(page, f"#at-{run[2]}")
    (x, y), (end_x, end_y) = middle(page, f"#at-{run[0]}"), middle(page, f"#at-{run[-1]}")
    page.wait_for_timeout(450)
    page.mouse.move(x, y)
    page.mouse.down()
    # It ends a whole square to one side.
    page.mouse.move(end_x - (end_y - y) / 5, end_y + (end_x - x) / 5, steps=6)
    with answered(page):
        page.mouse.up()
    says(page, "Well done")
    expect(page.locator("#confetti")).to_be_attached()
    is_on_screen(page, "#rematch")


@pytest.mark.parametrize(("slug", "board"), [("hex", "11x11"), ("five-in-a-row", "15x15")])
def test_a_big_board_grows_under_a_thumb_until_the_move_is_made(device, slug, board):
    page = set_up(device(), slug, board=board)
    before = middle(page, "#at-F6")
    with answered(page):
        page.tap("#at-F6")
    assert page.locator("#at-G6").bounding_box()["width"] >= 44
    assert middle(page, "#at-F6") == pytest.approx(before, abs=2)
    with answered(page):
        page.tap("#at-G6")
    tap(page, "#confirm")
    says(page, "G6", "#message")
    is_on_screen(page, "#board")


@pytest.mark.parametrize(
    ("width", "height", "least"), [(740, 360, 330), (1024, 768, 590), (768, 1024, 650)]
)
def test_a_phone_on_its_side_and_a_tablet_use_their_room(device, width, height, least):
    page = set_up(device({**PHONE, "viewport": {"width": width, "height": height}}), "tetrominoes")
    is_on_screen(page, "#board", "#headline", "#confirm", ".palette")
    assert page.locator("#board").bounding_box()["height"] >= least
    for folded in ("#move", "#record-links", "#watch-link"):
        expect(page.locator(folded)).to_be_hidden()


def is_whole(page):
    is_on_screen(page, ".stage", "#hosting", "#players")
    assert page.locator(".stage").evaluate(
        "one => one.scrollHeight <= one.clientHeight + 1 && one.scrollWidth <= one.clientWidth + 1"
    )


@pytest.mark.parametrize("slug", ["team-trivia", "closest-guess", "categories", "memory-tray"])
def test_nothing_is_cut_off_on_a_projector_with_eight_long_names(device, slug):
    host = set_up(device(PROJECTOR), slug, "invite")
    guest = join(device(), host, "Ada")
    for number in range(7):
        host.fill("#who", f"The Very Long Team No. {number}")
        tap(host, "#add")
    tap(host, "#start")
    for _ in range(4):
        tap(host, MAIN)
        host.evaluate("scrollTo(0, 0)")
        is_whole(host)
        if slug == "closest-guess" and host.locator("#cover").count():
            expect(host.locator("#message")).to_have_css("width", "1px")
            answer(guest, "12")
            expect(host.locator("#players .answered")).to_contain_text("Ada")
        elif slug == "closest-guess":
            expect(host.locator(".stage svg")).to_contain_text("Ada")
            expect(host.get_by_role("button", name="Mark wrong")).to_be_hidden()
    tap(host, "#host-form-end")
    host.evaluate("scrollTo(0, 0)")
    is_whole(host)
    if slug == "closest-guess":
        expect(host.locator(".podium .place-1")).to_contain_text("Ada")


def test_the_hosts_code_shows_only_on_request_and_hands_marking_to_a_phone(device):
    host = set_up(device(PROJECTOR), "team-trivia", "invite")
    guest = join(device(), host, "Ada")
    host.fill("#who", "Bo")
    tap(host, "#start", MAIN, MAIN)
    expect(host.locator(".qr")).to_be_hidden()
    assert "/seat/" not in guest.content().replace(guest.input_value("#seat-link"), "")
    host.clock.install()
    host.click("#drawer > summary")
    host.click("#to-my-phone summary")
    seen = read_qr(host.locator(".qr").screenshot())
    host.clock.fast_forward(31_000)
    expect(host.locator(".qr")).to_be_hidden()
    phone = device()
    phone.goto(seen)
    phone.locator("main button").click()
    with answered(phone):
        phone.get_by_role("button", name="Mark right").first.click()
    expect(host.locator("#players .score").first).to_contain_text("1")


def read_qr(png):
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(png)))
    return found.text

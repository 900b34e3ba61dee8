"""A puzzle on a train, on a shared tablet, and in a hurry."""

import json

import pytest
from playwright.sync_api import expect

from games.titles.registry import TITLES
from tests.browser.conftest import DESK
from tests.browser.hands import is_on_screen, says, unfolded
from tests.browser.test_solving import REST, SMALL, all_is_sent, begin, recorded

pytestmark = pytest.mark.slow


def held(page):
    return page.locator(".spot").evaluate_all("all => all.map(one => one.ariaLabel)")


def write(page, entries):
    for name, digit in entries:
        page.tap(f"#at-{name}")
        page.tap(f"#key-{digit}")


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drum(page, selector, times):
    """Wherever the finger lands, with no waiting for the control to be clear."""
    page.locator(selector).scroll_into_view_if_needed()
    point = middle(page, selector)
    for _ in range(times):
        page.touchscreen.tap(*point)


def stored(page, site):
    """Its puzzle, and the answer."""
    key, row = json.loads(
        site.python(
            "import json; from games.play.models import Match\n"
            f"match = Match.objects.get(pk={page.url.split('/')[-2]!r})\n"
            "print(json.dumps([match.title_key, match.puzzle]))"
        )
    )
    return TITLES[key].puzzle.read(row["clues"]), [int(one) for one in row["answer"].split()]


def test_undo_and_redo_take_every_tap_and_show_at_once_with_no_connection(device):
    page, entries = begin(device(), "sudoku", puzzle=SMALL), list(REST.items())
    write(page, entries[:1])
    after_one = held(page)
    write(page, entries[1:4])
    after_four = held(page)
    all_is_sent(page)
    page.reload()
    page.context.set_offline(True)
    write(page, entries[4:7])
    drum(page, "#undo", 6)
    assert held(page) == after_one
    drum(page, "#redo", 3)
    assert held(page) == after_four
    unfolded(page, "#restart").click()
    assert page.locator("#at-B4").text_content() == ""
    page.click("#undo")
    page.context.set_offline(False)
    all_is_sent(page)
    assert held(page) == after_four


def test_a_hint_and_a_check_say_that_they_need_a_connection_and_do_not_wait_for_one(device):
    page = begin(device(), "sudoku", puzzle=SMALL)
    page.context.set_offline(True)
    page.tap("#hint")
    says(page, "A hint needs a connection", "#message")
    page.tap("#check")
    says(page, "Check needs a connection", "#message")
    write(page, [("B4", 2)])
    page.context.set_offline(False)
    all_is_sent(page)
    assert recorded(page) == ["B4=2"]


def test_waiting_for_a_connection_is_not_solving_time(device):
    page = device()
    page.clock.install()
    begin(page, "sudoku", puzzle=SMALL)
    page.context.set_offline(True)
    write(page, REST.items())
    says(page, "It will be checked", "#message")
    page.clock.run_for(120_000)
    says(page, "0:", "#time")
    page.context.set_offline(False)
    says(page, "Well done")


def test_a_maze_is_traced_from_its_picture_and_survives_an_undo_with_no_connection(device, site):
    page = begin(device(), "maze", board="5x5")
    puzzle, answer = stored(page, site)
    way = [middle(page, f"#at-{name}") for name in puzzle.solution(answer)]
    touch = page.context.new_cdp_session(page)

    def trace(*points):
        for number, (x, y) in enumerate(points):
            kind = "touchMove" if number else "touchStart"
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    page.context.set_offline(True)
    trace(middle(page, "#board > svg > [transform] >> nth=0"), *way[:4])
    expect(page.locator(".spot > svg")).to_have_count(3)
    page.click("#undo")
    expect(page.locator(".spot > svg")).to_have_count(2)
    trace(*way[2:])
    page.context.set_offline(False)
    says(page, "Well done")


@pytest.mark.parametrize(("slug", "board"), [("nonogram", "15x15"), ("tents", "10x10")])
def test_a_zoomed_board_keeps_its_clues_in_line_with_its_squares(device, slug, board):
    page = begin(device(), slug, board=board)
    page.evaluate("document.documentElement.classList.add('small-spots')")
    page.click("#zoom")
    page.locator("#lens").evaluate("lens => lens.scrollTo(9999, 9999)")
    x, y = middle(page, ".spot >> nth=-1")
    for side, axis, wanted in (("beside", 1, y), ("above", 0, x)):
        clue = f".margin.{side} text >> nth=-1"
        expect(page.locator(clue)).to_be_in_viewport(ratio=0.9)
        assert middle(page, clue)[axis] == pytest.approx(wanted, abs=4)


@pytest.mark.parametrize(("board", "between"), [("jokes", " "), ("sayings", ""), ("words", "\n")])
def test_a_code_breakers_answer_is_typed_straight_through(device, site, board, between):
    page = begin(device(DESK), "code-breaker", board=board)
    puzzle, answer = stored(page, site)
    address = page.url
    page.keyboard.type(between.join(puzzle.solution(answer)).lower() + between, delay=15)
    says(page, "Well done")
    assert page.url == address


def test_a_letter_goes_where_an_undone_one_was(device):
    page = begin(device(), "word-scramble", grade="hard")
    for selector in ("#key-a", "#key-b", "#undo", "#key-c"):
        page.tap(selector)
    assert [page.locator(f"#at-W1-{n}").text_content() for n in (1, 2, 3)] == ["A", "C", ""]


def test_a_brick_forgets_a_digit_that_is_undone(device):
    page = begin(device(), "number-pyramids", board="to-999")
    for selector in ("#at-A5", "#key-1", "#undo", "#key-5"):
        page.tap(selector)
    assert page.locator("#at-A5").text_content() == "5"


def test_two_children_share_a_tablet_and_a_pause_stops_the_clock_and_loses_nothing(device):
    leader, tablet = device(DESK), device()
    leader.goto("/rooms/")

    def post(page, address, **fields):
        (token,) = (one["value"] for one in page.context.cookies() if one["name"] == "csrftoken")
        response = page.request.post(address, form={"csrfmiddlewaretoken": token, **fields})
        assert response.ok, response.text()
        return response.url

    room = post(leader, "/rooms/")
    tablet.clock.install()
    tablet.goto(room)
    for name in ("Ada", "Bo"):
        post(tablet, room, name=name)
    leader.goto(f"{room}next/?way=alone&game=sudoku")
    leader.locator("#next").evaluate("form => form.submit()")
    tablet.goto(room)
    says(tablet, "Ada’s puzzle", "#whose")
    tablet.get_by_role("link", name="Go to Bo’s").click()
    says(tablet, "Bo’s puzzle", "#whose p")
    is_on_screen(tablet, "#whose", "#board", "#keys")

    name = tablet.locator(".spot[name]").first.get_attribute("value")
    late = []
    tablet.route("**/m/*/", lambda route: late.append(route), times=1)
    write(tablet, [(name, 1)])
    post(leader, room, do="set paused 1")
    expect(tablet.locator("#following")).to_be_visible()
    with tablet.expect_response(lambda response: response.status == 409):
        late[0].continue_()
    shown = tablet.text_content("#time")
    tablet.clock.run_for(10_000)
    assert tablet.text_content("#time") == shown
    post(leader, room, do="set paused 0")
    all_is_sent(tablet)
    assert recorded(tablet) == [f"{name}=1"]

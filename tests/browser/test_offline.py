"""A phone that has kept the site, and a server that really stops."""

import json
import re
import shutil
import socket

import pytest
from playwright.sync_api import expect

from games.engines.protocol import Budget, Level
from games.puzzles import tasks
from games.puzzles.progress import answer_in
from games.rules.chance import Chance
from games.titles.four_in_a_row.engine import FourInARowEngine
from games.titles.registry import TITLES
from tests.browser.conftest import DESK
from tests.browser.hands import says, set_up, tap
from tests.browser.test_hot_seat import short_game
from tests.offline.phones import Phone, begin, frame_of, moves_in, type_a_move
from tests.playing import content_for, start
from tests.serving import Site, wait_for

DEAL = """
import json
from games.puzzles import tasks
from games.rules.chance import Chance
from games.titles.registry import TITLES
dealt = json.dumps({
    f"{key} {grade}": tasks.made(title.puzzle, options, grade, Chance("0"), lists)
    for key, title in TITLES.items() if title.puzzle
    for options, lists in [(title.settle({}), LISTS[key])]
    for grade in title.puzzle.grades(options)[:2]
})
"""


@pytest.fixture(scope="module")
def kept(browser, tmp_path_factory):
    """A site, and the folder of a browser that has kept it."""
    folder = tmp_path_factory.mktemp("kept")
    with Site(tmp_path_factory.mktemp("train")) as site:
        phone = Phone(browser.browser_type, folder, site.start().url)
        phone.keep()
        phone.close()
        yield site, folder


@pytest.fixture
def server(kept):
    site = kept[0]
    return site if site.process.poll() is None else site.start()


@pytest.fixture
def phone(browser, kept, server, tmp_path):
    phone = Phone(browser.browser_type, shutil.copytree(kept[1], tmp_path / "phone"), server.url)
    yield phone
    phone.close()
    assert phone.faults == []
    assert "Traceback" not in server.log, server.log


def beat_the_computer(frame):
    engine = FourInARowEngine()
    path = begin(frame, "four-in-a-row", mode="computer", level="gentle")
    while (game := start("four-in-a-row").play_all(moves_in(frame))).to_act:
        expect(frame.locator("#headline")).to_contain_text("Your turn")
        type_a_move(frame, engine.choose(game.view(1), 1, Level.STRONGEST, Chance("1"), Budget(2)))
        expect(frame.locator("#headline")).not_to_contain_text("Computer’s turn")
    assert game.outcome.winners == (1,)
    return path


def solve_a_sudoku(frame):
    path = begin(frame, "sudoku", board="4x4")
    frame.click("#hint")
    expect(frame.locator(".advice.notice")).to_be_visible()
    squares = frame.locator(".spot").evaluate_all(
        "all => all.map(one => [one.name, one.ariaLabel])"
    )
    row = "".join(
        "." if is_empty else re.search(r", \D*(\d)", said)[1] for is_empty, said in squares
    )
    puzzle = TITLES["sudoku"].puzzle.typed(row)
    answer = answer_in(tasks.from_elsewhere(puzzle))
    for place, given, value in zip(puzzle.places, row, answer, strict=True):
        if given == ".":
            frame.tap(f"#at-{place.name}")
            frame.tap(f"#key-{value}")
    says(frame, "Well done")
    return path


@pytest.mark.slow
def test_three_games_on_a_train_are_on_a_second_device_afterwards(phone, server, device):
    server.stop()
    phone.restart()
    frame = phone.offline_at("/")
    expect(frame.locator("#card-tetrominoes")).to_be_visible()
    played = [begin(frame, "tetrominoes", board="8x8")]
    for move in short_game():
        type_a_move(frame, move)
    says(frame, "No piece fits", "#message")
    played += [beat_the_computer(frame), solve_a_sudoku(frame)]
    frame.click("#to-printer")
    says(frame, "That needs a signal", "h1")

    phone.close()
    server.start()
    phone.open()
    phone.page.goto("/mine/")
    for path in played:
        expect(phone.page.locator(f"main a[href='{path}']")).to_have_count(1)
    desk = device(DESK, server.url)
    desk.goto(phone.page.input_value("#my-link"))
    desk.click("main form .primary")
    desk.wait_for_url("**/mine/?linked")
    for path, ending in zip(played, ("wins", "win", "Well done"), strict=True):
        desk.goto("/mine/")
        expect(desk.locator(f"main a[href='{path}']")).to_have_count(1)
        desk.goto(path)
        says(desk, ending)


@pytest.mark.slow
def test_a_game_carries_on_in_a_tunnel_through_a_reload_a_second_tab_and_a_restart(phone, server):
    page = set_up(phone.page, "four-in-a-row")
    tap(page, "#at-A6")
    path = page.url.removeprefix(server.url)
    assert "failure" not in phone.ask("sync")
    server.stop()
    page.click("#at-B6")
    first = frame_of(page)
    says(first, "played B1", "#message")
    second = phone.offline_at(path, phone.context.new_page())
    type_a_move(second, "C")
    page.reload()
    type_a_move(frame_of(page), "D")
    phone.restart()
    # A network that takes the connection, and never answers.
    with socket.create_server(("127.0.0.1", server.port)):
        assert moves_in(phone.offline_at(path)) == ["A", "B", "C", "D"]
    server.start()
    phone.page.reload()
    expect(phone.page.locator("iframe")).to_have_count(0)
    assert moves_in(phone.page) == ["A", "B", "C", "D"]


@pytest.mark.slow
def test_a_full_disk_says_so_and_removing_names_what_was_not_sent(phone, server):
    server.stop()
    frame = phone.offline_at("/games/")
    begin(frame, "four-in-a-row")
    type_a_move(frame, "A")
    (worker,) = phone.context.service_workers
    worker.evaluate(
        """() => {
            const put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function () {
                IDBObjectStore.prototype.put = put;
                throw new DOMException("Full", "QuotaExceededError");
            };
        }"""
    )
    frame.click("#at-B6")
    says(frame, "This device is full", "#connection")
    assert moves_in(frame) == ["A"]

    frame = phone.offline_at("/offline/")
    frame.click("#remove")
    says(frame, "Four in a row", "#to-lose")
    frame.click("#remove-anyway")
    says(frame, "It is removed", "#removed")
    server.start()
    phone.restart()
    phone.page.goto("/offline/")
    expect(phone.page.locator("#keep")).to_be_visible()
    left = "async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()]"
    assert phone.page.evaluate(left) == [[], []]


@pytest.mark.slow
def test_a_new_copy_takes_over_only_when_all_of_it_has_come(phone, server):
    def rename(name):
        edit = f"Game.objects.filter(slug='sim').update(name={name!r})"
        server.python(f"from games.catalogue.models import Game; {edit}")

    server.stop()
    path = begin(frame := phone.offline_at("/games/"), "sim")
    type_a_move(frame, "A-B")
    rename("Triangles")
    server.start()
    phone.page.goto("/games/sim/")
    says(phone.page, "Triangles", "h1")
    (worker,) = phone.context.service_workers
    worker.evaluate(
        """() => {
            const whole = (self.whole = fetch);
            self.fetch = (...asked) =>
                /catalogue$/.test(asked[0]) ? Promise.reject(new TypeError()) : whole(...asked);
        }"""
    )
    assert phone.ask("keep")["failure"] == "signal"
    worker.evaluate("() => { self.fetch = self.whole; }")
    server.stop()
    says(phone.offline_at("/games/sim/"), "Sim", "h1")
    server.start()
    assert "failure" not in phone.ask("keep")
    server.stop()
    rename("Sim")
    frame = phone.offline_at(path)
    says(frame, "Triangles", "h1")
    assert moves_in(frame) == ["A-B"]


@pytest.mark.slow
def test_every_game_starts_in_the_browsers_python_and_deals_what_the_server_does(phone, server):
    server.stop()
    frame = phone.offline_at("/")
    failed = frame.evaluate(
        """async keys => {
            const failed = [];
            for (const key of keys) {
                const page = await fetch(`/games/${key}/play/`);
                const html = new DOMParser().parseFromString(await page.text(), "text/html");
                const body = new URLSearchParams(new FormData(html.querySelector("main form")));
                const match = await fetch(page.url, { method: "POST", body });
                if (!match.ok || !match.url.includes("/m/")) failed.push([key, match.status]);
            }
            return failed;
        }""",
        [key for key, title in TITLES.items() if title.play],
    )
    assert failed == []
    (python,) = phone.page.workers
    lists = {key: content_for(one, one.settle({})) for key, one in TITLES.items() if one.puzzle}
    code = f"LISTS = {lists!r}{DEAL}dealt"
    theirs = python.evaluate("code => self.python.runPython(code)", code)
    exec(code, ours := {})
    assert json.loads(theirs) == json.loads(ours["dealt"])
    server.start()
    wait_for(lambda: "failure" not in phone.ask("sync"), 300)
    assert [one for one in phone.ask("state")["result"]["games"] if one.get("isUnsent")] == []


def test_nobody_downloads_it_unasked_and_plain_http_offers_a_book(device):
    page, asked = device(), []
    page.on("request", lambda request: asked.append(request.url))
    set_up(page, "four-in-a-row")
    assert [one for one in asked if "offline" in one] == []
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    page.goto("/offline/")
    says(page, "begins with https", "[data-stage]:visible")
    expect(page.locator("#a-book")).to_be_visible()
    assert [one for one in asked if "/offline/files/" in one] == []

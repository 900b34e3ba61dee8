"""A lesson and an evening, each in one room."""

import re
from string import ascii_uppercase

import pytest
from playwright.sync_api import expect

from games.lists.supplied import supplied
from tests.browser.conftest import DESK
from tests.browser.hands import MAIN, answer, never_scrolls_sideways, says, spots, tap, unfolded
from tests.browser.test_hot_seat import short_game
from tests.pages import TYPED_ANSWERS

pytestmark = pytest.mark.slow

KINDS = ("trivia", "estimates")
GUESTS = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Io", "Jo", "Kit", "Lu"]


def open_room(page, purpose):
    page.goto("/rooms/")
    page.check(f"[name=for][value={purpose}]")
    page.click("#open")
    return page.inner_text("#code")


def come_in(page, code, name, *sharers):
    page.goto("/join/")
    page.fill("[name=code]", code.lower())
    page.keyboard.press("Enter")
    page.fill("#name", name)
    page.keyboard.press("Enter")
    for sharer in sharers:
        unfolded(page, "#share #name").fill(sharer)
        page.keyboard.press("Enter")
        says(page, sharer, "#room")
    return page


def choose(leader, way, slug, **fields):
    leader.click("#choose")
    unfolded(leader, f"#{way}-{slug}").click()
    for name, value in fields.items():
        if leader.locator(f"select[name={name}]").count():
            unfolded(leader, f"select[name={name}]").select_option(value)
        else:
            leader.check(f"[name={name}][value='{value}']")
    leader.click("#start")


def points_on(board, people):
    expect(board.locator("#people summary .points")).to_have_count(people)
    board.wait_for_load_state()
    rows = board.locator("#people summary:has(.points)").all_inner_texts()
    return {row.split("\n")[0]: int(row.split()[-1]) for row in rows}


def at_a_match(*pages):
    for page in pages:
        page.wait_for_url("**/m/*/")


def pairs_on(teacher):
    teacher.wait_for_load_state()
    return teacher.locator(".bouts li > strong").all_inner_texts()


def test_a_teacher_runs_three_swiss_rounds_for_27_children_and_then_a_puzzle(device, own_site):
    url, children = own_site.start().url, [f"Child {letter}" for letter in ascii_uppercase]
    teacher = device(DESK, url)
    code = open_room(teacher, "class")
    tablets = [come_in(device(url=url), code, *children[at : at + 2]) for at in range(0, 26, 2)]
    says(teacher, "26 people", "#count")
    choose(teacher, "pairs", "tetrominoes", format="swiss", board="8x8")
    at_a_match(*tablets)
    met = pairs_on(teacher)
    assert len(met) == len({tablet.url for tablet in tablets}) == 13

    unfolded(teacher, ".bouts button[value$=paper]").click()
    says(teacher, "Enter the result", ".bouts")
    late = come_in(device(url=url), code, "Latecomer")
    says(late, "Computer", "main")
    # The pair who have gone to paper are sent back to the room, in their own time.
    for _ in range(200):
        if not all("/m/" in one.url for one in tablets):
            break
        teacher.wait_for_timeout(100)
    assert sum("/m/" in one.url for one in tablets) == 12
    player = next(one for one in tablets if "/m/" in one.url)
    first, *rest = short_game()
    tap(player, *spots(first.replace("-", " ")), "#confirm")

    own_site.stop()
    own_site.start()
    player.reload()
    for move in rest:
        tap(player, *spots(move.replace("-", " ")), "#confirm")
    says(player, "wins")
    expect(teacher.locator(".bouts li.done")).to_have_count(1)

    for number in (2, 3):
        teacher.locator("#ending summary").click()
        teacher.click("#end")
        says(teacher, f"round {number}", "#now")
        assert len(pairs_on(teacher)) == 14
        met += pairs_on(teacher)
        unfolded(teacher, ".bouts li:not(.done) button[value$=first]").click()
        expect(teacher.locator(".bouts li.done")).to_have_count(1)
    pairs = [frozenset(re.findall("Child .|Latecomer", one)) for one in met]
    assert len(set(pairs)) == len(pairs)

    choose(teacher, "alone", "sudoku", board="4x4")
    expect(teacher.locator(".bouts li")).to_have_count(27)
    points = points_on(teacher, 27)
    assert len(points) == 27
    assert all(4 <= one <= 9 for one in points.values())
    for tablet in (*tablets, late):
        says(tablet, "Sudoku", "main")
    never_scrolls_sideways(tablets[0])
    assert "Traceback" not in own_site.log


def test_twelve_guests_play_three_games_in_a_row_and_the_right_one_wins(device):
    host, stage = device(), device(DESK)
    code = open_room(host, "party")
    stage.goto(host.get_attribute("#stage", "href"))
    guests = {name: come_in(device(), code, name) for name in GUESTS}
    says(stage, "Lu", "#names")

    def play(slug, board, winner, words, others, **fields):
        before = guests[winner].url
        choose(host, "together", slug, board=board, **fields)
        for guest in guests.values():
            guest.wait_for_url(lambda url: "/m/" in url and url != before)
        while not host.locator("#look-2").count():
            tap(host, MAIN)
        for name, guest in guests.items():
            answer(guest, words() if name == winner else others)
        while "Final scores" not in host.inner_text("#panel"):
            tap(host, MAIN)
        host.goto(f"/r/{code.replace(' ', '')}/")

    def the_answer():
        shown = host.inner_text("#panel").casefold()
        rows = (row for kind in KINDS for rows in supplied(kind).values() for row in rows)
        asked = (row for row in rows if row["question"].casefold() in shown)
        return max(asked, key=lambda row: len(row["question"]))["answer"]

    play("closest-guess", "5-questions", "Gus", the_answer, "-987654")
    play(
        "team-trivia",
        "1-round",
        "Gus",
        lambda: the_answer().split(" / ")[0],
        "zzz",
        trivia_list=TYPED_ANSWERS,
    )
    play("dictionary-bluff", "3-words", "Bo", lambda: "A small boat", "A large hat")
    points = points_on(host, 12)
    assert points.pop("Gus") - 4 == points["Ada"] == max(points.values())
    host.click("#podium")
    says(stage, "The winners", "h1")
    says(stage, "Gus", "#panel")
    says(guests["Gus"], "place 1", "#room")
    never_scrolls_sideways(host)


def test_shouts_wait_beside_the_caller_and_marks_are_there_in_a_new_tab(device):
    caller = device(DESK)
    code = open_room(caller, "party")
    ada, bo = (come_in(device(), code, name) for name in ("Ada", "Bo"))
    choose(caller, "together", "bingo")
    tap(caller, MAIN)
    caller.fill(".entry [name=move]", "3AB")
    ada.locator(".to-mark input").first.check()
    for guest in (ada, bo):
        guest.click("[id^=shout]")
        says(guest, "has no line yet", "#room")
    expect(caller.locator("#claims strong")).to_have_text(["Bo shouted.", "Ada shouted."])
    expect(caller.locator(".entry [name=move]")).to_have_value("3AB")
    again = ada.context.new_page()
    again.goto(ada.url)
    expect(again.locator(".to-mark input:checked")).to_have_count(1)


@pytest.mark.slow
def test_a_child_on_the_class_list_asks_to_share_a_tablet_and_is_let_in(device):
    leader, tablet = device(), device()
    leader.goto("/rooms/")
    leader.click("main .primary")
    leader.click("summary:has-text('Add people')")
    leader.fill("#add [name=name]", "Ben Li")
    leader.click("#add button")
    tablet.goto(leader.url)
    tablet.fill("#name", "Amy")
    tablet.click("#join")
    tablet.click("#sharing summary")
    tablet.fill("#name", "Ben Li")
    with tablet.expect_response("**/changes?after=-1*"):
        tablet.click("#join")
    tablet.click("#knock button")
    leader.click(".knock .primary")
    expect(tablet.locator("#room h2")).to_have_count(2)

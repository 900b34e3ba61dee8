"""A puzzle on screen, with no scripts."""

import re
from datetime import timedelta

import pytest

from games.play.models import Match, Move, Solving
from games.puzzles.diagram import blank
from games.puzzles.progress import answer_in
from games.sheets.codes import Code
from games.sheets.looking_up import look_up
from games.titles.registry import TITLES
from tests import pdfs
from tests.pages import Table, form_data, soup, words

pytestmark = pytest.mark.django_db

SMALL = "1.3. .4.2 2..3 .32."
ANSWER = "1234 3412 2143 4321"
BY_SEARCH = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def puzzle_of(table):
    match = Match.objects.get(pk=table.path.split("/")[2])
    return match.title.puzzle.read(match.puzzle["clues"]), answer_in(match.puzzle)


def solving_moves(table):
    puzzle, answer = puzzle_of(table)
    symbols = {value.number: value.symbol for value in puzzle.values}
    order = puzzle.line(answer)[1:] if puzzle.entered_by == "trail" else range(len(answer))
    wanted = (n for n in order if puzzle.givens[n] is None and answer[n] != puzzle.blank)
    once = {puzzle.places[n].twin or n: n for n in wanted}
    return [f"{puzzle.places[n].name}={symbols[answer[n]]}" for n in once.values()]


def press(table, *presses):
    page = table.get()
    for one in presses:
        page = table.client.post(
            table.path, form_data(page, "#board-form") | {"press": one}, follow=True
        )
    return page


def held(page, name):
    return soup(page).select_one(f"#at-{name}")["aria-label"].split(", ")[1]


@pytest.fixture
def table():
    return Table.start("sudoku", puzzle=SMALL)


@pytest.mark.parametrize("key", [key for key, title in TITLES.items() if title.puzzle])
def test_every_puzzle_starts_with_no_choices_and_is_solved(key):
    table = Table.start(key)
    *moves, last = solving_moves(table)
    for start in range(0, len(moves), 200):
        assert table.post(do="enter", move=" ".join(moves[start : start + 200])).status_code == 302
    assert "Well done" not in table.says()
    is_for_a_child = puzzle_of(table)[0].is_for_a_child
    assert ("Well done" if is_for_a_child else "Solved with no hints") in table.play(last).says()
    assert Solving.objects.get().solved_on


def test_the_page_is_the_same_whatever_the_answer_is(table):
    def page():
        Match.objects.update(revision=Match.objects.get().revision + 1)
        return re.sub(r'(nonce|value)="[\w+/=]{20,}"', "", table.get().text)

    before, puzzle = page(), Match.objects.get().puzzle
    Match.objects.update(puzzle={**puzzle, "answer": " ".join("4" * 16)})
    assert page() == before
    assert table.moves == []


def test_writing_pencil_marks_undo_redo_and_restart(table):
    assert held(press(table, "B4", "key-2"), "B4") == "2"
    assert held(press(table, "pencil", "D4", "key-4"), "D4") == "perhaps 4"
    assert held(press(table, "pencil", "D4", "key-1"), "D4") == "perhaps 1 or 4"
    assert held(press(table, "undo", "undo"), "D4") == "empty"
    assert held(press(table, "redo"), "D4") == "perhaps 4"
    assert held(press(table, "restart"), "B4") == "empty"
    assert held(press(table, "undo"), "B4") == "2"
    assert held(press(table, "B4", "rub-out"), "B4") == "empty"


def test_a_new_puzzle_tidies_pencil_marks_and_keeps_its_hint_while_they_are_made(table):
    assert "Look at" in words(press(table, "hint", "pencil", "D4", "key-2"), "#advice")
    press(table, "pencil", "D4", "key-4")
    assert held(press(table, "B4", "key-2"), "D4") == "perhaps 4"


def test_a_broken_rule_shows_at_once_unless_that_is_switched_off(table):
    assert "more than one 1" in table.play("B4=1").says()
    table.post(do="choose", shows_clock=1)
    assert "more than one" not in table.says()
    assert not soup(table.get()).select(".broken")
    assert [one["id"] for one in soup(press(table, "check")).select(".wrong")] == ["at-B4"]


def test_a_hint_comes_in_three_steps_and_a_mistake_comes_first(table):
    where, why, answer = (words(press(table, "hint"), "#advice") for _ in range(3))
    assert where.startswith("Look at")
    assert where in why
    assert not re.search(r"[A-D]\d is \d", why)
    name, digit = re.search(r"([A-D]\d) is (\d)", answer).groups()
    assert held(press(table, "fill-in"), name) == digit
    table.play("A1=1")
    assert "1 mistake" in words(press(table, "hint"), "#advice")
    assert "Rub out A1" in words(press(table, "hint", "hint"), "#advice")


def test_a_puzzle_beyond_our_deductions_still_gets_a_true_hint():
    table = Table.start("sudoku", puzzle=BY_SEARCH)
    said = words(press(table, "hint", "hint", "hint"), "#advice")
    assert "comes from the answer" in said
    assert "=".join(re.search(r"([A-I]\d) is (\d)", said).groups()) in solving_moves(table)


def test_moves_that_are_sent_again_are_played_once(table):
    for moves in ("B4=2 UNDO", "B4=2 UNDO", "B4=2 UNDO D4=4"):
        table.post(do="enter", move=moves, seen=0)
    assert table.moves == ["B4=2", "UNDO", "D4=4"]


def test_moves_after_the_last_do_not_lose_it(table):
    table.post(do="enter", move=" ".join([*solving_moves(table), "B4=1"]))
    assert "Well done" in table.says()


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"move": "A4=2"}, 422, "part of the puzzle"),
        ({"move": "B4=7"}, 422, "cannot go"),
        ({"move": "Z9=1"}, 422, "not a place"),
        ({"move": "what?"}, 422, "not a move"),
        ({"move": "B4=2", "seen": 5}, 409, "moved on"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(table, fields, status, cause):
    response = table.post(**fields)
    assert (response.status_code, cause in words(response, "#message")) == (status, True)
    assert not Move.objects.exists()


def test_someone_else_can_only_watch(table):
    stranger = Table(table.path)
    assert not soup(stranger.get()).select(".spot[name], #hint")
    assert stranger.post(do="enter", move="HINT", seconds=0).status_code == 403


def test_the_clock_never_runs_backwards_or_ahead_of_the_day(table):
    Match.objects.update(created=Match.objects.get().created - timedelta(seconds=100))
    for said, kept in ((40, 40), (10, 40), (9999, 100)):
        table.post(do="enter", seconds=said)
        assert kept <= Solving.objects.get().seconds <= kept + 5 * (said > 100)


@pytest.mark.parametrize(
    ("text", "cause"), [("." * 16, "more than one answer"), ("11" + "." * 14, "no answer")]
)
def test_a_typed_puzzle_with_no_answer_or_several_is_explained_and_kept(client, text, cause):
    response = client.post("/games/sudoku/play/", {"puzzle": text})
    assert cause in words(response, "#own .errorlist")
    assert form_data(response, "#own")["puzzle"] == text
    assert cause in words(client.post("/games/sudoku/print/", {"puzzle": text}))


def test_a_typed_puzzle_prints_large_with_its_answer(client):
    pdf = client.post("/games/sudoku/sheet.pdf", {"puzzle": SMALL, "large": 1, "copies": 2}).content
    first, second, key = pdfs.texts(pdf)
    assert first == second
    assert pdfs.smallest_type(pdf) >= 16
    assert sorted(
        re.findall("[1-4]", key.partition("For ")[2][10:].partition("Sheet")[0])
    ) == sorted(ANSWER.replace(" ", ""))


def test_a_pages_code_opens_those_very_puzzles_but_never_their_whole_answer(client):
    pdf = client.get("/games/sudoku/sheet.pdf?board=6x6&grade=mixed&boards=4&key=0").content
    (code,) = pdfs.codes_in(pdf)
    assert "Puzzle 1: easy" in pdfs.texts(pdf)[0]
    assert "Puzzle 4: medium" in pdfs.texts(pdf)[0]
    assert len(soup(client.get(f"/s/{code}/")).select("[name=number]")) == 4
    table = Table.start("sudoku", sheet=code, number=4)
    printed = look_up(code)[1].recipe.sheet(Code.read(code).seed).blocks[0].pictures[3]
    assert blank(puzzle_of(table)[0]) == printed
    assert "Look at" in words(press(table, "hint"), "#advice")
    assert table.post(move="GIVE-UP").status_code == 422
    assert table.client.post("/games/sudoku/play/", {"sheet": code, "number": 4}).url == table.path


def test_a_grade_that_a_board_lacks_is_refused_but_the_printers_page_moves_to_one_it_has(client):
    choices = {"board": "4x4", "grade": "hard"}
    assert "no hard puzzles" in words(client.post("/games/sudoku/play/", choices))
    assert client.get("/games/sudoku/sheet.pdf", choices).status_code == 400
    page = client.post("/games/sudoku/print/", choices | {"was": "play", "title": "Ours"})
    assert "so these are easy" in words(page, "#outcome")


def test_too_many_puzzles_at_a_time_are_refused_before_any_is_made(client):
    assert "limit is 240" in words(client.get("/games/sudoku/sheet.pdf?copies=41&boards=6"))

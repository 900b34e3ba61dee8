import pytest

from games.rules.chance import Chance
from games.rules.record import LONGEST_RECORD, follow, follow_by_seat, read_headers, write_record
from tests.playing import start


def moves_in(key, text):
    reading = follow(start(key), text)
    assert reading.error is None
    return [turn.text for turn in reading.referee.record(None)]


@pytest.mark.parametrize(
    "text",
    [
        "d d e",
        "DDE",
        "1. D1 D2\n2. E1",
        "1.D1 2.D2 3.E1",
        "1) d, 2) d, 3) e.",
        "1: D 2: D 3: E",
        "D;D;E",
        "D\r\nD\rE\n",
        "D-D-E",
        "D, D and E",
        "X: D, O: D, then X: E",
        "1.Zoë: d 2.Bo: d 3.Zoë: e",
        "x d o d x e 1-0",
        "d d e ½-½",
        "\ufeff# game: four-in-a-row\n\n D\tD\u00a0E # a remark",
        "\uff24 \uff24 \uff25",
    ],
)
def test_four_in_a_row_is_read_as_people_write_it(text):
    assert moves_in("four-in-a-row", text) == ["D", "D", "E"]


@pytest.mark.parametrize(
    "text",
    [
        "A1-A2-A3-B1 D4-D5-E4-E5",
        "b1-a3-a1-a2, e5-d4-e4-d5",
        "1. A1 A2 A3 B1\n2. D4, D5, E4, E5",
        "A1A2A3B1 D4D5E4E5",
        "(A1 A2 A3 B1) [D4, D5, E4 and E5]",
        "A1 – A2 – A3 – B1; D4 D5 E4 E5",
    ],
)
def test_tetrominoes_is_read_with_its_squares_in_any_order(text):
    assert moves_in("tetrominoes", text) == ["A1-A2-A3-B1", "D4-D5-E4-E5"]


@pytest.mark.parametrize(
    "text", ["A1-B1 B2-B3", "b1 a1, b3 b2", "A1B1 B2 - B3", "a1 to b1, b2 to b3"]
)
def test_dots_and_boxes_is_read_with_its_dots_in_either_order(text):
    assert moves_in("dots-and-boxes", text) == ["A1-B1", "B2-B3"]


@pytest.mark.parametrize(
    ("text", "played", "error"),
    [
        ("A A A A A A A B", 6, "Move 7, “A”: Column A is full. Choose another."),
        ("D H", 1, "Move 2, “H”: There is no column H. Choose from A to G."),
        ("D 4", 1, "Move 2, “4”: “4” is not a move. Name a column by its letter, like D."),
        ("A B A B A B A B", 7, "Move 8, “B”: The game is already over."),
        ("D" * (LONGEST_RECORD + 1), 0, "A written game can have up to 100,000 characters."),
    ],
    ids=range(5),
)
def test_the_first_wrong_move_is_named_with_its_reason(text, played, error):
    reading = follow(start("four-in-a-row"), text)
    assert (len(reading.referee.steps), reading.error) == (played, error)


def test_a_line_break_in_a_name_cannot_become_a_move():
    record = write_record({"player 1": "Sam\nD"}, start("four-in-a-row").play("A"), None)
    assert record == "# player 1: Sam D\nA\n"
    assert read_headers(record) == {"player 1": "Sam D"}


def test_chance_is_the_same_in_every_release():
    assert Chance("seed").shuffled(range(8), "deck") == [2, 5, 3, 1, 7, 0, 4, 6]


@pytest.mark.parametrize("text", ["1 D 2 D 3 E", "1 D D\n2 E", "Moves: D D E", "1: D 2: D 1: E"])
def test_bare_numbers_a_heading_and_seat_numbers_are_read(text):
    assert moves_in("four-in-a-row", text) == ["D", "D", "E"]


@pytest.mark.parametrize(
    ("text", "played"),
    [
        ("Ann: D, Ann: D, Bob: E", 1),
        ("Ann: D D E\nBob: C C F", 1),
        ("Ann: D, Bob: D, Cy: E", 2),
        ("X D1 O D2 O E1", 2),
        ("2: D, 1: D", 0),
        ("Player 2: D", 0),
    ],
)
def test_a_move_is_never_given_to_someone_other_than_its_label(text, played):
    reading = follow(start("four-in-a-row"), text)
    assert len(reading.referee.steps) == played
    assert "someone else’s turn" in reading.error


def test_an_answer_by_seats_refuses_a_game_that_o_began():
    assert "first move is X’s" in follow_by_seat(start("four-in-a-row"), "O D1 X D2").error

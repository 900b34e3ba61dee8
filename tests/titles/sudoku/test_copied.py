"""A sudoku as people really copy one."""

import pytest

from games.puzzles.puzzle import BadPuzzle
from games.puzzles.tasks import from_elsewhere
from games.titles.sudoku.copied import read_rows
from games.titles.sudoku.puzzle import Sudoku
from tests.lists.tables import PASTES

ROWS = [
    "..7.482..",
    "..4.2..1.",
    ".6.71.4.8",
    "..84..16.",
    ".........",
    ".41..73..",
    "4.5.82.9.",
    ".2..5.8..",
    "..639.5..",
]
BOXED = [f"{row[:3]} | {row[3:6]} | {row[6:]}" for row in ROWS]


def cells(mark, empty=""):
    return "\r\n".join(mark.join(cell.replace(".", empty) for cell in row) for row in ROWS)


@pytest.mark.parametrize(
    "text",
    [
        "".join(ROWS),
        "\ufeff " + "".join(ROWS).replace(".", "0") + "\n\n",
        "\n\n".join(ROWS).replace("...", "…"),
        "\n".join(ROWS).replace(".", "-"),
        "\n".join(ROWS).replace(".", "_"),
        " / ".join(ROWS).replace(".", "x"),
        "\n".join([*BOXED[:3], "----+-----+----", *BOXED[3:6], "----+-----+----", *BOXED[6:]]),
        "\n".join(["+---+---+---+", *(f"|{row}|" for row in BOXED), "+---+---+---+"]),
        cells("\t"),
        cells(","),
        cells(";"),
        cells("\t").replace("\r\n", "\t\r\n"),
        "\n".join('"' + '","'.join(row).replace(".", "") + '"' for row in ROWS),
        "\n".join(f"|{'|'.join(row).replace('.', ' ')}|" for row in ROWS),
        cells(" ", "0"),
        str([[int(cell.replace(".", "0")) for cell in row] for row in ROWS]),
        "".join(ROWS).translate(str.maketrans("247", "２４７")),  # noqa: RUF001
    ],
)
def test_it_is_read_however_it_is_written(text):
    assert read_rows(text) == ROWS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("".join(ROWS)[:-1], "80 squares"),
        ("\n".join([ROWS[0][1:], ROWS[1] + ".", *ROWS[2:]]), "Line 1 has 8 squares"),
        ("\n".join(ROWS).replace(".", " "), "Type a dot or a 0"),
        ("\n".join(ROWS[:4]), "Line 1 has 9 squares"),
        ("".join(ROWS).replace("7", "T"), "no “T”"),
        ("1" * 5000, "too long"),
    ],
)
def test_a_square_too_few_or_too_many_is_never_guessed_at(text, cause):
    with pytest.raises(BadPuzzle, match=cause):
        read_rows(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "11" + "." * 79,
            "more than one 1 in the top left box. Check square 1 of line 1 and square 2 of line 1",
        ),
        ("12345678." + "." * 8 + "9" + "." * 63, "no answer"),
        ("." * 81, "more than one answer"),
    ],
)
def test_no_answer_or_several_is_said(text, cause):
    with pytest.raises(BadPuzzle, match=cause):
        from_elsewhere(Sudoku.typed(text))


@pytest.mark.parametrize("name", ["header", "ruled", "link"])
def test_headers_rules_and_links_are_no_squares(name):
    text = (PASTES / f"sudoku-{name}.txt").read_text("utf-8")
    assert read_rows(text)[0] == "61.4.3..9"


@pytest.mark.parametrize(
    "dress",
    ["{} 3.4", "{}\tED=1.2/1.2/1.2", "0a1b2c3d4e5f {}  2.5", "Grid 01\n{rows}", "{rows}\nRated: 7"],
)
def test_a_rating_or_a_name_beside_it_is_left_out(dress):
    assert read_rows(dress.format("".join(ROWS), rows="\n".join(ROWS))) == ROWS


def test_two_puzzles_are_refused():
    with pytest.raises(BadPuzzle, match="2 sudokus"):
        read_rows("\n".join(["".join(ROWS), "".join(reversed(ROWS))]))

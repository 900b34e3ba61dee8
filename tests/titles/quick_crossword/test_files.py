import contextlib
import random

import pytest

from games.puzzles import crossword_files
from games.puzzles.puzzle import BadPuzzle
from games.titles.quick_crossword.puzzle import QuickCrossword
from tests.titles.quick_crossword.files import as_ipuz, as_puz, open_square


def opened(source):
    brought = crossword_files.read(source)
    return QuickCrossword(brought.data), brought.letters


def with_a_first_square(square):
    return as_ipuz(puzzle=[[square, 0, 2], [0, "#", 0], [3, 0, 0]])


def with_a_first_answer(answer):
    return as_ipuz(solution=[[answer, "A", "T"], ["A", "#", "O"], ["B", "U", "Y"]])


READ = {
    "puz": as_puz(),
    "puz with a preamble": b"junk" + as_puz() + b"\r\n",
    "ipuz": as_ipuz(),
    "marked UTF-8": as_ipuz("utf-8-sig"),
    "UTF-16": as_ipuz("utf-16"),
    "wrapped, from Windows": b"ipuz(" + as_ipuz().replace(b"\n", b"\r\n") + b")\r\n",
    "a small letter": with_a_first_answer({"value": "c"}),
}
REFUSED = [
    ("scrambled", as_puz(solution_state=4)),
    ("answers are missing", as_puz(solution_state=2)),
    ("answers are missing", as_puz(solution="XXXX.XXXX")),
    ("answers are missing", as_ipuz(solution=None)),
    ("answers are missing", with_a_first_answer(0)),
    ("rebus", as_puz(extensions={b"GRBS": b"\2" + b"\0" * 8, b"RTBL": b" 1:COP;"})),
    ("rebus", with_a_first_answer("COP")),
    ("bars", with_a_first_square({"cell": 1, "style": {"barred": "R"}})),
    ("diagramless", as_puz(puzzletype=0x0401)),
    ("too large, at 22 × 22. We can show up to 21", open_square(22)),
    ("only letters", with_a_first_answer("7")),
    ("not numbered in the usual way", with_a_first_square(9)),
    ("no clue for 3 across", as_ipuz(clues={"Across": [[1, "Tom"]], "Down": [[1, "A"], [2, "B"]]})),
    ("only Across and Down", as_ipuz(clues={"Diagonal": [[1, "Tom"]]})),
    ("not a crossword", as_ipuz(kind=["http://ipuz.org/answer#1"], clues=None, solution=None)),
    ("up to 500 KB", b" " * 500_001),
    ("damaged", as_puz()[:60]),
    ("damaged", b"<html>Please log in</html>"),
    ("damaged", b"\x89PNG\0\0\0\1\2"),
    ("damaged", b""),
]


@pytest.mark.parametrize("name", READ)
def test_either_format_gives_the_same_puzzle(name):
    puzzle, letters = opened(READ[name])
    assert (puzzle.data["rows"], letters) == (["...", ".#.", "..."], "CATAOBUY")
    assert puzzle.data["about"] == "Tiny · Zoë"
    assert [(run.label, run.clue) for run in puzzle.runs] == [
        ("1 across", "Tom, for one\xa0(3)"),
        ("3 across", "Purchase\xa0(3)"),
        ("1 down", "Taxi\xa0(3)"),
        ("2 down", "Child’s plaything\xa0(3)"),
    ]


@pytest.mark.parametrize(("words", "source"), REFUSED, ids=[words for words, _ in REFUSED])
def test_what_cannot_be_shown_is_refused_by_name(words, source):
    with pytest.raises(BadPuzzle, match=words):
        opened(source)


def test_circles_given_letters_and_other_letters_are_kept():
    circled = with_a_first_square({"cell": 1, "style": {"shapebg": "circle"}})
    for source in (circled, as_puz(extensions={b"GEXT": b"\x80" + b"\0" * 8})):
        assert opened(source)[0].places[0].about.startswith("circled")
    assert opened(with_a_first_square({"cell": 1, "value": "C"}))[0].givens[:2] == [3, None]
    assert opened(with_a_first_answer("Ñ"))[0].alphabet.endswith("XYZÑ")


@pytest.mark.slow
def test_a_damaged_file_never_crashes():
    rng, refused = random.Random(0), 600
    for source in (as_puz(), as_ipuz()) * 300:
        at = rng.randrange(len(source))
        with contextlib.suppress(BadPuzzle):
            opened(source[:at] + rng.choice([b"", b"0", b"9", b"\0", b"[]"]) + source[at + 1 :])
            refused -= 1
    assert refused > 300

"""Puzzles are checked by reading the finished rows square by square, as a solver would."""

import pytest

from games.lists.supplied import supplied
from games.rules import BadOptions
from games.rules.chance import Chance
from games.rules.grid import Cell, Grid
from games.titles.families.spelling.blocklist import RUDE
from games.titles.families.spelling.letters import plain
from games.titles.word_search.letter_grid import EVERY_WAY, LetterGrid, direction_of
from games.titles.word_search.making import MOST_TYPED, make, words_for
from games.titles.word_search.puzzle import Board

EVERYDAY = supplied("words")["Everyday words"]


def board(side=8, diagonals=True, backwards=True):
    return Board(Grid(side, side), diagonals, backwards)


def typed(words):
    return {"words": [{"word": word, "typed": "yes"} for word in words]}


def places_of(word, rows):
    at = {Cell(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    runs = (
        [cell.shifted(across * step, up * step) for step in range(len(word))]
        for cell, first in at.items()
        if first == word[0]
        for across, up in EVERY_WAY
    )
    return {frozenset(run) for run in runs if list(map(at.get, run)) == list(word)}


def require_sound(puzzle):
    for one in puzzle.hidden:
        assert places_of(one.letters, puzzle.rows) == {frozenset(one.run)}
        assert "".join(puzzle.rows[row][column] for column, row in one.run) == one.letters
        assert direction_of(one.run) in puzzle.board.directions
    unaccented = [plain(row) for row in puzzle.rows]
    for place in (place for word in RUDE for place in places_of(word, unaccented)):
        assert any(place <= set(one.run) for one in puzzle.hidden)


def reasons(puzzle):
    return {one.word: one.reason for one in puzzle.left_out}


@pytest.mark.parametrize("side", range(8, 16))
@pytest.mark.parametrize("ways", [(False, False), (True, True)])
def test_a_long_list_gives_as_many_words_as_suit_the_board(side, ways):
    puzzle = make(board(side, *ways), {"words": EVERYDAY}, Chance(f"{side}{ways}"))
    require_sound(puzzle)
    assert (len(puzzle.hidden), puzzle.left_out) == (words_for(puzzle.board), ())


@pytest.mark.parametrize("seed", range(10))
def test_a_word_inside_another_a_palindrome_and_a_word_too_long(seed):
    words = typed(["CREAM", "ICECREAM", "LEVEL", "HIPPOPOTAMUS"])
    puzzle = make(board(backwards=seed % 2), words, Chance(str(seed)))
    require_sound(puzzle)
    assert [one.word for one in puzzle.hidden] == ["CREAM", "ICECREAM", "LEVEL"]
    assert "Left out: HIPPOPOTAMUS (too long for this board)." in puzzle.notes


def test_each_word_that_cannot_have_one_place_is_named_with_its_reason():
    words = ["stop", "pots", "ice cream", "icecream", "banana", "ana", "star", "rat", "a", "R2D2"]
    puzzle = make(board(10, backwards=False), typed(words), Chance("seed"))
    require_sound(puzzle)
    assert reasons(puzzle) == {
        "POTS": "the same as STOP backwards",
        "ICECREAM": "the same as ICE CREAM",
        "ANA": "already there more than once, inside BANANA",
        "RAT": "already there backwards, inside STAR",
        "A": "too short to hide",
        "R2D2": "not just letters from one Latin, Greek or Cyrillic alphabet",
    }


@pytest.mark.parametrize(
    "content", [typed(row["word"] for row in EVERYDAY[:MOST_TYPED]), {"words": EVERYDAY[:30]}]
)
def test_every_word_that_is_typed_or_on_a_short_list_is_placed_or_named(content):
    puzzle = make(board(), content, Chance("seed"))
    require_sound(puzzle)
    accounted = sorted(one.word for one in (*puzzle.hidden, *puzzle.left_out))
    assert accounted == sorted(row["word"].upper() for row in content["words"])


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("words", [["at", "to", "so"], ["grass", "class", "mass"], ["aa", "ab"]])
def test_filler_from_awkward_letters_repeats_no_word_and_spells_nothing_rude(words, seed):
    puzzle = make(board(15), typed(words), Chance(str(seed)))
    require_sound(puzzle)
    assert len(puzzle.hidden) == len(words)


def test_accented_letters_are_in_the_filler_too():
    puzzle = make(board(), typed(["Łódź", "café", "Straße"]), Chance("seed"))
    require_sound(puzzle)
    assert all("".join(puzzle.rows).count(letter) > 2 for letter in "ŁÓŹÉ")


def test_filler_is_in_the_alphabet_of_the_words():
    puzzle = make(board(), typed(["ήλιος", "θάλασσα"]), Chance("seed"))
    require_sound(puzzle)
    assert not any(letter.isascii() for letter in "".join(puzzle.rows))


def test_a_word_may_start_wherever_it_stays_on_the_board():
    empty = LetterGrid(Grid(8, 8))
    counts = sorted(len(empty.starts("CAT", direction)) for direction in EVERY_WAY)
    assert counts == [36] * 4 + [48] * 4


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["hippopotamus"], "too long"), ([row["word"] for row in EVERYDAY], "up to 60")],
)
def test_an_order_that_cannot_be_met_is_refused(words, cause):
    with pytest.raises(BadOptions, match=cause):
        make(board(), typed(words), Chance("seed"))

import random
import re
from itertools import permutations

import pytest

from games.lists.supplied import supplied
from games.puzzles.engine import GRADES
from games.rules.chance import Chance
from games.titles.crossword.title import CROSSWORD
from tests.contract.test_lettered import SPELLINGS, typed

OPTIONS = CROSSWORD.settle({})
ORDINARY = [row["word"] for row in supplied("words")["Everyday words"]]


def made(lists, seed, grade=GRADES[2], **options):
    return CROSSWORD.puzzle.make(CROSSWORD.settle(options), grade, Chance(str(seed)), lists)


def squares_of(puzzle, answer):
    """Read off the picture's places, and not from the list of words."""
    corners = (tuple(map(round, place.box[:2])) for place in puzzle.places)
    return {corner: puzzle.words[value] for corner, value in zip(corners, answer, strict=True)}


def runs_in(squares):
    """Each as its first square, its way and its letters."""
    side = range(max(map(max, squares)) + 1)
    for line in side:
        across = "".join(squares.get((x, line), " ") for x in side)
        down = "".join(squares.get((line, y), " ") for y in side)
        yield from (
            ((one.start(), line), "across", one[0]) for one in re.finditer(r"\S{2,}", across)
        )
        yield from (((line, one.start()), "down", one[0]) for one in re.finditer(r"\S{2,}", down))


def is_connected(squares):
    seen, edge = set(), {next(iter(squares))}
    while edge:
        seen |= edge
        near = {(x + a, y + b) for x, y in edge for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        edge = near & squares.keys() - seen
    return seen == squares.keys()


@pytest.mark.parametrize("count", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_fifteen_ordinary_words_all_join_into_one_grid_with_no_other_run(count):
    whole = 0
    for seed in range(count):
        words = random.Random(seed).sample(ORDINARY, 15)
        squares = squares_of(*made(typed(words), seed))
        missing = CROSSWORD.left_out(OPTIONS, typed(words))
        found = [letters for _, _, letters in runs_in(squares)]
        assert is_connected(squares)
        assert sorted([*found, *missing]) == sorted(word.upper() for word in words)
        whole += not missing
    assert whole >= 0.95 * count


@pytest.mark.parametrize("seed", range(4))
def test_numbers_run_across_and_then_down_and_each_clue_is_its_words(seed):
    rows = supplied("words")["Space"]
    puzzle, answer = made({"words": rows}, seed)
    runs = list(runs_in(squares_of(puzzle, answer)))
    starts = sorted({start for start, _, _ in runs}, key=lambda start: start[::-1])
    clues = {row["word"].upper(): row["clue"] for row in rows}
    assert {run.label: run.clue for run in puzzle.runs} == {
        f"{starts.index(start) + 1} {way}": f"{clues[word]}\xa0({len(word)})"
        for start, way, word in runs
    }
    assert len(runs) == 12


def test_a_word_that_shares_no_letter_is_named():
    lists = typed(["otter", "horse", "tiger", "fuzz"])
    assert CROSSWORD.left_out(OPTIONS, lists) == {"FUZZ": "there is nowhere to cross another word"}


@pytest.mark.parametrize("seed", range(8))
def test_with_no_clues_the_words_fit_in_just_one_way(seed):
    words = ["CAT", "HAT", "RAT", "TAP", "CAP", "ART"]
    puzzle, _ = made(typed(words), seed)

    def agrees(order):
        held = {at: puzzle.words[one] for at, one in enumerate(puzzle.givens) if one}
        pairs = (
            zip(run.places, word, strict=True) for run, word in zip(puzzle.runs, order, strict=True)
        )
        return all(held.setdefault(at, letter) == letter for pair in pairs for at, letter in pair)

    assert sum(map(agrees, permutations(puzzle.bank))) == 1


def test_the_grades_give_away_the_words_some_letters_or_nothing():
    lists = {"words": [{"word": word, "clue": "A clue"} for word in SPELLINGS]}
    easy, medium, hard = (made(lists, 0, grade)[0] for grade in GRADES)
    assert [len(one.bank) for one in (easy, medium, hard)] == [15, 0, 0]
    assert [any(one.givens) for one in (easy, medium, hard)] == [False, True, False]


def test_typed_words_get_pictures_where_there_are_any_and_are_otherwise_listed():
    puzzle, _ = made(typed(["cat", "carrot", "table", "rocket"]), 0, pictures=True)
    assert (sum(bool(run.icon) for run in puzzle.runs), puzzle.bank) == (3, ["TABLE"])

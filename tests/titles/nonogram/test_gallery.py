import pytest

from games.pictures import library
from games.puzzles.engine import GRADES
from games.rules.chance import Chance
from games.titles.nonogram import gallery
from games.titles.nonogram.puzzle import FirstNonogram, Nonogram


@pytest.mark.slow
@pytest.mark.parametrize("size", gallery.SIZES)
@pytest.mark.parametrize("grade", GRADES[:2])
def test_every_picture_has_its_grade_and_is_named_when_solved(size, grade):
    pictures = gallery.hidden_lines(size, grade)
    assert len(pictures) > 12
    for key, hidden in pictures.items():
        puzzle = Nonogram.of_picture(gallery.rows_of(key, size), hidden)
        assert puzzle.deduced().grade == grade, key
        assert puzzle.reward() == f"It is {library.subject(key).with_article}."
        assert puzzle.finale()


@pytest.mark.parametrize(("size", "grade"), [(5, GRADES[0]), (10, GRADES[2])])
def test_a_pattern_has_all_its_clues_and_claims_no_picture(size, grade):
    puzzle, _ = Nonogram.make({"size": size}, grade, Chance("0"))
    assert "null" not in puzzle.text
    assert (puzzle.reward(), puzzle.finale()) == ("", None)


def test_a_stored_one_of_the_first_version_keeps_its_name():
    first, _ = FirstNonogram.make({"size": 10}, GRADES[1], Chance("0"))
    assert Nonogram.read(first.text).reward() == first.reward() != ""

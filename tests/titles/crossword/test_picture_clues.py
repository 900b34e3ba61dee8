import pytest

from games.drawing.art import Art
from games.puzzles.engine import GRADES
from games.rules.chance import Chance
from games.titles.crossword.puzzle import Crossword, SecondCrossword

OPTIONS = {"size": 7, "pictures": True}


@pytest.mark.parametrize("seed", "01234")
def test_with_no_list_every_clue_is_one_of_the_pictures_that_were_cast(seed):
    puzzle, _ = Crossword.make(OPTIONS, GRADES[0], Chance(seed))
    shown = {word["art"] for word in puzzle.data["words"]}
    assert len(shown) == 7
    assert shown <= set(Crossword.pictured(OPTIONS, {}, Chance(seed)))


def test_the_library_gives_more_typed_words_a_picture_but_no_picture_twice():
    words = ["giraffe", "tiger", "cat", "kitten", "table"]
    lists = {"words": [{"word": word, "typed": "yes"} for word in words]}
    new, old = (
        kind.make(OPTIONS, GRADES[0], Chance("0"), lists)[0]
        for kind in (Crossword, SecondCrossword)
    )
    assert sum(isinstance(run.icon, Art) for run in new.runs) == 3
    assert not any(isinstance(run.icon, Art) for run in old.runs)

import pytest

from games.puzzles import deduced
from games.puzzles.dice import Dice
from games.puzzles.puzzle import BadPuzzle
from games.rules.chance import Chance
from games.titles.registry import TITLES
from tests.play.test_solving import BY_SEARCH


def test_a_search_past_its_bound_is_refused_and_not_miscounted(monkeypatch):
    puzzle = TITLES["sudoku"].puzzle.typed(BY_SEARCH)
    assert puzzle.solved()[::2] == (1, None)
    monkeypatch.setattr(deduced, "MOST_WORK", 500)
    with pytest.raises(BadPuzzle, match="in 500 steps"):
        puzzle.solved()


def test_dice_are_fair():
    dice = Dice(Chance("a"))
    firsts = [dice.shuffled(range(4))[0] for _ in range(2000)]
    assert all(430 < firsts.count(one) < 570 for one in range(4))

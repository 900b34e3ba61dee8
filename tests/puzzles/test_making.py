"""The short cuts in making give what the long way gives, since printed codes depend on that."""

import pytest

from games.engines.protocol import Grade
from games.puzzles import making
from games.rules.chance import Chance
from games.titles.registry import TITLES
from games.titles.sudoku import making as sudoku
from tests.playing import boards_of

THINNED = {
    "sudoku": "9x9",
    "futoshiki": "5x5",
    "skyscrapers": "5x5",
    "binary-grid": "8x8",
    "loop": "5x5",
}


def afresh(logic, masks, clues, without, grade, proof):
    for clue in clues:
        trial = [without[one] if one in clue else mask for one, mask in enumerate(masks)]
        logic.deduce(trial, grade)
        yield trial


@pytest.mark.slow
@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize("key", THINNED)
def test_clues_go_as_if_each_were_tried_afresh(key, grade, monkeypatch):
    title = TITLES[key]
    options = boards_of(title)[THINNED[key]]

    def dealt():
        return [title.puzzle.make(options, grade, Chance(str(seed))) for seed in range(4)]

    quickly = dealt()
    monkeypatch.setattr(making, "lacking_each", afresh)
    monkeypatch.setattr(sudoku, "lacking_each", afresh)
    monkeypatch.setattr(sudoku, "_vital", lambda *_: set())
    assert dealt() == quickly
